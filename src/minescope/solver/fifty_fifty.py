"""50/50s: guesses that no later number and no mine count can ever settle.

They are found by looking for mines that can trade places with safe cells unnoticed.
"""

from typing import Final

from minescope.board.grid import Cell
from minescope.solver.analysis import Analysis, knowledge_of, workings
from minescope.solver.budget import Meter, OverBudget
from minescope.solver.deduce import settled_odds
from minescope.solver.knowledge import MINE, OPEN, SAFE, Knowledge
from minescope.solver.odds import Odds
from minescope.solver.what_if import WhatIf

# The search is for pairs, blocks and chains, which branch little. It gives up after this.
_STEPS: Final = 120
_MEMBER: Final = OPEN + 1


def fifty_fifties(analysis: Analysis, settled: Odds | None = None) -> list[tuple[Cell, ...]]:
    """The cells of each true 50/50: two arrangements that only opening one of them tells apart.

    They are claimed only for a counted position with a mine total. A caller that has its
    `settled` odds may give them, which saves reading the whole board again.
    """
    position, found = analysis.position, workings(analysis)
    if found.weights is None or position.mines is None or 0.5 not in found.chance:
        return []
    odds = settled or settled_odds(knowledge_of(position), position.mines, found.budget)
    if odds is None or not _may_hide_a_swap(odds):
        return []
    try:
        groups = true_fifty_fifties(WhatIf(odds, Meter(found.budget)))
    except OverBudget:
        return []
    return [tuple(divmod(cell, position.width) for cell in group) for group in groups]


def _may_hide_a_swap(odds: Odds) -> bool:
    """A quick test, since asking what if takes numbers of thousands of digits on a large board.

    Each cell of a true 50/50 is at one half. Any safer cell that touches one must touch another.
    """
    chance, around = odds.chance, odds.knowledge.neighbours
    interior = odds.knowledge.interior() if odds.interior == 0.5 else []
    halves = {cell for cell in odds.components.frontier() + interior if chance[cell] == 0.5}
    watchers = [near for cell in halves for near in around[cell]]
    while watchers:
        watcher = watchers.pop()
        seen = [near for near in around[watcher] if near in halves]
        if len(seen) == 1 and chance[watcher] < 0.5:
            halves.remove(seen[0])
            watchers += around[seen[0]]
    return bool(halves)


def true_fifty_fifties(what_if: WhatIf) -> list[list[int]]:
    """The groups of cells that have two arrangements, which nothing can ever tell apart."""
    odds = what_if.odds
    # Interior cells are alike, so they can belong to one only when they are very few.
    interior = odds.knowledge.interior() if odds.components.interior_cells <= 2 else []
    groups: list[list[int]] = []
    grouped: set[int] = set()
    for cell in sorted(odds.components.frontier() + interior):
        if odds.chance[cell] == 0.5 and cell not in grouped:
            group = hidden_swap(what_if, cell)
            if group and _exactly_half(what_if, cell):
                groups.append(group)
                grouped.update(group)
    return groups


def _exactly_half(what_if: WhatIf, cell: int) -> bool:
    # A float can round to one half.
    case = what_if.given([cell], [])
    return case is not None and 2 * case.weights.layouts() == what_if.layouts


def hidden_swap(what_if: WhatIf, cell: int) -> list[int]:
    """Cells that, whenever `cell` is a mine, can all be flipped unnoticed; [] if none are found.

    Every layout with a mine on `cell` then has a twin without one, which no number and no mine
    count tells from it. If the cell's chance is one half, the twins are all the other layouts:
    a true 50/50. If it is less, the cell is either safe or in a 50/50: a pseudo-50/50.
    """
    case = what_if.given([cell], [])
    if case is None:
        return []
    mines, safe = case.certain()
    knowledge = what_if.odds.knowledge
    if case.weights.interior.cells and case.interior_chance() in (0.0, 1.0):
        interior = [other for other in knowledge.interior() if other != cell]
        (mines if case.interior_chance() else safe).extend(interior)
    search = _Search(knowledge, mines, safe)
    return sorted(search.members) if safe and search.extend(cell, 1) else []


class _Search:
    def __init__(self, knowledge: Knowledge, mines: list[int], safe: list[int]) -> None:
        self.knowledge = knowledge
        self.members: list[int] = []
        # What each certain cell is, until it becomes a member.
        self.free = bytearray(len(knowledge.state))
        for cell in mines:
            self.free[cell] = MINE
        for cell in safe:
            self.free[cell] = SAFE
        self.surplus = 0  # Mines less safe cells among the members.
        self.seen: dict[int, int] = {}  # The same, among the members that each cell touches.
        self.steps = _STEPS

    def extend(self, cell: int, sign: int) -> bool:
        """Add a mine (+1) or a safe cell (-1), then whatever else it takes to hide the flip."""
        self.steps -= 1
        if self.steps < 0:
            return False
        self.members.append(cell)
        was, self.free[cell] = self.free[cell], _MEMBER
        self._shift(cell, sign)
        witness = self._witness()
        if witness < 0 and not self.surplus:
            return True
        if witness >= 0:
            wanted = -1 if self.seen[witness] > 0 else 1
            for near in self.knowledge.neighbours[witness]:
                if self.free[near] == (SAFE if wanted < 0 else MINE) and self.extend(near, wanted):
                    return True
            if self.free[witness] == SAFE and self.extend(witness, -1):
                return True
        self.free[self.members.pop()] = was
        self._shift(cell, -sign)
        return False

    def _shift(self, cell: int, sign: int) -> None:
        self.surplus += sign
        for near in self.knowledge.neighbours[cell]:
            if self.knowledge.state[near] != MINE:
                self.seen[near] = self.seen.get(near, 0) + sign

    def _witness(self) -> int:
        """A cell whose number would show the flip, or -1."""
        for cell, difference in self.seen.items():
            if difference and self.free[cell] not in (_MEMBER, MINE):
                return cell
        return -1
