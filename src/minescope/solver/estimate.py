"""Approximate chances, for positions that the budget cannot count.

A tangled component is cut into patches of neighbouring clues. Each patch is counted exactly, and
patches tell each other how likely the boxes that they share are: belief propagation. The mine total
acts through one weight per mine, tuned until the expected number of mines equals it.
"""

from typing import Final

from minescope.board.errors import Contradiction
from minescope.solver.circuit import CHOOSE
from minescope.solver.component import Component, boxes_by_clue
from minescope.solver.knowledge import UNKNOWN
from minescope.solver.odds import chances_at_density, powers
from minescope.solver.patch import Patch, cut
from minescope.solver.survey import Survey
from minescope.solver.sweep import cells_by_clue
from minescope.solver.weights import TOTAL_CLASHES

_ROUNDS: Final = 30
# Keeping part of the old message stops loops of patches from oscillating.
_DAMPING: Final = 0.25
_FAINTEST: Final = 1e-9
# How close to certain an estimate may come. Cells that one clue settles still rank first and last.
_MARGIN: Final = 1e-4
_SETTLED_MARGIN: Final = 1e-6
# Clues tie boxes together, so their total varies only about this much of what they do one by one.
_TIED_VARIANCE: Final = 0.3


def estimate(survey: Survey, total: int | None, density: float) -> list[float]:
    """Chances strictly between 0 and 1. `density` is used only when there is no total."""
    knowledge = survey.knowledge
    clues = sum([len(component.needs) for component in survey.tangled])
    beliefs = [_Beliefs(component, clues) for component in survey.tangled]
    mines = 0
    if total is not None:
        mines = total - knowledge.mines
        _check_total(survey, mines)
        density = (mines + 0.5) / (knowledge.unknown + 1)
    weight = density / (1 - density)
    for _ in range(_ROUNDS):
        for belief in beliefs:
            belief.exchange(weight)
        if total is not None:
            weight = _closer_weight(survey, beliefs, weight, mines)

    chance = chances_at_density(survey, weight / (1 + weight))
    for belief in beliefs:
        for at, box in enumerate(belief.component.boxes):
            for cell in box.cells:
                chance[cell] = _moments(belief.of_box(at, weight))[0] / len(box.cells)
    for cell, value in enumerate(chance):
        margin = _MARGIN if knowledge.state[cell] == UNKNOWN else _SETTLED_MARGIN
        chance[cell] = min(max(value, margin), 1 - margin)
    return chance


class _Beliefs:
    """The messages between the patches of one component."""

    def __init__(self, component: Component, tangled_clues: int) -> None:
        self.component = component
        self.patches = cut(component, tangled_clues)
        # Per box, what each patch that holds it says about 0, 1, 2... mines there.
        self.inbox: list[list[list[float]]] = [[] for _ in component.boxes]
        self.outbox: list[list[list[float]]] = []
        for patch in self.patches:
            self.outbox.append([[1.0] * (size + 1) for size in patch.circuit.sizes])
            for box, message in zip(patch.boxes, self.outbox[-1], strict=True):
                self.inbox[box].append(message)

    def of_box(self, box: int, weight: float, without: list[float] | None = None) -> list[float]:
        belief: list[float] = []
        power = 1.0
        for mines, ways in enumerate(CHOOSE[len(self.component.boxes[box].cells)]):
            value = ways * power
            for message in self.inbox[box]:
                if message is not without:
                    value *= message[mines]
            belief.append(value)
            power *= weight
        return belief

    def exchange(self, weight: float) -> None:
        for patch, messages in zip(self.patches, self.outbox, strict=True):
            leaves = [1.0]
            for box, message in zip(patch.boxes, messages, strict=True):
                belief = self.of_box(box, weight, message)
                top = max(belief)
                leaves.extend([value / top for value in belief])
            outside = _outside(patch, leaves)
            for leaf, message in zip(patch.circuit.first_leaf, messages, strict=True):
                top = max(outside[leaf : leaf + len(message)])
                if top > 0:
                    for mines, old in enumerate(message):
                        new = max(outside[leaf + mines] / top, _FAINTEST)
                        message[mines] = _DAMPING * old + (1 - _DAMPING) * new


def _outside(patch: Patch, leaves: list[float]) -> list[float]:
    """Per node, the weight of the ways to complete it."""
    edges = patch.circuit.edges
    nodes = len(patch.circuit.total)
    inside = leaves + [0.0] * (nodes - len(leaves))
    for at in range(0, len(edges), 3):
        inside[edges[at]] += inside[edges[at + 1]] * inside[edges[at + 2]]
    outside = [0.0] * nodes
    outside[patch.circuit.root] = 1.0
    for at in range(len(edges) - 3, -1, -3):
        ways, left, right = outside[edges[at]], edges[at + 1], edges[at + 2]
        outside[left] += ways * inside[right]
        outside[right] += ways * inside[left]
    return outside


def _closer_weight(survey: Survey, beliefs: list[_Beliefs], weight: float, mines: int) -> float:
    """One Newton step towards the weight at which `mines` are expected."""
    expected = survey.interior_cells * weight / (1 + weight)
    variance = expected / (1 + weight) + _FAINTEST
    mine, safe = weight.as_integer_ratio()
    for count in survey.counts:
        scale = powers(mine, safe, len(count.layouts))
        ways = [layouts * power for layouts, power in zip(count.layouts, scale, strict=True)]
        top = max(ways)
        mean, spread = _moments([some / top for some in ways])
        expected += count.least + mean
        variance += spread
    for belief in beliefs:
        for box in range(len(belief.inbox)):
            mean, spread = _moments(belief.of_box(box, weight))
            expected += mean
            variance += spread * _TIED_VARIANCE
    step = min(abs(mines - expected) / variance, 1.0)
    return weight * (1 + step) if mines > expected else weight / (1 + step)


def _moments(weights: list[float]) -> tuple[float, float]:
    whole = first = second = 0.0
    for value, weight in enumerate(weights):
        whole += weight
        first += weight * value
        second += weight * value * value
    mean = first / whole
    return mean, max(second / whole - mean * mean, 0.0)


def _check_total(survey: Survey, mines: int) -> None:
    fewest, most = 0, survey.interior_cells
    for count in survey.counts:
        fewest += count.least
        most += count.least + len(count.layouts) - 1
    for component in survey.tangled:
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
