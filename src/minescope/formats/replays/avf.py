"""AVF, the replays of Minesweeper Arbiter."""

import re
from collections.abc import Iterator
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.level import HARD, MEDIUM, Level
from minescope.formats.binary import Cursor, checked_layout
from minescope.formats.replays.recording import Event, Input, Recording, unconfirmed, unknown_event

_NAME: Final = "AVF replay"
_VERSIONS: Final = (49, 52)
_LEVEL_AT: Final = 5
_LEVELS: Final = {3: Level(8, 8, 10), 4: MEDIUM, 5: HARD}
_CUSTOM: Final = 6
_QUESTION_MARKS_ON: Final = 17

_SUMMARY: Final = re.compile(rb"\[[0-3]\|")
# After the summary and some filler comes the first event: its x is under 512 and its time is zero.
_UP_TO_THE_EVENTS: Final = re.compile(rb"[^]]*+\].*?(?=.[\x00\x01]\x01)", re.DOTALL)

_INPUTS: Final = {
    1: Input.MOVE,
    3: Input.LEFT_DOWN,
    5: Input.LEFT_UP,
    9: Input.RIGHT_DOWN,
    17: Input.RIGHT_UP,
    33: Input.MIDDLE_DOWN,
    65: Input.MIDDLE_UP,
}
_UNCONFIRMED_CODES: Final = (11, 21, 145, 193)


def is_avf(content: bytes) -> bool:
    return _SUMMARY.search(content, _LEVEL_AT) is not None and content[_LEVEL_AT] in (
        *_LEVELS,
        _CUSTOM,
    )


def read_avf(content: bytes) -> Recording:
    cursor = Cursor(content, _NAME)
    version, level = cursor.numbers("B4xB")
    if version not in _VERSIONS:
        raise unconfirmed(f"AVF version {version}")
    if level == _CUSTOM:
        last_col, last_row, mines = cursor.numbers("BBH")
        width, height = last_col + 1, last_row + 1
    else:
        width, height, mines = _LEVELS[level]
    # Alone among the formats, AVF puts the row first and counts from 1.
    cells = [(row - 1, col - 1) for col, row in cursor.cells(mines)]
    layout = checked_layout(width, height, mines, cells)
    summary = _SUMMARY.search(content, _LEVEL_AT + 2 * mines)
    filler = summary and _UP_TO_THE_EVENTS.match(content, summary.end())
    if summary is None or filler is None:
        raise UnreadableBoard(f"The {_NAME} is truncated: it stops before its events.")
    events = list(_events(Cursor(content, _NAME, filler.end())))
    return Recording(
        layout,
        events,
        question_marks=content[summary.start() - 2] == _QUESTION_MARKS_ON,
        stated_ms=events[-1].ms,  # The time in the summary is sometimes wrong.
    )


def _events(cursor: Cursor) -> Iterator[Event]:
    while True:
        code, x_high, low, x_low, hundredths, y_high, high, y_low = cursor.take(8)
        seconds = high * 256 + low - 1
        if seconds < 0:
            return
        if code in _UNCONFIRMED_CODES:
            raise unconfirmed(f"AVF with mouse event {code}")
        if code not in _INPUTS:
            raise unknown_event("AVF", code)
        ms = seconds * 1000 + hundredths * 10
        yield Event(_INPUTS[code], ms, x_high * 256 + x_low, y_high * 256 + y_low)
