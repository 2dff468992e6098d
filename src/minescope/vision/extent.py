"""How far a board reaches on a lattice: the rectangle of cells that is worth the most."""

from typing import Final

import numpy as np

from minescope.board.grid import MAX_SIDE
from minescope.formats.picture_size import MIN_SIDE
from minescope.vision.arrays import Ints, Mask, Pixels, Span, around, best_rectangle, touching
from minescope.vision.grid import TILE, View
from minescope.vision.lattice import Lattice
from minescope.vision.network import NAT, POINTER, SYMBOLS, faces_of, scores_of

_PROBED: Final = 18  # Cells that the network is shown to rank a lattice.
_SAME_FACE: Final = 10  # Levels of a colour.

# What a cell adds to the rectangle that holds it.
_SYMBOL: Final = 20
_FRAMED: Final = 10  # Blank, with an edge on every side.
_MERGED: Final = 6  # Blank, and covered in a skin that draws no lines between covered cells.
_PLAIN: Final = -1  # Blank, in a colour of the board's.
_FOREIGN: Final = -12


def _start(lattice: Lattice) -> Span:
    """The cells that seem to be the board's, going by edges alone."""
    gains = np.where(lattice.sides == 4, 1, -2)
    gains[lattice.spot.cells()] += 3
    top, bottom, left, right = best_rectangle(gains)[1]
    return Span(top, min(bottom, top + MAX_SIDE), left, min(right, left + MAX_SIDE))


