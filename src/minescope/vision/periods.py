"""Guessing the size of a cell, and where the lines run, from edges that repeat both ways."""

from typing import Final

import numpy as np

from minescope.vision.arrays import Floats
from minescope.vision.ruling import BAND, Edges, Ruling, fit_ruling, widened

MIN_CELL: Final = 9  # Pixels. Smaller digits cannot be told apart, and JPEG's blocks are 8.
MIN_SIDE: Final = 3
_PERIODS_TRIED: Final = 8


def likely_periods(upright: Edges, level: Edges) -> list[int]:
    """Distances at which edges repeat both across and down, the clearest first."""
    count = min(upright.width, upright.height) // MIN_SIDE + 3
    echo = upright.echoes(count) * level.echoes(count)
    peaks = [at for at in range(MIN_CELL, count - 1) if echo[at - 1] < echo[at] >= echo[at + 1]]
    return sorted(peaks, key=lambda at: -echo[at] / at)[:_PERIODS_TRIED]


def rough_rulings(upright: Edges, level: Edges, period: int) -> tuple[Ruling, Ruling]:
    """The lines across and down, fitted only where edges repeat in both directions."""
    columns, rows = upright.long(0.8 * period), level.long(0.8 * period)
    heat = _repeats(columns, period) * _repeats(rows, period).T
    heat = np.where(heat > 0.2 * heat.max(), heat, 0)
    return _fit_where(columns, heat, period), _fit_where(rows, heat.T, period)


def _repeats(edges: Floats, period: int) -> Floats:
    """Per square of a band's size: how many edges nearby have a twin one period to each side."""
    wide = widened(edges, 1)
    twins = edges * np.roll(wide, period, axis=1) * np.roll(wide, -period, axis=1)
    heat: Floats = twins[:, : edges.shape[1] // BAND * BAND].reshape(len(edges), -1, BAND).sum(2)
    reach = round(1.5 * period / BAND)
    for _ in "xy":
        totals = np.pad(heat, ((reach + 1, reach), (0, 0))).cumsum(axis=0)
        heat = (totals[2 * reach + 1 :] - totals[: -2 * reach - 1]).T
    return heat


def _fit_where(edges: Floats, heat: Floats, period: int) -> Ruling:
    weights = heat.repeat(BAND, axis=1)
    return fit_ruling((edges[:, : weights.shape[1]] * weights).sum(axis=0), period)
