"""What every replay format comes down to."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.game import Status
from minescope.board.layout import Layout
from minescope.board.mouse import Event, Kind, Mouse
from minescope.board.position import Position
from minescope.board.record import date_text

# RMV and EVF number the buttons alike.
BUTTON_CODES: Final[dict[int, Kind]] = {
    1: "mv", 2: "lc", 3: "lr", 4: "rc", 5: "rr", 6: "mc", 7: "mr",
}  # fmt: skip

# They number their modes alike too. In these, a click does not do what it does here.
_OTHER_RULES: Final = {2: "cheat", 11: "recursive", 12: "recursive", 13: "recursive"}
_LAST_MODE: Final = 13
KNOWN_BOARD_MODE: Final = 1

ENDED: Final[tuple[Status, ...]] = ("won", "lost")
ENDING_NAMES: Final[dict[Status, str]] = {"won": "won", "lost": "lost", "playing": "unfinished"}

_DOTTED_DATE: Final = re.compile(r"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)")


@dataclass(frozen=True)
class Recording:
    source: str  # The format's usual file extension.
    layout: Layout
    events: Callable[[], Iterator[Event]]  # Decoded anew at each call: there may be millions.
    mouse: Mouse  # The settings alone.
    date: str | None = None
    player: bytes = b""
    assisted: bool = False
    initial: Position | None = None
    # What the file says of its game. The board and the clicks must come to the same.
    stated_ms: int | None = None
    stated_bbbv: int = 0  # 0 when it says nothing.
    endings: tuple[Status, ...] = ENDED
    # The events less the pointer's moves, where those are far quicker to read.
    outline: Callable[[], Iterator[Event]] | None = None


def local_date(year: int, month: int, day: int, hour: int, minute: int, second: int) -> str | None:
    """None for a date that no calendar has: the game is whole without it."""
    try:
        return date_text(datetime(year, month, day, hour, minute, second))
    except ValueError:
        return None


def dotted_date(text: str) -> str | None:
    """Arbiter's form, as in `17.4.2018.19:45:57:5503`."""
    if found := _DOTTED_DATE.search(text):
        day, month, year, hour, minute, second = map(int, found.groups())
        return local_date(year, month, day, hour, minute, second)
    return None


def unix_date(seconds: int, is_utc: bool = True) -> str | None:
    epoch = datetime(1970, 1, 1, tzinfo=UTC if is_utc else None)
    try:
        return date_text(epoch + timedelta(seconds=seconds)) if seconds else None
    except OverflowError:
        return None


def unconfirmed(variant: str) -> UnreadableBoard:
    return UnreadableBoard(f"{variant} is not supported: no real file confirms how it is stored.")


def other_rules(mode: str) -> UnreadableBoard:
    return UnreadableBoard(f"A game in {mode} mode is not supported: it follows other rules.")


def unknown_event(name: str, code: int) -> UnreadableBoard:
    return UnreadableBoard(f"The {name} replay is damaged: it has an event with code {code}.")


def check_mode(mode: int) -> None:
    if mode in _OTHER_RULES:
        raise other_rules(_OTHER_RULES[mode])
    if mode > _LAST_MODE:
        raise unconfirmed(f"Game mode {mode}")
