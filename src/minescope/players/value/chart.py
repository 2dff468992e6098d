"""A view's clues, and its fronts: the stretches of frontier whose cells touch or share a clue."""

from typing import Final

from minescope.players.value.view import INTERIOR, View
from minescope.solver.knowledge import MINE, OPEN


class Clue:
    """Exactly `need` of `cells` are mines."""

    def __init__(self, cells: list[int], need: int) -> None:
        self.cells = cells
        self.need = need
        # Set by `Chart.overlaps`: how many of the cells asked about are its own, and their mines.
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
        self.clues: list[Clue] = []
        self.contacts: list[int] = []  # The interior cells beside it.
        self.areas: list[int] = []  # The areas that those belong to.


_NO_CLUES: Final[list[Clue]] = []


class Chart:
    def __init__(self, view: View) -> None:
        self.view = view
        self.clues_on = [_NO_CLUES] * len(view.kind)
        self._asked = 0
        self._seen = [False] * len(view.kind)
        self.fronts = [self._front_from(cell) for cell in view.frontier if not self._seen[cell]]

    def overlaps(self, cells: list[int]) -> list[Clue]:
        """The clues on any of these cells. Their `shared` figures hold until the next call."""
        self._asked += 1
        clues: list[Clue] = []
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
        seen[start] = True
        for cell in front.cells:
            for near in view.neighbours[cell]:
                if not seen[near]:
                    seen[near] = True
                    kind = view.kind[near]
                    if kind == INTERIOR:
                        front.contacts.append(near)
                    elif kind == OPEN:
                        self._add_clue(front, view.unknown_around(near))
                    elif kind != MINE:
                        front.cells.append(near)
        for cell in front.contacts:
            seen[cell] = False  # Another front may touch it too.
            if view.area[cell] not in front.areas:
                front.areas.append(view.area[cell])
        return front

    def _add_clue(self, front: Front, cells: list[int]) -> None:
        clue = Clue(cells, self.view.mines_among(cells))
        if not 0 < clue.need < len(cells):
            return
        front.clues.append(clue)
        for cell in cells:
            if self.clues_on[cell]:
                self.clues_on[cell].append(clue)
            else:
                self.clues_on[cell] = [clue]
            if not self._seen[cell]:
                self._seen[cell] = True
                front.cells.append(cell)
