"""3BV: the fewest clicks that clear a board without chording."""

from minescope.board.flood import COVERED, FLAG, MINE, ZERO, flood
from minescope.board.grid import neighbours
from minescope.board.layout import Layout
from minescope.board.position import Position


def bbbv_left(layout: Layout, position: Position | None = None) -> int:
    """The clicks still needed from `position`, or from the start: the board's 3BV."""
    numbers = layout._numbers
    around = neighbours(layout.width, layout.height)
    shown = position.cells.encode() if position else [COVERED] * len(numbers)
    marks = bytearray(COVERED if mark == FLAG else mark for mark in shown)
    clicks = 0
    # Zeros go first, since each opens the numbers around it for nothing.
    for cell in sorted(range(len(numbers)), key=lambda cell: numbers[cell] != ZERO):
        if marks[cell] == COVERED and numbers[cell] != MINE:
            flood(marks, numbers, around, cell)
            clicks += 1
    return clicks
