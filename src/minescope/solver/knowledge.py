"""What is known about each cell, kept up to date as a game goes on."""

from typing import Final

from minescope.board.errors import NUMBERS_CLASH, Contradiction
from minescope.board.flood import COVERED, FLAG, ZERO
from minescope.board.grid import neighbours
from minescope.solver.component import Component, Constraint, split

UNKNOWN: Final = 0
MINE: Final = 1  # Flagged, or proven.
SAFE: Final = 2  # Proven, and still covered.
OPEN: Final = 3


class Knowledge:
    """Settles the cells that one clue decides, and groups the rest into components.

    A change dissolves only the components that it touches, so the others keep their counts.
    After a Contradiction, the object is of no further use.
    """

    def __init__(self, width: int, height: int) -> None:
        size = width * height
        self.width = width
        self.height = height
        self.neighbours = neighbours(width, height)
        self.marks = bytes([COVERED]) * size
        self.state = [UNKNOWN] * size
        self.unknown = size
        self.mines = 0
        # Per open cell: the mines that it still needs, and the unknown cells around it.
        self.need = [0] * size
        self.room = [0] * size
        self.owner: list[Component | None] = [None] * size
        self._components: dict[int, Component] = {}
        self._decisive: list[int] = []  # Clues whose cells are all safe, or all mines.
        self._loose: list[int] = []  # Clues that belong to no component.
        self._settled: list[int] = []

    def copy(self) -> "Knowledge":
        """One that can move on alone. The two share their components, and so their counts."""
        twin = Knowledge(self.width, self.height)
        twin.marks, twin.unknown, twin.mines = self.marks, self.unknown, self.mines
        twin.state, twin.need, twin.room = self.state.copy(), self.need.copy(), self.room.copy()
        twin.owner, twin._components = self.owner.copy(), self._components.copy()
        twin._loose, twin._settled = self._loose.copy(), self._settled.copy()
        return twin

    def see(self, marks: bytes) -> bool:
        """Take in later marks. Returns False, changing nothing, if they undo an earlier one."""
        fresh = self._differences(marks)
        for cell in fresh:
            if self.marks[cell] != COVERED:
                return False
        self.marks = marks
        has_clues = self.unknown < len(marks)
        for cell in fresh:
            self._learn(cell, MINE if marks[cell] == FLAG else SAFE, has_clues)
        for cell in fresh:
            if marks[cell] != FLAG:
                self._add_clue(cell, marks[cell] - ZERO)
        self._propagate()
        return True

    def settle(self, safe: list[int], mines: list[int]) -> None:
        """Take in cells that were proven some other way."""
        for cell in safe:
            self._learn(cell, SAFE)
        for cell in mines:
            self._learn(cell, MINE)
        self._propagate()

    def settled(self, state: int) -> list[int]:
        """The covered, unflagged cells known to be SAFE, or MINE, in reading order."""
        self._settled = [cell for cell in self._settled if self.marks[cell] == COVERED]
        self._settled.sort()
        return [cell for cell in self._settled if self.state[cell] == state]

    def components(self) -> list[Component]:
        """The frontier, in an order that does not depend on how the position was reached."""
        if self._loose:
            self._loose.sort()
            constraints = [self.constraint(clue) for clue in self._loose if self.room[clue]]
            self._loose = []
            for component in split(constraints):
                self._components[component.clues[0]] = component
                for box in component.boxes:
                    for cell in box.cells:
                        self.owner[cell] = component
        return [self._components[clue] for clue in sorted(self._components)]

    def constraint(self, clue: int) -> Constraint:
        return Constraint(clue, self.unknown_around(clue), self.need[clue])

    def unknown_around(self, cell: int) -> list[int]:
        return [near for near in self.neighbours[cell] if self.state[near] == UNKNOWN]

    def interior(self) -> list[int]:
        """The unknown cells that no clue touches. Call `components` first."""
        return [
            cell
            for cell, state in enumerate(self.state)
            if state == UNKNOWN and self.owner[cell] is None
        ]

    def _differences(self, marks: bytes) -> list[int]:
        seen = self.marks
        cells: list[int] = []
        for start in range(0, len(marks), self.width):
            end = start + self.width
            if marks[start:end] != seen[start:end]:
                for cell in range(start, end):
                    if marks[cell] != seen[cell]:
                        cells.append(cell)
        return cells

    def _learn(self, cell: int, value: int, has_clues: bool = True) -> None:
        state = self.state
        if state[cell] != UNKNOWN:
            if state[cell] != value:
                raise Contradiction(NUMBERS_CLASH)
            return
        state[cell] = value
        self.unknown -= 1
        mine = 1 if value == MINE else 0
        self.mines += mine
        if self.marks[cell] == COVERED:
            self._settled.append(cell)
        if has_clues:
            self._dissolve(cell)
            for near in self.neighbours[cell]:
                if state[near] == OPEN:
                    self._set_clue(near, self.need[near] - mine, self.room[near] - 1)

    def _add_clue(self, cell: int, need: int) -> None:
        state = self.state
        room = 0
        for near in self.neighbours[cell]:
            known = state[near]
            if known == UNKNOWN:
                room += 1
                self._dissolve(near)
            elif known == MINE:
                need -= 1
        state[cell] = OPEN
        if room or need:
            self._set_clue(cell, need, room)
            self._loose.append(cell)

    def _set_clue(self, clue: int, need: int, room: int) -> None:
        if need < 0 or need > room:
            raise Contradiction(NUMBERS_CLASH)
        self.need[clue] = need
        self.room[clue] = room
        if room and (need == 0 or need == room):
            self._decisive.append(clue)

    def _dissolve(self, cell: int) -> None:
        component = self.owner[cell]
        if component is not None:
            del self._components[component.clues[0]]
            self._loose.extend(component.clues)
            for box in component.boxes:
                for member in box.cells:
                    self.owner[member] = None

    def _propagate(self) -> None:
        while self._decisive:
            clue = self._decisive.pop()
            if self.room[clue]:
                value = MINE if self.need[clue] else SAFE
                for near in self.neighbours[clue]:
                    if self.state[near] == UNKNOWN:
                        self._learn(near, value)
