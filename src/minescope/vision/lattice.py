"""Lines that repeat at one distance both across and down: the places where a board may be.

All edges together give the exact size of a cell. The long ones, which are borders and not digits,
give the place of the lines.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Final, NamedTuple

import numpy as np

from minescope.board.grid import MAX_SIDE
from minescope.formats.picture_size import MIN_SIDE
from minescope.vision.arrays import Floats, Ints, Mask, Pixels, Span, best_rectangle
from minescope.vision.grid import Grid
from minescope.vision.reading import Rectangle
from minescope.vision.repeats import BAND, Edges, hot_spots, likely_periods

_OVERHANG: Final = 0.2  # How much of a cell may be cut off for it still to count as whole.
_SEARCH_PIXELS: Final = 15_000_000  # Larger pictures are shrunk for the search, to bound memory.
_PHASES: Final = 64  # Places within a period at which the lines may lie.
_FEW_LINES: Final = 6
_BORDER: Final = 0.15  # How far from its line a cell's edge may lie, in cells.

_Stretch = tuple[float, float]


@dataclass(frozen=True)
class Lattice:
    """Every whole cell that its lines make in the picture."""

    grid: Grid
    sides: Ints  # On how many of its sides each cell has an edge.
    spot: Span  # The cells where the edges were seen to repeat.


class _Evidence(NamedTuple):
    """The weight of upright edges in each column of pixels, or of level ones in each row."""

    every: Floats
    borders: Floats


class Search:
    """The search of one picture for the lines of a board."""

    def __init__(self, pixels: Pixels) -> None:
        shrink = math.ceil(math.sqrt(pixels.shape[0] * pixels.shape[1] / _SEARCH_PIXELS))
        small = pixels[shrink // 2 :: shrink, shrink // 2 :: shrink]
        grey = (small[..., 1].astype(np.int16) * 2 + small[..., 0] + small[..., 2]) >> 2
        self._shrink = shrink
        self._edges = Edges(grey), Edges(np.ascontiguousarray(grey.T))

    def lattices(self) -> Iterator[list[Lattice]]:
        """Whatever might be a board's, for one size of cell after another."""
        for period in likely_periods(*self._edges):
            found: list[Lattice] = []
            for spot in hot_spots(*self._edges, period):
                for lattice in self._fitted(spot, period):
                    if not any(_repeats(lattice, other) for other in found):
                        found.append(lattice)
            yield found

    def alternatives(self, board: Grid) -> list[Lattice]:
        """Other lines that suit this board's edges. Its own may rest on only a part of it."""
        spot = Rectangle(*(at / self._shrink for at in board.box))
        fitted = list(self._fitted(spot, round(board.cell_width / self._shrink)))
        return [] if any(board.lies_on(lattice.grid) for lattice in fitted) else fitted

    def _fitted(self, spot: Rectangle, period: int) -> Iterator[Lattice]:
        for xs, ys in _fits(*self._edges, spot, period):
            box = Rectangle(*(float(at * self._shrink) for at in (xs[0], ys[0], xs[-1], ys[-1])))
            sides = _sides(*self._edges, xs, ys)
            rows = np.searchsorted(ys[1:] + ys[:-1], [2 * spot.top, 2 * spot.bottom]).tolist()
            columns = np.searchsorted(xs[1:] + xs[:-1], [2 * spot.left, 2 * spot.right]).tolist()
            yield Lattice(Grid(box, *sides.shape), sides, Span(*rows, *columns))


def _repeats(lattice: Lattice, other: Lattice) -> bool:
    """Whether it has the other's lines, in much the same place."""
    if lattice.sides.shape != other.sides.shape:
        return False
    apart = max(abs(a - b) for a, b in zip(lattice.grid.box, other.grid.box, strict=True))
    shared = np.zeros(other.sides.shape, bool)
    shared[other.spot.cells()] = True
    spot = shared[lattice.spot.cells()]
    return bool(apart < 0.05 * other.grid.cell_width and 2 * spot.sum() >= spot.size)


def _fits(
    upright: Edges, level: Edges, spot: Rectangle, rough: int
) -> Iterator[tuple[Floats, Floats]]:
    """The lines across and down that suit the edges in the spot."""
    left, top, right, bottom = spot
    across = _evidence(upright, (left - rough / 3, right + rough / 3), (top, bottom), rough)
    down = _evidence(level, (top - rough / 3, bottom + rough / 3), (left, right), rough)
    if not (across.every.any() and down.every.any()):
        return
    slack = max(1.3, rough / 25)
    wide, high = (_exact_period(each.every, rough, slack) for each in (across, down))
    sizes = [(wide, high)] if 0.9 < wide / high < 1.1 else []
    # Cells that are not square are less likely than one period that has been pulled askew.
    if not 0.99 < wide / high < 1.01:
        sizes[:0] = [(size, size) for size in (wide, high) if abs(size - rough) < 0.8 * slack]
    for wide, high in sizes:
        for xs, ys in product(_rulings(across.borders, wide), _rulings(down.borders, high)):
            if min(len(xs), len(ys)) <= MIN_SIDE:
                continue
            # Where cells are framed, their borders place the lines better than all else.
            _, framed = best_rectangle(np.where(_sides(upright, level, xs, ys) == 4, 2, -3))
            if min(framed.bottom - framed.top, framed.right - framed.left) >= MIN_SIDE:
                columns, rows = (
                    xs[framed.left : framed.right + 1],
                    ys[framed.top : framed.bottom + 1],
                )
                xs, ys = _refitted(upright, columns, rows), _refitted(level, rows, columns)
            if min(len(xs), len(ys)) > MIN_SIDE:
                yield xs, ys


