"""Belief propagation: the patches of a component tell each other how likely their boxes are."""

from typing import Final

from minescope.solver.circuit import CHOOSE, Circuit
from minescope.solver.component import Component
from minescope.solver.patch import Patch

# Keeping part of the old message stops loops of patches from oscillating.
_DAMPING: Final = 0.25
_FAINTEST: Final = 1e-9


class Beliefs:
    """A box's belief weighs 0, 1, 2... mines in it: the product of its patches' messages."""

    def __init__(self, component: Component, patches: list[Patch]) -> None:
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
        return moments(self._beliefs[box], weight)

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

    def _heard(self, patch: Patch, messages: list[float], weight: float) -> list[float]:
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


def moments(ways: list[float], weight: float) -> tuple[float, float]:
    """The mean and variance of k, where k has `ways[k]` ways of `weight` to the k each."""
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
    edges = circuit.edges
    inside = leaves + [0.0] * (len(circuit.total) - len(leaves))
    for at in range(0, len(edges), 3):
        inside[edges[at]] += inside[edges[at + 1]] * inside[edges[at + 2]]
    outside = [0.0] * len(inside)
    outside[circuit.root] = 1.0
    for at in range(len(edges) - 3, -1, -3):
        ways, left, right = outside[edges[at]], edges[at + 1], edges[at + 2]
        outside[left] += ways * inside[right]
        outside[right] += ways * inside[left]
    return outside
