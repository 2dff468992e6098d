"""RMV, the replays of Viennasweeper. Compiled."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import Final

from minescope.board.game import Status
from minescope.board.mouse import USUAL_SQUARE, Event, Kind, Mouse
from minescope.formats.binary import Cursor, checked_layout, signed_pair, unsigned
from minescope.formats.replays.recording import (
    BUTTON_CODES,
    KNOWN_BOARD_MODE,
    Recording,
    check_mode,
    unconfirmed,
    unix_date,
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

_ENDINGS: Final[dict[int, Status]] = {15: "lost", 16: "won", 17: "playing"}
_SMALL_MOVE: Final = 28
# The list is measured before any event is decoded. Codes 9 to 14 and 18 to 27 redraw a cell.
_EVENTS: Final = {
    1: re.compile(rb"(?:[\x01-\x07].{8}|[\x09-\x0e\x12-\x1b]..)*+", re.DOTALL),
    2: re.compile(rb"(?:[\x01-\x07].{8}|[\x09-\x0e\x12-\x1c]..)*+", re.DOTALL),
}
_LAST_BUTTON: Final = 7
_V1_BBBV: Final = re.compile(rb"#3BV:([0-9]{1,5})#")
_RIGHT_CLICK: Final[tuple[Kind, ...]] = ("rc", "rr")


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

    dealt, width, height, mines = sections["board"].numbers("IBBH")
    layout = checked_layout(width, height, mines, sections["board"].cells(mines))
    question_marks, mode = sections["properties"].numbers("BxBx")
    check_mode(mode)
    if version == 2:
        low, high, square = sections["properties"].numbers("BBB")
        bbbv = high * 256 + low
    else:
        stated = _V1_BBBV.search(sections["result"].take(sizes["result"]))
        bbbv, square = int(stated[1]) if stated else 0, USUAL_SQUARE
    flags = sections["flags"].cells(sections["flags"].number(2)) if sizes["flags"] else []
    flagging: list[Event] = [
        (0, kind, col * square + square // 2, row * square + square // 2)
        for row, col in flags
        for kind in _RIGHT_CLICK
    ]
    events = partial(_events, sections["events"].matching(_EVENTS[version]), version)
    status, ms = _ending(sections["events"], version), sections["events"].number(3)
    # The file starts after the first press.
    first_press: list[Event] = [(at, "lc", x, y) for at, _, x, y in islice(events(), 1)]
    texts = sections["player"]
    return Recording(
        "rmv",
        layout,
        lambda: chain(flagging, first_press, events()),
        Mouse(square=square, question_marks=bool(question_marks)),
        date=unix_date(dealt),
        player=texts.take(texts.number(1)) if texts.left and texts.number(2) else b"",
        assisted=mode == KNOWN_BOARD_MODE,
        stated_ms=ms,
        stated_bbbv=bbbv,
        endings=(status,),
    )


def _ending(cursor: Cursor, version: int) -> Status:
    if (code := cursor.number(1)) in _ENDINGS:
        return _ENDINGS[code]
    whole = _EVENTS[version].match(bytes([code]) + bytes(8))
    if whole and whole[0]:
        raise cursor.cut_short()
    raise unconfirmed("RMV with event 0") if code == 0 else unknown_event("RMV", code)


def _events(listed: bytes, version: int) -> Iterator[Event]:
    left, top = (_V1_BOARD_X, _V1_BOARD_Y) if version == 1 else (0, 0)
    at = ms = x = y = 0
    while at < len(listed):
        code = listed[at]
        if code <= _LAST_BUTTON:
            ms = unsigned(listed, at + 1, 3)
            x, y = signed_pair(listed, at + 5), signed_pair(listed, at + 7)
            yield ms, BUTTON_CODES[code], x - left, y - top
        elif code == _SMALL_MOVE:
            move = listed[at + 2]
            ms, x, y = ms + listed[at + 1], x + _signed(move >> 4), y + _signed(move & 15)
            yield ms, "mv", x, y
        at += 9 if code <= _LAST_BUTTON else 3


def _signed(four_bits: int) -> int:
    return four_bits - 16 if four_bits > 7 else four_bits
