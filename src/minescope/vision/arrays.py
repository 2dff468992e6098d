"""The kinds of array that this package passes around, and a few jobs on arrays of cells.

Every build must read a picture alike, and builds add up floats in different orders. So whatever is
summed here is a whole number, even where a float holds it.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from minescope.board.grid import Cell

Pixels = NDArray[np.uint8]  # The last axis is red, green and blue.
Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Mask = NDArray[np.bool_]
Marks = NDArray[np.str_]


class Span(NamedTuple):
    """A rectangle of cells, by the lines around it."""

    top: int
    bottom: int
    left: int
    right: int

    def cells(self, margin: int = 0) -> tuple[slice, slice]:
        top, left = max(self.top - margin, 0), max(self.left - margin, 0)
        return slice(top, self.bottom + margin), slice(left, self.right + margin)


def mask_of(cells: Iterable[Cell], shape: tuple[int, ...]) -> Mask:
    mask = np.zeros(shape, bool)
    for cell in cells:
        mask[cell] = True
    return mask


def cells_in(mask: Mask) -> tuple[Cell, ...]:
    return tuple((row, col) for row, col in np.argwhere(mask).tolist())


def around(values: Ints | Mask, outside: int = 0) -> Ints:
    """For each cell of a board, its eight neighbours' values, along a new first axis."""
    height, width = values.shape
    padded = np.pad(values.astype(np.int32), 1, constant_values=outside)
    shifts = [(row, col) for row in range(3) for col in range(3) if (row, col) != (1, 1)]
    return np.stack([padded[row : row + height, col : col + width] for row, col in shifts])


def touching(mask: Mask) -> Mask:
    """The cells that have a neighbour in the mask."""
    return np.asarray(around(mask).any(axis=0))


def best_rectangle(gains: Ints) -> tuple[int, Span]:
    """The rectangle with the greatest sum, and that sum."""
    if len(gains) > gains.shape[1]:  # The work grows with the square of the rows.
        total, (left, right, top, bottom) = best_rectangle(gains.T)
        return total, Span(top, bottom, left, right)
    totals = np.pad(gains.astype(np.int64).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    best = (0, Span(0, 0, 0, 0))
    for top in np.flatnonzero((gains > 0).any(axis=1)).tolist():
        strips = totals[top:] - totals[top]
        sums = strips - np.minimum.accumulate(strips, axis=1)
        rows, right = divmod(int(sums.argmax()), sums.shape[1])
        left = right - int(strips[rows, right::-1].argmin())
        best = max(best, (int(sums[rows, right]), Span(top, top + rows, left, right)))
    return best


def regions(kinds: Ints | Mask) -> Ints:
    """A number from 1 up for each region of touching cells of one kind. Kind 0 stays 0."""
    padded = np.pad(kinds.astype(np.int32), 1)
    width, flat = padded.shape[1], padded.ravel().tolist()
    steps = [row * width + col for row in (-1, 0, 1) for col in (-1, 0, 1)]
    numbers, count = [0] * len(flat), 0
    for start, kind in enumerate(flat):
        if kind and not numbers[start]:
            count += 1
            numbers[start], waiting = count, [start]
            while waiting:
                at = waiting.pop()
                for step in steps:
                    if flat[at + step] == kind and not numbers[at + step]:
                        numbers[at + step] = count
                        waiting.append(at + step)
    return np.array(numbers, np.intp).reshape(padded.shape)[1:-1, 1:-1]


def from_rgba(content: bytes, width: int) -> Pixels:
    """An opaque picture, as a browser's canvas gives it."""
    return np.ascontiguousarray(np.frombuffer(content, np.uint8).reshape(-1, width, 4)[..., :3])
