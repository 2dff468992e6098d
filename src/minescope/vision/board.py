"""Finding the board: which of the lattices in a picture it lies on."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Final

from minescope.formats.picture_size import MIN_CELL, MIN_SIDE
from minescope.vision.arrays import Pixels
from minescope.vision.extent import promise_of, survey
from minescope.vision.grid import Grid, View
from minescope.vision.lattice import Lattice, Search
from minescope.vision.network import SYMBOLS
from minescope.vision.reading import Rectangle

_SURVEYED: Final = 3  # Lattices that may be read in full.
_PLAINLY_A_BOARD: Final = 700  # A worth, of about fifty cells, at which the search need not go on.


def find_boards(pixels: Pixels) -> Iterator[View]:
    """Whatever looks like a board, the likeliest first."""
    search = Search(pixels)
    later: list[tuple[float, Lattice]] = []
    boards: list[tuple[int, View]] = []

    def bettered(found: list[tuple[int, View]]) -> list[View]:
        if found:
            found += _surveys(pixels, _ranked(pixels, search.alternatives(found[0][1].grid))[:1])
        return [view for _, view in sorted(found, key=lambda pair: -pair[0])]

    for lattices in search.lattices():
        ranked = _ranked(pixels, lattices)
        if not ranked or ranked[0][0] < _PLAINLY_A_BOARD:
            later += ranked
            continue
        found = _surveys(pixels, ranked)
        if found and found[0][0] >= _PLAINLY_A_BOARD and _is_no_table(found[0][1]):
            yield from bettered(found)
        else:
            boards += found
    later.sort(key=lambda pair: -pair[0])
    yield from bettered(_surveys(pixels, later, boards))


def _ranked(pixels: Pixels, lattices: list[Lattice]) -> list[tuple[float, Lattice]]:
    return sorted(
        ((promise_of(pixels, each), each) for each in lattices), key=lambda pair: -pair[0]
    )


def _surveys(
    pixels: Pixels, ranked: list[tuple[float, Lattice]], known: Sequence[tuple[int, View]] = ()
) -> list[tuple[int, View]]:
    """The known boards and those on the most promising lattices, by their worth."""
    boards = sorted(known, key=lambda pair: -pair[0])
    for promise, lattice in ranked[:_SURVEYED]:
        best, view = boards[0] if boards else (0, None)
        if promise > 0.7 * best and not (view and view.grid.lies_on(lattice.grid)):
            worth, view = survey(pixels, lattice)
            if worth > 0 and min(view.grid.rows, view.grid.columns) >= MIN_SIDE:
                boards = sorted([*boards, (worth, view)], key=lambda pair: -pair[0])
    return boards


def _is_no_table(view: View) -> bool:
    """A table has framed cells too, but they are flat, and hardly several show a 1, 2 or 3."""
    raised = view.scores[..., SYMBOLS.index("H")] == 0
    return bool((view.scores[..., 1:4] == 0).sum() >= 8 or raised.mean() > 0.8)


def grid_within(pixels: Pixels, box: Rectangle, rows: int | None, columns: int | None) -> Grid:
    """The grid that a player means by a rectangle, which a finger draws only roughly."""
    wide, high = box.right - box.left, box.bottom - box.top
    left, top = max(int(box.left - wide / 8), 0), max(int(box.top - high / 8), 0)
    inside = pixels[top : int(box.bottom + high / 8), left : int(box.right + wide / 8)]
    sizes = Search(inside).lattices() if min(inside.shape[:2]) >= MIN_SIDE * MIN_CELL else iter(())
    for _, lattice in _ranked(inside, list(chain.from_iterable(sizes))):
        found = lattice.grid
        x, y = found.box.left + left, found.box.top + top
        ys = [round((at - y) / found.cell_height) for at in (box.top, box.bottom)]
        xs = [round((at - x) / found.cell_width) for at in (box.left, box.right)]
        part = found.part(*ys, *xs)
        fits = rows in (None, part.rows) and columns in (None, part.columns)
        if fits and part.rows and part.columns:
            moved = (at + by for at, by in zip(part.box, (left, top) * 2, strict=True))
            return Grid(Rectangle(*moved), part.rows, part.columns)
    cell = high / rows if rows else wide / columns if columns else max(wide, high) / 9
    return Grid(box, rows or max(round(high / cell), 1), columns or max(round(wide / cell), 1))
