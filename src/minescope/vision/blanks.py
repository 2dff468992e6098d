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
    looks, strays = _looks(faces, blank)
    like_clue, like_flag = (_resembles(faces, faces[kind]) for kind in (clues, flags))
    seems_open = blank & like_clue & ~like_flag
    seems_covered = blank & (raised | like_flag & ~like_clue)

    def breaches(covered: Mask) -> Mask:
        closed = blank & covered | flags
        return blank & ~covered & (_around(closed) > 0) | (numbers > _around(closed | smudged))

    def oddities(covered: Mask) -> Mask:
        return np.where(covered, seems_open, seems_covered)

    def cost(choice: tuple[bool, ...]) -> int:
        covered = np.array(choice)[looks]
        # Covering everything breaks no rule, so cells that could all be zeros are taken to be.
        needless = clues & (_around(blank & covered & ~seems_covered) > 0)
        return int(_BREACH * breaches(covered).sum() + oddities(covered).sum() + needless.sum())

    choices = product((True, False), repeat=looks.max() + 1)
    covered = np.array(min(choices, key=cost))[looks] | raised
    # A smudged cell of unknown look is covered unless a zero beside it shows that it is open.
    covered |= smudged & ~like_clue & (_around(blank & ~covered) == 0)
    marks = np.where(blank | smudged, np.where(covered, COVERED, "0"), symbols)
    return marks, breaches(covered) | oddities(covered) | strays & ~raised


def _looks(faces: Floats, blank: Mask) -> tuple[Ints, Mask]:
    """The look that each cell is nearest to, and the blank cells that are not near it."""
    samples = []
    rest = faces[blank]
    while len(rest) and len(samples) < _MAX_LOOKS:
        _, firsts, counts = np.unique(rest.round(), axis=0, return_index=True, return_counts=True)
        samples.append(rest[firsts[counts.argmax()]])
        rest = rest[np.linalg.norm(rest - samples[-1], axis=1) > _SAME_FACE]
    distances = np.linalg.norm(faces[..., None, :] - (samples or faces[0, :1]), axis=-1)
    return distances.argmin(axis=-1), blank & (distances.min(axis=-1) > 2 * _SAME_FACE)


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
