"""What is known about each cell, kept up to date as a game goes on."""

from collections import deque
from typing import Final

from minescope.board.errors import NUMBERS_CLASH, Contradiction
from minescope.board.flood import COVERED, FLAG, ZERO
from minescope.board.grid import neighbours
from minescope.solver import i64
from minescope.solver.component import Component, Frontier
from minescope.solver.first_look import BESIDE_FULL, CLOSED, FLAGGED, FULL, first_look

UNKNOWN: Final = 1
MINE: Final = 2  # Flagged, or proven.
SAFE: Final = 3  # Proven, and still covered.
OPEN: Final = 4
_UNREAD: Final = 5  # Open, and about to be added as a clue.


def _first_state(look: int) -> int:
    if look & CLOSED:
        return MINE if look & (FLAGGED | BESIDE_FULL) else UNKNOWN
    return OPEN if look & FULL else _UNREAD


_FIRST_STATES: Final = bytes([_first_state(look) for look in range(256)])
_ONE_COVERED: Final = bytes([COVERED])
_ONE_UNKNOWN: Final = bytes([UNKNOWN])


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
        self.marks = _ONE_COVERED * size
        self.state = bytearray(_ONE_UNKNOWN * size)
        self.unknown = size
        self.mines = 0
        self.trusts_flags = False  # Whether a flag was planted on a cell that was not proven yet.
        # Per open cell: the mines that it still needs, and the unknown cells around it.
        self.need = bytearray(size)
        self.room = bytearray(size)
        self.owner: list[Component | None] = [None] * size
        self._components: dict[int, Component] = {}
        self._decisive: list[int] = []  # Clues whose cells are all safe, or all mines.
        self._loose: list[int] = []  # Clues that belong to no component.
        self._settled: list[int] | None = None  # Kept up once it has been asked for.

    def copy(self) -> "Knowledge":
        """One that can move on alone. The two share their components, and so their counts."""
        twin = Knowledge(self.width, self.height)
        twin.marks, twin.unknown, twin.mines = self.marks, self.unknown, self.mines
        twin.trusts_flags = self.trusts_flags
        twin.state, twin.need, twin.room = self.state.copy(), self.need.copy(), self.room.copy()
        twin.owner, twin._components = self.owner.copy(), self._components.copy()
        twin._loose = self._loose.copy()
        twin._settled = None if self._settled is None else self._settled.copy()
        return twin

    def see(self, marks: bytes) -> bool:
        """Take in later marks. Returns False, changing nothing, if they undo an earlier one."""
        if self.unknown == len(marks):
            self.start_from(marks)
            return True
        fresh = self._additions(marks)
        if fresh is None:
            return False
        self.marks = marks
        for cell in fresh:
            if marks[cell] == FLAG and self.state[cell] == UNKNOWN:
                self.trusts_flags = True
            self._learn(cell, MINE if marks[cell] == FLAG else SAFE)
        for cell in fresh:
            if marks[cell] != FLAG:
                for near in self.neighbours[cell]:
                    self._dissolve(near)
                self._add_clue(cell, marks[cell] - ZERO)
        self._propagate()
        return True

    def start_from(self, marks: bytes) -> None:
        """Forget everything, and take in these marks."""
        for component in self._components.values():
            self._disown(component)
        self._components, self._loose, self._settled = {}, [], None
        self.need, self.room = bytearray(len(marks)), bytearray(len(marks))
        states = first_look(self.width, marks).translate(_FIRST_STATES)
        self.marks, self.state, self.trusts_flags = marks, bytearray(states), FLAG in marks
        unknown: i64 = 0
        mines: i64 = 0
        for cell in range(i64(len(states))):
            state: i64 = states[cell]
            unknown += state == UNKNOWN
            mines += state == MINE
            if state == _UNREAD:
                self._add_clue(cell, marks[cell] - ZERO)
        self.unknown, self.mines = unknown, mines
        self._propagate()

    def settle(self, safe: list[int], mines: list[int]) -> None:
        """Take in cells that were proven some other way."""
        for cell in safe:
            self._learn(cell, SAFE)
        for cell in mines:
            self._learn(cell, MINE)
        self._propagate()

    def settled(self, state: int) -> list[int]:
        """The covered, unflagged cells known to be SAFE, or MINE, in reading order."""
        if self._settled is None:
            self._settled = [cell for cell in range(len(self.marks)) if self._is_settled(cell)]
        self._settled = [cell for cell in self._settled if self.marks[cell] == COVERED]
        self._settled.sort()
        return [cell for cell in self._settled if self.state[cell] == state]

    def components(self) -> list[Component]:
        """The frontier, in an order that does not depend on how the position was reached."""
        if self._loose:
            frontier, state = Frontier(), self.state
            self._loose.sort()
            for clue in self._loose:
                if self.room[clue]:
                    frontier.add_clue(clue, self.need[clue])
                    for near in self.neighbours[clue]:
                        if state[near] == UNKNOWN:
                            frontier.add_cell(near)
            self._loose = []
            for component in frontier.split():
                self._components[component.clues[0]] = component
                for box in component.boxes:
                    for cell in box.cells:
                        self.owner[cell] = component
        return [self._components[clue] for clue in sorted(self._components)]

    def unknown_around(self, cell: int) -> list[int]:
        return [near for near in self.neighbours[cell] if self.state[near] == UNKNOWN]

    def interior(self) -> list[int]:
        """The unknown cells that no clue touches. Call `components` first."""
        state, owner = self.state, self.owner
        return [
            cell for cell in range(len(state)) if state[cell] == UNKNOWN and owner[cell] is None
        ]

    def _is_settled(self, cell: int) -> bool:
        return self.state[cell] != UNKNOWN and self.marks[cell] == COVERED

    def _additions(self, marks: bytes) -> list[int] | None:
        """The cells that were covered and are no longer; None if any other mark has changed."""
        seen = self.marks
        cells: list[int] = []
        for start in range(0, len(marks), self.width):
            end = start + self.width
            if marks[start:end] != seen[start:end]:
                for cell in range(start, end):
                    if marks[cell] != seen[cell]:
                        if seen[cell] != COVERED:
                            return None
                        cells.append(cell)
        return cells

    def _learn(self, cell: int, value: int) -> None:
        state, needs, rooms = self.state, self.need, self.room
        if state[cell] != UNKNOWN:
            if state[cell] != value:
                raise Contradiction(NUMBERS_CLASH)
            return
        state[cell] = value
        self.unknown -= 1
        mine = 1 if value == MINE else 0
        self.mines += mine
        if self._settled is not None and self.marks[cell] == COVERED:
            self._settled.append(cell)
        self._dissolve(cell)
        for clue in self.neighbours[cell]:
            room = rooms[clue] - 1
            if room >= 0:
                need = needs[clue] - mine
                if need < 0 or need > room:
                    raise Contradiction(NUMBERS_CLASH)
                needs[clue], rooms[clue] = need, room
                if room and need == (0 if mine else room):
                    self._decisive.append(clue)

    def _add_clue(self, cell: int, need: i64) -> None:
        """The cells around it must belong to no component."""
        state = self.state
        room: i64 = 0
        for near in self.neighbours[cell]:
            known: i64 = state[near]
            room += known == UNKNOWN
            need -= known == MINE
        state[cell] = OPEN
        if need < 0 or need > room:
            raise Contradiction(NUMBERS_CLASH)
        if room:
            self.need[cell], self.room[cell] = need, room
            (self._loose if 0 < need < room else self._decisive).append(cell)

    def _dissolve(self, cell: int) -> None:
        component = self.owner[cell]
        if component is not None:
            del self._components[component.clues[0]]
            self._loose.extend(component.clues)
            self._disown(component)

    def _disown(self, component: Component) -> None:
        for box in component.boxes:
            for cell in box.cells:
                self.owner[cell] = None

    def _propagate(self) -> None:
        while self._decisive:
            clue = self._decisive.pop()
            if self.room[clue]:
                value = MINE if self.need[clue] else SAFE
                for near in self.neighbours[clue]:
                    if self.state[near] == UNKNOWN:
                        self._learn(near, value)


def knowledge_after(last: deque[Knowledge], width: int, height: int, marks: bytes) -> Knowledge:
    """The last position's knowledge moved on to these marks, or begun again from them."""
    try:
        knowledge = last.pop()  # Taken, not borrowed, so that threads never share it.
        if (knowledge.width, knowledge.height) == (width, height):
            if not knowledge.see(marks):
                knowledge.start_from(marks)
            return knowledge
    except IndexError:
        pass
    knowledge = Knowledge(width, height)
    knowledge.see(marks)
    return knowledge
