"""RAWVF, the plain text form that replays of many programs are converted to."""

import re
from collections.abc import Iterator
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import check_size
from minescope.board.layout import Layout
from minescope.formats.binary import cells_of_bits, checked_layout
from minescope.formats.replays.recording import USUAL_SQUARE, Event, Input, Recording, other_rules

_INPUTS: Final = {
    "mv": Input.MOVE,
    "lc": Input.LEFT_DOWN,
    "lr": Input.LEFT_UP,
    "rc": Input.RIGHT_DOWN,
    "rr": Input.RIGHT_UP,
    "mc": Input.MIDDLE_DOWN,
    "mr": Input.MIDDLE_UP,
    "sc": Input.SHIFT_LEFT_DOWN,
    "mt": Input.TOGGLE_QUESTION_MARKS,
}
_OTHER_RULES: Final = {"mode": "cheat", "level": "marathon"}

_WIDTH_LINE: Final = re.compile(rb"^(?:\xef\xbb\xbf)?width:", re.IGNORECASE | re.MULTILINE)
_BOARD_LINE: Final = re.compile(rb"^board:[ \t\r]*+$", re.IGNORECASE | re.MULTILINE)
_SECONDS: Final = re.compile(r"-?[0-9]{1,9}(?:[.,][0-9]{1,9})?")
_EVENT: Final = re.compile(
    rf"({_SECONDS.pattern})\s++({'|'.join(_INPUTS)})\b"
    r"(?:[-0-9\s]*+\(\s*+(-?[0-9]{1,9})\s++(-?[0-9]{1,9})\s*+\))?"
)


def is_rawvf(content: bytes) -> bool:
    return bool(_WIDTH_LINE.search(content) and _BOARD_LINE.search(content))


def read_rawvf(content: bytes) -> Recording:
    # Only names are ever outside ASCII, and they are not used.
    head, body = (part.decode("ascii", "ignore").lower() for part in _BOARD_LINE.split(content, 1))
    pairs = (line.partition(":") for line in head.split("\n"))
    header = {key.strip(): value.strip() for key, _, value in pairs if value.strip()}
    for key, value in _OTHER_RULES.items():
        if header.get(key) == value:
            raise other_rules(value)
    width, height, mines = (_whole_number(header, key) for key in ("width", "height", "mines"))
    check_size(width, height)
    lines = [line.strip() for line in body.splitlines() if line.strip()]
    time = _SECONDS.match(header.get("time", ""))
    return Recording(
        _layout(lines[:height], width, height, mines),
        list(_events(lines[height:])),
        square=_whole_number(header, "squaresize") if "squaresize" in header else USUAL_SQUARE,
        question_marks="on" in (header.get("marks"), header.get("questionmarks")),
        stated_ms=_ms(time[0]) if time else None,
        stops_mid_line=not body.rstrip(" ").endswith(("\n", "\r", ")")),
    )


def _whole_number(header: dict[str, str], key: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", header.get(key, "")):
        raise UnreadableBoard(f"The RAWVF replay needs a whole number for {key.title()}.")
    return int(header[key])


def _layout(rows: list[str], width: int, height: int, mines: int) -> Layout:
    if len(rows) < height or any(len(row) != width or row.strip("*0") for row in rows):
        raise UnreadableBoard(
            f"The RAWVF replay is truncated or damaged: its board is not {height} rows of {width}."
        )
    cells = cells_of_bits("".join(rows).replace("*", "1"), width)
    return checked_layout(width, height, mines, cells)


def _events(lines: list[str]) -> Iterator[Event]:
    for event in filter(None, map(_EVENT.match, lines)):
        seconds, name, x, y = event.groups()
        if x is None and _INPUTS[name] is not Input.TOGGLE_QUESTION_MARKS:
            raise UnreadableBoard(
                f"The RAWVF replay is truncated or damaged: the event at {seconds} s has no place."
            )
        yield Event(_INPUTS[name], _ms(seconds), int(x or 0), int(y or 0))


def _ms(seconds: str) -> int:
    return round(float(seconds.replace(",", ".")) * 1000)
