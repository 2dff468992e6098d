"""Grid geometry. Inner code names a cell by its index, `row * width + col`."""

from functools import lru_cache
from operator import index as as_int
from typing import Final, SupportsIndex

from minescope.board.errors import UnreadableBoard

Cell = tuple[int, int]
Neighbours = list[list[int]]

MAX_SIDE: Final = 200
# On a board with more cells than this, twice Expert's, a game cannot afford to weigh the whole
# frontier at every move.
LARGE_BOARD: Final = 1000


def check_size(width: int, height: int) -> None:
    if width > MAX_SIDE or height > MAX_SIDE:
        raise UnreadableBoard(
            f"A board of {width}×{height} is too large: the limit is {MAX_SIDE}×{MAX_SIDE}."
        )
    if width < 1 or height < 1:
        raise UnreadableBoard(f"A board of {width}×{height} has no cells.")


def index_of(width: int, height: int, row: SupportsIndex, col: SupportsIndex) -> int:
    """The index of a cell. Negative rows and columns do not wrap round."""
    down, across = as_int(row), as_int(col)
    if not (0 <= down < height and 0 <= across < width):
        raise IndexError(f"({row}, {col}) is outside a board of {height} rows and {width} columns.")
    return down * width + across


def block(width: int, size: int, cell: int, reach: int) -> list[int]:
    """The cells within `reach` rows and columns of a cell, on a board of `size` cells."""
    row, col = cell // width, cell % width
    cells: list[int] = []
    for near_row in range(max(row - reach, 0), min(row + reach + 1, size // width)):
        for near_col in range(max(col - reach, 0), min(col + reach + 1, width)):
            cells.append(near_row * width + near_col)
    return cells


@lru_cache(maxsize=8)
def neighbours(width: int, height: int) -> Neighbours:
    """For each cell, the cells around it in reading order. Shared, so never change it."""
    table = [block(width, width * height, cell, 1) for cell in range(width * height)]
    for cell, around in enumerate(table):
        around.remove(cell)
    return table
