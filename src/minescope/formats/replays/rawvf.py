"""RAWVF, the plain text form that replays of many programs are converted to. Compiled."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.game import Status
from minescope.board.grid import check_size
from minescope.board.layout import Layout
from minescope.board.mouse import KINDS, USUAL_SQUARE, Event, Mouse
from minescope.board.position import Position
from minescope.board.record import date_text
from minescope.formats.binary import cells_of_bits, checked_layout
from minescope.formats.replays.recording import (
    ENDED,
    Recording,
    dotted_date,
    other_rules,
    unconfirmed,
)

_OTHER_RULES: Final = {"mode": "cheat", "level": "marathon"}
_ASSISTED_MODES: Final = ("upk", "cheat (hinted)")
# The words for a result, in the Status line or as the last event.
_RESULTS: Final[dict[str, Status]] = {
    **dict.fromkeys(("won", "win"), "won"),
    **dict.fromkeys(("lost", "loss", "boom", "blast"), "lost"),
    **dict.fromkeys(("unfinished", "abandoned"), "playing"),
}
_Line = tuple[str, str, str, str]  # Its time, its name, and its x and y if it has them.
_KINDS: Final = {str(kind): kind for kind in KINDS}

_WIDTH_LINE: Final = re.compile(rb"^(?:\xef\xbb\xbf)?[ \t]*+width:", re.IGNORECASE | re.MULTILINE)
_BOARD_LINE: Final = re.compile(rb"^[ \t]*+board:[ \t]*+$", re.IGNORECASE | re.MULTILINE)
_SECONDS: Final = r"-?+[0-9]{1,12}+(?:[.,][0-9]{1,20}+)?+"
_FILLED_LINE: Final = re.compile(r"\S[^\n]*+")
_PLACE: Final = r"[-0-9 \t]*+\([ \t]*+({0}-?[0-9]{{1,9}}+)[ \t]++({0}-?[0-9]{{1,9}}+)[ \t]*+\)"
_TIME: Final = rf"\n[ \t]*+({_SECONDS})[ \t]++"
_NAMED: Final = rf"({'|'.join([*KINDS, *_RESULTS])})(?![a-z])(?:{_PLACE.format('')})?"
_EVENT: Final = re.compile(_TIME + _NAMED)
# Nearly all of a long file is moves of the pointer, which have no bearing on the result.
_EVENT_BUT_A_MOVE: Final = re.compile(rf"{_TIME}(?!mv{_PLACE.format('?:')}){_NAMED}")
# Room for a StartPosition line on the largest board, several times over.
_LONGEST_HEADER: Final = 2**18


def is_rawvf(content: bytes) -> bool:
    head = content[:_LONGEST_HEADER].replace(b"\r", b"\n")
    return bool(_WIDTH_LINE.search(head) and _BOARD_LINE.search(head))


def read_rawvf(content: bytes) -> Recording:
    parts = _BOARD_LINE.split(content.replace(b"\r", b"\n"), 1)  # Empty lines do no harm.
    head, body = (part.decode("utf-8-sig", "replace") for part in parts)
    pairs = (line.partition(":") for line in head.split("\n"))
    as_written = {key.strip().lower(): value.strip() for key, _, value in pairs if value.strip()}
    header = {key: value.lower() for key, value in as_written.items()}
    for key, value in _OTHER_RULES.items():
        if header.get(key) == value:
            raise other_rules(value)
    if header.get("superflag") == "on":
        raise unconfirmed("RAWVF with SuperFlag")
    body = body.lower()
    layout = _layout(header, body)
    outline, skipped = _EVENT_BUT_A_MOVE.findall(body), _whole_number(header, "startevents", 0)
    time = re.match(rf"{_SECONDS}(?=$|[\ss])", header.get("time", ""))
    return Recording(
        "rawvf",
        layout,
        lambda: islice(_events(_lines(body)), skipped, None),
        Mouse(
            square=_whole_number(header, "squaresize", USUAL_SQUARE),
            question_marks="on" in (header.get("marks"), header.get("questionmarks")),
            super_click=header.get("superclick") == "on",
        ),
        date=_date(header.get("timestamp", "")),
        player=as_written.get("player", "").encode(),
        assisted=header.get("mode") in _ASSISTED_MODES,
        initial=_initial(header.get("startposition"), layout),
        stated_ms=_ms(time[0]) if time else None,
        endings=_endings(header.get("status", ""), outline),
        outline=lambda: islice(_events(outline), skipped, None),
    )


def _whole_number(header: dict[str, str], key: str, default: int | None = None) -> int:
    if key not in header and default is not None:
        return default
    if not re.fullmatch("[0-9]{1,9}", header.get(key, "")):
        raise UnreadableBoard(f"The RAWVF replay needs a whole number for {key.title()}.")
    return int(header[key])


def _layout(header: dict[str, str], body: str) -> Layout:
    width, height = _whole_number(header, "width"), _whole_number(header, "height")
    check_size(width, height)
    rows = [line[0].rstrip() for line in islice(_FILLED_LINE.finditer(body), height)]
    if len(rows) < height or any(len(row) != width or row.strip("*0") for row in rows):
        raise UnreadableBoard(
            f"The RAWVF replay is truncated or damaged: its board is not {height} rows of {width}."
        )
    cells = cells_of_bits("".join(rows).replace("*", "1"), width)
    return checked_layout(width, height, _whole_number(header, "mines", len(cells)), cells)


def _initial(marks: str | None, layout: Layout) -> Position | None:
    """Our own line, for a game begun in the middle. `write_rawvf` says more."""
    if marks is None:
        return None
    return Position(layout.width, layout.height, len(layout.mines), marks.upper())


def _lines(body: str) -> Iterator[_Line]:
    for found in _EVENT.finditer(body):
        seconds, name, x, y = found.groups("")
        yield seconds, name, x, y


def _events(timed: Iterable[_Line]) -> Iterator[Event]:
    across = down = 0
    for seconds, name, x, y in timed:
        if (kind := _KINDS.get(name)) is not None:
            if kind != "mt":  # It is a key, not the pointer, and says (0 0) if anything.
                across, down = int(x), int(y)
            yield _ms(seconds), kind, across, down


def _endings(status: str, timed: list[_Line]) -> tuple[Status, ...]:
    """An event with no place is refused here too, since the outline has every such line."""
    stated = {_RESULTS[status]} if status in _RESULTS else set()
    for seconds, name, x, _ in timed:
        if name in _RESULTS:
            stated.add(_RESULTS[name])
        elif not x and name != "mt":
            raise UnreadableBoard(
                f"The RAWVF replay is truncated or damaged: the event at {seconds} s has no place."
            )
    if len(stated) > 1:
        raise UnreadableBoard("The RAWVF replay is damaged: it states two different results.")
    return tuple(stated) or ENDED


def _date(text: str) -> str | None:
    try:
        return dotted_date(text) or date_text(datetime.fromisoformat(text.upper()))
    except (ValueError, OverflowError):
        return None


def _ms(seconds: str) -> int:
    return round(float(seconds.replace(",", ".")) * 1000)