def _evidence(edges: Edges, across: _Stretch, down: _Stretch, period: int) -> _Evidence:
    borders = _profile(np.minimum(edges.lasting(0.7 * period), 2), across, down)
    strokes = _profile(edges.short, across, down)
    return _Evidence(strokes + 2 * borders, borders if borders.any() else strokes)


def _rulings(borders: Floats, period: float) -> list[Floats]:
    """The places of the lines. Tall digits can pass for borders, so there may be two answers."""
    support = _support(borders, period)
    best = int(support.argmax())
    far = (best + np.arange(_PHASES // 3, _PHASES - _PHASES // 3)) % _PHASES
    rival = int(far[support[far].argmax()])
    phases = [best, rival] if support[rival] > 0.6 * support[best] else [best]
    return [_lines(len(borders), period, phase) for phase in phases]


def _refitted(edges: Edges, lines: Floats, crossing: Floats) -> Floats:
    """All the lines, placed anew by these ones. The outer two, beside the frame, would pull at the
    rest, so they count only when there are few. A few cannot better the period."""
    lines = lines[: MAX_SIDE + 1]
    period, middle = float(lines[1] - lines[0]), lines[len(lines) // 2]
    inset = period / 2 if len(lines) > _FEW_LINES else -period / 6
    runs = np.minimum(edges.lasting(0.7 * period), 2)
    borders = _profile(runs, (lines[0] + inset, lines[-1] - inset), (crossing[0], crossing[-1]))
    if borders.any() and len(lines) > _FEW_LINES:
        period = _exact_period(borders, period, 0.3 * period / len(lines))
    near = int(middle / period % 1 * _PHASES) + np.arange(-_PHASES // 6, _PHASES // 6)
    support = _support(borders, period)[near % _PHASES]
    return _lines(
        edges.width, period, int(near[support.argmax() if support.any() else len(near) // 2])
    )


def _profile(runs: Ints, across: _Stretch, down: _Stretch) -> Floats:
    """The weight of edges in each column of a rectangle."""
    columns = slice(max(int(across[0]), 0), int(across[1]))
    bands = slice(max(int(down[0]) // BAND, 0), int(down[1]) // BAND + 1)
    profile = np.zeros(runs.shape[1])
    profile[columns] = runs[bands, columns].sum(axis=0, dtype=np.int32)
    return profile


def _support(profile: Floats, period: float) -> Floats:
    """For each phase, the edges near its lines. A border is often several edges close together,
    and the line runs through their middle."""
    return np.asarray(_smoothed(_folded(profile, np.array([period]), _PHASES), _PHASES // 5)[0])


def _lines(length: int, period: float, phase: int) -> Floats:
    lines = (np.arange(-2, length / period + 2) + (phase + 0.5) / _PHASES) * period
    return lines[(lines >= -_OVERHANG * period) & (lines <= length + _OVERHANG * period)]


def _exact_period(profile: Floats, period: float, slack: float) -> float:
    """The period, within `slack` of this one, at which the profile's peaks stack up best."""
    bins = 2 * min(round(period), 48)
    cells = max(int(np.ptp(np.flatnonzero(profile))) / period, 4)
    steps = max(math.ceil(slack * cells * bins / period / 2), 2)
    for reach, count in ((slack, 2 * steps + 1), (slack / steps, 17)):
        periods = period + reach * (np.arange(count) - count // 2) / (count // 2)
        stacks = _smoothed(_folded(profile, periods, bins), 3)
        power = np.square(stacks).sum(axis=1)
        ties = periods[power == power.max()]
        period = float(ties[len(ties) // 2])
    return period


def _folded(profile: Floats, periods: Floats, bins: int) -> Floats:
    """For each period, the profile cut into lengths of it and added up."""
    places = np.flatnonzero(profile)
    slots = ((places + 0.5) * (bins / periods[:, None])).astype(np.int32) % bins
    slots += bins * np.arange(len(periods), dtype=np.int32)[:, None]
    sums = np.bincount(slots.ravel(), np.tile(profile[places], len(periods)), bins * len(periods))
    return np.asarray(sums, float).reshape(-1, bins)


def _smoothed(folded: Floats, reach: int) -> Floats:
    shifts = range(1 - reach, reach)
    wrapped, bins = np.tile(folded, 3), folded.shape[1]
    return np.asarray(
        sum(wrapped[:, bins + by : 2 * bins + by] * (reach**2 - by**2) for by in shifts)
    )


def _sides(upright: Edges, level: Edges, xs: Floats, ys: Floats) -> Ints:
    across, down = _bordered(upright, xs, ys), _bordered(level, ys, xs).T
    return np.asarray(np.sum([across[:, :-1], across[:, 1:], down[:-1], down[1:]], axis=0))


def _bordered(edges: Edges, xs: Floats, ys: Floats) -> Mask:
    """For each row of cells and each upright line, whether an edge runs along it."""
    period = xs[1] - xs[0]
    runs = edges.lasting(0.5 * period)
    reach = max(round(_BORDER * period), 2)
    middles = runs[np.minimum((ys[:-1] + ys[1:]) // (2 * BAND), len(runs) - 1).astype(np.intp)]

    def strongest(places: Floats) -> Ints:
        near = places.astype(np.intp)[:, None] + np.arange(-reach, reach + 1)
        return np.asarray(middles[:, np.clip(near, 0, edges.width - 1)].max(axis=2))

    # On a grainy background there are weak edges everywhere, between the lines as much as on them.
    grain = np.minimum(strongest(xs - period / 2), strongest(xs + period / 2))
    found = strongest(xs) > (grain == 1)
    # The picture's own edge is a border too.
    return np.asarray(found | (np.minimum(xs, edges.width - xs) < _OVERHANG * period))
