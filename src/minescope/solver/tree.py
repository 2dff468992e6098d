"""Build a circuit for a component that is too wide to sweep, by merging its boxes pair by pair.

The order of the merges decides the cost, so several orders are planned and the cheapest is used.
"""

from heapq import heapify, heappop, heappush
from random import Random
from typing import Final

from minescope.solver.budget import Meter, OverBudget
from minescope.solver.circuit import EDGE_WORK, Circuit, Node
from minescope.solver.component import Box, boxes_by_clue
from minescope.solver.sweep import GUARD_BIT, cells_by_clue, free_field

# A part's nodes by state: the mines that it gives each half-finished clue, in sweep's fields.
_Table = dict[int, Node]

# The half-finished clues of a merged part, and how many of each one's cells are in it.
_Scope = dict[int, int]

_ATTEMPTS: Final = 24
_SCOPE_WORK: Final = 3
# Most states that a scope allows never occur, but a plan this far past the budget never fits.
_HOPELESS: Final = 50.0


def merge_along_tree(boxes: list[Box], needs: list[int], meter: Meter) -> Circuit:
    plan = _best_plan(boxes, needs, meter)
    field = _fields(plan)
    circuit = Circuit([len(box.cells) for box in boxes])
    tables: list[_Table] = []
    for number, box in enumerate(boxes):
        size = len(box.cells)
        ones = sum([field[clue] for clue in plan.scopes[number]])
        fewest = max([plan.fewest(clue, size) for clue in box.clues])
        most = min(size, min([needs[clue] for clue in box.clues]))
        first = circuit.first_leaf[number]
        leaves = circuit.nodes[first + fewest : first + most + 1]
        tables.append({leaf.least * ones: leaf for leaf in leaves})
    for one, other in plan.merges:
        tables.append(_merge(circuit, plan, field, tables, one, other, meter))
        tables[one].clear()
        tables[other].clear()
    circuit.roots = list(tables[-1].values())
    return circuit


class _Plan:
    """An order in which to merge boxes into ever larger parts, and what that will cost.

    Parts are numbered: first the boxes, then the result of each merge.
    """

    def __init__(self, boxes: list[Box], needs: list[int]) -> None:
        self.needs = needs
        self.cells = cells_by_clue(boxes, len(needs))
        self.merges: list[tuple[int, int]] = []
        self.scopes = [
            self.merged({}, {clue: len(box.cells) for clue in box.clues}) for box in boxes
        ]
        self.cost = 0.0

    def merged(self, one: _Scope, other: _Scope) -> _Scope:
        scope = one.copy()
        for clue, cells in other.items():
            inside = scope.pop(clue, 0) + cells
            if inside < self.cells[clue]:
                scope[clue] = inside
        return scope

    def fewest(self, clue: int, inside: int) -> int:
        """The fewest mines that a clue can have among `inside` of its cells."""
        return max(0, self.needs[clue] - (self.cells[clue] - inside))

    def states(self, scope: _Scope) -> float:
        """An upper bound on the states of a part."""
        states = 1.0
        for clue, inside in scope.items():
            states *= min(self.needs[clue], inside) - self.fewest(clue, inside) + 1
        return states


def _best_plan(boxes: list[Box], needs: list[int], meter: Meter) -> _Plan:
    """The cheapest of several greedy plans. More are tried while planning is the lesser cost."""
    before = meter.left
    best: _Plan | None = None
    for attempt in range(_ATTEMPTS):
        ceiling = before * _HOPELESS if best is None else best.cost
        best = _Planner(boxes, needs, attempt, meter).plan(ceiling) or best
        spent = before - meter.left
        if spent * 8 > before or (best is not None and spent > best.cost * 2):
            break
    if best is None:
        raise OverBudget
    return best


