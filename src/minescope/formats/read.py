"""Opening whatever is pasted, dropped or named: each format is told by its content."""

import json
import re
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.position import COVERED, Position
from minescope.board.record import Record
from minescope.board.total import with_total
from minescope.formats import mbf
from minescope.formats.links import Opened, is_link, read_link
from minescope.formats.record_json import FORMAT, from_json
from minescope.formats.replays import avf, evf, rawvf, rmv
from minescope.formats.replays.mouse import play
from minescope.formats.text.read import check_length, read_text

MAX_REPLAY_BYTES: Final = 10 * 2**20

# In the order in which they are recognised.
_REPLAY_FORMATS: Final = [
    (rmv.is_rmv, rmv.read_rmv),
    (rawvf.is_rawvf, rawvf.read_rawvf),
    (evf.is_evf, evf.read_evf),
    (avf.is_avf, avf.read_avf),
]
_PICTURE: Final = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_JSON_OBJECT: Final = re.compile(rb"(?:\xef\xbb\xbf)?\s*+\{")
_CONTROL_CHARACTER: Final = re.compile(r"[\x00-\x08]")


def open_board(source: bytes | str, mines: int | None = None, left: int | None = None) -> Opened:
    """The board in a text, link or file, with any density and open edges that come with it."""
    opened = _open(source, mines, left)
    if isinstance(opened.board, Position):
        return opened._replace(board=with_total(opened.board, mines, left))
    width, height, total = opened.board.width, opened.board.height, len(opened.board.mines)
    untouched = Position(width, height, total, COVERED * width * height)
    with_total(untouched, mines, left)  # Refuses any total but the layout's own.
    return opened


def _open(source: bytes | str, mines: int | None, left: int | None) -> Opened:
    if isinstance(source, bytes):
        if mbf.is_mbf(source):
            return Opened(mbf.read_mbf(source))
        if is_game(source):
            raise UnreadableBoard("This is a recorded game, not a board: open it for review.")
        source = source.decode("utf-8-sig", "replace")
    check_length(source)
    if _CONTROL_CHARACTER.search(source):
        raise UnreadableBoard(
            "This is neither UTF-8 text nor a whole MBF or ABF file. "
            "Save text as UTF-8, and a screenshot as PNG, JPEG or WebP."
        )
    if is_link(source):
        return read_link(source)
    if content := mbf.from_hex(source):
        return Opened(mbf.read_mbf(content))
    return Opened(read_text(source, mines, left))


def is_picture(source: bytes) -> bool:
    """Whether the file begins as a PNG, JPEG or WebP file does. `vision` reads those."""
    return _PICTURE.match(source) is not None


def is_game(source: bytes) -> bool:
    """Whether the file looks like a replay or a game record rather than a board."""
    if _JSON_OBJECT.match(source):
        return FORMAT.encode() in source
    return not mbf.is_mbf(source) and any(fits(source) for fits, _ in _REPLAY_FORMATS)


def read_game(source: bytes) -> Record:
    """The game in a minescope record, or in an AVF, RMV, EVF or RAWVF replay."""
    if len(source) > MAX_REPLAY_BYTES:
        raise UnreadableBoard("The file is too large: the limit for a replay is 10 MB.")
    if not source:
        raise UnreadableBoard("The file is empty.")
    if _JSON_OBJECT.match(source):
        return from_json(_parse_json(source))
    if mbf.is_mbf(source):
        raise UnreadableBoard("This is an MBF layout, not a replay: it holds no moves.")
    for fits, read in _REPLAY_FORMATS:
        if fits(source):
            return play(read(source))
    raise UnreadableBoard(
        "This is not a minescope game record or an AVF, RMV, EVF or RAWVF replay, or it is "
        "truncated near its start. MVF and MVR replays are not supported."
    )


def _parse_json(source: bytes) -> object:
    try:
        return json.loads(source)
    except (ValueError, RecursionError) as error:
        raise UnreadableBoard(f"The game record is truncated or is not JSON: {error}.") from None
