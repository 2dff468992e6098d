"""Reading a position from a screenshot."""

from dataclasses import dataclass, replace

from PIL import Image

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import Cell, check_size
from minescope.board.position import COVERED, FLAG, Position
from minescope.vision.counter import read_counter
from minescope.vision.lattice import MIN_CELL, Box, Lattice, find_lattices
from minescope.vision.marks import Sighting, read_marks
from minescope.vision.picture import open_picture


@dataclass(frozen=True)
class Reading:
    """What a screenshot shows.

    `position.mines` is None when no total was given and no counter could be read. `doubtful`
    lists, in order, the cells that a person should check. `box` is where the cells are.
    """

    position: Position
    doubtful: tuple[Cell, ...]
    from_counter: bool
    box: Box


def read_picture(content: bytes, mines: int | None = None, left: int | None = None) -> Reading:
    """Read a PNG, JPEG or WebP file. `mines` or `left`, when given, overrides the counter."""
    picture = open_picture(content)
    seen = _find_board(picture)
    if seen.shows_mines:
        raise UnreadableBoard("The picture shows a finished game: its mines are uncovered.")
    counter = read_counter(picture, seen.lattice) if mines is None and left is None else None
    flags, covered = (seen.position.cells.count(mark) for mark in (FLAG, COVERED))
    if counter is not None:
        left = counter
    if mines is None and left is not None:
        mines = left + flags
    if not seen.doubtful and (covered == 0 or mines == flags + covered):
        raise UnreadableBoard("The picture shows a finished game: every safe cell is open.")
    position = replace(seen.position, mines=mines)
    return Reading(position, tuple(sorted(seen.doubtful)), counter is not None, seen.lattice.box)


def _find_board(picture: Image.Image) -> Sighting:
    rejected: list[Lattice] = []
    for lattice in find_lattices(picture):
        # Every second or third line of a grid makes a grid too, and no better a one.
        if any(lattice.box.overlaps(other.box) for other in rejected):
            continue
        check_size(lattice.width, lattice.height)
        if (seen := read_marks(picture, lattice)) is None:
            rejected.append(lattice)
        elif lattice.cut_short:
            raise UnreadableBoard(
                "Part of the board in the picture is cut off or hidden. Show all of it."
            )
        else:
            return seen
    raise UnreadableBoard(
        "No Minesweeper board was found in the picture. It needs a screenshot of a whole board, "
        f"with cells at least {MIN_CELL + 3} pixels wide."
    )