class _Planner:
    """Finishes one clue after another, by merging the parts that hold its cells."""

    def __init__(self, boxes: list[Box], needs: list[int], attempt: int, meter: Meter) -> None:
        self.draft = _Plan(boxes, needs)
        self.meter = meter
        self.holders = boxes_by_clue(boxes, len(needs))
        self.sizes = [self.draft.states(scope) for scope in self.draft.scopes]
        random = Random(attempt)
        self.jitter = [1.0 + random.random() for _ in needs]
        # A dense, even tangle is best crossed by one front. Every third attempt tries that.
        self.distance = [-1] * len(needs)
        self.one_front = attempt % 3 == 2
        if self.one_front:
            start = int(random.random() * len(needs))
            end = _reach(start, boxes, self.holders, [-1] * len(needs))[-1]
            _reach(end, boxes, self.holders, self.distance)

    def plan(self, ceiling: float) -> _Plan | None:
        scores = [self._score(clue) for clue in range(len(self.holders))]
        queue = [(score, clue) for clue, score in enumerate(scores)]
        heapify(queue)
        while queue:
            score, clue = heappop(queue)
            if score == scores[clue] and len(self.holders[clue]) > 1:
                for other in self._finish(clue):
                    scores[other] = self._score(other)
                    heappush(queue, (scores[other], other))
                if self.draft.cost >= ceiling:
                    return None
        return self.draft

    def _score(self, clue: int) -> float:
        """Lower is sooner: a small result, and little growth over the largest part merged."""
        scope: _Scope = {}
        largest = 1.0
        for part in self.holders[clue]:
            scope = self.draft.merged(self.draft.scopes[part], scope)
            largest = max(largest, self.sizes[part])
        self.meter.charge(len(self.holders[clue]) * (len(scope) + 2) * _SCOPE_WORK)
        states = self.draft.states(scope)
        if self.one_front:
            return self.distance[clue] + states / (states + largest)
        return states * states / largest * self.jitter[clue]

    def _finish(self, clue: int) -> _Scope:
        draft = self.draft
        parts = [part for _, part in sorted([(self.sizes[p], p) for p in self.holders[clue]])]
        whole = parts[0]
        for part in parts[1:]:
            scope = draft.merged(draft.scopes[part], draft.scopes[whole])
            for old in (whole, part):
                for other in draft.scopes[old]:
                    self.holders[other].remove(old)
            draft.merges.append((whole, part))
            states = draft.states(scope)
            draft.cost += max(states, self.sizes[part]) + self._pairs(whole, part, scope)
            whole = len(draft.scopes)
            draft.scopes.append(scope)
            self.sizes.append(states)
            for other in scope:
                self.holders[other].append(whole)
        return draft.scopes[whole]

    def _pairs(self, one: int, other: int, merged: _Scope) -> float:
        """How many pairs of states agree on the clues that a merge finishes."""
        scope = self.draft.scopes[one]
        finished = {clue: inside for clue, inside in scope.items() if clue not in merged}
        return self.sizes[one] * self.sizes[other] / self.draft.states(finished)


def _reach(start: int, boxes: list[Box], touching: list[list[int]], seen: list[int]) -> list[int]:
    """The unseen clues linked to `start`, nearest first. Their distances go into `seen`."""
    seen[start] = 0
    reached = [start]
    for clue in reached:
        for number in touching[clue]:
            for other in boxes[number].clues:
                if seen[other] < 0:
                    seen[other] = seen[clue] + 1
                    reached.append(other)
    return reached


def _fields(plan: _Plan) -> list[int]:
    """The lowest bit of each clue's field. Clues that never meet share one, for short states."""
    field = [0] * len(plan.needs)
    for at in range(len(plan.merges) - 1, -1, -1):
        one, other = plan.merges[at]
        clues = plan.scopes[one] | plan.scopes[other]
        in_use = sum([field[clue] for clue in clues])
        for clue in clues:
            if not field[clue]:
                field[clue] = free_field(in_use)
                in_use += field[clue]
    return field


def _merge(
    circuit: Circuit,
    plan: _Plan,
    field: list[int],
    tables: list[_Table],
    one: int,
    other: int,
    meter: Meter,
) -> _Table:
    """Pair the states that give each finished clue its need, and leave the others possible."""
    scope = plan.scopes[len(tables)]
    finished = needed = guards = fewest = most = 0
    for clue in plan.scopes[one] | plan.scopes[other]:
        if clue in scope:
            guards += field[clue] << GUARD_BIT
            fewest += field[clue] * plan.fewest(clue, scope[clue])
            most += field[clue] * plan.needs[clue]
        else:
            finished += field[clue] * 15
            needed += field[clue] * plan.needs[clue]
    matching: dict[int, list[tuple[int, Node]]] = {}
    for state, node in tables[one].items():
        matching.setdefault(needed - (state & finished), []).append((state - needed, node))
    table: _Table = {}
    for state, right in tables[other].items():
        matches = matching.get(state & finished, [])
        meter.charge((len(matches) + 1) * EDGE_WORK)
        for rest, left in matches:
            both = state + rest
            if (most + guards - both) & (both + guards - fewest) & guards == guards:
                table[both] = circuit.join(table.get(both), left, right)
    return table
