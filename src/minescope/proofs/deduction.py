"""Reasoning as a person does, from one number or two at a time, with each step kept."""

from collections import deque
from collections.abc import Iterable
from sys import maxsize
from typing import NamedTuple

from minescope.board.grid import Cell
from minescope.proofs.clues import Clue, ClueGraph, is_undecided


class Step(NamedTuple):
    """`clues` show that all of `cells` are mines, or all safe. With no cells, the clues clash.

    The clues are reduced by what was known at the time. Of two, the first needs more mines than
    fit outside the second, so it claims the second's. A supposition has no clues. A clash at a
    single clue `is_mine` when the clue wants more mines than it has room for.
    """

    clues: tuple[Clue, ...]
    cells: frozenset[Cell]
    is_mine: bool


class Deduction:
    """All that follows from some clues by reading one number, or comparing two.

    A number that has all its mines makes its other cells safe. One that has just enough cells for
    its mines makes them all mines. Those are the two *simple rules*. The reasoning stops early once
    it has taken `safe_steps` steps that find safe cells.
    """

    def __init__(self, clues: Iterable[Clue], safe_steps: int = maxsize) -> None:
        self._wanted = safe_steps
        self._graph = ClueGraph(clues)
        self._given = {clue.at: clue for clue in self._graph.clues}
        self.reduced = dict(self._given)
        self.steps: list[Step] = []
        self.settled: dict[Cell, int] = {}  # The index of the step that settled each cell.
        self.clashed = False
        self._to_read = deque(self._given)
        self._to_compare = deque(self._given)
        self._compared: dict[Cell, Clue] = {}
        self._run()

    def suppose(self, cell: Cell, is_mine: bool) -> None:
        """Take an unsettled cell to be a mine or safe, and reason on."""
        self._settle((), frozenset([cell]), is_mine)
        self._run()

    def is_mine(self, cell: Cell) -> bool:
        """The verdict on a settled cell."""
        return self.steps[self.settled[cell]].is_mine

    def steps_to(self, cells: Iterable[Cell]) -> list[Step]:
        """The steps that settle some cells, with all they rest on, and concluding no more."""
        return self._trace(list(cells))

    def steps_to_clash(self) -> list[Step]:
        clash = self.steps[-1]
        return [*self._trace(self.premises(clash)), clash]

    def premises(self, step: Step) -> list[Cell]:
        """The earlier settled cells that a step rests on."""
        known = [cell for clue in step.clues for cell in self._given[clue.at].cells - clue.cells]
        if len(step.clues) == 1:
            # Mines make a number's other cells safe, and safe cells make the others mines.
            return [cell for cell in known if self.is_mine(cell) != step.is_mine]
        return known

    def _trace(self, pending: list[Cell]) -> list[Step]:
        needed: dict[int, set[Cell]] = {}
        while pending:
            cell = pending.pop()
            index = self.settled[cell]
            if index not in needed:
                needed[index] = set()
                pending += self.premises(self.steps[index])
            needed[index].add(cell)
        return [
            Step(self.steps[index].clues, frozenset(needed[index]), self.steps[index].is_mine)
            for index in sorted(needed)
        ]

    def _run(self) -> None:
        """Two numbers are compared only when no single number has anything left to say."""
        while not self.clashed and self._wanted > 0 and (self._to_read or self._to_compare):
            if self._to_read:
                self._read(self.reduced[self._to_read.popleft()])
            else:
                self._compare(self.reduced[self._to_compare.popleft()])

    def _read(self, clue: Clue) -> None:
        if not 0 <= clue.mines <= len(clue.cells):
            self._clash((clue,), clue.mines > 0)
        elif clue.cells and not is_undecided(clue):
            self._settle((clue,), clue.cells, clue.mines > 0)

    def _compare(self, clue: Clue) -> None:
        if not clue.cells or self._compared.get(clue.at) is clue:
            return
        for given in self._graph.touching_any(clue.cells):
            other = self.reduced[given.at]
            if self._claim(clue, other) or self._claim(other, clue):
                self._to_compare.append(clue.at)
                return
        self._compared[clue.at] = clue

    def _claim(self, first: Clue, second: Clue) -> bool:
        """Settle the cells that two clues do not share, if the first needs all that they allow."""
        only_first = first.cells - second.cells
        spare = len(only_first) + second.mines - first.mines
        if spare < 0:
            self._clash((first, second), True)
            return True
        if spare > 0 or first.cells == second.cells:
            return False
        self._settle((first, second), only_first, True)
        self._settle((first, second), second.cells - first.cells, False)
        return True

    def _settle(self, clues: tuple[Clue, ...], cells: frozenset[Cell], is_mine: bool) -> None:
        if not cells:
            return
        for cell in cells:
            self.settled[cell] = len(self.steps)
        self.steps.append(Step(clues, cells, is_mine))
        self._wanted -= 0 if is_mine else 1
        for given in self._graph.touching_any(cells):
            clue = self.reduced[given.at]
            rest = clue.cells - cells
            found = len(clue.cells) - len(rest) if is_mine else 0
            self.reduced[clue.at] = Clue(clue.at, rest, clue.mines - found)
            self._to_read.append(clue.at)
            self._to_compare.append(clue.at)

    def _clash(self, clues: tuple[Clue, ...], wants_more: bool) -> None:
        self.steps.append(Step(clues, frozenset(), wants_more))
        self.clashed = True
