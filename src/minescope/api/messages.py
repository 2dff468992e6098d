"""What several requests and replies share."""

from collections.abc import Iterable
from typing import Any

from minescope.board.edges import parse_edges
from minescope.board.grid import Cell
from minescope.board.position import Position
from minescope.coach.answer import Answer
from minescope.solver.budget import PAGE

Message = dict[str, Any]


def remark(*lines: str, **highlights: Iterable[Cell]) -> Message:
    """Sentences for the page to show, and by name the highlights to put on cells meanwhile."""
    return {
        "lines": [line for line in lines if line],
        "highlights": {name.replace("_", "-"): sorted(at) for name, at in highlights.items()},
    }


def answer_to(request: Message) -> Answer:
    """For the position that a request asks about, with the page's budget."""
    edges = parse_edges(request.get("openEdges", ()))
    position = Position.parse(request["position"])
    if request.get("ignoreFlags"):
        position = position.without_flags()
    return Answer(position, request.get("density"), edges, PAGE, request.get("start", "classic"))


def contradiction_in(answer: Answer) -> Message:
    """A remark on why no layout fits, which offers any flags at fault for removal."""
    text, flags, clues = answer.diagnosis
    return {**remark(text, suspect=flags | clues), "removable": sorted(flags)}
