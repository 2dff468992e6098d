"""Bringing a board in, writing it out, and playing on from it."""

from base64 import b64decode
from collections.abc import Callable
from importlib.util import find_spec
from random import Random
from typing import Final

from minescope.api.messages import Message, answer_to
from minescope.api.play import game_on
from minescope.board.errors import Contradiction, UnreadableBoard
from minescope.board.layout import Layout
from minescope.board.level import usual_total
from minescope.board.total import MissingTotal
from minescope.coach.answer import Answer
from minescope.formats.links import Opened, jsminesweeper_link, share_link
from minescope.formats.read import is_game, is_picture, open_board, read_game
from minescope.formats.record_json import to_json
from minescope.solver.sampling import sample_layout


def open_content(request: Message) -> Message:
    """A `position` to analyse, a `record` to play, or the record of a `game` to review."""
    content = b64decode(request["content"])
    if is_picture(content):
        return _open_picture(content)
    if is_game(content):
        return {"game": to_json(read_game(content))}
    try:
        board, density, open_edges = open_board(content)
    except MissingTotal as missing:
        board, density, open_edges = Opened(missing.position)
    if isinstance(board, Layout):
        return game_on(board)
    return {"position": str(board), "density": density, "openEdges": open_edges}


def _open_picture(content: bytes) -> Message:
    if find_spec("numpy") is None:
        raise UnreadableBoard(
            "This site cannot read pictures, but the local app does: install minescope, run it, "
            "and paste the picture there. Here you can paint the board on the Analyse screen."
        )
    from minescope.vision.read import read_picture

    reading = read_picture(content)
    return {"position": str(reading.position), "doubtful": reading.doubtful, "box": reading.box}


def suggest_total(request: Message) -> Message:
    return {"total": usual_total(request["width"], request["height"])}


def write(request: Message) -> Message:
    return {"text": _WRITERS[request["format"]](answer_to(request))}


def play_from(request: Message) -> Message:
    """A record that begins at the position, on any one of the layouts that fit it."""
    answer = answer_to(request)
    position = answer.position
    try:
        layout = sample_layout(position, Random(request["seed"]))
    except Contradiction:
        raise Contradiction(f"This position cannot be played. {answer.diagnosis.text}") from None
    return game_on(layout, position)


_WRITERS: Final[dict[str, Callable[[Answer], str]]] = {
    "share": lambda answer: share_link(answer.position, answer.density, answer.open_edges),
    "jsminesweeper": lambda answer: jsminesweeper_link(answer.position),
    "svg": Answer.picture,
}
