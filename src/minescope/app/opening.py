"""Opening whatever is pasted, dropped or chosen, for the screen that can show it."""

from base64 import b64decode
from importlib.util import find_spec

from minescope.app.messages import Message
from minescope.app.play import game_on
from minescope.board.errors import UnreadableBoard
from minescope.board.layout import Layout
from minescope.board.record_json import to_json
from minescope.board.total import MissingTotal
from minescope.formats.links import Opened
from minescope.formats.read import is_game, open_board, read_game
from minescope.vision import is_picture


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
