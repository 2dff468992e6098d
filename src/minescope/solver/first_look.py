"""What a first look at a position shows, worked out for every cell at once.

The board is one long int with a byte for each cell. A shift then moves every cell onto a
neighbour, and a few additions count all the neighbours of all the cells.
"""

from functools import lru_cache
from typing import Final

from minescope.board.flood import COVERED, FLAG

# The bits of a cell's byte. An open cell starts with just its number there.
BESIDE_FULL: Final = 1
CLOSED: Final = 16
FLAGGED: Final = 32
FULL: Final = 128  # It shows a number, and has only that many closed neighbours: all are mines.

_CODES: Final = bytes.maketrans(
    b"012345678" + bytes([COVERED, FLAG]), bytes([*range(9), CLOSED, CLOSED | FLAGGED])
)
_IS_NUMBER: Final = bytes([mark not in (COVERED, FLAG) for mark in range(256)])
_IS_UNFINISHED: Final = bytes([not bits & (CLOSED | FULL) for bits in range(256)])


def first_look(width: int, marks: bytes) -> bytes:
    """For each cell, which of BESIDE_FULL, CLOSED, FLAGGED and FULL hold."""
    grid = _grid(width, len(marks))
    codes = int.from_bytes(marks.translate(_CODES), "little")
    gaps = grid.block_sums(codes >> 4 & grid.ones) ^ codes
    # Taking anything but 0 from a byte's top bit clears it.
    full = (grid.top_bits - gaps) & grid.top_bits
    return grid.as_bytes(codes & grid.high_halves | full | grid.spread(full >> 7))


def near_numbers(width: int, marks: bytes) -> bytes:
    """For each cell, 1 if it shows or touches a number, and else 0."""
    grid = _grid(width, len(marks))
    return grid.as_bytes(grid.spread(int.from_bytes(marks.translate(_IS_NUMBER), "little")))


def unfinished_numbers(width: int, marks: bytes) -> bytes:
    """For each cell, 1 if it shows a number other than its count of closed neighbours."""
    return first_look(width, marks).translate(_IS_UNFINISHED)


class _Grid:
    def __init__(self, width: int, size: int) -> None:
        self._size = size
        self._row = 8 * width
        self.ones = int.from_bytes(b"\1" * size, "little")
        self.top_bits = self.ones * 0x80
        self.high_halves = self.ones * 0xF0
        rows = (b"\xff" * (width - 1) + b"\0") * (size // width)
        self._all_but_last_column = int.from_bytes(rows, "little")
        self._all = self.ones * 0xFF

    def block_sums(self, cells: int) -> int:
        """Each cell's sum over the 3×3 block around it."""
        inner = self._all_but_last_column
        across = cells + ((cells & inner) << 8) + (cells >> 8 & inner)
        return (across + (across << self._row) + (across >> self._row)) & self._all

    def spread(self, cells: int) -> int:
        """Each cell's bits, copied to the 3×3 block around it."""
        inner = self._all_but_last_column
        across = cells | (cells & inner) << 8 | cells >> 8 & inner
        return (across | across << self._row | across >> self._row) & self._all

    def as_bytes(self, cells: int) -> bytes:
        return cells.to_bytes(self._size, "little")


@lru_cache(maxsize=8)
def _grid(width: int, size: int) -> _Grid:
    return _Grid(width, size)
