"""Naming the ink on each cell: a digit, a flag, a mine, or something that is none of these."""

from typing import Final

import numpy as np

from minescope.board.position import COVERED, FLAG
from minescope.vision.arrays import Floats, Marks, Mask
from minescope.vision.cells import Cells
from minescope.vision.drawings import MINE, SYMBOLS
from minescope.vision.shapes import Shapes, likeness, measure_shapes

BLANK: Final = " "
SMUDGE: Final = "?"  # Ink that is no symbol: the pointer, a hint, a question mark.

_RECOGNISED: Final = 0.66  # Likeness below which ink is a smudge,
_CLEAR: Final = 0.78  # and below which it is doubtful.
_MARGIN: Final = 0.035  # How far the best symbol must lead the next.
_COLOURED: Final = 12  # The least chroma that has a hue.
_LABEL_HEIGHT: Final = 0.17
_HUE_BONUS: Final = 0.08
_LIKE_ITS_KIND: Final = 0.8  # Likeness to the other cells that were given the same symbol.

# The inks that nearly every skin has kept, as ranges of hue in degrees from blue towards red.
_HUES: Final = {"1": (-55, 15), "2": (-165, -115), "3": (85, 135), "5": (85, 160), "6": (-100, -55)}


def read_symbols(cells: Cells) -> tuple[Marks, Mask]:
    """Each cell's symbol, and whether it is doubtful."""
    shapes = measure_shapes(cells.ink)
    scores = likeness(shapes)
    fit = scores.max(axis=1)
    red = cells.redness > 0.02
    scores[:, SYMBOLS.index(FLAG)] += np.where(red, _HUE_BONUS, -_HUE_BONUS)
    scores += _hue_bonus(cells.ink_colour, scores, cells.inked & ~cells.raised)
    symbols = np.array(SYMBOLS)[scores.argmax(axis=1)]
    runner_up, best = np.sort(scores, axis=1)[:, -2:].T
    doubtful = (fit < _CLEAR) | (best - runner_up < _MARGIN)
    symbols[fit < _RECOGNISED] = SMUDGE

    # Only a flag belongs on a raised cell, and there it is often too small for its shape to tell.
    flagged = red & (scores[:, SYMBOLS.index(FLAG)] > 0.5)
    shaped = cells.inked & (symbols == FLAG) & ~doubtful
    if shaped.sum() > 1:  # One alone, with no red in it, is more likely to be the pointer.
        flagged |= shaped
    symbols[cells.raised] = np.where(flagged, FLAG, SMUDGE)[cells.raised]
    doubtful[cells.raised] = False

    # A coloured blob or two is a hint. Coloured mines come in numbers.
    blobs = cells.inked & (symbols == MINE)
    if blobs.sum() < 4:
        symbols[blobs & (np.hypot(*cells.ink_colour[:, 1:].T) > _COLOURED)] = SMUDGE

    # Small, wide ink is a solver's percentage, and those are written on covered cells.
    labels = (shapes.width > 1.25 * shapes.height) & (shapes.height < _LABEL_HEIGHT) & ~red
    symbols[labels], doubtful[labels] = COVERED, labels.sum() < 3

    symbols[~cells.inked] = BLANK
    doubtful |= (symbols == SMUDGE) | _unlike_their_kind(symbols, shapes)
    return symbols, doubtful & cells.inked


def _hue_bonus(colours: Floats, scores: Floats, candidates: Mask) -> Floats:
    """A nudge towards the digit that each ink suggests, if the shapes show that the skin agrees."""
    _, blue, red = colours.T
    hue, coloured = np.degrees(np.arctan2(red, blue)), np.hypot(red, blue) > _COLOURED
    suggested = np.zeros(scores.shape, bool)
    for digit, (start, end) in _HUES.items():
        suggested[:, SYMBOLS.index(digit)] = coloured & (start < hue) & (hue < end)
    by_shape = scores.argmax(axis=1)
    witnesses = candidates & np.isin(np.array(SYMBOLS)[by_shape], list(_HUES))
    agreeing = suggested[witnesses, by_shape[witnesses]]
    return suggested * (_HUE_BONUS if agreeing.sum() > 0.7 * agreeing.size else 0.0)


def _unlike_their_kind(symbols: Marks, shapes: Shapes) -> Mask:
    """A game draws a symbol the same way every time, and all of its digits at one height."""
    odd = np.zeros(len(symbols), bool)
    for symbol in set(symbols) & set(SYMBOLS):
        kind = symbols == symbol
        typical = np.median(shapes.outline[kind], axis=0)
        odd[kind] = shapes.outline[kind] @ typical < _LIKE_ITS_KIND * np.linalg.norm(typical)
    if (digits := np.char.isdigit(symbols)).any():
        height = shapes.height / np.median(shapes.height[digits])
        odd |= digits & ((height < 0.65) | (height > 1.45))
    return odd
