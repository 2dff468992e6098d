"""The position that a request asks about. Several requests follow each move, and share the work."""

from typing import NamedTuple

from minescope.app.messages import Message, remark
from minescope.board.edges import Edges, parse_edges
from minescope.board.position import Position
from minescope.proofs.diagnosis import diagnose
from minescope.proofs.explain import analysis_of
from minescope.solver.analysis import Analysis, analyse
from minescope.solver.budget import PAGE


class Subject(NamedTuple):
    position: Position
    density: float | None
    open_edges: Edges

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
