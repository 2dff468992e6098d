"""What several requests and replies share."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from minescope.board.edges import OpenEdges, parse_edges
from minescope.board.grid import Cell
from minescope.board.position import Position
from minescope.proofs.diagnosis import diagnose
from minescope.proofs.explain import analysis_of
from minescope.solver.analysis import Analysis, analyse
from minescope.solver.budget import PAGE

Message = dict[str, Any]


def remark(*lines: str, **highlights: Iterable[Cell]) -> Message:
    """Sentences for the page to show, and by name the highlights to put on cells meanwhile."""
    return {
        "lines": [line for line in lines if line],
        "highlights": {name.replace("_", "-"): sorted(at) for name, at in highlights.items()},
    }


class Subject(NamedTuple):
    position: Position
    density: float | None
    open_edges: OpenEdges

    def without_flags(self) -> "Subject":
        return self._replace(position=self.position.without_flags())


def subject_of(request: Message) -> Subject:
    edges = parse_edges(request.get("openEdges", ()))
    subject = Subject(Position.parse(request["position"]), request.get("density"), edges)
    return subject.without_flags() if request.get("ignoreFlags") else subject


def analysed(subject: Subject) -> Analysis:
    position, density, open_edges = subject
    if density is None:
        return analysis_of(position, open_edges, PAGE)
    return analyse(position, density=density, open_edges=open_edges, budget=PAGE)


def contradiction_in(subject: Subject) -> Message:
    """A remark on why no layout fits, which offers any flags at fault for removal."""
    text, flags, clues = diagnose(subject.position, open_edges=subject.open_edges, budget=PAGE)
    return {**remark(text, suspect=flags | clues), "removable": sorted(flags)}
