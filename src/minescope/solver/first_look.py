"""What a first look at a position shows, worked out for every cell at once.

The board is one long int with a byte for each cell. A shift then moves every cell onto a
neighbour, and a few additions count all the neighbours of all the cells.
"""

from functools import lru_cache
from typing import Final

from minescope.board.flood import COVERED, FLAG

# In a sum of these over a block, the low four bits count unknown cells and the high four mines.
ONE_UNKNOWN: Final = 1
ONE_MINE: Final = 16

# A cell's byte is its number, or else has bit 4 set, and bit 5 too under a flag.
_CODES: Final = bytes.maketrans(b"012345678" + bytes([COVERED, FLAG]), bytes([*range(9), 16, 48]))


class FirstLook:
    """Finds the mines around each number that has only as many closed neighbours as it shows.

    `cells` holds ONE_UNKNOWN, ONE_MINE or 0 for each cell, and `around` their sum over its block.
    """

    def __init__(self, width: int, marks: bytes) -> None:
        grid = _grid(width, len(marks))
        codes = int.from_bytes(marks.translate(_CODES), "little")
        closed, flags = codes >> 4 & grid.ones, codes >> 5 & grid.ones
        full = grid.ones ^ grid.nonzero(grid.block_sums(closed) ^ codes)
        mines = grid.nonzero(grid.block_sums(full)) & closed | flags
        unknown = closed ^ mines
        cells = unknown | mines << 4
        self.has_flags = flags != 0
        self.unknown = unknown.bit_count()
        self.mines = mines.bit_count()
        self.cells = grid.as_bytes(cells)
        self.around = grid.as_bytes(grid.block_sums(cells))


def near_numbers(width: int, marks: bytes) -> bytes:
    """For each cell, 1 if it shows or touches a number, and else 0."""
    grid = _grid(width, len(marks))
    closed = int.from_bytes(marks.translate(_CODES), "little") >> 4 & grid.ones
    return grid.as_bytes(grid.nonzero(grid.block_sums(grid.ones ^ closed)))


def unfinished_numbers(width: int, marks: bytes) -> bytes:
    """For each cell, 1 if it shows a number other than its count of closed neighbours."""
    grid = _grid(width, len(marks))
    codes = int.from_bytes(marks.translate(_CODES), "little")
    closed = codes >> 4 & grid.ones
    return grid.as_bytes(grid.nonzero(grid.block_sums(closed) ^ codes) & (grid.ones ^ closed))


class _Grid:
    def __init__(self, width: int, size: int) -> None:
        self._size = size
        self._row = 8 * width
        self.ones = int.from_bytes(b"\1" * size, "little")
        self._almost_top_bits = self.ones * 127
        rows = (b"\xff" * (width - 1) + b"\0") * (size // width)
        self._all_but_last_column = int.from_bytes(rows, "little")

    def block_sums(self, cells: int) -> int:
        """Each cell's sum over the 3×3 block around it. It spills into a row below the board."""
        inner = self._all_but_last_column
        across = cells + ((cells & inner) << 8) + (cells >> 8 & inner)
        return across + (across << self._row) + (across >> self._row)

    def nonzero(self, cells: int) -> int:
        """1 for each cell that is not 0. None may pass 128."""
        return (cells + self._almost_top_bits) >> 7 & self.ones

    def as_bytes(self, cells: int) -> bytes:
        return cells.to_bytes(self._size + self._row // 8, "little")[: self._size]


@lru_cache(maxsize=8)
def _grid(width: int, size: int) -> _Grid:
    return _Grid(width, size)
