"""What selfplay.py saves for fit.py: a row of `steps` and of `boards` per position, in game order,
and a row of `fronts` for each of their fronts."""

from enum import IntEnum
from typing import NamedTuple


class Sequel(IntEnum):
    """How a position's value follows from its factor."""

    NEXT = 0  # It is the factor times the next position's value.
    WON = 1  # It is the factor: the game was then won.
    STRAYED = 2  # It does not, since the guess was a random one.
    SEARCHED = 3  # It is exactly the factor.


class Step(NamedTuple):
    fronts: int
    factor: float
    sequel: Sequel
    rounds: int  # Of opening safe cells, since the last guess. It is 0 again when stuck.
    safety: float
