"""Where the mines are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import index as as_int

from minescope.board.errors import UnreadableBoard
from minescope.board.flood import count_around
from minescope.board.grid import Cell, check_size, neighbours
from minescope.board.words import cell_name


@dataclass(frozen=True, init=False, repr=False)
class Layout:
    """The mines of one board, as a frozenset of `(row, col)`. Immutable and hashable."""

    width: int
    height: int
    mines: frozenset[Cell]

    def __init__(self, width: int, height: int, mines: Iterable[Cell]) -> None:
        check_size(width, height)
        cells = [(as_int(row), as_int(col)) for row, col in mines]
        for row, col in cells:
            if not (0 <= row < height and 0 <= col < width):
                raise UnreadableBoard(
                    f"The mine at {cell_name(row, col)} is outside the {width}×{height} board."
                )
        object.__setattr__(self, "width", as_int(width))
        object.__setattr__(self, "height", as_int(height))
        object.__setattr__(self, "mines", frozenset(cells))

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> "Layout":
        """Read rows of `*` (mine) and `.` (safe)."""
        if isinstance(rows, str):
            raise UnreadableBoard("Give the layout's rows as a list of strings, not as one string.")
        width = len(rows[0]) if rows else 0
        check_size(width, len(rows))
        for number, row in enumerate(rows, 1):
            if len(row) != width or row.strip("*."):
                raise UnreadableBoard(f"Row {number} of the layout is not {width} of '*' and '.'.")
        mines = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "*"]
        return cls(width, len(rows), mines)

    @property
    def rows(self) -> list[str]:
        """One string per row, `*` for a mine and `.` for a safe cell."""
        return [
            "".join("*" if (row, col) in self.mines else "." for col in range(self.width))
            for row in range(self.height)
        ]

    @cached_property
    def _numbers(self) -> bytes:
        """Per cell, the digit that it shows when opened, or `*`."""
        mines = [row * self.width + col for row, col in self.mines]
        return count_around(mines, neighbours(self.width, self.height))

    def __repr__(self) -> str:
        return f"Layout.from_rows({self.rows!r})"
