"""Constraints, grouped into boxes and then into independent components."""

from minescope.solver import i64, mypyc_attr
from minescope.solver.circuit import Count


@mypyc_attr(acyclic=True)
class Constraint:
    """What the number at the cell `clue` says: exactly `need` of its cells are mines."""

    def __init__(self, clue: int, need: int) -> None:
        self.clue = clue
        self.need = need
        # For `Frontier`:
        self.boxes: list[Box] = []
        self.unplaced: i64 = 0  # How many of them are in no component yet.
        self.place: i64 = -1  # In its component's `needs`.
        self.is_reached = False


@mypyc_attr(acyclic=True)
class Box:
    """Cells that the same clues touch, so that nothing tells them apart.

    `clues` are places in the component's `needs`.
    """

    def __init__(self, cells: list[int], clues: list[int]) -> None:
        self.cells = cells
        self.clues = clues
        self.is_reached = self.is_placed = False  # For `Frontier`.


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


@mypyc_attr(acyclic=True)
class Frontier:
    """Takes constraints, each followed by at least one cell, and is then split once."""

    def __init__(self) -> None:
        self._constraints: list[Constraint] = []
        self._clues_on: dict[int, list[int]] = {}

    def add_clue(self, clue: int, need: int) -> None:
        self._constraints.append(Constraint(clue, need))

    def add_cell(self, cell: int) -> None:
        """One of the last clue's cells."""
        last, clues = len(self._constraints) - 1, self._clues_on.get(cell)
        if clues is None:
            self._clues_on[cell] = [last]
        else:
            clues.append(last)

    def split(self) -> list[Component]:
        """The independent components."""
        constraints = self._constraints
        for cell, clues in self._clues_on.items():
            _join_box(constraints, cell, clues)
        return [
            _component_from(_far_end(start, constraints), constraints)
            for start in constraints
            if not start.is_reached
        ]


def boxes_by_clue(boxes: list[Box], clues: int) -> list[list[int]]:
    """For each clue, the places of the boxes that it touches."""
    touching: list[list[int]] = [[] for _ in range(clues)]
    for number, box in enumerate(boxes):
        for clue in box.clues:
            touching[clue].append(number)
    return touching


def _join_box(constraints: list[Constraint], cell: int, clues: list[int]) -> None:
    for box in constraints[clues[0]].boxes:
        # The first two tests only save comparing the lists.
        if len(box.clues) == len(clues) and box.clues[-1] == clues[-1] and box.clues == clues:
            box.cells.append(cell)
            return
    box = Box([cell], clues)
    for clue in clues:
        constraint = constraints[clue]
        constraint.boxes.append(box)
        constraint.unplaced += 1


def _far_end(start: Constraint, constraints: list[Constraint]) -> Constraint:
    """Reach all the constraints that are linked to `start`, nearest first. Gives the last."""
    start.is_reached = True
    reached = [start]
    for constraint in reached:
        for box in constraint.boxes:
            if not box.is_reached:
                box.is_reached = True
                for clue in box.clues:
                    other = constraints[clue]
                    if not other.is_reached:
                        other.is_reached = True
                        reached.append(other)
    return reached[-1]


def _component_from(end: Constraint, constraints: list[Constraint]) -> Component:
    """Sweep from one end, always finishing the half-finished clue that is closest to done."""
    component = Component([], [], [])
    half_finished = [end]
    while half_finished:
        for box in _pop_closest(half_finished).boxes:
            if box.is_placed:
                continue
            box.is_placed = True
            for at, clue in enumerate(box.clues):
                constraint = constraints[clue]
                constraint.unplaced -= 1
                if constraint.place < 0:
                    constraint.place = len(component.needs)
                    component.clues.append(constraint.clue)
                    component.needs.append(constraint.need)
                    half_finished.append(constraint)
                box.clues[at] = constraint.place
            component.boxes.append(box)
    return component


def _pop_closest(half_finished: list[Constraint]) -> Constraint:
    # Only the latest few are compared: a frontier wider than that is too wide to sweep anyway.
    best: i64 = len(half_finished) - 1
    for at in range(best - 1, max(best - 16, -1), -1):
        if half_finished[at].unplaced < half_finished[best].unplaced:
            best = at
    return half_finished.pop(best)
