"""What would follow if some cells were mines or safe, or if one were opened.

Only the components that the supposition touches are counted again.
"""

from typing import Final

from minescope.solver import mypyc_attr
from minescope.solver.budget import Meter, OverBudget
from minescope.solver.circuit import Circuit, Count, Node
from minescope.solver.component import Box, Component
from minescope.solver.knowledge import UNKNOWN
from minescope.solver.odds import Interior, Odds, Weights, dot, ratio, share, weighing_work
from minescope.solver.sweep import sweep

_UNTOUCHED: Final = 0
_SAFE: Final = 1
_MINE: Final = 2
_AROUND: Final = 3

# A rounded chance past this stands for a mine.
ALMOST_ONE: Final = 1.0 - 1e-9
_FLOAT_BITS: Final = 1000  # A longer tally does not fit a float.


class WhatIf:
    """Asks about the unknown cells of one position. Raises OverBudget when the meter runs out."""

    def __init__(self, odds: Odds, meter: Meter) -> None:
        self.odds = odds
        self.meter = meter
        self.layouts = odds.weights.layouts()
        self.weighing_work = weighing_work(odds.components.counts) + 10 * len(
            odds.components.counts
        )
        self._role = bytearray(len(odds.chance))
        self._interiors: dict[int, Interior] = {}
        self._outcomes: dict[int, tuple[list[Case], int]] = {}  # With the work that they took.

    def on_meter(self, meter: Meter) -> "WhatIf":
        """The same position with other work allowed. The two share what they have worked out."""
        twin = WhatIf(self.odds, meter)
        twin._interiors, twin._outcomes = self._interiors, self._outcomes
        return twin

    def given(self, mines: list[int], safe: list[int]) -> "Case | None":
        """The layouts with these mines and these safe cells; None if there are none."""
        cases = self._cases(mines, safe, [])
        return cases[0] if cases else None

    def outcomes(self, cell: int) -> list["Case"]:
        """One case for each number that the cell can show. It may be one already proven safe."""
        if cell in self._outcomes:
            cases, work = self._outcomes[cell]
            self.meter.charge(work)  # As if done again, so that no answer depends on the last.
            return cases
        knowledge, before = self.odds.knowledge, self.meter.left
        safe = [cell] if knowledge.state[cell] == UNKNOWN else []
        cases = self._cases([], safe, knowledge.unknown_around(cell))
        self._outcomes[cell] = cases, before - self.meter.left
        return cases

    def _cases(self, mines: list[int], safe: list[int], around: list[int]) -> list["Case"]:
        change = Change()
        for role, cells in ((_MINE, mines), (_SAFE, safe), (_AROUND, around)):
            for cell in cells:
                self._role[cell] = role
                owner = self.odds.knowledge.owner[cell]
                if owner is None:
                    change.from_interior += 1
                elif owner not in change.touched:
                    change.touched.append(owner)
        try:
            circuit = self._sweep(change, around)
        finally:
            for cell in mines + safe + around:
                self._role[cell] = _UNTOUCHED
        if not circuit.roots:
            return []

        components = self.odds.components
        change.frontier += change.boxes
        for at, component in enumerate(components.counted):
            if component not in change.touched:
                change.others.append(component)
                change.other_counts.append(components.counts[at])
                change.frontier += component.boxes
        width = circuit.pass_up()
        interior = self._interior(change.from_interior)
        cases: list[Case] = []
        for root in circuit.roots:
            self.meter.charge(self.weighing_work + len(circuit.edges) * (1 + width // 30))
            count = Count(root.least, width, root.inside, [])
            weights = Weights([count, *change.other_counts], interior, self.odds.mines - len(mines))
            if weights.total:
                chance = weights.share_of(self.layouts)
                cases.append(Case(chance, change, circuit, root, count, weights))
        return cases

    def _sweep(self, change: "Change", around: list[int]) -> Circuit:
        """The touched components as one, less the supposed cells, plus a clue on those `around`."""
        new_clue = sum([len(component.needs) for component in change.touched])
        fresh = [cell for cell in around if self.odds.knowledge.owner[cell] is None]
        boxes = change.boxes
        needs: list[int] = []
        for component in change.touched:
            offset = len(needs)
            needs.extend(component.needs)
            for box in component.boxes:
                clues = [clue + offset for clue in box.clues] if offset else box.clues
                if not self._any_role(box.cells):
                    boxes.append(Box(box.cells, clues) if offset else box)
                    continue
                for cell in box.cells:
                    if self._role[cell] == _MINE:
                        for clue in clues:
                            needs[clue] -= 1
                apart = [cell for cell in box.cells if self._role[cell] == _UNTOUCHED]
                beside = [cell for cell in box.cells if self._role[cell] == _AROUND]
                if apart:
                    boxes.append(Box(apart, clues))
                if beside:
                    boxes.append(Box(beside, [*clues, new_clue]))
        if fresh:
            boxes.append(Box(fresh, [new_clue]))
        if not around:
            return sweep(boxes, needs, self.meter)
        return sweep(boxes, [*needs, len(around)], self.meter, new_clue)

    def _any_role(self, cells: list[int]) -> bool:
        for cell in cells:  # noqa: SIM110 - a plain loop compiles to far less
            if self._role[cell]:
                return True
        return False

    def _interior(self, removed: int) -> Interior:
        interior = self._interiors.get(removed)
        if interior is None:
            whole = self.odds.weights.interior
            interior = Interior(whole.cells - removed, whole.fewest - removed, whole.most)
            self._interiors[removed] = interior
        return interior


@mypyc_attr(acyclic=True)
class Change:
    """The part of the frontier that a supposition rebuilt, and the part that it left."""

    def __init__(self) -> None:
        self.touched: list[Component] = []
        self.from_interior = 0
        self.boxes: list[Box] = []
        self.others: list[Component] = []
        self.other_counts: list[Count] = []
        self.frontier: list[Box] = []  # The boxes of both parts.


@mypyc_attr(acyclic=True)
class Case:
    """The layouts in which a supposition holds. `chance` is their share of them all."""

    def __init__(
        self,
        chance: float,
        change: Change,
        circuit: Circuit,
        root: Node,
        count: Count,
        weights: Weights,
    ) -> None:
        self.chance = chance
        self.change = change
        self.weights = weights
        self._circuit = circuit
        self._root = root
        self._count = count
        self._chances: list[float] | None = None

    def chances(self) -> list[float]:
        """The chance of a mine in each of `change.frontier`. Being rounded, it proves nothing."""
        if self._chances is None:
            chances: list[float] = []
            for boxes, count, weights in self._parts():
                shares = _shares(count, weights)
                for at, box in enumerate(boxes):
                    chances.append(_mines(count.tallies[at], count.width, shares) / len(box.cells))
            self._chances = chances
        return self._chances

    def _parts(self) -> list[tuple[list[Box], Count, list[int]]]:
        """Each component's boxes, count and weights, the rebuilt one first."""
        self._count.tallies = self._circuit.tallies(self._root)
        change, by_count = self.change, self.weights.by_count()
        parts = [(change.boxes, self._count, by_count[0])]
        for at, component in enumerate(change.others):
            parts.append((component.boxes, change.other_counts[at], by_count[at + 1]))
        return parts

    def interior_chance(self) -> float:
        """The chance of a mine in the interior; 1 when there is no interior."""
        cells = self.weights.interior.cells
        return share(self.weights.interior_mines, self.weights.total * cells) if cells else 1.0

    def certain(self) -> tuple[list[int], list[int]]:
        """The frontier cells that are then proven mines, and those proven safe."""
        mines: list[int] = []
        safe: list[int] = []
        for boxes, count, weights in self._parts():
            possible = 0
            for at, weight in enumerate(weights):
                if weight:
                    possible += ((1 << count.width) - 1) << (at * count.width)
            for at, box in enumerate(boxes):
                tally = count.tallies[at] & possible
                if not tally:
                    safe.extend(box.cells)
                elif tally == (count.packed & possible) * len(box.cells):
                    mines.extend(box.cells)
        return mines, safe


def _shares(count: Count, weights: list[int]) -> list[float]:
    """For each mine count, the chance of one layout that uses it."""
    if count.width > _FLOAT_BITS:
        raise OverBudget
    whole = dot(count.layouts, weights, 0)
    return [ratio(weight, whole) for weight in weights]


def _mines(tally: int, width: int, shares: list[float]) -> float:
    mask = (1 << width) - 1
    mines = 0.0
    for chance in shares:
        mines += (tally & mask) * chance
        tally >>= width
    return mines
