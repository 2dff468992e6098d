"""Straight edges in a picture, and the spacing at which they repeat: the size of a cell.

An edge map holds upright edges. For level ones, hand it the picture transposed.
"""

from dataclasses import dataclass
from typing import Final

import numpy as np

from minescope.vision.arrays import Floats, Ints

BAND: Final = 4  # Rows merged into one wherever only the place across matters.
_RUN: Final = 5  # Pixels for which an edge must keep its sign; noise and small print do not.
_FULL_STEP: Final = 4  # Grey levels. A faint chequer counts as much as a black line.
_HARMONICS: Final = np.arange(1, 6)

MIN_CELL: Final = 9  # Pixels. Smaller digits cannot be told apart, and JPEG's blocks are 8.
MIN_SIDE: Final = 3
_PERIODS_TRIED: Final = 8


@dataclass(frozen=True)
class Ruling:
    """Lines at `offset + k * period` for every whole k, in pixels."""

    offset: float
    period: float

    def lines(self, length: int) -> Floats:
        """The lines within `length` pixels, and the nearest one beyond each end."""
        first = self.offset % self.period - self.period
        return np.arange(first, length + self.period, self.period)

    def nearest(self, places: Floats) -> Floats:
        return np.asarray(self.offset + self.period * np.rint((places - self.offset) / self.period))


class EdgeMap:
    """How surely each pixel lies on an upright edge, from 0 to 1."""

    def __init__(self, grey: Ints) -> None:
        self.height, self.width = grey.shape
        padded = np.pad(grey, ((_RUN // 2, _RUN // 2), (1, 1)), mode="edge").astype(np.int16)
        step = padded[:, 2:] - padded[:, :-2]
        run = [step[at : at + self.height] for at in range(_RUN)]
        steady = np.maximum(np.minimum.reduce(run), -np.maximum.reduce(run))
        strength = np.clip(steady - 1, 0, _FULL_STEP - 1).astype(np.float32) / (_FULL_STEP - 1)
        self._totals = np.pad(strength.cumsum(axis=0), ((1, 0), (0, 0)))
        self._band_tops = np.arange(self.height // BAND) * BAND

    def between(self, tops: Floats, bottoms: Floats) -> Floats:
        """For each stretch of rows, the share of it that each column's edge covers."""
        starts, ends = np.clip(np.rint([tops, bottoms]), 0, self.height).astype(int)
        lengths = np.maximum(ends - starts, 1).astype(np.float32)
        shares: Floats = (self._totals[ends] - self._totals[starts]) / lengths[:, None]
        return shares

    def long(self, length: float) -> Floats:
        """Band by band, the edges that run for most of `length`: cell borders, not digits."""
        middles = self._band_tops + BAND / 2
        shares = self.between(middles - length / 2, middles + length / 2)
        return mostly(shares)

    def echoes(self, count: int) -> Floats:
        """For each distance below `count`, how much more often edges lie that far apart."""
        spectrum = np.fft.rfft(self.long(2 * BAND), 2 * self.width)
        echo = np.fft.irfft((np.abs(spectrum) ** 2).sum(axis=0))[:count]
        surroundings = [np.median(echo[lag * 3 // 4 : lag * 5 // 4 + 1]) for lag in range(count)]
        return np.maximum(echo - surroundings, 0)


def mostly(shares: Floats) -> Floats:
    """0 for an edge that covers half of its stretch, rising to 1 for nine tenths."""
    return np.asarray(np.clip(shares * 3 - 1.7, 0, 1))


def widened(edges: Floats, reach: int) -> Floats:
    """Each edge spread `reach` pixels to both sides."""
    padded = np.pad(edges, ((0, 0), (reach, reach)))
    wide = edges
    for at in range(2 * reach + 1):
        wide = np.maximum(wide, padded[:, at : at + edges.shape[1]])
    return wide


def fit_ruling(profile: Floats, rough_period: float) -> Ruling:
    """The ruling, within a pixel of `rough_period`, that follows the peaks of `profile`."""
    size = 32 * 2 ** len(profile).bit_length()
    spectrum = np.fft.fft(profile, size)
    periods = rough_period + np.linspace(-1, 1, 801)
    power = np.abs(spectrum[np.rint(size * _HARMONICS / periods[:, None]).astype(int)]) ** 2
    period = float(periods[power.sum(axis=1).argmax()])

    # A border is often several edges close together. The line runs through their middle.
    places = np.arange(len(profile)) + 0.5
    offsets = np.linspace(0, period, 128, endpoint=False)
    waves, overtone = np.exp(2j * np.pi * np.outer((1, 2), places) / period) @ profile
    turn = np.exp(-2j * np.pi * offsets / period)
    return Ruling(float(offsets[(waves * turn + overtone * turn**2).real.argmax()]), period)


def likely_periods(upright: EdgeMap, level: EdgeMap) -> list[int]:
    """Distances at which edges repeat both across and down, the clearest first."""
    count = min(upright.width, upright.height) // MIN_SIDE + 3
    echo = upright.echoes(count) * level.echoes(count)
    peaks = [at for at in range(MIN_CELL, count - 1) if echo[at - 1] < echo[at] >= echo[at + 1]]
    return sorted(peaks, key=lambda at: -echo[at] / at)[:_PERIODS_TRIED]


def rough_rulings(upright: EdgeMap, level: EdgeMap, period: int) -> tuple[Ruling, Ruling]:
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
