"""From a lattice on a picture to a mark for every cell."""

from dataclasses import dataclass
from typing import Final

import numpy as np
from PIL import Image

from minescope.board.grid import Cell
from minescope.board.position import Position
from minescope.vision.blanks import fill_blanks
from minescope.vision.cells import Cells, measure_cells
from minescope.vision.drawings import MINE
from minescope.vision.lattice import Lattice
from minescope.vision.symbols import SMUDGE, read_symbols

_MAX_DOUBT: Final = 0.3  # With a greater share of doubtful cells, a grid is not taken for a board.
_PAPER: Final = 245  # Luma. No skin covers its cells in white.
_CHEQUER: Final = 30  # The most that the luma of covered cells varies.


@dataclass(frozen=True)
class Sighting:
    """A grid that looks like a board. Its position has no mine total."""

    lattice: Lattice
    position: Position
    doubtful: frozenset[Cell]
    shows_mines: bool


def read_marks(picture: Image.Image, lattice: Lattice) -> Sighting | None:
    """What the lattice holds, or None when that is not a game of Minesweeper."""
    cells = measure_cells(picture, lattice)
    symbols, unclear = read_symbols(cells)
    symbols, unclear = symbols.reshape(lattice.height, -1), unclear.reshape(lattice.height, -1)
    mines = symbols == MINE
    symbols[mines] = SMUDGE
    marks, suspect = fill_blanks(symbols, cells)
    doubtful = unclear | suspect | mines
    if (doubtful & ~mines).mean() > _MAX_DOUBT:
        return None
    if not np.char.isdigit(symbols).any() and not _could_be_new_game(cells):
        return None
    return Sighting(
        lattice,
        Position(lattice.width, lattice.height, None, "".join(marks.flat)),
        frozenset((row, col) for row, col in np.argwhere(doubtful).tolist()),
        shows_mines=bool((mines & ~unclear).any()),
    )


def _could_be_new_game(cells: Cells) -> bool:
    """Tells a board with no numbers from squared paper and from a chessboard."""
    darkest, lightest = np.quantile(cells.face[:, 0], [0.1, 0.9])
    return bool(lightest < _PAPER and lightest - darkest < _CHEQUER)
