"""The chance of winning a position and its best few guesses, laid out for the page."""

from minescope.api.messages import Message, answer_to, remark
from minescope.board.position import COVERED, FLAG
from minescope.coach.evaluation_report import assumption, compared, headline, rows


def candidates(request: Message) -> Message:
    """`candidates` is empty unless a guess is needed. `tradeoff` is about the safest of them."""
    evaluation = answer_to(request).evaluation
    table = rows(evaluation)
    safest = [row for row in table if row.tag == "safest"]
    return {
        "chance": evaluation.win_chance,
        "headline": headline(evaluation),
        "assumes": assumption(evaluation),
        "candidates": [row._asdict() for row in table],
        "tradeoff": f"{safest[0].label}: {compared(evaluation, safest[0].cell)}" if safest else "",
    }


def compare(request: Message) -> Message:
    """Any cell beside the best one. A number needs no words."""
    answer = answer_to(request)
    row, col = request["cell"]
    if answer.position[row, col] not in (COVERED, FLAG):
        return {"comparison": remark()}
    return {"comparison": remark(compared(answer.evaluation, (row, col)), asked=[(row, col)])}
