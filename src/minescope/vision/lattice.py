"""Finding the board: a rectangle of square cells, each with an edge on all four sides."""

import math
from dataclasses import dataclass
from typing import Final, NamedTuple

import numpy as np
from PIL import Image

from minescope.vision.arrays import Floats
from minescope.vision.ruling import BAND, Edges, Ruling, fit_ruling

MIN_CELL: Final = 9  # Pixels. Smaller digits cannot be told apart, and JPEG's blocks are 8.
_MIN_SIDE: Final = 3
_SEARCH_PIXELS: Final = 4_000_000  # Larger pictures are shrunk for the search, to bound memory.
_PERIODS_TRIED: Final = 8
_BORDER: Final = 0.13  # How far from its line a cell's edge may lie, in cells.
_OVERHANG: Final = 0.25  # How much of an outer cell a tight crop may have shaved off.


class Box(NamedTuple):
    """A rectangle in pixels."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Lattice:
    """Where the cells are. It is `cut_short` when its lines run on past the last whole cell."""

    box: Box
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
    if min(grey.shape) < _MIN_SIDE * MIN_CELL:
        return []
    upright, level = Edges(grey), Edges(np.ascontiguousarray(grey.T))
    found = []
    for period in _likely_periods(upright, level):
        across, down = _rulings(upright, level, period)
        # Clutter may have pulled the first lines askew. The cells they do catch set them right.
        for _ in range(2):
            score, xs, ys = _enclosed_cells(upright, level, across, down)
            if min(len(xs), len(ys)) <= _MIN_SIDE:
                break
            across, down = _refitted(upright, xs, ys), _refitted(level, ys, xs)
        else:
            xs, ys = across.nearest(xs), down.nearest(ys)
            box = Box(*(float(at * shrink) for at in (xs[0], ys[0], xs[-1], ys[-1])))
            cut_short = _runs_on(upright, xs, ys) or _runs_on(level, ys, xs)
            found.append((score, Lattice(box, len(xs) - 1, len(ys) - 1, cut_short)))
    return [lattice for _, lattice in sorted(found, key=lambda pair: -pair[0])]


def _likely_periods(upright: Edges, level: Edges) -> list[int]:
    """Distances at which edges repeat both across and down, the clearest first."""
    count = min(upright.width, upright.height) // _MIN_SIDE + 3
    echo = upright.echoes(count) * level.echoes(count)
    peaks = [at for at in range(MIN_CELL, count - 1) if echo[at - 1] < echo[at] >= echo[at + 1]]
    return sorted(peaks, key=lambda at: -echo[at] / at)[:_PERIODS_TRIED]


def _rulings(upright: Edges, level: Edges, period: int) -> tuple[Ruling, Ruling]:
    """The lines across and down, fitted only where edges repeat in both directions."""
    columns, rows = upright.long(0.8 * period), level.long(0.8 * period)
    heat = _repeats(columns, period) * _repeats(rows, period).T
    heat = np.where(heat > 0.2 * heat.max(), heat, 0)
    return _fit_where(columns, heat, period), _fit_where(rows, heat.T, period)


def _repeats(edges: Floats, period: int) -> Floats:
    """Per square of a band's size: how many edges nearby have a twin one period to each side."""
    wide = _widened(edges, 1)
    twins = edges * np.roll(wide, period, axis=1) * np.roll(wide, -period, axis=1)
    heat: Floats = sum(twins[:, at::BAND][:, : edges.shape[1] // BAND] for at in range(BAND))
    reach = round(1.5 * period / BAND)
    for _ in "xy":
        totals = np.pad(heat, ((reach + 1, reach), (0, 0))).cumsum(axis=0)
        heat = (totals[2 * reach + 1 :] - totals[: -2 * reach - 1]).T
    return heat


def _fit_where(edges: Floats, heat: Floats, period: int) -> Ruling:
    weights = heat.repeat(BAND, axis=1)
    return fit_ruling((edges[:, : weights.shape[1]] * weights).sum(axis=0), period)


def _widened(edges: Floats, reach: int) -> Floats:
    padded = np.pad(edges, ((0, 0), (reach, reach)))
    wide = edges
    for at in range(2 * reach + 1):
        wide = np.maximum(wide, padded[:, at : at + edges.shape[1]])
    return wide


def _at_lines(shares: Floats, xs: Floats, reach: float) -> Floats:
    """The strongest edge within `reach` of each line."""
    columns = np.clip(xs.astype(int), 0, shares.shape[1] - 1)
    return _widened(shares, max(1, round(reach)))[:, columns]


def _enclosed_cells(
    upright: Edges, level: Edges, across: Ruling, down: Ruling
) -> tuple[float, Floats, Floats]:
    """The best rectangle of cells with four sides: its score, and its lines across and down."""
    xs, ys = across.lines(upright.width), down.lines(upright.height)
    upright_sides, level_sides = _sides(upright, xs, ys), _sides(level, ys, xs).T
    four = [upright_sides[:, :-1], upright_sides[:, 1:], level_sides[:-1], level_sides[1:]]
    score, top, bottom, left, right = _best_rectangle(np.min(four, axis=0) - 0.4)
    return score, xs[left : right + 1], ys[top : bottom + 1]


def _sides(edges: Edges, xs: Floats, ys: Floats) -> Floats:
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


def _refitted(edges: Edges, xs: Floats, ys: Floats) -> Ruling:
    """The same lines, placed by the board's inner borders alone: its frame would pull at them."""
    period = float(xs[1] - xs[0])
    profile = np.clip(edges.between(ys[:-1], ys[1:]) * 3 - 1.7, 0, 1).sum(axis=0)
    profile[: round(xs[0] + period / 2)] = 0
    profile[round(xs[-1] - period / 2) :] = 0
    return fit_ruling(profile, period)


def _runs_on(edges: Edges, xs: Floats, ys: Floats) -> bool:
    """Whether the inner lines carry on above or below the board."""
    period = xs[1] - xs[0]
    tops = np.array([ys[0] - 0.35 * period, ys[-1] + 0.15 * period])
    shares = edges.between(tops, tops + 0.2 * period)
    on_lines = _at_lines(shares, xs[1:-1], _BORDER * period).mean(axis=1)
    return bool(on_lines.max() > 0.7)
