"""The coach's requests: the review of a recorded game, and practice."""

from base64 import b64decode

from minescope.api.messages import Message, remark
from minescope.board.position import FLAG, Position
from minescope.board.words import cell_name, percent
from minescope.coach.practice import deal_puzzle, is_a_call, misses_invited
from minescope.coach.practice_judge import judge_call
from minescope.coach.review import ReviewedMove, review
from minescope.coach.review_report import measures, summary
from minescope.coach.review_verdict import VERDICT_NAMES
from minescope.formats.read import read_game
from minescope.formats.record_json import from_json, to_json
from minescope.solver.budget import PAGE


def game(request: Message) -> Message:
    """The record in a replay or a game record's file."""
    return {"record": to_json(read_game(b64decode(request["content"])))}


def judged(request: Message) -> Message:
    """The summary, the measures, and what to say of each opening and chord."""
    reviewed = review(from_json(request["record"]), PAGE)
    return {
        "status": reviewed.status,
        "summary": summary(reviewed),
        "measures": measures(reviewed),
        "moves": [_move(move) for move in reviewed.moves],
    }


def _move(move: ReviewedMove) -> Message:
    verdict, risk, text, better = move.judgement
    name = VERDICT_NAMES[verdict]
    return {
        "step": move.step,
        "risk": risk,
        "mistake": move.is_mistake,
        "label": f"{name}, {'~' * (verdict == 'unjudged')}{percent(risk)}",
        "remark": remark(
            f"{name}: {move.action} {cell_name(move.row, move.col)}, at {move.seconds:.2f} s",
            text,
            f"Better: {cell_name(better.row, better.col)}. {better.reason}" if better else "",
            picked=move.cells,
            best=[(better.row, better.col)] if better else [],
            hint_clue=better.clues if better else [],
        ),
    }


def puzzle(request: Message) -> Message:
    """A position, and nothing that would give its answer away."""
    position = deal_puzzle(request["seed"], request.get("kind")).position
    return {
        "position": str(position),
        "board": {"width": position.width, "height": position.height, "marks": position.cells},
        "counter": (position.mines or 0) - position.cells.count(FLAG),
    }


def call(request: Message) -> Message:
    """The `verdict` on a pick, and its `score` for the tally. A routine move has neither."""
    position = Position.parse(request["position"])
    row, col = request["cell"]
    if not is_a_call(position, row, col):
        return {"verdict": None, "score": None}
    judgement = judge_call(position, row, col)
    points = percent(judgement.gap, 1).removesuffix("%")
    verdict = remark(
        judgement.verdict,
        f"You were {points} percentage points off." if judgement.miss else "",
        judgement.reason,
        picked=[(row, col)],
        safest=[judgement.best] if judgement.exact and judgement.gap else [],
        hint_clue=judgement.clues,
    )
    score = {"miss": judgement.miss, "invited": misses_invited(position)}
    return {"verdict": verdict, "score": score if judgement.exact else None}
