"""Where the mines are, and how a seed deals them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from operator import index as as_int
from random import Random
from typing import Final, Literal, TypeVar

from minescope.board.errors import UnreadableBoard
from minescope.board.flood import count_around
from minescope.board.grid import Cell, check_size, index_of, neighbours
from minescope.board.level import Level
from minescope.board.words import cell_name

Start = Literal["classic", "opening"]
Item = TypeVar("Item")

# Seeds travel through JavaScript, whose integers are exact up to here.
MAX_SEED: Final = 2**53 - 1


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


def shuffled(items: Sequence[Item], random: Random) -> Iterator[Item]:
    """The items in random order, drawn as needed.

    Only `Random.random` is promised to be the same in every Python version, so only it is used.
    """
    pool = list(items)
    for size in range(len(pool), 0, -1):
        pick = int(random.random() * size)
        yield pool[pick]
        pool[pick] = pool[size - 1]


def check_start(start: str) -> None:
    if start not in ("classic", "opening"):
        raise UnreadableBoard(f"The start must be 'classic' or 'opening', not {start!r}.")


def check_deal(level: Level, seed: int, start: Start) -> None:
    """Refuse settings that could not be dealt for every first click."""
    width, height, mines = level
    check_size(width, height)
    check_start(start)
    most = width * height - (min(width, 3) * min(height, 3) if start == "opening" else 1)
    if not 0 <= mines <= most:
        rule = " with an opening" if start == "opening" else ""
        room = f"takes 0 to {most} mines, not {mines}" if most else "has no room for a mine"
        raise UnreadableBoard(f"A {width}×{height} board{rule} {room}.")
    if not 0 <= seed <= MAX_SEED:
        raise UnreadableBoard(f"The seed must be a whole number from 0 to {MAX_SEED}.")


def deal(level: Level, seed: int, start: Start, first: Cell) -> Layout:
    """A uniform layout that spares the first click, and its neighbours too for an opening.

    The seed alone orders the cells, so another first click moves only the mines in its way.
    """
    check_deal(level, seed, start)
    width, height, mines = level
    click = index_of(width, height, *first)
    spared = {click, *neighbours(width, height)[click]} if start == "opening" else {click}
    order = (cell for cell in shuffled(range(width * height), Random(seed)) if cell not in spared)
    return Layout(width, height, [divmod(cell, width) for cell in islice(order, mines)])
