"""Finding the board: a rectangle of square cells, each with an edge on all four sides."""

import math
from dataclasses import dataclass
from typing import Final, NamedTuple

import numpy as np
from PIL import Image

from minescope.vision.arrays import Floats, Mask
from minescope.vision.ruling import (
    MIN_CELL,
    MIN_SIDE,
    EdgeMap,
    Ruling,
    fit_ruling,
    likely_periods,
    mostly,
    rough_rulings,
    widened,
)

_SEARCH_PIXELS: Final = 9_000_000  # Larger pictures are shrunk for the search, to bound memory.
_BORDER: Final = 0.13  # How far from its line a cell's edge may lie, in cells.
_OVERHANG: Final = 0.25  # How much of an outer cell a tight crop may have shaved off.


class Rectangle(NamedTuple):
    """A rectangle in pixels."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Lattice:
    """Where the cells are. It is `cut_short` when its lines run on past the last whole cell."""

    box: Rectangle
    width: int
    height: int
    cut_short: bool

    @property
    def cell_size(self) -> float:
        return (self.box.right - self.box.left) / self.width

    def coarsens(self, other: "Lattice") -> bool:
        """Whether this has larger cells than `other`, in the same place."""
        x, y = (self.box.left + self.box.right) / 2, (self.box.top + self.box.bottom) / 2
        left, top, right, bottom = other.box
        return self.cell_size > other.cell_size and left < x < right and top < y < bottom


def find_lattices(picture: Image.Image) -> list[Lattice]:
    """Whatever might be a board, the one with the most cells first."""
    shrink = math.ceil(math.sqrt(picture.width * picture.height / _SEARCH_PIXELS))
    grey = np.asarray(picture.convert("L").reduce(shrink))
    if min(grey.shape) < MIN_SIDE * MIN_CELL:
        return []
    upright, level = EdgeMap(grey), EdgeMap(np.ascontiguousarray(grey.T))
    scores: dict[Lattice, float] = {}

    def attempt(periods: list[int]) -> list[Lattice]:
        fits = (_fit_lattice(upright, level, period, shrink) for period in periods)
        scores.update(filter(None, fits))
        return sorted(scores, key=lambda lattice: -scores[lattice])

    # The best so far may have only every second or third line of the real grid.
    sizes = [lattice.cell_size / shrink for lattice in attempt(likely_periods(upright, level))[:2]]
    finer = {round(size / parts) for size in sizes for parts in (2, 3)}
    return attempt(sorted(period for period in finer if period >= MIN_CELL))


def _fit_lattice(
    upright: EdgeMap, level: EdgeMap, period: int, shrink: int
) -> tuple[Lattice, float] | None:
    """The best lattice with cells of about this size, and a score that grows with their number."""
    across, down = rough_rulings(upright, level, period)
    # Clutter may have pulled the first lines askew. The cells they do catch set them right.
    for _ in range(2):
        score, xs, ys = _enclosed_cells(upright, level, across, down)
        if min(len(xs), len(ys)) <= MIN_SIDE:
            return None
        across, down = _refitted(upright, xs, ys), _refitted(level, ys, xs)
    xs, ys = across.nearest(xs), down.nearest(ys)
    box = Rectangle(*(float(at * shrink) for at in (xs[0], ys[0], xs[-1], ys[-1])))
    cut_short = _runs_on(upright, xs, ys) or _runs_on(level, ys, xs)
    return Lattice(box, len(xs) - 1, len(ys) - 1, cut_short), score


def _at_lines(shares: Floats, xs: Floats, reach: float) -> Floats:
    """The strongest edge within `reach` of each line."""
    columns = np.clip(xs.astype(int), 0, shares.shape[1] - 1)
    return widened(shares, max(1, round(reach)))[:, columns]


def _enclosed_cells(
    upright: EdgeMap, level: EdgeMap, across: Ruling, down: Ruling
) -> tuple[float, Floats, Floats]:
    """The best rectangle of cells with four sides: its score, and its lines across and down."""
    xs, ys = across.lines(upright.width), down.lines(upright.height)
    upright_sides, level_sides = _sides(upright, xs, ys), _sides(level, ys, xs).T
    four = [upright_sides[:, :-1], upright_sides[:, 1:], level_sides[:-1], level_sides[1:]]
    score, top, bottom, left, right = _best_rectangle(np.min(four, axis=0) - 0.4)
    return score, xs[left : right + 1], ys[top : bottom + 1]


def _sides(edges: EdgeMap, xs: Floats, ys: Floats) -> Floats:
    """For each row of cells and each upright line, how surely a border lies there."""
    period = xs[1] - xs[0]
    shares = edges.between(ys[:-1] + 0.25 * period, ys[1:] - 0.25 * period)
    sides = _at_lines(shares, xs, _BORDER * period)
    inset = np.minimum(xs, edges.width - xs) / period
    sides[:, inset < _OVERHANG] = 1  # The picture's own edge is a border too.
    sides[:, inset < -_OVERHANG] = 0
    return sides


def _best_rectangle(gains: Floats) -> tuple[float, int, int, int, int]:
    """The rectangle with the greatest sum, as (sum, top, bottom, left, right)."""
    totals = np.pad(gains.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    best = (0.0, 0, 0, 0, 0)
    for top in range(len(gains)):
        strips = totals[top:] - totals[top]
        sums = strips - np.minimum.accumulate(strips, axis=1)
        rows, right = divmod(int(sums.argmax()), sums.shape[1])
        left = int(strips[rows, : right + 1].argmin())
        best = max(best, (float(sums[rows, right]), top, top + rows, left, right))
    return best


def _refitted(edges: EdgeMap, xs: Floats, ys: Floats) -> Ruling:
    """The same lines, placed by the board's inner borders alone: its frame would pull at them."""
    period = float(xs[1] - xs[0])
    profile = mostly(edges.between(ys[:-1], ys[1:])).sum(axis=0)
    profile[: round(xs[0] + period / 2)] = 0
    profile[round(xs[-1] - period / 2) :] = 0
    return fit_ruling(profile, period)


def _runs_on(edges: EdgeMap, xs: Floats, ys: Floats) -> bool:
    """Whether the inner lines carry on above or below: most a little, or two for a whole cell."""
    period = xs[1] - xs[0]

    def continuing(start: float, end: float) -> Mask:
        tops = np.array([ys[0] - end * period, ys[-1] + start * period])
        shares = edges.between(tops, tops + (end - start) * period)
        return _at_lines(shares, xs[1:-1], _BORDER * period) > 0.75

    near = continuing(0.15, 0.35)
    far = near & continuing(0.35, 0.85)
    return bool(near.mean(axis=1).max() > 0.7 or (far[:, :-1] & far[:, 1:]).any())
