"""Where the cells are in a picture, and each of them cut out as a tile of one size."""

import math
from dataclasses import dataclass
from typing import Final, NamedTuple

import numpy as np

from minescope.vision.arrays import Ints, Pixels
from minescope.vision.reading import Rectangle

TILE: Final = 24  # Pixels along a tile's side.
_PARTS: Final = 64  # Pixels are weighed in whole 64ths.


@dataclass(frozen=True)
class Grid:
    """A box divided evenly into cells."""

    box: Rectangle
    rows: int
    columns: int

    @property
    def cell_width(self) -> float:
        return (self.box.right - self.box.left) / self.columns

    @property
    def cell_height(self) -> float:
        return (self.box.bottom - self.box.top) / self.rows

    def part(self, top: int, bottom: int, left: int, right: int) -> "Grid":
        """The cells between these lines, which may lie outside the grid."""
        x, y, wide, high = self.box.left, self.box.top, self.cell_width, self.cell_height
        box = Rectangle(x + left * wide, y + top * high, x + right * wide, y + bottom * high)
        return Grid(box, bottom - top, right - left)

    def widened(self) -> "Grid":
        """With a ring of cells around it."""
        return self.part(-1, self.rows + 1, -1, self.columns + 1)

    def lies_on(self, other: "Grid") -> bool:
        """Whether its lines are, as good as exactly, some of the other's."""
        xs = [(x - other.box.left) / other.cell_width for x in (self.box.left, self.box.right)]
        ys = [(y - other.box.top) / other.cell_height for y in (self.box.top, self.box.bottom)]
        same_size = round(xs[1] - xs[0]) == self.columns
        return same_size and all(abs(at - round(at)) < 0.07 for at in xs + ys)

    def tiles(self, pixels: Pixels) -> Pixels:
        """Its cells, as an array of rows × columns × TILE × TILE × 3."""
        board = resampled(pixels, self.box, self.columns * TILE, self.rows * TILE)
        return board.reshape(self.rows, TILE, self.columns, TILE, 3).swapaxes(1, 2)


class View(NamedTuple):
    """A board's grid, with each cell's tile and the network's scores for it."""

    grid: Grid
    tiles: Pixels
    scores: Ints


def resampled(pixels: Pixels, box: Rectangle, width: int, height: int) -> Pixels:
    """The box at another size. Past the picture's edge, its last pixels repeat."""
    first = min(max(math.floor(box.left) - 1, 0), pixels.shape[1] - 1)
    columns = pixels[:, first : max(math.ceil(box.right) + 1, first + 1)]
    strip = np.ascontiguousarray(_rows(columns, box.top, box.bottom, height).swapaxes(0, 1))
    return _rows(strip, box.left - first, box.right - first, width).swapaxes(0, 1)


def _rows(pixels: Pixels, start: float, end: float, count: int) -> Pixels:
    """Each new row is the mean of the old ones that it overlaps."""
    step = (end - start) / count
    span = max(step, 0.75)  # A little blur, so that enlarged pixels do not come out uneven.
    tops = start + (np.arange(count) + 0.5) * step - span / 2
    firsts = np.floor(tops)
    total = np.full((count, *pixels.shape[1:]), _PARTS // 2, np.uint16)
    before = np.zeros(count)
    for tap in range(math.ceil(span) + 1):
        upto = np.rint(np.minimum((firsts + tap + 1 - tops) / span, 1) * _PARTS)
        rows = np.clip(firsts + tap, 0, len(pixels) - 1).astype(np.intp)
        total += pixels[rows] * (upto - before).astype(np.uint16)[:, None, None]
        before = upto
    return (total // _PARTS).astype(np.uint8)
