"""A small convolutional network that says what a tile shows. `training/fit_reader.py` fits it.

Its weights and activations are whole numbers, and small enough that float32 adds them exactly.
"""

import sys
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Final

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from minescope.vision.arrays import Floats, Ints, Pixels
from minescope.vision.grid import TILE

# What a tile can show: a number, a flag, a mine, a crossed-out flag or mine, a question mark or a
# solver's note on a covered cell, nothing on an open or on a covered cell, or no cell at all.
SYMBOLS: Final = "012345678F*X?.H#"
POINTER: Final = len(SYMBOLS)  # The last score: whether something lies over the tile.
NAT: Final = 16  # Scores are log odds. This much more is e times as likely.

STRIDES: Final = (2, 1, 2, 1, 1)
BRIGHTEST: Final = 240  # Activations run from 0 to this.
_FAINTEST: Final = 48  # Ink is brought up to full contrast, unless it is fainter than this.
_BATCH: Final = 128


def scores_of(tiles: Pixels) -> Ints:
    """A score for each of the SYMBOLS, the best being 0, and then one for the POINTER."""
    flat = tiles.reshape(-1, TILE, TILE, 3)
    firsts: dict[bytes, int] = {}
    twins = [firsts.setdefault(tile.tobytes(), at) for at, tile in enumerate(flat)]
    distinct = list(firsts.values())
    scores = np.zeros((len(flat), POINTER + 1), np.int32)
    for start in range(0, len(distinct), _BATCH):
        batch = distinct[start : start + _BATCH]
        scores[batch] = _forward(inputs_of(flat[batch]))
    scores[:, :POINTER] -= scores[:, :POINTER].max(axis=1, keepdims=True)
    return scores[twins].reshape(*tiles.shape[:-3], POINTER + 1)


def faces_of(tiles: Pixels) -> Ints:
    """The colour behind each tile's symbol."""
    ring = np.zeros((TILE, TILE), bool)
    ring[3:-3, 3:-3] = True
    ring[5:-5, 5:-5] = False
    colours = np.sort(tiles[..., ring, :], axis=-2)
    return colours[..., colours.shape[-2] // 2, :].astype(np.int16)


def inputs_of(tiles: Pixels) -> Ints:
    """How each pixel differs from its tile's face: in red, green and blue, and at the most."""
    ink = tiles - faces_of(tiles)[:, None, None]
    red, green, blue = np.abs(ink).transpose(3, 0, 1, 2)
    most = np.maximum(np.maximum(red, green), blue)
    contrast = np.maximum(most[:, 5:-5, 5:-5].max(axis=(1, 2)), _FAINTEST)
    channels = np.concatenate([ink, most[..., None]], axis=3)
    return np.asarray(np.clip(channels * 80 // contrast[:, None, None, None], -127, 127), np.int8)


def _forward(inputs: Ints) -> Floats:
    values: Floats = inputs.astype(np.float32)
    for at, (weights, scale, bias) in enumerate(layers()):
        if at:
            values = np.clip(values, 0, BRIGHTEST)
        windows = sliding_window_view(values, weights.shape[1:3], axis=(1, 2))
        windows = windows[:, :: STRIDES[at], :: STRIDES[at]].transpose(0, 1, 2, 4, 5, 3)
        kernels = weights.reshape(len(weights), -1)
        sums = _products(windows.reshape(-1, kernels.shape[1]), kernels)
        values = np.rint(sums * scale + bias).reshape(*windows.shape[:3], -1)
    return values[:, 0, 0]


def _products(windows: Floats, kernels: Floats) -> Floats:
    # WebAssembly has no BLAS, and there einsum is twice as quick as a matrix product.
    if sys.platform == "emscripten":
        return np.asarray(np.einsum("ij,kj->ik", windows, kernels))
    return windows @ kernels.T


@cache
def layers() -> list[tuple[Floats, Floats, Floats]]:
    """Each layer's weights (outputs × height × width × inputs), then a scale and a bias for each
    output."""
    stored = np.load(BytesIO(files("minescope.vision").joinpath("weights.npz").read_bytes()))
    return [
        (stored[f"weights{at}"].astype(np.float32), stored[f"scale{at}"], stored[f"bias{at}"])
        for at in range(len(STRIDES))
    ]
