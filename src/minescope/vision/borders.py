"""Telling a board's true border from a cut, by the strip of picture just outside each side."""

from typing import Final, NamedTuple

import numpy as np

from minescope.board.edges import OpenEdges
from minescope.vision.arrays import Ints, Mask, Pixels
from minescope.vision.grid import TILE, View
from minescope.vision.network import POINTER, faces_of

_DEPTH: Final = 6  # Of the strip, in a tile's pixels. Any deeper, and digits would show in it.
_ALIKE: Final = 12  # Levels of a colour.
_EXAMPLES: Final = 600


class Borders(NamedTuple):
    open_edges: OpenEdges  # The sides where no border is seen.
    cut: OpenEdges  # Those of them where the next cells are seen to begin.


def find_borders(pixels: Pixels, view: View) -> Borders:
    grid, box = view.grid, view.grid.box
    rows, columns = grid.rows, grid.columns
    # Each side's room in pixels, its next line of cells, and the turns that bring it to the right.
    sides = {
        "right": (pixels.shape[1] - box.right, grid.part(0, rows, columns, columns + 1), 0),
        "bottom": (pixels.shape[0] - box.bottom, grid.part(rows, rows + 1, 0, columns), 1),
        "left": (box.left, grid.part(0, rows, -1, 0), 2),
        "top": (box.top, grid.part(-1, 0, 0, columns), 3),
    }
    open_faces = faces_of(view.tiles[view.scores[..., :POINTER].argmax(axis=-1) <= 8][:_EXAMPLES])
    inner = view.tiles.reshape(-1, TILE, TILE, 3)[:: rows * columns // _EXAMPLES + 1]
    open_edges, cut = set(), set()
    for side, (room, line, turns) in sides.items():
        depth = min(int(room / grid.cell_width * TILE + 0.25), TILE)
        if depth < 3 or room < 2:
            open_edges.add(side)
            continue
        outer = np.rot90(line.tiles(pixels).reshape(-1, TILE, TILE, 3), turns, (1, 2))[:, :, :depth]
        # Beside open cells, a bare part of a line may be more zeros. Not so beside a covered one.
        last = faces_of(np.rot90(view.tiles, turns)[:, -1])
        no_zeros = depth == TILE or not _are_among(last, open_faces).all()
        telling = ~(_is_background(outer, open_faces) & no_zeros)
        alike = _begins_like(outer, np.rot90(inner, turns, (1, 2)))[telling]
        # With a whole line in sight, a few odd cells are icons: numbers would be on the board.
        among = len(outer) if depth == TILE else len(alike)
        ruled = _is_ruled(outer).mean() > 0.6
        if ruled or _is_uneven(outer).mean() > 0.6 or alike.sum() > 0.4 * among:
            open_edges.add(side)
        if ruled and alike.sum() > 0.6 * len(alike) and depth > 3:
            cut.add(side)
    # A board that fills a phone's screen may run under the bar at its top or bottom.
    if len(cut) > 1 and {"left", "right"} < open_edges and len(pixels) > 1.7 * pixels.shape[1]:
        open_edges |= {"top", "bottom"}
    return Borders(frozenset(open_edges), frozenset(cut))


def _strips(tiles: Pixels, start: int, end: int) -> Ints:
    """The mean colour along each tile's left side."""
    return np.asarray(tiles[:, :, start:end].sum(axis=2, dtype=np.int16) // (end - start), np.int16)


def _begins_like(outer: Pixels, inner: Pixels) -> Mask:
    """Whether each outer tile begins as one of the board's own does."""
    depth = min(outer.shape[2], _DEPTH)
    start = depth // 2 - 1  # The last cell may spill a little over its line.
    own = _strips(inner, start, depth)
    gaps = [np.abs(own - strip).max(axis=(1, 2)).min() for strip in _strips(outer, start, depth)]
    return np.array(gaps) <= _ALIKE


def _is_ruled(outer: Pixels) -> Mask:
    """Whether the lines between the cells run on into the strip. A frame is even all along."""
    depth = min(outer.shape[2], _DEPTH + 1)
    strips = _strips(outer, depth // 2, depth)
    seams = np.concatenate([strips[:-1, -5:], strips[1:, :5]], axis=1)
    if not len(seams):
        return np.array([True])
    middles = np.ptp(strips[1:, 7:-7], axis=1).max(axis=1)
    return np.asarray(np.ptp(seams, axis=1).max(axis=1) > np.minimum(2 * middles, 30) + 8)


def _is_uneven(outer: Pixels) -> Mask:
    """Whether something, such as the top of a digit, shows in the strip."""
    depth = min(outer.shape[2], _DEPTH + 3)
    return np.asarray(np.ptp(_strips(outer, depth // 2, depth), axis=1).max(axis=1) > 3 * _ALIKE)


def _is_background(outer: Pixels, open_faces: Ints) -> Mask:
    """Whether most of a cell shows, and is bare: some skins leave open cells unpainted."""
    if outer.shape[2] < 0.55 * TILE:
        return np.zeros(len(outer), bool)
    bare = np.ptp(outer[:, :, 2 : TILE * 2 // 3], axis=1).max(axis=(1, 2)) <= _ALIKE
    return np.asarray(bare & _are_among(outer[:, TILE // 2, _DEPTH - 2], open_faces))


def _are_among(colours: Ints, faces: Ints) -> Mask:
    return np.asarray((np.abs(colours[:, None] - faces).max(axis=2) <= _ALIKE).any(axis=1))
