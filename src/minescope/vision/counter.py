"""The classic mine counter: red seven-segment digits on black, above the board's left half."""

import re
from typing import Final

import numpy as np

from minescope.vision.arrays import Ints, Mask, Pixels
from minescope.vision.grid import Grid, resampled
from minescope.vision.reading import Rectangle

# Each segment's middle, as shares of a digit's width and height, and the digits that light it.
_SEGMENTS: Final = {
    "top": (0.5, 0.07, "02356789"),
    "upper left": (0.13, 0.28, "045689"),
    "upper right": (0.87, 0.28, "01234789"),
    "middle": (0.5, 0.5, "2345689-"),
    "lower left": (0.13, 0.72, "0268"),
    "lower right": (0.87, 0.72, "013456789"),
    "bottom": (0.5, 0.93, "0235689"),
    "upper hole": (0.5, 0.28, ""),
    "lower hole": (0.5, 0.72, ""),
}
_DIGITS: Final = {
    tuple(digit in lit for _, _, lit in _SEGMENTS.values()): digit for digit in "0123456789-"
}
_DIGIT_WIDTH: Final = 11 / 13  # Of the distance from one digit to the next.
_STROKE: Final = 3 / 13  # Likewise: all that shows of a leading 1.
_CELL: Final = 48  # The search area is resampled to this many pixels a cell.
_REACH: Final = 16  # How far along the board the display may lie, in cells.
_FULL: Final = 100  # The glow of a lit segment.
_TOO_BRIGHT: Final = 1.6  # Brighter than red: something lies over the display.
_MIN_GAP: Final = 0.2  # Between the dimmest lit segment and the brightest unlit one, out of 1.


def read_counter(pixels: Pixels, grid: Grid) -> int | None:
    """The mines left, or None unless the counter can be read in exactly one way."""
    glow = _display(pixels, grid)
    if glow is None:
        return None
    height, width = len(glow), glow.shape[1] - len(glow)
    readings = set()
    for count in (3, 4):
        for first_width in (_DIGIT_WIDTH, _STROKE):
            pitch = width / (count - 1 + first_width)
            if 0.5 < pitch / height < 0.8:
                readings.add(_decode(glow, count, pitch))
    readings.discard(None)
    return readings.pop() if len(readings) == 1 else None


def _display(pixels: Pixels, grid: Grid) -> Ints | None:
    """The red light of the display nearest the board's top left corner.

    It is cut to the lit digits, but for a square on the left, where a leading 1 leaves a gap.
    """
    left, top, right, _ = grid.box
    size = grid.cell_width
    end = min((left + right) / 2, left + _REACH * size)
    area = Rectangle(max(left - size, 0), max(top - 6 * size, 0), end, top)
    wide, high = (round(side * _CELL / size) for side in (end - area.left, top - area.top))
    if min(wide, high) < _CELL // 2:
        return None
    red, green, blue = resampled(pixels, area, wide, high).astype(np.int32).transpose(2, 0, 1)
    lit = (red > 130) & (np.maximum(green, blue) < 0.45 * red)
    for rows in reversed(_runs(lit.any(axis=1), gap=_CELL // 4)):
        height = rows.stop - rows.start
        columns = _runs(lit[rows].any(axis=0), gap=round(0.7 * height))[0]
        if height > _CELL // 3:
            # Luma keeps the thin segments that JPEG's coarse chroma runs together.
            luma = 3 * red + 6 * green + blue
            levels = np.sort(luma[rows, columns][lit[rows, columns]])
            glow = luma * _FULL // levels[len(levels) * 3 // 4]
            padded = np.pad(glow[rows], ((0, 0), (height, 0)))
            return padded[:, columns.start : columns.stop + height]
    return None


def _runs(line: Mask, gap: int) -> list[slice]:
    """The stretches of `line` that are set, bridging breaks no longer than `gap`."""
    places = np.flatnonzero(line)
    runs = np.split(places, np.flatnonzero(np.diff(places) > gap) + 1)
    return [slice(run[0], run[-1] + 1) for run in runs if len(run)]


def _decode(glow: Ints, count: int, pitch: float) -> int | None:
    height, width = glow.shape
    lefts = width - pitch * (_DIGIT_WIDTH + np.arange(count)[::-1])
    reach = max(1, round(0.05 * height))

    def brightness(x: float, y: float) -> float:
        column, row = round(x), round(y)
        patch = glow[max(row - reach, 0) : row + reach, column - reach : column + reach]
        return int(patch.sum()) / max(patch.size, 1) / _FULL

    levels = np.array(
        [
            [
                brightness(left + x * _DIGIT_WIDTH * pitch, y * height)
                for x, y, _ in _SEGMENTS.values()
            ]
            for left in lefts
        ]
    )
    on = levels > 0.65
    if levels.max() > _TOO_BRIGHT or on.all() or not on.any():
        return None
    if levels[on].min() - levels[~on].max() < _MIN_GAP:
        return None
    text = "".join(_DIGITS.get(tuple(segments), "?") for segments in on.tolist())
    number = re.fullmatch(r"0*(-?\d+)", text)
    return int(number[1]) if number else None
