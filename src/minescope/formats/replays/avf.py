"""AVF, the replays of Minesweeper Arbiter. Compiled."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Final

from minescope.board.level import EXPERT, MEDIUM, Level
from minescope.board.mouse import Event, Kind, Mouse
from minescope.formats.binary import Cursor, checked_layout
from minescope.formats.replays.recording import Recording, dotted_date, unconfirmed, unknown_event

_VERSIONS: Final = (49, 52)
_LEVEL_AT: Final = 5
_LEVELS: Final = {3: Level(8, 8, 10), 4: MEDIUM, 5: EXPERT}
_CUSTOM: Final = 6
_QUESTION_MARKS_ON: Final = 17

_SUMMARY: Final = re.compile(rb"\[[0-3]\|")
_BBBV: Final = re.compile(rb"B([0-9]{1,5})T")
# After the summary and some filler comes the first event: its x is under 512 and its time is zero.
_UP_TO_THE_EVENTS: Final = re.compile(rb"([^]]*+)\].*?(?=.[\x00\x01]\x01)", re.DOTALL)
# An event whose seconds are zero ends the list.
_EVENTS: Final = re.compile(rb"((?:(?!..\x00...\x00).{8})++).{8}", re.DOTALL)
_PLAYER: Final = re.compile(rb"\rSkin:[^\r]*+\r([^\r]*+)\r")

_KINDS: Final[dict[int, Kind]] = {1: "mv", 3: "lc", 5: "lr", 9: "rc", 17: "rr", 33: "mc", 65: "mr"}
_UNCONFIRMED_CODES: Final = (11, 21, 145, 193)


def is_avf(content: bytes) -> bool:
    if _SUMMARY.search(content, _LEVEL_AT) is None:
        return False
    return content[_LEVEL_AT] in _LEVELS or content[_LEVEL_AT] == _CUSTOM


def read_avf(content: bytes) -> Recording:
    cursor = Cursor(content, "AVF replay")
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
        raise cursor.cut_short()
    if (listed := _EVENTS.match(content, filler.end())) is None:
        raise cursor.cut_short()
    events = listed[1]
    _check_codes(events)
    bbbv, player = _BBBV.search(filler[1]), _PLAYER.search(content, listed.end())
    return Recording(
        "avf",
        layout,
        partial(_events, events),
        Mouse(question_marks=content[summary.start() - 2] == _QUESTION_MARKS_ON),
        date=dotted_date(filler[1].decode("ascii", "replace")),
        player=player[1] if player else b"",
        stated_ms=_ms(events, len(events) - 8),  # The time in the summary is sometimes wrong.
        stated_bbbv=int(bbbv[1]) if bbbv else 0,
    )


def _check_codes(listed: bytes) -> None:
    for code in sorted(set(listed[::8]) - _KINDS.keys()):
        if code in _UNCONFIRMED_CODES:
            raise unconfirmed(f"AVF with mouse event {code}")
        raise unknown_event("AVF", code)


def _events(listed: bytes) -> Iterator[Event]:
    """An event has eight bytes: its code, and then its time, x and y, interleaved."""
    for at in range(0, len(listed), 8):
        x, y = listed[at + 1] * 256 + listed[at + 3], listed[at + 5] * 256 + listed[at + 7]
        yield _ms(listed, at), _KINDS[listed[at]], x, y


def _ms(listed: bytes, at: int) -> int:
    return (listed[at + 6] * 256 + listed[at + 2] - 1) * 1000 + listed[at + 4] * 10
