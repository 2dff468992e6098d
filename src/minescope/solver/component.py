"""Constraints, grouped into boxes and then into independent components."""

from minescope.solver import mypyc_attr
from minescope.solver.circuit import Count


@mypyc_attr(acyclic=True)
class Constraint:
    """What the number at the cell `clue` says: exactly `need` of `cells` are mines."""

    def __init__(self, clue: int, cells: list[int], need: int) -> None:
        self.clue = clue
        self.cells = cells
        self.need = need


@mypyc_attr(acyclic=True)
class Box:
    """Cells that the same clues touch, so that nothing tells them apart.

    `clues` are places in the component's `needs`.
    """

    def __init__(self, cells: list[int], clues: list[int]) -> None:
        self.cells = cells
        self.clues = clues


@mypyc_attr(acyclic=True)
class Component:
    """Boxes linked by shared clues, in an order that is cheap to sweep."""

    def __init__(self, clues: list[int], needs: list[int], boxes: list[Box]) -> None:
        self.clues = clues
        self.needs = needs
        self.boxes = boxes
        self.count: Count | None = None
        self.failure = (-1, 0)  # The work allowed and spent when counting last ran out.

    def cells(self) -> list[int]:
        return [cell for box in self.boxes for cell in box.cells]


def split(constraints: list[Constraint]) -> list[Component]:
    """The independent components. Every constraint must have at least one cell."""
    boxes = _boxes(constraints)
    touching = boxes_by_clue(boxes, len(constraints))
    seen = [-1] * len(constraints)
    placed = [False] * len(boxes)
    unplaced = [len(some) for some in touching]
    place = [-1] * len(constraints)
    components: list[Component] = []
    for start in range(len(constraints)):
        if seen[start] >= 0:
            continue
        # Sweep from one end, always finishing the half-finished clue that is closest to done.
        end = reach(start, boxes, touching, seen)[-1]
        component = Component([], [], [])
        half_finished = [end]
        while half_finished:
            for number in touching[_pop_closest(half_finished, unplaced)]:
                if placed[number]:
                    continue
                placed[number] = True
                box = boxes[number]
                for at, clue in enumerate(box.clues):
                    unplaced[clue] -= 1
                    if place[clue] < 0:
                        place[clue] = len(component.needs)
                        component.clues.append(constraints[clue].clue)
                        component.needs.append(constraints[clue].need)
                        half_finished.append(clue)
                    box.clues[at] = place[clue]
                component.boxes.append(box)
        components.append(component)
    return components


def boxes_by_clue(boxes: list[Box], clues: int) -> list[list[int]]:
    """For each clue, the places of the boxes that it touches."""
    touching: list[list[int]] = [[] for _ in range(clues)]
    for number, box in enumerate(boxes):
        for clue in box.clues:
            touching[clue].append(number)
    return touching


def reach(start: int, boxes: list[Box], touching: list[list[int]], seen: list[int]) -> list[int]:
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


def _boxes(constraints: list[Constraint]) -> list[Box]:
    clues_on: dict[int, list[int]] = {}
    for clue, constraint in enumerate(constraints):
        for cell in constraint.cells:
            clues = clues_on.get(cell)
            if clues is None:
                clues_on[cell] = [clue]
            else:
                clues.append(clue)
    boxes: list[Box] = []
    for cell, clues in clues_on.items():
        _join_box(boxes, cell, clues)
    return boxes


def _join_box(boxes: list[Box], cell: int, clues: list[int]) -> None:
    # Cells come in the order of their first clues, so only the latest boxes can match.
    for box in reversed(boxes):
        if box.clues[0] != clues[0]:
            break
        if box.clues == clues:
            box.cells.append(cell)
            return
    boxes.append(Box([cell], clues))


def _pop_closest(half_finished: list[int], unplaced: list[int]) -> int:
    # Only the latest few are compared: a frontier wider than that is too wide to sweep anyway.
    best = len(half_finished) - 1
    for at in range(best - 1, max(best - 16, -1), -1):
        if unplaced[half_finished[at]] < unplaced[half_finished[best]]:
            best = at
    return half_finished.pop(best)
