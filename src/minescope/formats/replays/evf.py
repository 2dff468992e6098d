"""EVF, the replays of Metasweeper, and EVFS, its sets of them. Compiled."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Final

from minescope.board.clicks import Buttons
from minescope.board.errors import UnreadableBoard
from minescope.board.game import Status
from minescope.board.grid import check_size
from minescope.board.mouse import Event, Kind, Mouse
from minescope.formats.binary import Cursor, cells_of_bitmap, checked_layout, signed_pair, unsigned
from minescope.formats.replays.recording import (
    BUTTON_CODES,
    ENDED,
    KNOWN_BOARD_MODE,
    Recording,
    check_mode,
    unconfirmed,
    unix_date,
    unknown_event,
)

# A board takes time to set up however few its clicks, so a set's bytes do not bound its work.
MOST_GAMES: Final = 5000
_MOST_CELLS: Final = MOST_GAMES * 30 * 16

_NAME: Final = "EVF replay"
_VERSIONS: Final = (3, 4)
_LAST_LIKELY_VERSION: Final = 8  # From here on the first byte could start a text.
_SMALLEST_FILE: Final = 24
_WON: Final = 0x80
_CONVERTED: Final = 0x08
_QUESTION_MARKS_ON: Final = 0x80  # As the converter uses it. Metasweeper has no question marks.
_KEEPS_UTC: Final = b"Viennasweeper"  # Games converted from other programs are in local time.

_FLAG_IN_PLACE: Final = 8
_BOTH_DOWN: Final = 9
_UNCONFIRMED_CODES: Final = {
    **dict.fromkeys((10, 11, 12), "EVF with button toggles"),
    **dict.fromkeys((81, 82, 83, 99), "EVF with game state events"),
    **dict.fromkeys(range(100, 122), "EVF with board events"),
    **dict.fromkeys((200, 201), "EVF with metric events"),
}
_END: Final = 0
_V3_END_WITHOUT_CHECKSUM: Final = 255
_V3_CHECKSUM_SIZE: Final = 32
_V4_PAUSE: Final = 255
# The end of the list is found before any event is decoded, so that a cut file is refused at once.
_V3_EVENTS: Final = re.compile(rb"(?:[\x01-\x09].{7})*+", re.DOTALL)
_V4_EVENTS: Final = re.compile(rb"(?:[\x01-\x09].{5}|\xff..)*+", re.DOTALL)


def is_evf(content: bytes) -> bool:
    """EVF has no signature, so the size and mine total after its version must make sense."""
    if len(content) < _SMALLEST_FILE or content[0] > _LAST_LIKELY_VERSION:
        return False
    # A byte of settings came in with version 3.
    sizes = (Cursor(content, _NAME, at).numbers("BBH") for at in (2, 3))
    return any(mines < width * height for height, width, mines in sizes)


def read_evf(content: bytes) -> Recording:
    cursor = Cursor(content, _NAME)
    version = cursor.number(1)
    if version not in _VERSIONS:
        raise unconfirmed(f"EVF version {version}")
    summary, settings, height, width, mines, square, mode, bbbv = cursor.numbers("BBBBHBHH")
    check_size(width, height)
    check_mode(mode)
    converted = version == 4 and bool(summary & _CONVERTED)
    ms, player, date = _v3_header(cursor) if version == 3 else _v4_header(cursor, converted)
    cells = cells_of_bitmap(cursor.take(-(-width * height // 8)), width, height)
    layout = checked_layout(width, height, mines, cells)
    listed = _v3_list(cursor) if version == 3 else _v4_list(cursor)
    question_marks = converted and bool(settings & _QUESTION_MARKS_ON)
    endings: tuple[Status, ...] = ("won",) if summary & _WON else ("lost", "playing")
    return Recording(
        "evf",
        layout,
        partial(_events, listed, version),
        Mouse(square=square, question_marks=question_marks),
        date=date,
        player=player,
        assisted=mode == KNOWN_BOARD_MODE,
        stated_ms=ms,
        stated_bbbv=bbbv,
        # The converter ignores question marks when it plays a game, and so can miss a win.
        endings=ENDED if question_marks else endings,
    )


def _v3_header(cursor: Cursor) -> tuple[int, bytes, str | None]:
    ms = cursor.number(3)
    _, player, _, _, began, _, _, _ = [cursor.string() for _ in range(8)]
    microseconds = int(began) if began.isdigit() and len(began) < 20 else 0
    return ms, player, unix_date(microseconds // 10**6)


def _v4_header(cursor: Cursor, converted: bool) -> tuple[int, bytes, str | None]:
    ms, began = cursor.numbers("I2xQ8x")
    program, *_, player, _, _ = [cursor.string() for _ in range(6 if converted else 4)]
    cursor.take(cursor.number(2))  # The device.
    return ms, player, unix_date(began // 10**6, not converted or _KEEPS_UTC in program)


def _v3_list(cursor: Cursor) -> bytes:
    listed = cursor.matching(_V3_EVENTS)
    if (code := cursor.number(1)) not in (_END, _V3_END_WITHOUT_CHECKSUM):
        raise _stopped_at(code, cursor)
    cursor.take(_V3_CHECKSUM_SIZE if code == _END else 0)
    return listed


def _v4_list(cursor: Cursor) -> bytes:
    for _ in range(cursor.number(2)):
        cursor.string()  # The name of a metric.
    listed = cursor.matching(_V4_EVENTS)
    if (code := cursor.number(1)) != _END:
        raise _stopped_at(code, cursor)
    cursor.take(cursor.number(2))  # The checksum.
    return listed


def _stopped_at(code: int, cursor: Cursor) -> UnreadableBoard:
    if code in _UNCONFIRMED_CODES:
        return unconfirmed(_UNCONFIRMED_CODES[code])
    is_known = code <= _BOTH_DOWN or code == _V4_PAUSE
    return cursor.cut_short() if is_known else unknown_event("EVF", code)


def _events(listed: bytes, version: int) -> Iterator[Event]:
    """Version 3 stores each time and place, and version 4 how they have changed."""
    buttons = Buttons()
    at = ms = x = y = 0
    while at < len(listed):
        code = listed[at]
        if code == _V4_PAUSE:
            ms, at = ms + unsigned(listed, at + 1, 2), at + 3
            continue
        if version == 3:
            ms = unsigned(listed, at + 1, 3)
            x, y = unsigned(listed, at + 4, 2), unsigned(listed, at + 6, 2)
            at += 8
        else:
            ms += listed[at + 1]
            x, y = x + signed_pair(listed, at + 2), y + signed_pair(listed, at + 4)
            at += 6
        for kind in _kinds(code, buttons):
            buttons.click(kind)
            yield ms, kind, x, y


def _kinds(code: int, buttons: Buttons) -> tuple[Kind, ...]:
    """Two codes are EVF's own. Each becomes the presses that do the same."""
    if code == _FLAG_IN_PLACE:
        return "rc", "rr"
    if code == _BOTH_DOWN:
        return ("rc",) if buttons.left else ("lc",) if buttons.right else ("lc", "rc")
    return (BUTTON_CODES[code],)


def is_set(content: bytes) -> bool:
    """EVF version 0 starts with 0 too, so a later version must follow the first name and size."""
    first = content.find(0, 3) + 5
    game = content[first : first + _SMALLEST_FILE]
    return content.startswith(b"\0") and first > 5 and is_evf(game) and game[0] in _VERSIONS


def games_in_set(content: bytes) -> list[bytes]:
    """Each game's own EVF file."""
    cursor = Cursor(content, "EVFS set")
    [checksum_size] = cursor.numbers("xH")
    games: list[bytes] = []
    cells = 0
    while cursor.left:
        cursor.string()  # The game's name.
        games.append(cursor.take(cursor.number(4)))
        cursor.take(checksum_size)
        if not is_evf(games[-1]):
            raise UnreadableBoard(f"The EVFS set is damaged: game {len(games)} is not EVF.")
        height, width = games[-1][3:5]
        cells += width * height
        if len(games) > MOST_GAMES or cells > _MOST_CELLS:
            raise UnreadableBoard(
                f"The EVFS set is too large: the limit is {MOST_GAMES:,} games, "
                f"with {_MOST_CELLS:,} cells in all."
            )
    return games
