"""Approximate chances, for positions that the budget cannot count.

A tangled component is cut into patches of neighbouring clues. Each patch is counted exactly, and
patches tell each other how likely the boxes that they share are: belief propagation. The mine total
acts through one weight per mine, tuned until the expected number of mines equals it.
"""

from typing import Final

from minescope.board.errors import TOTAL_CLASHES, Contradiction
from minescope.solver import give_way
from minescope.solver.budget import Meter, OverBudget
from minescope.solver.circuit import CHOOSE, Circuit
from minescope.solver.component import Box, Component, boxes_by_clue
from minescope.solver.counting import circuit_of
from minescope.solver.knowledge import UNKNOWN
from minescope.solver.odds import ComponentCounts, chances_at_density, mine_range, powers, ratio
from minescope.solver.sweep import cells_by_clue

# Each row is (most tangled clues, clues in a patch, cuts to average, rounds of messages). A larger
# tangle gets less of the last three, which costs accuracy but keeps the time about the same.
_PATCH_SIZES: Final = [(150, 36, 4, 16), (400, 24, 2, 16), (1500, 8, 1, 16), (4000, 3, 1, 12)]
_SMALLEST_PATCHES: Final = (1, 1, 8)
# A box that a cut runs through is known less well than one inside a patch.
_TRUST_ON_A_CUT: Final = 0.2
# How close to certain an estimate may come. Cells that one clue settles still rank first and last.
_MARGIN: Final = 1e-4
_SETTLED_MARGIN: Final = 1e-6
# When one box gains a mine, a clue makes another lose one. So the variance of the boxes' total is
# only about this share of the sum of their variances.
_TIED_VARIANCE: Final = 0.3

# A patch that costs more than this, times the square of its clues, is made smaller.
_PATCH_WORK: Final = 150

# Keeping part of the old message stops loops of patches from oscillating.
_DAMPING: Final = 0.25
_FAINTEST: Final = 1e-9


