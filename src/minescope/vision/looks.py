"""Grouping the cells that look alike, and finding what each group shows, by looks alone."""

from typing import Final, NamedTuple

import numpy as np

from minescope.board.grid import Cell
from minescope.vision.arrays import Floats, Ints, Marks, Mask, Pixels, around, cells_in
from minescope.vision.grid import View
from minescope.vision.network import NAT, POINTER, SYMBOLS, faces_of, inputs_of

_NAMES: Final = np.array(list(SYMBOLS.replace("H", "")))  # The two kinds of blank are one here.
_BLANK: Final = SYMBOLS.index(".")
_SURE: Final = 5 * NAT // 2  # The lead that a name needs over the next.
_ALIKE: Final = 0.25  # The most that two shapes of one group differ.
_SECOND_LOOKS: Final = 60  # Cells that are compared with the rest, one by one.
_MOST_GROUPS: Final = 60  # For one name. Past that the cells are too noisy to group.


class Looks(NamedTuple):
    """Arrays of the board's shape."""

    symbols: Marks  # The network's, with `.` for any blank.
    groups: Ints  # The index of the first cell that looks the same.
    scores: Ints  # The group's, for each symbol.
    raised: Floats  # From -1 for a blank that looks open, to 1 for one that looks covered.
    hidden: Mask  # Under the pointer, or no cell at all.
    unsure: Mask


def looks_of(view: View) -> Looks:
    flat, raised, junk = (view.scores[..., [SYMBOLS.index(symbol)]] for symbol in ".H#")
    scores = np.concatenate([view.scores[..., :_BLANK], np.maximum(flat, raised), junk], axis=-1)
    shapes, faces = _shapes(view.tiles), faces_of(view.tiles)
    patterned = _patterned(scores.argmax(axis=-1), shapes)
    scores[patterned | _like_blanks(scores, shapes)] = np.where(_NAMES == ".", 0, -2 * _SURE)
    best = scores.argmax(axis=-1)
    groups, symbols = _group(best, shapes, faces), _NAMES[best]

    # There is one pointer. What several cells show alike is a symbol that resembles it.
    pointed = view.scores[..., POINTER] > 0
    common = np.bincount(groups[pointed], minlength=groups.size)[groups] > 2
    hidden = pointed & ~patterned & ~(common & (best != _BLANK)) | (symbols == "#")
    if hidden.any():
        groups = _group(np.where(hidden, -1, best), shapes, faces)
    # A faint hint of the pointer makes a doubt, but does not overrule a clear symbol.
    legible = (view.scores[..., POINTER] < _SURE) & (_lead(scores) > 2 * _SURE) & (symbols != "#")
    for cell in cells_in(hidden & ~legible)[:_SECOND_LOOKS]:
        symbols[cell] = _underneath(view.tiles, cell, _NAMES[best], groups, hidden)
    pooled = _pooled(scores, groups)
    unsure = hidden | (_lead(pooled) < _SURE) | (_lead(scores) < NAT)
    unsure |= _unlike_the_rest(symbols, groups, shapes)
    symbols[_on_covered_cells(symbols, unsure, faces)] = "?"
    lean = np.clip((raised - flat)[..., 0] / (4 * NAT), -1, 1)
    return Looks(symbols, groups, pooled, lean, hidden, unsure)


def _shapes(tiles: Pixels) -> Ints:
    """The middle of each tile, coarsely, and at full contrast."""
    rows = [inputs_of(row)[:, 4:-4, 4:-4].astype(np.int16) for row in tiles]
    middles = np.stack(rows)
    for _ in "xy":
        pairs = middles[:, :, ::2] + middles[:, :, 1::2]
        middles = (pairs[:, :, 1:] + pairs[:, :, :-1]).swapaxes(2, 3)
    return middles.reshape(*tiles.shape[:2], -1) // 4


def _differences(shapes: Ints, shape: Ints) -> Floats:
    """From 0 for the same shape in the same colour, to 1 for nothing in common."""
    apart = np.abs(shapes - shape).sum(axis=-1, dtype=np.int32)
    ink = np.abs(shapes).sum(axis=-1, dtype=np.int32) + np.abs(shape).sum(dtype=np.int32)
    return np.asarray(apart / (ink + 30 * len(shape)))


