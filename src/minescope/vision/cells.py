"""What each cell looks like: the colour of its face, its bevel, and the ink on it."""

from dataclasses import dataclass
from typing import Final

import numpy as np
from PIL import Image

from minescope.vision.arrays import Floats, Mask
from minescope.vision.lattice import Lattice

_SIZE: Final = 24  # Every cell is resampled to this many pixels a side.
_RIM: Final = 3  # Of those, the ones that borders and bevels take up.
_MIDDLE: Final = slice(_RIM, -_RIM)
_MIN_RED: Final = 16
_MIN_BEVEL: Final = 16  # Grey levels.
_MIN_INK: Final = 32  # Contrast below this is noise or shading.

# Luma, then blue and red chroma. Chroma counts for less, as JPEG smears it.
_TO_TONE: Final = np.array(
    [[0.299, 0.587, 0.114], [-0.1, -0.2, 0.3], [0.3, -0.25, -0.05]], dtype=np.float32
).T


@dataclass(frozen=True)
class Cells:
    """One entry per cell, in reading order."""

    face: Floats  # A tone: luma and two chromas.
    raised: Mask  # Lit from the top left, like a button.
    ink: Floats  # A small picture from 0 to 1.
    inked: Mask
    hue: Floats  # Of the ink, in degrees from blue towards red.
    chroma: Floats
    red: Mask  # Some of the ink is red, as a flag's is.


def measure_cells(picture: Image.Image, lattice: Lattice) -> Cells:
    tiles = _tiles(picture, lattice)
    face = _faces(tiles)
    tiles -= face[:, None, None]
    ink = _ink(_length(tiles))
    middles = tiles[:, _MIDDLE, _MIDDLE]
    core = np.square(ink * ink) + 1e-6  # The edges of a stroke are mixed with the face.
    tone = face + np.einsum("nyx,nyxc->nc", core, middles) / core.sum(axis=(1, 2))[:, None]
    redder = middles[..., 2]
    red = (ink > 0.3) & (redder > _MIN_RED) & (redder + face[:, 2, None, None] > _MIN_RED)
    return Cells(
        face=face,
        raised=_raised(tiles[..., 0]),
        ink=ink,
        inked=np.asarray(ink.any(axis=(1, 2))),
        hue=np.degrees(np.arctan2(tone[:, 2], tone[:, 1])),
        chroma=np.hypot(tone[:, 2], tone[:, 1]),
        red=red.mean(axis=(1, 2)) > 0.02,
    )


def _tiles(picture: Image.Image, lattice: Lattice) -> Floats:
    """The cells' tones, indexed by cell, y, x and channel."""
    # Cropping first pads the picture where the board overhangs it, which resizing will not do.
    whole = np.r_[np.floor(lattice.box[:2]), np.ceil(lattice.box[2:])]
    board = picture.crop(tuple(whole)).resize(
        (lattice.width * _SIZE, lattice.height * _SIZE),
        Image.Resampling.BICUBIC,
        box=tuple(lattice.box - np.tile(whole[:2], 2)),
    )
    rows = np.asarray(board).reshape(lattice.height, _SIZE, lattice.width, _SIZE, 3)
    pixels = rows.swapaxes(1, 2).reshape(-1, 3).astype(np.float32)
    return np.asarray(pixels @ _TO_TONE).reshape(-1, _SIZE, _SIZE, 3)


def _length(tones: Floats) -> Floats:
    return np.asarray(np.sqrt(np.einsum("...c,...c", tones, tones)))


def _faces(tiles: Floats) -> Floats:
    """The tone behind each cell's ink, seen in a ring between the rim and the middle."""
    in_ring = np.zeros((_SIZE, _SIZE), bool)
    in_ring[2:-2, 2:-2] = True
    in_ring[5:-5, 5:-5] = False
    rings = tiles[:, in_ring]
    own = np.median(rings, axis=1)
    # Fat digits fill much of the ring. Skins that have them use one face for every cell.
    usual = np.median(own, axis=0)
    mixed = (_length(rings - own[:, None]) > _MIN_INK).mean(axis=1) > 0.3
    shows_usual = (_length(rings - usual) < 0.7 * _MIN_INK).mean(axis=1) > 0.1
    return np.where((mixed & shows_usual)[:, None], usual, own)


def _raised(luma: Floats) -> Mask:
    """Lit above and to the left, shaded opposite. The pointer or a crop may hide one side."""
    rows = np.median(luma[:, :, _MIDDLE], axis=2)
    columns = np.median(luma[:, _MIDDLE], axis=1)
    lines = np.stack([rows, columns])
    near, far = lines[..., :_RIM], lines[..., -_RIM:]
    light = near.max(axis=2) - np.maximum(far[..., :-1].mean(axis=2), 0)
    weakest, bevel = np.sort([*light, *-far.min(axis=2)], axis=0)[:2]
    whole = weakest > _MIN_BEVEL
    if whole.sum() <= 0.3 * (bevel > _MIN_BEVEL).sum():  # Then the skin is flat.
        return np.zeros(len(luma), bool)
    return np.asarray(bevel > max(_MIN_BEVEL, 0.4 * np.median(bevel[whole])))


def _ink(contrast: Floats) -> Floats:
    """Contrast with the face, scaled to each cell's strongest, less what spills in from the rim."""
    for turns in range(4):
        lines = np.rot90(contrast, turns, axes=(1, 2))[:, 1 : _RIM + 2, _MIDDLE]
        # A spill runs the length of a side, and fades from the outside in.
        lines -= np.minimum.accumulate(np.quantile(lines, 0.15, axis=2), axis=1)[..., None]
    contrast = contrast[:, _MIDDLE, _MIDDLE]
    peak = np.quantile(contrast[:, 2:-2, 2:-2], 0.96, axis=(1, 2))[:, None, None]
    ink = np.clip(contrast / np.maximum(peak, 1) * 2 - 0.6, 0, 1)
    return np.where(peak > _MIN_INK, ink, 0)
