"""Which blank cells are covered and which are zeros.

No colour means "covered" in every skin, so the rules decide. Blank cells fall into a few looks.
Every way of calling each look covered or open is tried, and the one that breaks the fewest rules
is kept: a zero touches no covered cell, and a clue touches at least its number of them.
"""

from itertools import product
from typing import Final

import numpy as np

from minescope.board.position import COVERED, FLAG
from minescope.vision.arrays import Floats, Ints, Marks, Mask
from minescope.vision.cells import Cells
from minescope.vision.symbols import BLANK, SMUDGE

_SAME_FACE: Final = 7  # Tones closer than this are one look.
_MAX_LOOKS: Final = 7  # Each doubles the work. Cells of rarer looks join the nearest.
_BREACH: Final = 3  # What a broken rule costs, where a cell that merely looks wrong costs 1.


def fill_blanks(symbols: Marks, cells: Cells) -> tuple[Marks, Mask]:
    """The grid of symbols with every blank and smudge settled, and the cells left in doubt."""
    blank, flags, clues = symbols == BLANK, symbols == FLAG, np.char.isdigit(symbols)
    smudged = symbols == SMUDGE
    numbers = np.where(clues, symbols, "0").astype(int)
    raised = cells.raised.reshape(symbols.shape)
    faces = np.dstack([cells.face.reshape(*symbols.shape, 3), 100 * raised])
    samples = _samples(faces[blank])
    looks = np.linalg.norm(faces[..., None, :] - samples, axis=-1).argmin(axis=-1)
    like_clue, like_flag = (_resembles(faces, faces[kind]) for kind in (clues, flags))
    seems_open = blank & like_clue & ~like_flag
    seems_covered = blank & (raised | like_flag & ~like_clue)

    def breaches(covered: Mask) -> Mask:
        closed = blank & covered | flags | (symbols == COVERED)
        return blank & ~covered & (_around(closed) > 0) | (numbers > _around(closed | smudged))

    def oddities(covered: Mask) -> Mask:
        return np.where(covered, seems_open, seems_covered)

    # Covering everything breaks no rule, so a look that could be zeros is taken to be.
    unknown = blank & ~seems_covered
    prices = [
        (clues & (_around(unknown & (looks == look)) > 0)).sum() for look in range(len(samples))
    ]

    clue_face = np.median(faces[clues], axis=0) if clues.any() else 0
    remoteness = np.linalg.norm(samples - clue_face, axis=1)

    def cost(choice: Mask) -> float:
        # Zeros are expected to look more like clues than covered cells do.
        swapped = remoteness[choice].min(initial=np.inf) < remoteness[~choice].max(initial=0)
        rules = _BREACH * breaches(choice[looks]).sum() + swapped * clues.sum()
        return float(rules + oddities(choice[looks]).sum() + choice @ prices)

    choices = np.array(list(product((True, False), repeat=len(samples))))
    covered = min(choices, key=cost)[looks] | raised
    doubtful = breaches(covered) | oddities(covered)
    for kind in (blank & covered & ~raised, blank & ~covered):
        doubtful[kind] |= _strays(faces[kind])
    # What the pointer or a hint has spoilt is covered, unless the zeros around it say otherwise.
    zeros_around = _around(blank & ~covered & ~doubtful)
    covered = np.where(smudged | breaches(covered), zeros_around == 0, covered)
    marks = np.where(blank | smudged, np.where(covered, COVERED, "0"), symbols)
    return marks, doubtful


def _samples(faces: Floats) -> Floats:
    """One face for each look, the commonest first."""
    samples: list[Floats] = []
    while len(faces) and len(samples) < _MAX_LOOKS:
        _, firsts, counts = np.unique(faces.round(), axis=0, return_index=True, return_counts=True)
        samples.append(faces[firsts[counts.argmax()]])
        faces = faces[np.linalg.norm(faces - samples[-1], axis=1) > _SAME_FACE]
    return np.array(samples) if samples else np.zeros((1, faces.shape[1]))


def _strays(faces: Floats) -> Mask:
    """The faces that differ from most of the rest by more than a chequer's two shades do."""
    usual = np.median(faces, axis=0) if len(faces) else 0
    return np.asarray(np.linalg.norm(faces - usual, axis=1) > 2.5 * _SAME_FACE)


def _resembles(faces: Floats, examples: Floats) -> Mask:
    """The faces that are like one of the commoner examples."""
    kinds, counts = np.unique(np.round(examples / 4) * 4, axis=0, return_counts=True)
    common = kinds[counts >= 0.1 * len(examples)]
    return np.asarray((np.linalg.norm(faces[..., None, :] - common, axis=-1) < _SAME_FACE).any(-1))


def _around(cells: Mask) -> Ints:
    """How many of each cell's neighbours are among `cells`."""
    padded = np.pad(cells, 1).astype(np.int8)
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:] - cells)
