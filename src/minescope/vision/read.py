"""Reading a position from a screenshot."""

from dataclasses import dataclass, replace

from PIL import Image

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import Cell, check_size
from minescope.board.position import FLAG, Position
from minescope.board.total import with_total
from minescope.vision.counter import read_counter
from minescope.vision.lattice import Lattice, Rectangle, find_lattices
from minescope.vision.marks import Sighting, read_marks
from minescope.vision.picture import open_picture
from minescope.vision.rules import clashing_clues, is_possible, is_won


@dataclass(frozen=True)
class Reading:
    """What a screenshot shows.

    `position.mines` is None when no total was given and no counter could be read. `doubtful`
    lists, in order, the cells that a person should check. `box` is where the cells are.
    """

    position: Position
    doubtful: tuple[Cell, ...]
    from_counter: bool
    box: Rectangle


def read_picture(content: bytes, mines: int | None = None, left: int | None = None) -> Reading:
    """Read a PNG, JPEG or WebP file. `mines` or `left`, when given, overrides the counter."""
    picture = open_picture(content)
    seen = _find_board(picture)
    if seen.shows_mines:
        raise UnreadableBoard("The picture shows a finished game: its mines are uncovered.")
    clashing = clashing_clues(seen.position)
    if clashing is None:
        raise UnreadableBoard(
            "The numbers in the picture could not be read: too many of them clash."
        )
    doubtful = tuple(sorted(seen.doubtful | clashing))

    position = with_total(seen.position, mines, left)
    counted = _counter_total(picture, seen) if position.mines is None else None
    position = with_total(position, counted)
    if is_won(position):
        raise UnreadableBoard("The picture shows a finished game: every safe cell is open.")
    return Reading(position, doubtful, counted is not None, seen.lattice.box)


def _counter_total(picture: Image.Image, seen: Sighting) -> int | None:
    """The counter plus the flags. Better no total than one that the numbers rule out."""
    left = read_counter(picture, seen.lattice)
    if left is None:
        return None
    total = left + seen.position.cells.count(FLAG)
    fits = 0 < total < len(seen.position.cells) and is_possible(replace(seen.position, mines=total))
    return total if fits else None


def _find_board(picture: Image.Image) -> Sighting:
    rejected: list[Lattice] = []
    for lattice in find_lattices(picture):
        # Every second or third line of a grid makes a grid too, and no better a one.
        if any(lattice.coarsens(other) for other in rejected):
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
        "with cells at least 12 pixels wide."
    )
