"""The Analyse screen's requests: bringing a position in, writing it out and playing on from it."""

from collections.abc import Callable
from random import Random
from typing import Final

from minescope.app.messages import Message
from minescope.app.play import game_on
from minescope.app.subject import Subject, analysed, contradiction_in, subject_of
from minescope.board.errors import Contradiction
from minescope.board.level import usual_total
from minescope.board.svg import svg
from minescope.formats.links import jsminesweeper_link, share_link
from minescope.players.advice import advise
from minescope.solver.analysis import analysis_svg
from minescope.solver.budget import PAGE
from minescope.solver.sampling import sample_layout


def suggest_total(request: Message) -> Message:
    return {"total": usual_total(request["width"], request["height"])}


def write(request: Message) -> Message:
    return {"text": _WRITERS[request["format"]](subject_of(request))}


def play_from(request: Message) -> Message:
    """A record that begins at the position, on any one of the layouts that fit it."""
    subject = subject_of(request)
    position = subject.position
    try:
        layout = sample_layout(position, Random(request["seed"]))
    except Contradiction:
        (fault,) = contradiction_in(subject)["lines"]
        raise Contradiction(f"This position cannot be played. {fault}") from None
    return game_on(layout, position)


def _drawing(subject: Subject) -> str:
    """An impossible position is drawn bare."""
    position = subject.position
    try:
        analysis = analysed(subject)
    except Contradiction:
        return svg(position)
    best = advise(analysis, budget=PAGE)
    return analysis_svg(analysis, (best.row, best.col) if best else None)


_WRITERS: Final[dict[str, Callable[[Subject], str]]] = {
    "share": lambda subject: share_link(*subject),
    "jsminesweeper": lambda subject: jsminesweeper_link(subject.position),
    "svg": _drawing,
}