def _patterned(names: Ints, shapes: Ints) -> Mask:
    """Covered cells with a pattern that passes for a symbol. No real symbol fills a wide area."""
    inked = (names > 0) & ~np.isin(_NAMES[names], [".", "?"])
    solid = inked & (around(np.where(inked, names, -1), -1) == names).all(axis=0)
    patterned = np.zeros_like(solid)
    if solid.sum() > max(solid.size // 50, 3):
        for cell in cells_in(solid)[:: solid.sum() // 6 + 1]:
            other_number = (names <= 8) & (names != names[cell])
            patterned |= (_differences(shapes, shapes[cell]) < _ALIKE) & ~other_number
    return np.asarray(patterned & (np.abs(shapes).max(axis=-1) > 40))


def _like_blanks(scores: Ints, shapes: Ints) -> Mask:
    """Cells whose gloss might be a symbol, but is much the same on cells that are surely blank."""
    sure = _lead(scores) >= _SURE
    blanks = shapes[sure & (scores[..., _BLANK] == 0)]
    blanks, alike = blanks[:: len(blanks) // 200 + 1], np.zeros_like(sure)
    for cell in cells_in(~sure & (scores[..., _BLANK] > -_SURE))[: 2 * _SECOND_LOOKS]:
        alike[cell] = (_differences(blanks, shapes[cell]) < _ALIKE).any()
    return alike


def _underneath(tiles: Pixels, cell: Cell, symbols: Marks, groups: Ints, hidden: Mask) -> str:
    """The symbol of the clear cell that shares the most pixels with this hidden one."""
    clear = np.flatnonzero(~hidden)
    clear = np.union1d(np.unique(groups[~hidden])[:100], clear[:: len(clear) // 100 + 1])
    others = np.divmod(clear, hidden.shape[1])
    gaps = np.abs(tiles[others].astype(np.int16) - tiles[cell])[:, 2:-2, 2:-2].max(axis=3)
    shared = np.clip(64 - gaps, 0, 40).sum(axis=(1, 2), dtype=np.int32)
    if symbols[cell] not in "F#" and symbols[cell] not in symbols[~hidden]:
        return str(symbols[cell])  # It is the only one of its kind.
    if not len(clear) or shared.max() < 0.4 * 40 * gaps[0].size:
        return "F" if symbols[cell] == "F" else "#"
    return str(symbols[others][shared.argmax()])


def _on_covered_cells(symbols: Marks, unsure: Mask, faces: Ints) -> Mask:
    """Doubtful numbers whose face no sure number has, though blank cells do."""
    numbers, found = np.char.isdigit(symbols), np.zeros_like(unsure)
    for cell in cells_in(numbers & unsure)[:_SECOND_LOOKS] if (numbers & ~unsure).any() else ():
        apart = np.abs(faces - faces[cell]).max(axis=2)
        found[cell] = apart[numbers & ~unsure].min() > 48 and (apart[symbols == "."] < 16).any()
    return found


def _group(names: Ints, shapes: Ints, faces: Ints) -> Ints:
    """For each cell, the first cell that has its name and its look. Name -1 is never grouped."""
    flat, shapes, faces = names.ravel(), shapes.reshape(names.size, -1), faces.reshape(-1, 3)
    groups = np.arange(names.size)
    for name in range(len(_NAMES)):
        rest = np.flatnonzero(flat == name)
        for _ in range(_MOST_GROUPS):
            if not len(rest):
                break
            alike = _differences(shapes[rest], shapes[rest[0]]) < _ALIKE
            alike &= np.abs(faces[rest] - faces[rest[0]]).max(axis=1) < 32
            groups[rest[alike]], rest = rest[0], rest[~alike]
    return groups.reshape(names.shape)


def _pooled(scores: Ints, groups: Ints) -> Ints:
    """For each cell, the mean scores of its group."""
    sums = np.zeros((groups.size, scores.shape[-1]), np.int32)
    np.add.at(sums, groups, scores)
    return np.asarray(sums[groups] // np.bincount(groups.ravel())[groups, None])


def _lead(scores: Ints) -> Ints:
    """How far the best name is ahead of any that would put another mark on the board."""
    note, blank = SYMBOLS.index("?"), SYMBOLS.index(".")
    merged = np.delete(scores, note, axis=-1)
    merged[..., blank - 1] = scores[..., note : blank + 1].max(axis=-1)
    ranked = np.sort(merged, axis=-1)
    return np.asarray(ranked[..., -1] - ranked[..., -2])


def _unlike_the_rest(symbols: Marks, groups: Ints, shapes: Ints) -> Mask:
    """Rare looks that share a name with a common one. A skin draws each number in one way."""
    odd = np.zeros(symbols.shape, bool)
    sizes = np.bincount(groups.ravel())[groups]
    for symbol in "12345678F":
        named = symbols == symbol
        if named.any():
            usual = shapes[named][sizes[named].argmax()]
            odd[named] = (sizes[named] <= 3) & (_differences(shapes[named], usual) > 0.42)
    return odd
