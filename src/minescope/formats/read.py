"""Opening whatever is pasted, dropped or named: each format is told by its content."""

import json
import re
from dataclasses import replace
from typing import BinaryIO, Final, NamedTuple

from minescope.board.edges import CLOSED, OpenEdges
from minescope.board.errors import UnreadableBoard
from minescope.board.layout import Layout
from minescope.board.position import COVERED, Position
from minescope.board.question import Question
from minescope.board.record import Record, game_on
from minescope.board.total import with_total
from minescope.formats import mbf
from minescope.formats.links import is_link, read_fields, read_link
from minescope.formats.record_json import FORMAT, from_json
from minescope.formats.share import ASSUMPTIONS_LINE, with_assumptions
from minescope.formats.svg import is_svg, link_in_svg
from minescope.formats.text.read import Reading, check_length, read_position, read_text

MAX_REPLAY_BYTES: Final = 10 * 2**20
MAX_PICTURE_BYTES: Final = 200 * 2**20

_PICTURE: Final = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_JSON_OBJECT: Final = re.compile(rb"(?:\xef\xbb\xbf)?\s*+\{")
# A binary replay has a control byte, and RAWVF a Board line. Other files do without their readers.
_SIGN_OF_A_REPLAY: Final = re.compile(rb"[\x00-\x08\x11]|(?i:board:)")
_CONTROL_CHARACTER: Final = re.compile(r"[\x00-\x08]")


class Opened(NamedTuple):
    board: Question | Record  # A position to analyse, or a layout as a game to play.
    skipped: tuple[str, ...] = ()  # The lines of a text that were not read as cells.


def read_limited(file: BinaryIO) -> bytes:
    """The content of a file. Endless input is cut off."""
    # Just past the largest limit but a picture's, so that its reader refuses it by that limit.
    content = file.read(MAX_REPLAY_BYTES + 1)
    if is_picture(content):
        content += file.read(MAX_PICTURE_BYTES)
    if len(content) > MAX_PICTURE_BYTES:
        raise UnreadableBoard("The picture's file is too large: the limit is 200 MB.")
    return content


def open_board(
    source: bytes | str,
    mines: int | None = None,
    left: int | None = None,
    *,
    reading: int | None = None,
    open_edges: OpenEdges = CLOSED,
) -> Opened:
    """The board in a text, link or file. `mines` or `left` gives it a total, or must agree.

    The last two arguments help to read a typed board. Without them it may raise SeveralReadings.
    """
    if isinstance(source, bytes):
        if mbf.is_mbf(source):
            return Opened(_with_total(game_on(mbf.read_mbf(source)), mines, left))
        if is_game(source):
            raise UnreadableBoard("This is a recorded game, not a board: open it for review.")
        source = source.decode("utf-8-sig", "replace")
    if written := _written_by_a_program(source):
        return written._replace(board=_with_total(written.board, mines, left))
    return opened(read_text(source, mines, left, reading=reading, open_edges=open_edges))


def opened(reading: Reading) -> Opened:
    board = reading.board
    return Opened(game_on(board) if isinstance(board, Layout) else board, reading.skipped)


def _written_by_a_program(source: str) -> Opened | None:
    if is_svg(source):
        return Opened(read_link(link_in_svg(source)))
    check_length(source)
    if _CONTROL_CHARACTER.search(source):
        raise UnreadableBoard(
            "This is neither UTF-8 text, nor a replay, nor a whole MBF or ABF file. "
            "Save text as UTF-8, and a screenshot as PNG, JPEG or WebP."
        )
    if f'"{FORMAT}"' in source:
        raise UnreadableBoard("This looks like a game record. Give its JSON alone, for review.")
    if line := ASSUMPTIONS_LINE.search(source):
        position = read_position(source[: line.start()])
        rest = tuple(filter(str.strip, source[line.end() :].splitlines()))
        return Opened(with_assumptions(position, read_fields(line[1])), rest)
    if is_link(source):
        return Opened(read_link(source))
    if content := mbf.from_hex(source):
        return Opened(game_on(mbf.read_mbf(content)))
    return None


def _with_total(board: Question | Record, mines: int | None, left: int | None) -> Question | Record:
    if isinstance(board, Record):
        width, height, _ = board.level
        # This refuses any total but the layout's own.
        with_total(Position(*board.level, COVERED * width * height), mines, left)
        return board
    position = with_total(board.position, mines, left)
    if position == board.position:
        return board
    return replace(board, position=position, density=None, from_counter=mines is None)


def is_picture(source: bytes) -> bool:
    """Whether the file begins as a PNG, JPEG or WebP file does. `vision` reads those."""
    return _PICTURE.match(source) is not None


def is_game(source: bytes) -> bool:
    """Whether the file looks like a replay or a game record rather than a board."""
    if _JSON_OBJECT.match(source):
        return FORMAT.encode() in source
    if mbf.is_mbf(source) or not _SIGN_OF_A_REPLAY.search(source):
        return False
    from minescope.formats.replays.read import is_replay

    return is_replay(source)


def read_games(source: bytes) -> list[Record]:
    """Every game in the file. Only an EVFS set holds more than one."""
    if len(source) > MAX_REPLAY_BYTES:
        raise UnreadableBoard("The file is too large: the limit for a replay is 10 MB.")
    if not source:
        raise UnreadableBoard("The file is empty.")
    if _JSON_OBJECT.match(source):
        return [from_json(_parse_json(source))]
    if mbf.is_mbf(source):
        raise UnreadableBoard("This is an MBF layout, not a replay: it holds no moves.")
    from minescope.formats.replays.read import read_replays

    return read_replays(source)


def _parse_json(source: bytes) -> object:
    try:
        return json.loads(source)
    except (ValueError, RecursionError) as error:
        raise UnreadableBoard(f"The game record is truncated or is not JSON: {error}.") from None
