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

_SAME_FACE: Final = 7  # Faces closer than this are one look.
_CHEQUER: Final = 18  # The most that the two shades of a chequer differ.
_RAISED: Final = 100  # How far a bevel sets a face apart from a flat one.
_MAX_LOOKS: Final = 7  # Each doubles the work. Cells of rarer looks join the nearest.
_BREACH: Final = 3  # What a broken rule costs, where a cell that merely looks wrong costs 1.


def fill_blanks(symbols: Marks, cells: Cells) -> tuple[Marks, Mask]:
    """The grid of symbols with every blank and smudge settled, and the cells left in doubt."""
    grid = _Grid(symbols, cells)
    covered = grid.likeliest_covered()
    breaches = grid.breaches(covered)
    doubtful = breaches | grid.oddities(covered) | grid.misfits(covered)
    # What the pointer or a hint has spoilt is covered, unless a sure zero beside it says otherwise.
    by_zero = _around(grid.blank & ~covered & ~doubtful) > 0
    covered = np.where(grid.smudged | breaches, ~by_zero, covered)
    return np.where(grid.blank | grid.smudged, np.where(covered, COVERED, "0"), symbols), doubtful


class _Grid:
    """What is known before the blanks are settled. `covered` is always a guess at the blanks."""

    def __init__(self, symbols: Marks, cells: Cells) -> None:
        self.blank, self.smudged = symbols == BLANK, symbols == SMUDGE
        self.flags, self.clues = symbols == FLAG, np.char.isdigit(symbols)
        self.closed = self.flags | (symbols == COVERED)
        self.numbers = np.where(self.clues, symbols, "0").astype(int)
        self.raised = cells.raised.reshape(symbols.shape)
        self.faces = np.dstack([cells.face.reshape(*symbols.shape, 3), _RAISED * self.raised])
        self.like_clue = self._like(self.clues)
        like_flag = self._like(self.flags)
        self.seems_open = self.blank & self.like_clue & ~like_flag
        self.seems_covered = self.blank & (self.raised | like_flag & ~self.like_clue)

    def likeliest_covered(self) -> Mask:
        samples = _samples(self.faces[self.blank])
        looks = np.linalg.norm(self.faces[..., None, :] - samples, axis=-1).argmin(axis=-1)
        remoteness = np.linalg.norm(samples - self._usual(self.clues), axis=1)
        # Covering everything breaks no rule, so it costs to cover a look that could be zeros.
        unknown = self.blank & ~self.seems_covered
        prices = [
            (self.clues & (_around(unknown & (looks == look)) > 0)).sum()
            for look in range(len(samples))
        ]

        def cost(choice: Mask) -> float:
            # Zeros are expected to look more like clues than covered cells do.
            swapped = remoteness[choice].min(initial=np.inf) < remoteness[~choice].max(initial=0)
            odd = self.oddities(choice[looks]).sum() + swapped * self.clues.sum()
            return float(_BREACH * self.breaches(choice[looks]).sum() + odd + choice @ prices)

        choices = np.array(list(product((True, False), repeat=len(samples))))
        return np.asarray(min(choices, key=cost)[looks] | self.raised)

    def breaches(self, covered: Mask) -> Mask:
        """Zeros that touch a covered cell, and clues that touch too few."""
        closed = self.blank & covered | self.closed
        crowded = self.blank & ~covered & (_around(closed) > 0)
        return np.asarray(crowded | (self.numbers > _around(closed | self.smudged)))

    def oddities(self, covered: Mask) -> Mask:
        """Covered blanks that look like clues, and zeros that look like flagged cells."""
        return np.asarray(np.where(covered, self.seems_open, self.seems_covered))

    def misfits(self, covered: Mask) -> Mask:
        """Blanks unlike the rest of their kind, and symbols on the wrong kind of face."""
        misfits = self.clues & self._like(self.blank & covered)
        misfits |= (self.closed | self.blank & covered) & self.like_clue
        for kind in (self.blank & covered, self.blank & ~covered):
            distances = np.linalg.norm(self.faces - self._usual(kind), axis=2)
            misfits |= kind & ~self.raised & (distances > _CHEQUER)
        return misfits

    def _usual(self, kind: Mask) -> Floats:
        return np.median(self.faces[kind], axis=0) if kind.any() else np.zeros(4)

    def _like(self, kind: Mask) -> Mask:
        """The cells with a face that is common among `kind`."""
        faces, counts = np.unique(np.round(self.faces[kind] / 4) * 4, axis=0, return_counts=True)
        common = faces[counts >= 0.1 * kind.sum()]
        distances = np.linalg.norm(self.faces[..., None, :] - common, axis=-1)
        return np.asarray((distances < _SAME_FACE).any(axis=-1))


def _samples(faces: Floats) -> Floats:
    """One face for each look, the commonest first."""
    samples: list[Floats] = []
    while len(faces) and len(samples) < _MAX_LOOKS:
        _, firsts, counts = np.unique(faces.round(), axis=0, return_index=True, return_counts=True)
        samples.append(faces[firsts[counts.argmax()]])
        faces = faces[np.linalg.norm(faces - samples[-1], axis=1) > _SAME_FACE]
    return np.array(samples) if samples else np.zeros((1, faces.shape[1]))


def _around(cells: Mask) -> Ints:
    """How many of each cell's neighbours are among `cells`."""
    padded = np.pad(cells, 1).astype(np.int8)
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:] - cells)
