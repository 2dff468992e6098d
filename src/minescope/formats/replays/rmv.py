"""RMV, the replays of Viennasweeper."""

from typing import Final

from minescope.board.game import Status
from minescope.formats.binary import Cursor, checked_layout
from minescope.formats.replays.recording import (
    BUTTON_CODES,
    USUAL_SQUARE,
    Event,
    Input,
    Recording,
    check_mode,
    unconfirmed,
    unknown_event,
)

_NAME: Final = "RMV replay"
_SIGNATURE: Final = b"*rmv"
# Per version: what lies between the version and the sections' sizes, and the sections in order.
_HEADERS: Final = {
    1: (4, ["result", "program", "player", "board", "flags", "properties", "events", "checksum"]),
    2: (6, ["program", "player", "board", "flags", "properties", "extras", "events", "checksum"]),
}
# Version 1 measures from the corner of the window.
_V1_BOARD_X: Final = 12
_V1_BOARD_Y: Final = 56

_ENDINGS: Final[dict[int, Status]] = {15: "lost", 16: "won"}
_SMALL_MOVE: Final = 28
_CELL_REDRAWN: Final = (*range(9, 15), *range(18, 28))
_UNCONFIRMED_CODES: Final = {
    0: "RMV with event 0",
    6: "RMV with middle clicks",
    7: "RMV with middle clicks",
    17: "RMV of an abandoned game",
}


def is_rmv(content: bytes) -> bool:
    return content.startswith(_SIGNATURE)


def read_rmv(content: bytes) -> Recording:
    cursor = Cursor(content, _NAME, len(_SIGNATURE))
    version = cursor.number(2)
    if version not in _HEADERS:
        raise unconfirmed(f"RMV version {version}")
    skipped, names = _HEADERS[version]
    cursor.take(skipped)
    sizes = {name: cursor.number(4 if name == "events" else 2) for name in names}
    sections = {name: Cursor(cursor.take(size), _NAME) for name, size in sizes.items()}

    width, height, mines = sections["board"].numbers("4xBBH")
    layout = checked_layout(width, height, mines, sections["board"].cells(mines))
    flags = sections["flags"].cells(sections["flags"].number(2)) if sizes["flags"] else []
    question_marks, mode = sections["properties"].numbers("BxBx")
    check_mode(mode)
    [square] = sections["properties"].numbers("2xB") if version == 2 else [USUAL_SQUARE]
    events, ms, status = _events(sections["events"], version)
    return Recording(layout, events, square, bool(question_marks), flags, ms, status)


def _events(cursor: Cursor, version: int) -> tuple[list[Event], int, Status]:
    """The events, the time that the game took, and how it ended."""
    events = [Event(Input.LEFT_DOWN, 0, 0, 0)]  # The file starts after the first press.
    while (code := cursor.number(1)) not in _ENDINGS:
        if code in _UNCONFIRMED_CODES:
            raise unconfirmed(_UNCONFIRMED_CODES[code])
        if code in BUTTON_CODES:
            ms = cursor.number(3)
            x, y = cursor.numbers("xhh")
            if version == 1:
                x, y = x - _V1_BOARD_X, y - _V1_BOARD_Y
            events.append(Event(BUTTON_CODES[code], ms, x, y))
        elif code in _CELL_REDRAWN or (code == _SMALL_MOVE and version == 2):
            cursor.take(2)  # Every click carries its own time and place, so neither matters.
        else:
            raise unknown_event("RMV", code)
    return events, cursor.number(3), _ENDINGS[code]
