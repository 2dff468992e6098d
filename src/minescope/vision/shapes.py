"""Comparing ink by its shape, whatever its size, place and colour."""

from dataclasses import dataclass
from functools import cache
from typing import Final

import numpy as np

from minescope.vision.arrays import Floats
from minescope.vision.drawings import SYMBOLS, draw_all

_SAMPLES: Final = np.linspace(-2, 2, 14, dtype=np.float32)  # In standard deviations of the ink.
_BLUR: Final = 0.17  # Likewise. More forgives odd fonts, and less tells a 5 from a 6.
_NARROWEST: Final = 0.5  # Width over height. A bare stroke must not be stretched into a block.


@dataclass(frozen=True)
class InkShapes:
    """One entry per piece of ink. The dot product of two outlines is 1 when they are alike."""

    outline: Floats
    width: Floats  # Standard deviations, as shares of the square that the ink came in.
    height: Floats


def measure_shapes(ink: Floats) -> InkShapes:
    size = ink.shape[1]
    (y, height), (x, width) = _spread(ink.sum(axis=2)), _spread(ink.sum(axis=1))
    across = _sampler(x, np.maximum(width, _NARROWEST * height), size)
    outline = (_sampler(y, height, size) @ ink @ across.swapaxes(1, 2)).reshape(len(ink), -1)
    outline -= outline.mean(axis=1, keepdims=True)
    outline /= np.linalg.norm(outline, axis=1, keepdims=True) + 1e-6
    return InkShapes(outline, width / size, height / size)


def likeness(shapes: InkShapes) -> Floats:
    """How like each of `SYMBOLS` each shape is, up to 1."""
    return np.stack([(shapes.outline @ _drawn(symbol).T).max(axis=1) for symbol in SYMBOLS], axis=1)


@cache
def _drawn(symbol: str) -> Floats:
    ink = np.stack([np.asarray(drawing, np.float32) for drawing in draw_all(symbol)])
    return measure_shapes(ink).outline


def _spread(profiles: Floats) -> tuple[Floats, Floats]:
    """The mean and standard deviation of each profile."""
    weights = profiles / (profiles.sum(axis=1, keepdims=True) + 1e-6)
    places = np.arange(profiles.shape[1], dtype=np.float32)
    mean = weights @ places
    return mean, np.sqrt(np.maximum(weights @ places**2 - mean**2, 1))


def _sampler(middle: Floats, spread: Floats, size: int) -> Floats:
    """For each shape, the matrix that takes a line of pixels to blurred samples along it."""
    samples = middle[:, None, None] + spread[:, None, None] * _SAMPLES[:, None]
    blur = np.maximum(_BLUR * spread, 0.55)[:, None, None]  # Any less falls between the pixels.
    distances = (np.arange(size, dtype=np.float32) - samples) / blur
    return np.asarray(np.exp(-0.5 * np.minimum(distances**2, 30)))  # Tiny floats are slow.
