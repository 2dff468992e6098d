"""Which blank cells are covered and which are zeros. No look means the same in every skin.

A zero opens its neighbours, so blank cells that touch are all of one kind. A region is covered if a
number needs its mines, and such regions show how covered cells look. The numbers' own tiles show
how open cells look. Every other region goes with the look that it is nearer to.
"""

from typing import Final

import numpy as np

from minescope.board.edges import OpenEdges
from minescope.vision.arrays import Floats, Ints, Marks, Mask, Pixels, around, regions, touching
from minescope.vision.grid import TILE
from minescope.vision.network import faces_of

_EXAMPLES: Final = 40  # Of each look.
_NOISE: Final = 3  # Looks this close, in levels of a colour, are as good as the same.
_UNLIKE: Final = 12  # And looks this far apart are not.
_PRESSED: Final = 8  # The most cells that a held button makes look open.


def settle_blanks(
    symbols: Marks, tiles: Pixels, raised: Floats, open_edges: OpenEdges
) -> tuple[Mask, Mask]:
    """The blank cells that are covered, and those that are in doubt.

    `symbols` has `.` for a blank. `raised` is the network's opinion, from -1, open, to 1, covered.
    """
    blank, marked = symbols == ".", np.isin(symbols, list("F*?"))
    is_number = np.isin(symbols, list("012345678"))
    if not is_number.any():
        return blank, np.zeros_like(blank)
    numbers = np.where(is_number, symbols, "0").astype(np.int32)
    wanted = numbers - around(~blank & ~is_number).sum(axis=0) - _unseen(blank.shape, open_edges)
    wanted[~is_number] = 0
    region, rims = regions(blank), _rims(tiles)
    needed, flagged = _needed(region, wanted), _mean(region, touching(marked)) > 0

    to_open = _distances(rims, is_number)
    unlike_open = to_open > np.maximum(0.4 * _mean(region, to_open), _NOISE)
    examples = needed & unlike_open
    # Second best, since a flag may be wrong, and may be drawn on a tile of its own.
    for others in (flagged & blank, np.isin(symbols, ["F", "?"])):
        examples = examples if examples.any() else others & (to_open > _UNLIKE)
    to_covered = _distances(rims, examples) if examples.any() else np.full(blank.shape, _UNLIKE)
    # Numbers may be tinted. A wide region unlike any covered cell shows how zeros look.
    far = _mean(region, to_covered) > np.minimum(_mean(region, to_open), _UNLIKE)
    zeros = blank & far & ~needed & ~flagged & (_sizes(region) > 2) & examples.any()
    if zeros.any():
        zeros &= np.abs(rims - _median(rims[zeros])).sum(axis=2) <= 2 * _UNLIKE * rims.shape[2]
    to_open = np.minimum(to_open, _distances(rims, zeros))
    lean = (to_open - to_covered) / (to_open + to_covered + _NOISE)

    # Now that the looks are known, cells that plainly look open stand apart.
    region = regions(blank * (1 + (lean < -0.5)))
    flagged = _mean(region, touching(marked)) > 0
    vote = _mean(region, lean + 0.15 * raised) + 0.25 * flagged
    strange = (np.minimum(to_open, to_covered) > 2 * _UNLIKE) & (vote <= 0.5)
    covered, needed = blank & (vote > 0), _needed(region, wanted)
    doubtful = blank & np.where(needed, vote < 0.05, (np.abs(vote) < 0.2) | strange)
    in_contact = blank & ~covered & touching(covered)
    small = _sizes(region) <= _PRESSED
    pressed = small & (_mean(region, in_contact) > 0)
    covered |= blank & (pressed | needed & (small | (vote > -0.5)))
    doubtful |= _off_colour(rims, covered) | _off_colour(rims, blank & ~covered)
    return covered, doubtful | blank & (in_contact | pressed)


def _off_colour(rims: Ints, kind: Mask) -> Mask:
    """Those in a colour that few of their kind have: a hint, or something lying over the board."""
    faces, odd = rims[kind][:, -3:], np.zeros_like(kind)
    sample = faces[:: len(faces) // _EXAMPLES + 1]
    alike = np.abs(faces[:, None] - sample).max(axis=2) <= 4 * _UNLIKE
    odd[kind] = 7 * alike.sum(axis=1) < len(sample)
    return odd


def _median(rims: Ints) -> Ints:
    return np.asarray(np.sort(rims, axis=0)[len(rims) // 2])


def _unseen(shape: tuple[int, ...], open_edges: OpenEdges) -> Ints:
    """How many of each cell's neighbours lie past an open edge."""
    ring = np.pad(np.zeros(shape, bool), 1, constant_values=True)
    lines = {"top": ring[0], "bottom": ring[-1], "left": ring[:, 0], "right": ring[:, -1]}
    for side in lines.keys() - open_edges:
        lines[side][:] = False
    return np.asarray(around(ring).sum(axis=0)[1:-1, 1:-1])


def _needed(region: Ints, wanted: Ints) -> Mask:
    """The regions without which some number would have too few places for its mines."""
    beside = around(region)
    elsewhere = ((beside[:, None] != beside) & (beside > 0)).sum(axis=1)
    return np.isin(region, beside[(elsewhere < wanted) & (beside > 0)])


def _sizes(region: Ints) -> Ints:
    return np.bincount(region.ravel())[region]


def _mean(region: Ints, values: Floats | Ints | Mask) -> Floats:
    """For each cell, the mean over its region."""
    sums = np.bincount(region.ravel(), np.rint(values.ravel() * 256.0))
    return np.asarray(sums[region] / _sizes(region) / 256)


def _rims(tiles: Pixels) -> Ints:
    """What a tile shows apart from any symbol: its rim, coarsely, and its face."""
    rim = np.ones((TILE // 2, TILE // 2), bool)
    rim[1:-1, 2:-2] = False
    wide = tiles[:, :, ::2].astype(np.int16) + tiles[:, :, 1::2]
    coarse = (wide[:, :, :, ::2] + wide[:, :, :, 1::2]) >> 2
    face = np.repeat(faces_of(tiles)[:, :, None], 16, axis=2)
    return np.concatenate([coarse[:, :, rim], face], axis=2).reshape(*tiles.shape[:2], -1)


def _distances(rims: Ints, examples: Mask) -> Floats:
    """How far each cell's look is from the nearest example's, in levels of a colour."""
    chosen = rims[examples]
    nearest = np.full(examples.shape, 255 * rims.shape[2])
    for example in chosen[:: len(chosen) // _EXAMPLES + 1]:
        nearest = np.minimum(nearest, np.abs(rims - example).sum(axis=2, dtype=np.int32))
    return np.asarray(nearest / rims.shape[2])
