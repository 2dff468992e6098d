"""From the cells' looks to a position, letting the rules of the game correct the names."""

from itertools import combinations
from typing import Final, NamedTuple

import numpy as np

from minescope.board.edges import SIDES, OpenEdges
from minescope.board.grid import Cell
from minescope.board.position import COVERED, FLAG, Position
from minescope.vision.arrays import Ints, Marks, Mask, mask_of, touching
from minescope.vision.blanks import settle_blanks
from minescope.vision.grid import View
from minescope.vision.looks import Looks, looks_of
from minescope.vision.network import NAT, SYMBOLS
from minescope.vision.rules import find_clashes, is_possible

_PLAUSIBLE: Final = 6 * NAT  # How far behind a name may be for the rules to choose it.
_RENAMINGS: Final = 10  # Tries, each of which asks the solver.


class Naming(NamedTuple):
    """What the cells show. The arrays have the board's shape."""

    position: Position
    open_edges: OpenEdges
    symbols: Marks  # Of `012345678F*X?.#`.
    groups: Ints
    doubtful: Mask
    hidden: Mask  # Under the pointer, or no cell at all.
    clashing: frozenset[Cell]


def name_cells(view: View, open_edges: OpenEdges) -> Naming:
    looks = looks_of(view)
    naming = _named(view, looks, looks.symbols, open_edges)
    tried: set[tuple[int, str]] = set()
    while naming.clashing and len(tried) < _RENAMINGS:
        choices = [each for each in _renamings(naming, looks) if each not in tried]
        if not choices:
            break
        group, name = choices[0]
        tried.add((group, name))
        other = _named(
            view, looks, np.where(looks.groups == group, name, naming.symbols), open_edges
        )
        if 2 * len(other.clashing) <= len(naming.clashing):
            naming = other
    return _past_false_borders(view, looks, naming)


def _named(view: View, looks: Looks, symbols: Marks, open_edges: OpenEdges) -> Naming:
    """The position that these symbols make."""
    blank = symbols == "."
    clear = np.where(blank & looks.hidden, "#", symbols)
    covered, unsettled = settle_blanks(clear, view.tiles, looks.raised, open_edges)
    # A hidden cell is covered, which claims nothing, unless only open cells surround it.
    covered |= blank & looks.hidden & touching(covered | np.isin(symbols, list("F*X?#")))
    marks = np.select(
        [covered | np.isin(symbols, list("*?#")), blank, symbols == "X"],
        [COVERED, "0", FLAG],
        symbols,
    )
    position = Position(marks.shape[1], len(marks), None, "".join(marks.ravel().tolist()))
    clashing = find_clashes(position, open_edges)
    blamed = mask_of(clashing, marks.shape)
    blamed |= touching(blamed) & (marks == "0")
    doubtful = looks.unsure | unsettled | blamed | (symbols != looks.symbols)
    groups = 2 * looks.groups + covered
    return Naming(position, open_edges, symbols, groups, doubtful, looks.hidden, clashing)


def _renamings(naming: Naming, looks: Looks) -> list[tuple[int, str]]:
    """Other names for the groups in and beside a clash, the likeliest first."""
    clashing, choices = mask_of(naming.clashing, looks.groups.shape), []
    for group in np.unique(looks.groups[clashing | touching(clashing)]).tolist():
        first = divmod(group, looks.groups.shape[1])
        now, scores = naming.symbols[first], looks.scores[first] - looks.scores[first].max()
        # A flag plays no part in a clash, so a wrong one is never renamed to mend it.
        for name in "" if now in "F*X?#" else "12345678F?":
            cost = -int(scores[SYMBOLS.index(name)]) // (4 if looks.hidden[first] else 1)
            if name != now and cost < _PLAUSIBLE:
                choices.append((cost, group, name))
    return [(group, name) for _, group, name in sorted(choices)]


def _past_false_borders(view: View, looks: Looks, naming: Naming) -> Naming:
    """A board that runs under a toolbar seems to end there, but many numbers clash along it."""
    clashing = mask_of(naming.clashing, looks.groups.shape)
    lines = zip(SIDES, (clashing[0], clashing[-1], clashing[:, 0], clashing[:, -1]), strict=True)
    suspects = [side for side, line in lines if line.sum() > 2 and side not in naming.open_edges]
    for count in range(1, len(suspects) + 1):
        for sides in combinations(suspects, count):
            edges = naming.open_edges.union(sides)
            if is_possible(naming.position, edges):
                return _named(view, looks, naming.symbols, edges)
    return naming
