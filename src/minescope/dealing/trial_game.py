"""Playing a known layout by single numbers and named patterns, and moving a mine when stuck."""

from random import Random
from typing import Final

from minescope.board.flood import COVERED, FLAG, ZERO
from minescope.board.grid import Neighbours

_OPENED: Final = 0

# Random cells tried for a place in the interior, where a mine changes no number yet seen.
_PROBES: Final = 24


class TrialGame:
    """A game in progress whose mines can still be moved.

    Deductions read only `needs` and `unknown` of open cells, which is what a player sees.
    """

    def __init__(self, width: int, neighbours: Neighbours, is_mine: list[bool]) -> None:
        self.width = width
        self.neighbours = neighbours
        self.is_mine = is_mine
        self.marks = [COVERED] * len(is_mine)
        self.safe_left = len(is_mine)
        self.numbers = [0] * len(is_mine)
        for cell, mine in enumerate(is_mine):
            if mine:
                self.safe_left -= 1
                for near in neighbours[cell]:
                    self.numbers[near] += 1
        self.needs = self.numbers.copy()  # Per cell, the mines around it that are not flagged,
        self.unknown = [len(around) for around in neighbours]  # and the covered cells around it.
        self.changed: list[int] = []  # Clues that the rules have yet to see,
        self.unpaired: list[int] = []  # those that the patterns have yet to see,
        self.stuck: list[int] = []  # and those that neither could use.

    def open(self, cell: int) -> None:
        self._uncover(cell, _OPENED)
        self.safe_left -= 1
        self.changed.append(cell)

    def flag(self, cell: int) -> None:
        self._uncover(cell, FLAG)
        for near in self.neighbours[cell]:
            self.needs[near] -= 1

    def apply_rules(self) -> None:
        """Settle everything that single numbers give away."""
        while self.changed:
            clue = self.changed.pop()
            if not self.is_undecided(clue):
                continue
            if self.needs[clue] == 0:
                for cell in self.covered_around(clue):
                    self.open(cell)
            elif self.needs[clue] == self.unknown[clue]:
                for cell in self.covered_around(clue):
                    self.flag(cell)
            else:
                self.unpaired.append(clue)

    def apply_pattern(self) -> bool:
        """Use one 1-1 or 1-2, if there is one. A 1-2-1 or 1-2-2-1 falls to two of these."""
        while self.unpaired:
            clue = self.unpaired[-1]
            if self.is_undecided(clue):
                for other in self.neighbours[clue]:
                    in_line = other // self.width == clue // self.width or (
                        other % self.width == clue % self.width
                    )
                    if in_line and (self._use_pair(clue, other) or self._use_pair(other, clue)):
                        return True
                self.stuck.append(clue)
            self.unpaired.pop()
        return False

    def switch(self, cell: int) -> None:
        """Take the cell's mine away, or give it one. A cell that was settled stays settled."""
        change = -1 if self.is_mine[cell] else 1
        self.is_mine[cell] = not self.is_mine[cell]
        covered = self.marks[cell] == COVERED
        for near in self.neighbours[cell]:
            self.numbers[near] += change
            if covered:
                self.needs[near] += change
                self.changed.append(near)
        if covered:
            self.safe_left -= change
        else:
            self.marks[cell] = FLAG if self.is_mine[cell] else _OPENED
            self.changed.append(cell)

    def is_undecided(self, cell: int) -> bool:
        """Whether the cell is a clue with covered cells around it."""
        return self.marks[cell] == _OPENED and self.unknown[cell] > 0

    def covered_around(self, cell: int) -> list[int]:
        return [near for near in self.neighbours[cell] if self.marks[near] == COVERED]

    def seen(self) -> str:
        """The cells of the position."""
        shown = [
            ZERO + self.numbers[cell] if mark == _OPENED else mark
            for cell, mark in enumerate(self.marks)
        ]
        return bytes(shown).decode()

    def _uncover(self, cell: int, mark: int) -> None:
        self.marks[cell] = mark
        for near in self.neighbours[cell]:
            self.unknown[near] -= 1
            if self.is_undecided(near):
                self.changed.append(near)

    def _use_pair(self, one: int, other: int) -> bool:
        """When `other` cannot do without the mine of the 1, the 1's other cells are safe."""
        if self.needs[one] != 1 or not 1 <= self.needs[other] <= 2:
            return False
        if self.marks[one] != _OPENED or self.marks[other] != _OPENED:
            return False
        around_one, around_other = self.covered_around(one), self.covered_around(other)
        mines = [cell for cell in around_other if cell not in around_one]
        if len(mines) != self.needs[other] - 1:
            return False
        safe = [cell for cell in around_one if cell not in around_other]
        for cell in mines:
            self.flag(cell)
        for cell in safe:
            self.open(cell)
        return bool(mines or safe)


def move_a_mine(game: TrialGame, first: int, random: Random) -> None:
    """Move one mine away from a dead end, and never into the opening at `first`."""
    target = _new_place(game, first, random)
    if target is not None:
        game.switch(_mine_in_the_way(game, random))
        game.switch(target)


def _mine_in_the_way(game: TrialGame, random: Random) -> int:
    """A mine beside a clue that is stuck. With no such clue, mines wall the safe cells in."""
    clues = game.stuck
    clues += game.unpaired
    game.unpaired.clear()
    while clues:
        at = int(random.random() * len(clues))
        if game.is_undecided(clues[at]):
            mines = [cell for cell in game.covered_around(clues[at]) if game.is_mine[cell]]
            return mines[int(random.random() * len(mines))]
        clues[at] = clues[-1]
        clues.pop()
    cell = int(random.random() * len(game.marks))
    while not (game.marks[cell] == FLAG and game.unknown[cell]):
        cell = (cell + 1) % len(game.marks)
    return cell


def _new_place(game: TrialGame, first: int, random: Random) -> int | None:
    """A safe cell in the interior if one turns up, or else any outside the opening."""
    fallback = None
    for _ in range(_PROBES):
        cell = int(random.random() * len(game.marks))
        if game.is_mine[cell] or cell == first or cell in game.neighbours[first]:
            continue
        fallback = cell
        if game.marks[cell] == COVERED and not _touches_a_clue(game, cell):
            break
    return fallback


def _touches_a_clue(game: TrialGame, cell: int) -> bool:
    return any(game.marks[near] == _OPENED for near in game.neighbours[cell])
