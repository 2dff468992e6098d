"""What every replay format comes down to."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final, NamedTuple

from minescope.board.errors import UnreadableBoard
from minescope.board.game import Status
from minescope.board.grid import Cell
from minescope.board.layout import Layout

USUAL_SQUARE: Final = 16


class Input(Enum):
    MOVE = auto()
    LEFT_DOWN = auto()
    LEFT_UP = auto()
    RIGHT_DOWN = auto()
    RIGHT_UP = auto()
    MIDDLE_DOWN = auto()
    MIDDLE_UP = auto()
    SHIFT_LEFT_DOWN = auto()
    BOTH_DOWN = auto()
    FLAG_IN_PLACE = auto()
    TOGGLE_QUESTION_MARKS = auto()


# RMV and EVF number the buttons alike.
BUTTON_CODES: Final = {
    1: Input.MOVE,
    2: Input.LEFT_DOWN,
    3: Input.LEFT_UP,
    4: Input.RIGHT_DOWN,
    5: Input.RIGHT_UP,
    6: Input.MIDDLE_DOWN,
    7: Input.MIDDLE_UP,
}

# They number their modes alike too. In these, a click does not do what it does here.
_OTHER_RULES: Final = {2: "cheat", 11: "recursive", 12: "recursive", 13: "recursive"}
_LAST_MODE: Final = 13


class Event(NamedTuple):
    input: Input
    ms: int
    x: int  # In pixels from the board's top left corner.
    y: int


@dataclass(frozen=True)
class Recording:
    layout: Layout
    events: Sequence[Event]
    square: int = USUAL_SQUARE  # The side of a cell in pixels.
    question_marks: bool = False
    flags: Sequence[Cell] = ()  # Placed before the recording began.
    stated_ms: int | None = None
    stated_status: Status | None = None  # The clicks must come to the same end.
    stops_mid_line: bool = False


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
