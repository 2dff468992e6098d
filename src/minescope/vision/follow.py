"""Following a game in another window, frame after frame."""

from dataclasses import replace
from typing import Final, Literal, NamedTuple

import numpy as np

from minescope.board.errors import UnreadableBoard
from minescope.board.position import Position
from minescope.board.question import Question
from minescope.vision.arrays import Ints, Marks, Mask, Pixels, mask_of
from minescope.vision.grid import Grid, View
from minescope.vision.network import NAT, POINTER, SYMBOLS, scores_of
from minescope.vision.read import find_and_read, read_view
from minescope.vision.reading import Reading
from minescope.vision.rules import is_possible

Change = Literal["unchanged", "position", "skip", "new game", "out of sight"]

# Frames in a row that may be skipped: for the pointer, which is nearly always on the board, and
# for cells that will not keep still.
_POINTER_PATIENCE: Final = 2
_PATIENCE: Final = 10
_FLICKER: Final = 16  # Levels of a colour by which video may change a cell that has not changed.


class Update(NamedTuple):
    change: Change
    reading: Reading | None = None  # Only with "position" and "new game".


class Follower:
    """Keeps the grid between frames, and shows the network only the cells that changed.

    The first board that it sees is a "new game". One that comes back into sight is a "position".
    """

    def __init__(self) -> None:
        self._known: tuple[View, Reading] | None = None  # From the last frame that was not skipped.
        self._latest: View | None = None  # None while the board is out of sight.
        self._surround: Pixels = np.zeros(0, np.uint8)  # Every tile, and a ring more, when found.
        self._glimpse = b""  # Of the last frame that was searched in vain.
        self._skipped = 0

    def see(self, pixels: Pixels) -> Update:
        """What is new in a frame of height × width × 3 bytes."""
        before = self._latest
        view = self._latest = self._tracked(pixels) or self._found(pixels)
        if view is None:
            return Update("out of sight")
        if view is before and not self._skipped:
            return Update("unchanged")
        if self._known is None or _shape(self._known[1]) != view.scores.shape[:2]:
            return self._accept("new game", view, read_view(pixels, view)[0])
        return self._compared(pixels, view, before, *self._known)

    def _compared(
        self, pixels: Pixels, view: View, before: View | None, known: View, last: Reading
    ) -> Update:
        """What is new since `last`, which was read from `known`. `before` is one frame old."""
        was_open = np.char.isdigit(_marks(last.position)) & ~_doubts(last)
        changed, pointed = _changed(view.tiles, known.tiles), _is_hidden(view.scores)
        # An open cell stays as it is. A covered one may be opened under the pointer.
        legible = np.sort(view.scores[..., :POINTER], axis=-1)[..., -2] < -4 * NAT
        kept = pointed & (was_open | ~legible | (view.scores[..., SYMBOLS.index("#")] == 0))
        seen = View(view.grid, view.tiles.copy(), view.scores.copy())
        seen.tiles[kept], seen.scores[kept] = known.tiles[kept], known.scores[kept]
        reading = read_view(pixels, seen)[0]
        undone = was_open & (_marks(reading.position) != _marks(last.position))
        if is_new := 2 * undone.sum() > (was_open & ~kept).sum():
            seen, reading = view, read_view(pixels, view)[0]

        doubts = changed & _doubts(reading) & ~pointed
        unsettled = reading.clashing or doubts.any() or (undone.any() and not is_new)
        resting = before is not None and not (_changed(view.tiles, before.tiles) & pointed).any()
        in_the_way = (changed & pointed & ~was_open).any() and (self._skipped or not resting)
        patience = _PATIENCE if unsettled and view is not before else _POINTER_PATIENCE
        if (unsettled or in_the_way) and self._skipped < patience:
            self._skipped += 1
            return Update("skip")
        if is_new:
            return self._accept("new game", seen, reading)
        reading = _with_total_of(last, reading)
        same = before is not None and reading == replace(last, groups=reading.groups)
        return self._accept("unchanged" if same else "position", seen, reading)

    def _accept(self, change: Change, view: View, reading: Reading) -> Update:
        self._known, self._skipped = (view, reading), 0
        return Update(change, None if change == "unchanged" else reading)

    def _tracked(self, pixels: Pixels) -> View | None:
        """The board where it was, or None if it has moved, been resized or been covered."""
        if self._latest is None:
            return None
        grid, tiles, scores = self._latest
        wide = grid.widened().tiles(pixels)
        moved = _changed(wide, self._surround)
        if any(line.mean() > 0.5 for line in (moved[0], moved[-1], moved[:, 0], moved[:, -1])):
            return None
        changed = _changed(wide[1:-1, 1:-1], tiles)
        if not changed.any():
            return self._latest
        tiles, scores = tiles.copy(), scores.copy()
        tiles[changed] = wide[1:-1, 1:-1][changed]
        scores[changed] = scores_of(tiles[changed])
        # A window that lies over the board shows as no cells at all, or as bare ones.
        blotted = changed & (_is_hidden(scores) | _is_foreign(tiles, self._latest.tiles, changed))
        return View(grid, tiles, scores) if blotted.sum() <= max(blotted.size // 12, 9) else None

    def _found(self, pixels: Pixels) -> View | None:
        glimpse = pixels[::7, ::7].tobytes()
        if glimpse == self._glimpse:
            return None
        try:
            view, reading = find_and_read(pixels)
        except UnreadableBoard:
            view = None
        if view is None or (self._known and _is_part_of(reading, self._known[1])):
            self._glimpse = glimpse
            return None
        self._surround = view.grid.widened().tiles(pixels)
        return view


def _changed(tiles: Pixels, before: Pixels) -> Mask:
    gaps = np.maximum(tiles, before) - np.minimum(tiles, before)
    return np.asarray((gaps > _FLICKER).sum(axis=(2, 3, 4)) > 8)


def _is_hidden(scores: Ints) -> Mask:
    return np.asarray((scores[..., POINTER] > 0) | (scores[..., SYMBOLS.index("#")] == 0))


def _is_foreign(tiles: Pixels, before: Pixels, changed: Mask) -> Mask:
    """Changed cells that are now of one flat colour, which no cell had before."""
    foreign = changed.copy()
    fresh = tiles[changed].astype(np.int16)
    colours = np.unique(before[:, :, 4, 4].reshape(-1, 3) // 8, axis=0).astype(np.int16) * 8 + 4
    new = np.abs(fresh[:, None, 4, 4] - colours[:200]).max(axis=2).min(axis=1) > _FLICKER
    foreign[changed] = new & (np.ptp(fresh, axis=(1, 2)).max(axis=1) <= _FLICKER)
    return foreign


def _is_part_of(reading: Reading, whole: Reading) -> bool:
    """Whether it is what is left in sight of the other board, and not a new and smaller one."""
    grid, (rows, columns) = Grid(whole.box, *_shape(whole)), _shape(reading)
    top = round((reading.box.top - grid.box.top) / grid.cell_height)
    left = round((reading.box.left - grid.box.left) / grid.cell_width)
    if min(top, left) < 0 or (rows, columns) == _shape(whole):
        return False
    there = _marks(whole.position)[top : top + rows, left : left + columns]
    marks = _marks(reading.position)
    numbers = np.char.isdigit(there)
    return there.shape == marks.shape and 2 * (there == marks)[numbers].sum() > numbers.sum()


def _with_total_of(last: Reading, reading: Reading) -> Reading:
    """A game keeps its total, though its counter may lag a frame behind the flags."""
    position = replace(reading.position, mines=last.position.mines)
    if position.mines is None or last.doubtful or not is_possible(position):
        return reading
    return replace(reading, question=Question(position, from_counter=True))


def _shape(reading: Reading) -> tuple[int, int]:
    return reading.position.height, reading.position.width


def _marks(position: Position) -> Marks:
    return np.array([list(row) for row in position.rows])


def _doubts(reading: Reading) -> Mask:
    return mask_of(reading.doubtful, _shape(reading))
