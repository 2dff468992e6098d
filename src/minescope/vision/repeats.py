"""Straight edges in a picture, the distances at which they repeat, and where they do."""

import math
from collections.abc import Iterator
from itertools import zip_longest
from typing import Final

import numpy as np

from minescope.board.grid import MAX_SIDE
from minescope.formats.picture_size import MIN_CELL, MIN_SIDE
from minescope.vision.arrays import Floats, Ints, best_rectangle
from minescope.vision.reading import Rectangle

BAND: Final = 3  # Rows are merged in threes along an edge, which also quietens noise.
# An edge's weight by its step in grey, summed over a band. A faint chequer still counts.
_WEIGHTS: Final = np.searchsorted([5, 15, 45], np.arange(256 * BAND), "right").astype(np.uint8)
_PERIODS_TRIED: Final = 8


class Edges:
    """The upright edges of a grey picture. For level ones, hand it the picture transposed."""

    def __init__(self, grey: Ints) -> None:
        self.width = grey.shape[1]
        bands = sum(grey[at : len(grey) // BAND * BAND : BAND] for at in range(BAND))
        padded = np.pad(bands, ((0, 0), (1, 1)), mode="edge")
        self._steps = padded[:, 2:] - padded[:, :-2]
        self._runs: dict[int, Ints] = {}
        self.short = self.lasting(2 * BAND)

    def lasting(self, length: float) -> Ints:
        """Band by band, the weight of each edge that keeps its sign for `length` pixels."""
        count = min(max(int(length / BAND), 2), len(self._steps))
        count -= count % (1 + count // 8)  # Nearby lengths share their work.
        if count not in self._runs:
            least, most, done = self._steps, self._steps, 1
            while done < count:
                by = min(done, count - done)
                least, most = np.minimum(least[by:], least[:-by]), np.maximum(most[by:], most[:-by])
                done += by
            steady = np.maximum(np.maximum(least, -most), 0)
            # A blurred edge counts once, where it is steepest.
            steady[:, 1:-1] *= steady[:, 1:-1] * 5 >= np.maximum(steady[:, 2:], steady[:, :-2]) * 4
            self._runs[count] = np.pad(_WEIGHTS[steady], (((count - 1) // 2, count // 2), (0, 0)))
        return self._runs[count]

    def echoes(self, length: float, count: int) -> Floats:
        """For each distance below `count`, how much more often edges lie that far apart."""
        edges = self.lasting(length)[:: int(length / BAND)].astype(np.float64)
        size = 256 * math.ceil((self.width + count) / 256)
        spectrum = np.fft.rfft(edges[edges.any(axis=1)], size)
        echo = np.rint(np.fft.irfft((spectrum.real**2 + spectrum.imag**2).sum(axis=0))[:count])
        lags, totals = np.arange(count), np.concatenate([[0], echo.cumsum()])
        starts, ends = lags * 3 // 4, np.minimum(lags * 5 // 4 + 1, count)
        usual = (totals[ends] - totals[starts]) / (ends - starts)
        return np.asarray(np.maximum(echo - usual, 0))


def likely_periods(upright: Edges, level: Edges) -> list[int]:
    """Distances at which edges repeat both across and down, the clearest first."""
    count = min(upright.width, level.width) // MIN_SIDE + 3
    rankings = []
    for length in (2 * BAND, 6 * BAND):  # The longer edges leave out small print.
        echo = _spread(upright.echoes(length, count)) * _spread(level.echoes(length, count))
        lags = range(max(MIN_CELL, length), count - 1)
        peaks = [at for at in lags if echo[at - 1] < echo[at] >= echo[at + 1]]
        rankings.append(sorted(peaks, key=lambda at: -echo[at] / at))
    peaks = [period for pair in zip_longest(*rankings) for period in pair if period]
    # The clearest may have only every second or third line of the real grid.
    halves, thirds = ([round(period / parts) for period in peaks] for parts in (2, 3))
    periods: list[int] = []
    for period in peaks[:4] + halves[:4] + peaks[4:6] + thirds[:2] + peaks[6:]:
        if period >= MIN_CELL and all(abs(period - other) > 1 for other in periods):
            periods.append(period)
    return periods[:_PERIODS_TRIED]


def _spread(echo: Floats) -> Floats:
    """A period that is not a whole number echoes at two distances."""
    padded = np.pad(echo, 1)
    return echo + (padded[2:] + padded[:-2]) / 4


def hot_spots(upright: Edges, level: Edges, period: int) -> Iterator[Rectangle]:
    """Where edges repeat in both directions: the two best places by borders, since a table may
    outdo the board, and the best by all edges, since some skins draw no borders."""
    step = max(period // (2 * BAND), 1)
    size = 2 * step * BAND
    for length, count in ((0.7 * period, 2), (0.2 * period, 1)):
        across, down = (_twins(edges.lasting(length), period, step) for edges in (upright, level))
        both = np.sqrt(across.astype(np.float64) * down.T)
        heat, first = np.asarray(both * (32 / max(both.max(), 1)), np.int32)[::2, ::2], 0
        for _ in range(count):
            worth, span = best_rectangle(heat - max(heat.max() // 3, 4))
            if worth > first // 12:
                top, bottom, left, right = (at * size for at in span)
                most = MAX_SIDE * period
                yield Rectangle(left, top, min(right, left + most), min(bottom, top + most))
            heat[span.cells(margin=2)], first = 0, worth


def _twins(runs: Ints, period: int, step: int) -> Ints:
    """For each square of `step` bands, how many edges near it have a twin one period along."""
    width = runs.shape[1]
    wide = runs.copy()
    wide[:, 1:-1] = np.maximum(np.maximum(runs[:, 2:], runs[:, :-2]), runs[:, 1:-1])
    twins = np.zeros_like(runs)
    twins[:, period // 2 :][:, : width - period] = np.minimum(runs[:, period:], wide[:, :-period])
    rows, columns = len(twins) // step, width // BAND // step
    strips = twins[: rows * step, : columns * step * BAND].reshape(rows, step, -1)
    heat: Ints = strips.sum(axis=1, dtype=np.int32).reshape(rows, columns, -1).sum(axis=2)
    for _ in "xy":
        totals = np.pad(heat, ((3, 2), (0, 0))).cumsum(axis=0)
        heat = (totals[5:] - totals[:-5]).T
    return heat
