"""Cut a tangled component into patches of neighbouring clues, each small enough to count."""

from typing import Final

from minescope.solver.budget import Meter, OverBudget
from minescope.solver.circuit import Circuit
from minescope.solver.component import Box, Component, boxes_by_clue
from minescope.solver.counting import circuit_of

# A patch that costs more than this, times the square of its clues, is made smaller.
_WORK: Final = 150


class Patch:
    """A circuit over some of a component's boxes, given by their places in it."""

    def __init__(self, boxes: list[int], circuit: Circuit) -> None:
        self.boxes = boxes
        self.circuit = circuit


def cut(component: Component, size: int, first: int) -> list[Patch]:
    """Patches of up to `size` clues, starting at `first`. Every clue lands in exactly one.

    Raises Contradiction if a patch has no layout.
    """
    touching = boxes_by_clue(component.boxes, len(component.needs))
    taken = [False] * len(touching)
    patches: list[Patch] = []
    for start in [*range(first, len(touching)), *range(first)]:
        if not taken[start]:
            clues = _grow(component, touching, taken, start, size)
            patch = _count(component, touching, clues)
            while patch is None:
                clues = clues[: len(clues) * 2 // 3]
                patch = _count(component, touching, clues)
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


def _count(component: Component, touching: list[list[int]], clues: list[int]) -> Patch | None:
    places = list(dict.fromkeys([box for clue in clues for box in touching[clue]]))
    boxes: list[Box] = []
    for place in places:
        box = component.boxes[place]
        boxes.append(Box(box.cells, [clues.index(clue) for clue in box.clues if clue in clues]))
    part = Component(clues, [component.needs[clue] for clue in clues], boxes)
    try:
        circuit = circuit_of(part, Meter((len(clues) ** 2 + 20) * _WORK))
    except OverBudget:
        return None
    circuit.prune()
    return Patch(places, circuit)
