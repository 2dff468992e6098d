"""Your call first: a position to practise on, and the verdict on the cell that is picked."""

from minescope.app.messages import Message, remark
from minescope.board.position import FLAG, Position
from minescope.board.words import percent
from minescope.coach.practice import deal_puzzle, is_a_call, misses_invited
from minescope.coach.practice_judge import judge_call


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
