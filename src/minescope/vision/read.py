"""Reading a position from a screenshot."""

import math
from dataclasses import replace
from typing import Final

import numpy as np

from minescope.board.edges import CLOSED, OpenEdges
from minescope.board.errors import UnreadableBoard
from minescope.board.grid import MAX_SIDE, Cell, check_size
from minescope.board.level import usual_total
from minescope.board.position import FLAG, Position
from minescope.board.question import Question
from minescope.formats.picture_size import check_picture_size
from minescope.vision.arrays import Mask, Pixels, cells_in, touching
from minescope.vision.board import find_boards, grid_within
from minescope.vision.borders import Borders, find_borders
from minescope.vision.counter import read_counter
from minescope.vision.grid import View
from minescope.vision.marks import Naming, name_cells
from minescope.vision.network import faces_of, scores_of
from minescope.vision.reading import Reading, Rectangle
from minescope.vision.rules import is_possible, is_won

# Hardly anyone cuts a board of exactly the hardest level's size out of a larger one.
_EXPERT: Final = {(30, 16), (16, 30), (24, 20)}
_MOST_CLASHING: Final = 12  # With more, the search goes on for a better board.


def read_picture(content: bytes) -> Reading:
    """Read a PNG, JPEG or WebP file."""
    from minescope.vision.picture import decode  # The tab has no Pillow.

    return read_pixels(decode(content))


def read_pixels(pixels: Pixels) -> Reading:
    """Find the board in an array of height × width × 3 bytes, and read it."""
    return find_and_read(pixels)[1]


def read_rectangle(
    pixels: Pixels, box: Rectangle, rows: int | None = None, columns: int | None = None
) -> Reading:
    """Read the cells in a rectangle, whatever they look like. What is not given is found there."""
    if not all(map(math.isfinite, box)):
        raise UnreadableBoard("The rectangle's sides must be numbers.")
    left, right = sorted(min(max(x, 0), pixels.shape[1]) for x in (box[0], box[2]))
    top, bottom = sorted(min(max(y, 0), pixels.shape[0]) for y in (box[1], box[3]))
    if min(right - left, bottom - top) < 1:
        raise UnreadableBoard("The rectangle holds no part of the picture.")
    check_size(1 if columns is None else columns, 1 if rows is None else rows)
    grid = grid_within(pixels, Rectangle(left, top, right, bottom), rows, columns)
    grid = grid.part(0, min(grid.rows, MAX_SIDE), 0, min(grid.columns, MAX_SIDE))
    tiles = grid.tiles(pixels)
    return read_view(pixels, View(grid, tiles, scores_of(tiles)))[0]


def find_and_read(pixels: Pixels) -> tuple[View, Reading]:
    check_picture_size(pixels.shape[1], pixels.shape[0])
    muddled = None
    for view in find_boards(pixels):
        check_size(view.grid.columns, view.grid.rows)
        reading, naming = read_view(pixels, view)
        if _is_a_game(view, naming):
            if len(reading.clashing) <= _MOST_CLASHING:
                return view, reading
            muddled = muddled or (view, reading)
    if muddled:
        return muddled
    raise UnreadableBoard(
        "No Minesweeper board was found in the picture. It needs a screenshot with at least 3×3 "
        "square cells, each 12 pixels wide or more."
    )


def read_view(pixels: Pixels, view: View) -> tuple[Reading, Naming]:
    borders = find_borders(pixels, view)
    naming = name_cells(view, borders.open_edges)
    position, mines = naming.position, naming.symbols == "*"
    counter = read_counter(pixels, view.grid)
    total = None if counter is None else counter + position.cells.count(FLAG)
    edges = _still_open(position, Borders(naming.open_edges, borders.cut), total)
    # Better no total than one that the numbers rule out.
    if total is not None and not edges and 0 < total < len(position.cells):
        counted = replace(position, mines=total)
        position = counted if naming.clashing or is_possible(counted) else position

    doubtful, exploded = naming.doubtful, _exploded(view.tiles, mines)
    shows_mines = bool((np.isin(naming.symbols, ["*", "X"]) & ~doubtful).any())
    won = not edges and exploded is None and not doubtful.any() and is_won(position)
    numbered = touching(np.isin(naming.symbols, list("12345678")))
    if exploded is None and not won and FLAG not in position.cells and numbered[mines].all():
        doubtful = doubtful | mines  # They may be this skin's flags.
    lost = shows_mines and not won
    _, groups = np.unique(naming.groups, return_inverse=True)
    reading = Reading(
        Question(position, open_edges=edges, from_counter=position.mines is not None),
        box=view.grid.box,
        doubtful=cells_in(doubtful),
        clashing=tuple(sorted(naming.clashing)),
        groups=tuple(groups.ravel().tolist()),
        counter=counter,
        cut=borders.cut,
        ending="won" if won else "lost" if lost else None,
        exploded=exploded if lost else None,
    )
    return reading, naming


def _still_open(position: Position, borders: Borders, total: int | None) -> OpenEdges:
    """A tight screenshot shows no border, but its size can show that the board is whole."""
    size = (position.width, position.height)
    usual = size in _EXPERT or (total is not None and total == usual_total(*size))
    whole = borders.open_edges and usual and not borders.cut and is_possible(position)
    return CLOSED if whole else borders.open_edges


def _exploded(tiles: Pixels, mines: Mask) -> Cell | None:
    """The one mine that is drawn unlike the others."""
    cells = cells_in(mines)
    if len(cells) < 2:
        return cells[0] if cells else None
    colours = tiles[mines][:, 4:-4, 4:-4].sum(axis=(1, 2), dtype=np.int32) // 256
    if len(cells) == 2:
        redness = 2 * colours[:, 0] - colours[:, 1] - colours[:, 2]
        return cells[redness.argmax()] if np.ptp(redness) > 40 else None
    apart = np.abs(colours - np.sort(colours, axis=0)[len(cells) // 2]).max(axis=1)
    second, first = np.sort(apart)[-2:]
    return cells[apart.argmax()] if first > 2 * second + 16 else None


def _is_a_game(view: View, naming: Naming) -> bool:
    """Tables, chessboards and sudokus have grids too."""
    numbers = np.isin(naming.symbols, list("12345678"))
    if (numbers & ~naming.hidden).any():
        unclear = (naming.doubtful & ~numbers | naming.hidden).mean()
        if not naming.clashing:
            many = (numbers & ~naming.doubtful).sum() >= 8 and naming.hidden.mean() < 0.2
            return bool(many or unclear < 0.4)
        all_clash = len(naming.clashing) >= max(numbers.sum(), 16)
        all_open = naming.position.cells.isdigit()
        return bool(unclear < (0.1 if all_clash else 0.4) and not all_open)
    # Before the first click there are only covered cells, in one colour or shades of it.
    faces = faces_of(view.tiles)
    steps = np.abs(faces[:, 1:] - faces[:, :-1]).max(axis=2)
    paper = (faces.min(axis=2) > 247).mean() > 0.5
    even = (steps < 24).mean() > 0.7 and naming.doubtful.mean() < 0.1
    return bool(even and not paper and min(numbers.shape) >= 5)
