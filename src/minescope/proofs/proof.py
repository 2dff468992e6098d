"""The public form of a proof."""

from dataclasses import dataclass
from typing import Final, Literal

from minescope.board.grid import Cell

Kind = Literal["number", "pattern", "overlap", "chain", "counter"]

# Easiest first.
KINDS: Final[tuple[Kind, ...]] = ("number", "pattern", "overlap", "chain", "counter")


@dataclass(frozen=True, slots=True)
class Proof:
    """Why one covered cell must be safe, or must be a mine. `minescope.explain` makes these.

    Attributes:
        row, col: The cell, counted from zero.
        is_mine: True for a mine, False for a safe cell.
        clues: The `(row, col)` of the open cells whose numbers force the cell, with the flags
            taken as mines. None of them can be left out.
        uses_counter: Whether the mine total is needed as well.
        pattern: The largest of `"1-1"`, `"1-2"`, `"1-2-1"` and `"1-2-2-1"` on the board that
            contains the clues. None when there is none, or one number or the counter is the reason.
        kind: The hardest step: `"number"` (one number at a time), `"pattern"`, `"overlap"` (any
            other two numbers compared), `"chain"` (three or more at once) or `"counter"`.
        text: The argument in plain English, with rows and columns counted from one.
    """

    row: int
    col: int
    is_mine: bool
    clues: frozenset[Cell]
    uses_counter: bool
    pattern: str | None
    kind: Kind
    text: str

    def __str__(self) -> str:
        return self.text
