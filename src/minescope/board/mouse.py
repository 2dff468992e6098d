"""What the mouse did in a game, and the short text in which a record keeps it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from io import StringIO
from typing import Final, Literal, get_args

from minescope.board.errors import UnreadableBoard

# The names are RAWVF's: a move; the press and release of the left, right and middle buttons; a left
# press with Shift held; and question marks being switched on or off.
Kind = Literal["mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc", "mt"]
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)

USUAL_SQUARE: Final = 16
MAX_SQUARE: Final = 1000

_NUMBER: Final = "-?[0-9]{1,16}"
_EVENT: Final = re.compile(f"({_NUMBER})({'|'.join(KINDS)})({_NUMBER}),({_NUMBER})")
_EVENTS: Final = re.compile(f" *+(?:{_EVENT.pattern}(?: +|$))*+")
# A long text is taken in pieces of about this many characters, so that its parts never pile up.
_PIECE: Final = re.compile(r".{1,50000}[^ ]*+")


# Its time in ms, its kind, and x and y in pixels from the board's top left corner. A replay can
# hold millions, and a named tuple takes several times as long to make.
Event = tuple[int, Kind, int, int]


@dataclass(frozen=True)
class Mouse:
    """A game has thousands of events, so they stay as text until a review asks for them."""

    events: str = ""
    square: int = USUAL_SQUARE  # The side of a cell in pixels.
    question_marks: bool = False  # Whether a right click turns a flag into one.
    super_click: bool = False  # Whether a left click on an open cell is a chord.


def pack(events: Iterable[Event]) -> str:
    """Each event as its differences from the one before: `8mv1,-2` is 8 ms on, 1 right and 2 up."""
    text = StringIO()
    last_ms = last_x = last_y = 0
    for ms, kind, x, y in events:
        text.write(f" {ms - last_ms}{kind}{x - last_x},{y - last_y}")
        last_ms, last_x, last_y = ms, x, y
    return text.getvalue()[1:]


def unpack(text: str) -> list[Event]:
    whole = _EVENTS.match(text)
    if whole and whole.end() < len(text):
        number = len(text[: whole.end()].split()) + 1
        raise UnreadableBoard(f"Mouse event {number} of the game record is not like 8mv1,-2.")
    events: list[Event] = []
    ms = x = y = 0
    for piece in _PIECE.finditer(text):
        for later, kind, across, down in map(_differences, piece[0].split()):
            ms, x, y = ms + later, x + across, y + down
            events.append((ms, kind, x, y))
    return events


@lru_cache(maxsize=1 << 16)
def _differences(word: str) -> Event:
    """Kept, because a pointer makes the same few small moves again and again."""
    [(later, name, across, down)] = _EVENT.findall(word)
    return int(later), KINDS[KINDS.index(name)], int(across), int(down)
