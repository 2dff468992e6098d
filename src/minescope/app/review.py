"""A recorded game: reading its file, and the verdict on each move."""

from base64 import b64decode

from minescope.app.messages import Message, remark
from minescope.board.record_json import from_json, to_json
from minescope.board.words import cell_name, percent
from minescope.coach.review import ReviewedMove, review
from minescope.coach.review_report import measures, summary
from minescope.coach.review_verdict import VERDICT_NAMES
from minescope.formats.read import read_game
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
