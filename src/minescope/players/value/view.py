"""A position as the network sees it: each cell's chance of a mine, the clues, and the fronts.

A *front* is a stretch of frontier whose cells touch each other or share a clue.
"""

from typing import Final

from minescope.solver.knowledge import MINE, OPEN, SAFE, UNKNOWN, Knowledge
from minescope.solver.odds import Odds
from minescope.solver.what_if import ALMOST_ONE, Case

# The other kinds are Knowledge's states, with UNKNOWN left to mean the frontier.
INTERIOR: Final = UNKNOWN - 1


class View:
    """The interior falls into areas of touching cells. A guess shrinks them, but splits none."""

    def __init__(self, knowledge: Knowledge, kind: bytearray, chance: list[float]) -> None:
        self._knowledge = knowledge
        self.width = knowledge.width
        self.height = knowledge.height
        self.neighbours = knowledge.neighbours
        self.kind = kind
        self._chance = chance
        self.frontier: list[int] = []  # Its unknown cells, and those proven safe.
        self.layouts = 1.0
        self.density = 1.0  # The interior's chance of a mine; 1 when there is no interior.
        self.area: list[int] = []  # Per interior cell, a place in `area_sizes`.
        self.area_sizes: list[int] = []
        # The interior cells with each number of neighbours: 3 in a corner, 5 on an edge.
        self.by_neighbours = [0] * 9

    def chance(self, cell: int) -> float:
        return self.density if self.kind[cell] == INTERIOR else self._chance[cell]

    def mines_among(self, cells: list[int]) -> int:
        """For cells that a number has counted: their chances sum to it, but for rounding."""
        mines = 0.5
        for cell in cells:
            mines += self.chance(cell)
        return int(mines)

    def unknown_around(self, cell: int) -> list[int]:
        kind = self.kind
        return [near for near in self.neighbours[cell] if kind[near] <= UNKNOWN]

    def after(self, cell: int, case: Case) -> "View":
        """The view once `cell` is open, with the number that `case` stands for."""
        view = View(self._knowledge, self.kind.copy(), self._chance.copy())
        view.layouts = self.layouts * case.chance
        view.density = case.interior_chance()
        view.area, view.area_sizes = self.area, self.area_sizes.copy()
        view.by_neighbours = self.by_neighbours.copy()
        view._place(cell, OPEN, 0.0)
        view.frontier = [other for other in self.frontier if view.kind[other] == SAFE]
        boxes = case.change.frontier
        for at, chance in enumerate(case.chances()):
            kind = SAFE if chance == 0.0 else MINE if chance > ALMOST_ONE else UNKNOWN
            for other in boxes[at].cells:
                view._place(other, kind, chance)
        return view

    def _place(self, cell: int, kind: int, chance: float) -> None:
        if self.kind[cell] == INTERIOR:
            self.area_sizes[self.area[cell]] -= 1
            self.by_neighbours[len(self.neighbours[cell])] -= 1
        self.kind[cell] = kind
        self._chance[cell] = chance
        if kind in (UNKNOWN, SAFE):
            self.frontier.append(cell)

    def _find_areas(self, interior: list[int]) -> None:
        area = self.area = [-1] * len(self.kind)
        for start in interior:
            if area[start] < 0:
                number = area[start] = len(self.area_sizes)
                cells = [start]
                for cell in cells:
                    self.by_neighbours[len(self.neighbours[cell])] += 1
                    for near in self.neighbours[cell]:
                        if area[near] < 0 and self.kind[near] == INTERIOR:
                            area[near] = number
                            cells.append(near)
                self.area_sizes.append(len(cells))


def view_of(odds: Odds) -> View:
    """Every cell that can be proven must be settled, and the layouts must fit a float."""
    knowledge = odds.knowledge
    view = View(knowledge, knowledge.state.copy(), odds.chance)
    view.frontier = knowledge.settled(SAFE) + odds.components.frontier()
    view.layouts = float(odds.weights.layouts())
    interior = knowledge.interior()
    for cell in interior:
        view.kind[cell] = INTERIOR
        view.density = odds.interior
    view._find_areas(interior)
    return view


class IndexedClue:
    """Exactly `need` of `cells` are mines."""

    def __init__(self, cells: list[int], need: int) -> None:
        self.cells = cells
        self.need = need
        # Set by `overlaps`: how many of the cells asked about are its own, and their mines.
        self.shared = 0
        self.shared_mines = 0.0
        self.asked = 0

    def has(self, cell: int) -> bool:
        for own in self.cells:  # noqa: SIM110 - a plain loop compiles to far less
            if own == cell:
                return True
        return False


class Front:
    def __init__(self) -> None:
        self.cells: list[int] = []
        self.clues: list[IndexedClue] = []
        self.contacts: list[int] = []  # The interior cells beside it.
        self.areas: list[int] = []  # The areas that those belong to.


_NO_CLUES: Final[list[IndexedClue]] = []


class ClueIndex:
    """A view's fronts, and for each cell the clues that touch it."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.clues_on = [_NO_CLUES] * len(view.kind)
        self._asked = 0
        self._seen = bytearray(len(view.kind))
        self.fronts = [self._front_from(cell) for cell in view.frontier if not self._seen[cell]]

    def overlaps(self, cells: list[int]) -> list[IndexedClue]:
        """The clues on any of these cells. Their `shared` figures hold until the next call."""
        self._asked += 1
        clues: list[IndexedClue] = []
        for cell in cells:
            for clue in self.clues_on[cell]:
                if clue.asked != self._asked:
                    clue.asked, clue.shared, clue.shared_mines = self._asked, 0, 0.0
                    clues.append(clue)
                clue.shared += 1
                clue.shared_mines += self.view.chance(cell)
        return clues

    def _front_from(self, start: int) -> Front:
        view, seen = self.view, self._seen
        front = Front()
        front.cells.append(start)
        seen[start] = 1
        for cell in front.cells:
            for near in view.neighbours[cell]:
                if not seen[near]:
                    seen[near] = 1
                    kind = view.kind[near]
                    if kind == INTERIOR:
                        front.contacts.append(near)
                    elif kind == OPEN:
                        self._add_clue(front, view.unknown_around(near))
                    elif kind != MINE:
                        front.cells.append(near)
        for cell in front.contacts:
            seen[cell] = 0  # Another front may touch it too.
            if view.area[cell] not in front.areas:
                front.areas.append(view.area[cell])
        return front

    def _add_clue(self, front: Front, cells: list[int]) -> None:
        clue = IndexedClue(cells, self.view.mines_among(cells))
        if not 0 < clue.need < len(cells):
            return
        front.clues.append(clue)
        for cell in cells:
            if self.clues_on[cell]:
                self.clues_on[cell].append(clue)
            else:
                self.clues_on[cell] = [clue]
            if not self._seen[cell]:
                self._seen[cell] = 1
                front.cells.append(cell)
