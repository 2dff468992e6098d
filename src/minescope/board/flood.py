"""The inner loops of a game: numbering a layout and opening its cells. Compiled."""

from typing import Final

from minescope.board.grid import Neighbours

# Marks as bytes.
ZERO: Final = 48
MINE: Final = 42
COVERED: Final = 72
FLAG: Final = 70


def count_around(mines: list[int], neighbours: Neighbours) -> bytes:
    """Per cell, its digit, or MINE."""
    numbers = [ZERO] * len(neighbours)
    for mine in mines:
        for cell in neighbours[mine]:
            numbers[cell] += 1
    for mine in mines:
        numbers[mine] = MINE
    return bytes(numbers)


def flood(marks: bytearray, numbers: bytes, neighbours: Neighbours, start: int) -> int:
    """Open a safe covered cell, and the cells around every zero met. Returns how many opened."""
    marks[start] = numbers[start]
    opened = [start]
    for cell in opened:
        if numbers[cell] == ZERO:
            for near in neighbours[cell]:
                if marks[near] == COVERED:
                    marks[near] = numbers[near]
                    opened.append(near)
    return len(opened)