def promise_of(pixels: Pixels, lattice: Lattice) -> float:
    """What the lattice would be worth, going by a few of its cells."""
    top, bottom, left, right = _start(lattice)
    cells = [(row, col) for row in range(top, bottom) for col in range(left, right)]
    if not cells:
        return 0
    # Steps of the golden ratio fall evenly, whatever the width.
    probed = list(
        dict.fromkeys(cells[int((at + 1) * 0.618034 % 1 * len(cells))] for at in range(_PROBED))
    )
    gains: list[int] = []
    for batch in (probed[: _PROBED // 3], probed[_PROBED // 3 :]):
        # Most lattices are nothing, and their first few cells show it.
        if batch and (not gains or max(gains) > 0):
            grids = [lattice.grid.part(row, row + 1, col, col + 1) for row, col in batch]
            scores = scores_of(np.stack([grid.tiles(pixels)[0, 0] for grid in grids]))
            gains += _gains(scores, np.array([lattice.sides[cell] for cell in batch])).tolist()
    # The spot may reach past the board, so what is no cell counts less against it here.
    return sum(max(gain, -_FRAMED // 2) for gain in gains) * len(cells) / len(gains)


def _gains(scores: Ints, sides: Ints) -> Ints:
    """What each cell adds to a board, on its own evidence."""
    junk, blank = scores[..., SYMBOLS.index("#")], _is_blank(scores)
    sure = (junk < -2 * NAT) & (scores[..., SYMBOLS.index(".") : POINTER].max(axis=-1) < -2 * NAT)
    # Lettering beside a board can pass for a solver's note, or for a mine.
    weak = scores[..., SYMBOLS.index("*") : SYMBOLS.index(".")].max(axis=-1) == 0
    framed = np.where(sides == 4, _FRAMED, _PLAIN)
    return np.select([junk == 0, blank | weak | ~sure], [2 * _FOREIGN, framed], _SYMBOL)


def _is_blank(scores: Ints) -> Mask:
    return np.asarray(scores[..., SYMBOLS.index(".") : SYMBOLS.index("#")].max(axis=-1) == 0)


def survey(pixels: Pixels, lattice: Lattice) -> tuple[int, View]:
    """The best rectangle of cells, and its worth. Only cells near it go to the network."""
    grid, span = lattice.grid, _start(lattice)
    shape = (grid.rows, grid.columns)
    tiles = np.zeros((*shape, TILE, TILE, 3), np.uint8)
    scores, faces = np.zeros((*shape, POINTER + 1), np.int32), np.zeros((*shape, 3), np.int16)
    seen, worth = np.zeros(shape, bool), 0
    while True:
        near = np.zeros(shape, bool)
        near[span.cells(margin=2)] = True
        too_large = max(span.bottom - span.top, span.right - span.left) > MAX_SIDE
        if too_large or not (near & ~seen).any():
            break
        while (fresh := near & ~seen).any():
            top, bottom, left, right = best_rectangle(np.where(fresh, 1, -near.size))[1]
            at = np.s_[top:bottom, left:right]
            tiles[at] = grid.part(top, bottom, left, right).tiles(pixels)
            scores[at], faces[at], seen[at] = scores_of(tiles[at]), faces_of(tiles[at]), True
        gains = np.where(seen, _gains(scores, lattice.sides), 2 * _FOREIGN)
        gains[seen & (gains < _PLAIN) & (lattice.sides == 4) & _has_twins(tiles, seen)] = _MERGED
        worth, span = best_rectangle(gains)
        worth, span = best_rectangle(_with_colours(gains, span, scores, faces, lattice.sides == 4))
    at = span.cells()
    return worth, View(grid.part(*span), tiles[at].copy(), scores[at].copy())


def _with_colours(gains: Ints, core: Span, scores: Ints, faces: Ints, ruled: Mask) -> Ints:
    """The gains, now that the core shows which colours the board's cells have."""
    inside = np.zeros(gains.shape, bool)
    inside[core.cells()] = True
    symbols = scores[..., :POINTER].argmax(axis=-1)
    numbers = inside & (gains == _SYMBOL) & (symbols <= 8)
    unframed = gains == _PLAIN
    open_face = _among(faces, faces[numbers])
    result = np.where(unframed & ~_among(faces, faces[inside]), _FOREIGN, gains)
    if numbers.sum() > MIN_SIDE:
        known = inside & (numbers | touching(numbers))
        result[(gains == _FRAMED) & ~_shading_from(known, faces, gains > 0)] = 4 * _PLAIN

    # Merged covered cells give themselves away beside a flag, or a number that wants more mines.
    framed = (gains == _FRAMED) & inside
    tiled = framed & (~open_face | (symbols == SYMBOLS.index("H")))
    marked = inside & (symbols > 8) & (symbols < SYMBOLS.index("?"))
    wanting = numbers & (around(tiled | marked).sum(axis=0) < symbols)
    stranded = numbers & (around(framed | marked).sum(axis=0) < symbols)
    telling = (inside & touching(wanting | marked)) | touching(stranded)
    beside = unframed & ~open_face & telling
    if beside.sum() > max(tiled.sum() / 2, 2):
        colours, counts = np.unique(faces[beside] // 4 * 4 + 2, axis=0, return_counts=True)
        result[unframed & _among(faces, colours[[counts.argmax()]])] = _MERGED

    # Bare cells in the numbers' colour are zeros, unless one touches a covered cell, as no zero
    # does: then the colour is the background's too.
    bare, closed = unframed & open_face, tiled | marked | (result == _MERGED)
    if 2 * ruled[numbers].sum() < numbers.sum() and (bare & touching(closed)).sum() < 2:
        result[bare] = 1 if closed.any() else _PLAIN
    return result


def _shading_from(known: Mask, faces: Ints, cells: Mask) -> Mask:
    """The cells in the colours of known ones, or reached from those by small steps of shade."""
    steps = np.stack([np.abs(around(face) - face) for face in faces.transpose(2, 0, 1)]).max(axis=0)
    reached = known | _among(faces, faces[known])
    while True:
        fresh = cells & ~reached & ((around(reached) > 0) & (steps <= 3 * _SAME_FACE)).any(axis=0)
        if not fresh.any():
            return reached
        reached |= fresh


def _has_twins(tiles: Pixels, seen: Mask) -> Mask:
    """Whether each tile is much like one beside it and one above or below it."""
    rows, columns = np.nonzero(seen)
    at = np.s_[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    coarse, twins = tiles[at][:, :, 1::3, 1::3, 1].astype(np.int16), seen.copy()
    for axis in (0, 1):
        alike = np.abs(np.diff(coarse, axis=axis)).sum(axis=(2, 3)) < _SAME_FACE * 64
        before, after = [(0, 0), (0, 0)], [(0, 0), (0, 0)]
        before[axis], after[axis] = (1, 0), (0, 1)
        twins[at] &= np.pad(alike, before) | np.pad(alike, after)
    return twins


def _among(faces: Ints, colours: Ints) -> Mask:
    found = np.zeros(faces.shape[:-1], bool)
    for colour in sorted(set(map(tuple, (colours // 4 * 4 + 2).tolist())))[:200]:
        found |= np.abs(faces - np.array(colour, np.int16)).max(axis=-1) <= _SAME_FACE
    return found