def estimate(components: ComponentCounts, total: int | None, density: float) -> list[float]:
    """Chances strictly between 0 and 1. `density` is used only when there is no total."""
    knowledge = components.knowledge
    size, cuts, rounds = _patch_sizes(
        sum([len(component.needs) for component in components.tangled])
    )
    beliefs = [
        _Beliefs(component, _cut(component, size, len(component.needs) * number // cuts))
        for component in components.tangled
        for number in range(cuts)
    ]
    mines = 0
    if total is not None:
        mines = total - knowledge.mines
        _check_total(components, mines)
        density = (mines + 0.5) / (knowledge.unknown + 1)
    weight = density / (1 - density)
    for _ in range(rounds):
        give_way()
        for belief in beliefs:
            belief.exchange(weight)
        if total is not None:
            weight = _closer_weight(components, beliefs, cuts, weight, mines)
            density = weight / (1 + weight)

    chance = chances_at_density(components, density)
    for first in range(0, len(beliefs), cuts):
        _fill_average(chance, beliefs[first : first + cuts], weight)
    for cell, value in enumerate(chance):
        margin = _MARGIN if knowledge.state[cell] == UNKNOWN else _SETTLED_MARGIN
        chance[cell] = min(max(value, margin), 1 - margin)
    return chance


def _patch_sizes(clues: int) -> tuple[int, int, int]:
    for most, size, cuts, rounds in _PATCH_SIZES:
        if clues <= most:
            return size, cuts, rounds
    return _SMALLEST_PATCHES


class _Patch:
    """A circuit over some of a component's boxes, given by their places in it."""

    def __init__(self, boxes: list[int], circuit: Circuit) -> None:
        self.boxes = boxes
        self.circuit = circuit


def _cut(component: Component, size: int, first: int) -> list[_Patch]:
    """Patches of up to `size` clues, starting at `first`. Every clue lands in exactly one.

    Raises Contradiction if a patch has no layout.
    """
    touching = boxes_by_clue(component.boxes, len(component.needs))
    taken = [False] * len(touching)
    patches: list[_Patch] = []
    for start in [*range(first, len(touching)), *range(first)]:
        if not taken[start]:
            clues = _grow(component, touching, taken, start, size)
            patch = _count_patch(component, touching, clues)
            while patch is None:
                clues = clues[: len(clues) * 2 // 3]
                patch = _count_patch(component, touching, clues)
            for clue in clues:
                taken[clue] = True
            patches.append(patch)
    return patches


def _grow(
    component: Component, touching: list[list[int]], taken: list[bool], start: int, size: int
) -> list[int]:
    """Add the free clue that shares the most boxes with those so far: the tightest loops first."""
    clues = [start]
    shared: dict[int, int] = {}
    while len(clues) < size:
        for box in touching[clues[-1]]:
            for other in component.boxes[box].clues:
                if not taken[other] and other not in clues:
                    shared[other] = shared.get(other, 0) + 1
        if not shared:
            break
        clues.append(max(shared, key=shared.__getitem__))
        del shared[clues[-1]]
    return clues


def _count_patch(
    component: Component, touching: list[list[int]], clues: list[int]
) -> _Patch | None:
    places = list(dict.fromkeys([box for clue in clues for box in touching[clue]]))
    boxes: list[Box] = []
    for place in places:
        box = component.boxes[place]
        boxes.append(Box(box.cells, [clues.index(clue) for clue in box.clues if clue in clues]))
    part = Component(clues, [component.needs[clue] for clue in clues], boxes)
    try:
        circuit = circuit_of(part, Meter((len(clues) ** 2 + 20) * _PATCH_WORK))
    except OverBudget:
        return None
    circuit.prune()
    return _Patch(places, circuit)


class _Beliefs:
    """What the patches of one component have so far agreed about its boxes.

    A box's belief is a weight for 0, 1, 2... mines in it: the product of its patches' messages.
    """

    def __init__(self, component: Component, patches: list[_Patch]) -> None:
        self.component = component
        self.patches = patches
        self.holders = [0] * len(component.boxes)  # How many patches each box is in.
        for patch in patches:
            for box in patch.boxes:
                self.holders[box] += 1
        self._beliefs = [[float(n) for n in CHOOSE[len(box.cells)]] for box in component.boxes]
        self._messages = [[1.0] * patch.circuit.leaves for patch in patches]

    def moments_of(self, box: int, weight: float) -> tuple[float, float]:
        """The mean and variance of the mines in a box, when each mine counts `weight` times."""
        return _moments(self._beliefs[box], weight)

    def exchange(self, weight: float) -> None:
        """Each patch in turn hears the others, and updates what it says."""
        for at, patch in enumerate(self.patches):
            messages = self._messages[at]
            outside = _outside(patch.circuit, self._heard(patch, messages, weight))
            leaf = 1
            for box in patch.boxes:
                belief = self._beliefs[box]
                whole = 0.0
                for mines in range(len(belief)):
                    whole += outside[leaf + mines]
                for mines in range(len(belief) if whole else 0):
                    old = messages[leaf + mines]
                    said = outside[leaf + mines] / whole + _FAINTEST
                    messages[leaf + mines] = new = _DAMPING * old + (1 - _DAMPING) * said
                    belief[mines] *= new / old
                leaf += len(belief)

    def _heard(self, patch: _Patch, messages: list[float], weight: float) -> list[float]:
        """Per leaf, its box's belief without this patch's own message."""
        leaves = [1.0]
        for box in patch.boxes:
            first = len(leaves)
            power, whole = 1.0, 0.0
            for belief in self._beliefs[box]:
                value = belief * power / messages[len(leaves)]
                leaves.append(value)
                whole += value
                power *= weight
            for leaf in range(first, len(leaves)):
                leaves[leaf] /= whole
        return leaves


def _moments(ways: list[float], weight: float) -> tuple[float, float]:
    """The mean and variance of a mine count, where k mines weigh `ways[k] * weight**k`."""
    whole = first = second = 0.0
    power = 1.0
    for k in range(len(ways)):
        value = ways[k] * power
        whole += value
        first += value * k
        second += value * k * k
        power *= weight
    mean = first / whole
    return mean, max(second / whole - mean * mean, 0.0)


def _outside(circuit: Circuit, leaves: list[float]) -> list[float]:
    """Per node, the weight of the ways to complete it."""
    inside = leaves + [0.0] * (len(circuit.nodes) - len(leaves))
    for edge in circuit.edges:
        inside[edge.node.number] += inside[edge.left.number] * inside[edge.right.number]
    outside = [0.0] * len(inside)
    outside[circuit.roots[0].number] = 1.0
    for edge in reversed(circuit.edges):
        ways, left, right = outside[edge.node.number], edge.left.number, edge.right.number
        outside[left] += ways * inside[right]
        outside[right] += ways * inside[left]
    return outside


def _fill_average(chance: list[float], cuts: list[_Beliefs], weight: float) -> None:
    for at, box in enumerate(cuts[0].component.boxes):
        mines = whole = 0.0
        for beliefs in cuts:
            trust = 1.0 if beliefs.holders[at] == 1 else _TRUST_ON_A_CUT
            mines += trust * beliefs.moments_of(at, weight)[0]
            whole += trust
        for cell in box.cells:
            chance[cell] = mines / whole / len(box.cells)


def _closer_weight(
    components: ComponentCounts, beliefs: list[_Beliefs], cuts: int, weight: float, mines: int
) -> float:
    """One Newton step towards the weight at which `mines` are expected."""
    expected = components.interior_cells * weight / (1 + weight)
    variance = expected / (1 + weight) + _MARGIN
    mine, safe = weight.as_integer_ratio()
    for count in components.counts:
        scale = powers(mine, safe, len(count.layouts))
        ways = [layouts * scale[k] for k, layouts in enumerate(count.layouts)]
        top = max(ways)
        mean, spread = _moments([ratio(some, top) for some in ways], 1.0)
        expected += count.least + mean
        variance += spread
    for belief in beliefs:
        for box in range(len(belief.holders)):
            mean, spread = belief.moments_of(box, weight)
            expected += mean / cuts
            variance += spread * _TIED_VARIANCE / cuts
    step = min(abs(mines - expected) / variance, 1.0)
    return weight * (1 + step) if mines > expected else weight / (1 + step)


def _check_total(components: ComponentCounts, mines: int) -> None:
    fewest, most = mine_range(components.counts)
    most += components.interior_cells
    for component in components.tangled:
        cells = cells_by_clue(component.boxes, len(component.needs))
        safe = [size - need for size, need in zip(cells, component.needs, strict=True)]
        fewest += _at_least(component, component.needs)
        most += sum([len(box.cells) for box in component.boxes]) - _at_least(component, safe)
    if not fewest <= mines <= most:
        raise Contradiction(TOTAL_CLASHES)


def _at_least(component: Component, amounts: list[int]) -> int:
    """A lower bound on the whole: the amounts of clues that share no cell add up."""
    touching = boxes_by_clue(component.boxes, len(amounts))
    taken: set[int] = set()
    bound = 0
    for amount, clue in sorted([(amount, clue) for clue, amount in enumerate(amounts)])[::-1]:
        if taken.isdisjoint(touching[clue]):
            taken.update(touching[clue])
            bound += amount
    return bound
