"""Naming the ink on each cell: a digit, a flag, a mine, or something that is none of these."""

from typing import Final

import numpy as np

from minescope.board.position import COVERED, FLAG
from minescope.vision.arrays import Floats, Marks, Mask
from minescope.vision.cells import Cells
from minescope.vision.drawings import MINE, SYMBOLS
from minescope.vision.shapes import InkShapes, likeness, measure_shapes

BLANK: Final = " "
SMUDGE: Final = "?"  # Ink that is no symbol: the pointer, a hint, a question mark.

_RECOGNISED: Final = 0.66  # Likeness below which ink is a smudge,
_CLEAR: Final = 0.78  # and below which it is doubtful.
_MARGIN: Final = 0.035  # How far the best symbol must lead the next, unless its fit is very close.
_LIKE_ITS_KIND: Final = 0.8  # Likeness to the other cells that were given the same symbol.
_HUE_BONUS: Final = 0.08  # Enough to settle a close call, and too little to overrule a shape.
_COLOURED: Final = 12  # The least chroma that has a hue.
_SMALL: Final = 0.17  # A shape's height. Percentages are written smaller than this.
_SPECK: Final = 0.14  # Likewise. Mines are larger than this.

# The inks that most skins have kept, as ranges of hue in degrees from blue towards red.
_HUES: Final = {"1": (-55, 15), "2": (-165, -115), "3": (85, 135), "5": (85, 160), "6": (-100, -55)}


def read_symbols(cells: Cells) -> tuple[Marks, Mask]:
    """Each cell's symbol, and whether it is doubtful. A percentage reads as `COVERED`."""
    shapes = measure_shapes(cells.ink)
    scores = likeness(shapes)
    fit, flag_fit = scores.max(axis=1), scores[:, SYMBOLS.index(FLAG)].copy()
    scores[:, SYMBOLS.index(FLAG)] += np.where(cells.red, _HUE_BONUS, -_HUE_BONUS)
    scores += _hue_bonus(cells, scores)
    runner_up, best = np.sort(scores, axis=1)[:, -2:].T
    unclear = (fit < _CLEAR) | (best - runner_up < np.minimum(_MARGIN, 0.6 * (1 - fit)))
    symbols = np.where(fit < _RECOGNISED, SMUDGE, np.array(SYMBOLS)[scores.argmax(axis=1)])
    symbols[~cells.inked] = BLANK

    # Only a flag belongs on a raised cell, and there it is often too small for its shape to tell.
    on_button = cells.raised & cells.inked
    flagged, shaped = on_button & cells.red & (flag_fit > 0.42), on_button & (flag_fit > 0.85)
    if not flagged.any() and shaped.sum() > 2:  # Flags need not be red, but then none is.
        flagged = shaped
    symbols[on_button] = np.where(flagged, FLAG, SMUDGE)[on_button]

    symbols[_false_mines(symbols == MINE, cells, shapes)] = SMUDGE
    labels = _percentages(cells, shapes)
    symbols[labels] = COVERED
    unclear &= cells.inked & ~on_button & ~labels
    return symbols, unclear | (symbols == SMUDGE) | _unlike_their_kind(symbols, shapes)


def _hue_bonus(cells: Cells, scores: Floats) -> Floats:
    """A nudge towards the digit that each ink suggests, if the shapes show that the skin agrees."""
    suggested = np.zeros(scores.shape, bool)
    for digit, (start, end) in _HUES.items():
        in_range = (start < cells.hue) & (cells.hue < end)
        suggested[:, SYMBOLS.index(digit)] = in_range & (cells.chroma > _COLOURED)
    by_shape = scores.argmax(axis=1)
    witnesses = cells.inked & ~cells.raised & np.isin(np.array(SYMBOLS)[by_shape], list(_HUES))
    agreeing = suggested[witnesses, by_shape[witnesses]]
    return suggested * (_HUE_BONUS if agreeing.sum() > 0.7 * agreeing.size else 0.0)


def _false_mines(blobs: Mask, cells: Cells, shapes: InkShapes) -> Mask:
    """Mines are round. A coloured blob or two is a hint: coloured mines come in numbers."""
    hints = (cells.chroma > _COLOURED) & (blobs.sum() < 4)
    oval = abs(shapes.width / shapes.height - 1) > 0.12
    return np.asarray(blobs & (hints | oval | (shapes.height < _SPECK)))


def _percentages(cells: Cells, shapes: InkShapes) -> Mask:
    """A solver's labels on covered cells: small, wide, several, and all of one height."""
    labels = cells.inked & ~cells.red & (shapes.width > 1.25 * shapes.height)
    labels &= shapes.height < _SMALL
    if labels.sum() < 3:
        return np.zeros_like(labels)
    return np.asarray(labels & (shapes.height < 1.25 * np.median(shapes.height[labels])))


def _unlike_their_kind(symbols: Marks, shapes: InkShapes) -> Mask:
    """A game draws a symbol the same way every time, and all of its digits at one height."""
    odd = np.zeros(len(symbols), bool)
    for symbol in SYMBOLS:
        if (kind := symbols == symbol).any():
            typical = np.median(shapes.outline[kind], axis=0)
            odd[kind] = shapes.outline[kind] @ typical < _LIKE_ITS_KIND * np.linalg.norm(typical)
    if (digits := np.char.isdigit(symbols)).any():
        height = shapes.height / np.median(shapes.height[digits])
        odd |= digits & ((height < 0.65) | (height > 1.45))
    return odd
