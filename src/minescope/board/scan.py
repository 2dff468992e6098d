"""Finding cells all over a board at once, with no loop over the cells that are not wanted."""

import re
from typing import Final

from minescope.board.grid import Cell
from minescope.board.position import Position

# A stretch of cells that differs is halved until it is this short.
_SHORT: Final = 16


def marked(position: Position, marks: str) -> list[Cell]:
    """The cells that show any of some marks, in reading order."""
    found = re.finditer(f"[{marks}]", position.cells)
    return [divmod(each.start(), position.width) for each in found]


def differences(one: Position, other: Position) -> list[int]:
    """The indexes of the cells that differ between two positions of one size."""
    found: list[int] = []
    stretches = [(0, len(one.cells))]
    while stretches:
        start, end = stretches.pop()
        if one.cells[start:end] == other.cells[start:end]:
            continue
        if end - start <= _SHORT:
            found += [cell for cell in range(start, end) if one.cells[cell] != other.cells[cell]]
        else:
            middle = (start + end) // 2
            stretches += [(middle, end), (start, middle)]
    return found
