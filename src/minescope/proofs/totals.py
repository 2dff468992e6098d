"""How many mines some clues can hold.

A set of totals is an int whose bit `n` is set when `n` mines are possible, so zero means that
the clues contradict each other.
"""

from typing import Final

from minescope.board.errors import Contradiction
from minescope.board.grid import Cell
from minescope.proofs.clues import Clue, cells_under
from minescope.solver.budget import Meter, OverBudget
from minescope.solver.circuit import unpack
from minescope.solver.component import Component, Frontier
from minescope.solver.counting import circuit_of

# Setting up a count, in the solver's units.
_CLUE_WORK: Final = 30


class BoundedCounter:
    """Asks the solver's counting about sets of clues, until its budget is spent.

    After that every total is called possible, so that nothing is ever ruled out by mistake.
    """

    def __init__(self, budget: int) -> None:
        self._meter = Meter(budget)
        self.is_spent = False

    def totals(self, clues: list[Clue]) -> int:
        """The totals that the cells under the clues can hold."""
        if any(not 0 <= clue.mines <= len(clue.cells) for clue in clues):
            return 0
        if not self.is_spent:
            try:
                return self._count(clues)
            except Contradiction:
                return 0
            except OverBudget:
                self.is_spent = True
        return any_total(len(cells_under(clues)))

    def _count(self, clues: list[Clue]) -> int:
        self._meter.charge(_CLUE_WORK * len(clues))
        totals = 1
        for component in solver_components(clues, []):
            circuit = circuit_of(component, self._meter)
            root, width = circuit.roots[0], circuit.pass_up()
            layouts = unpack(root.inside, width)
            possible = sum([1 << extra for extra, ways in enumerate(layouts) if ways])
            totals = added(totals, possible << root.least)
        return totals


def solver_components(clues: list[Clue], numbered: list[Cell]) -> list[Component]:
    """Clues in the solver's form, where the `numbered` cells are 0, 1, 2 and so on."""
    numbers = {cell: number for number, cell in enumerate(numbered)}
    frontier = Frontier()
    for at, (_, cells, mines) in enumerate(clues):
        if cells:
            frontier.add_clue(at, mines)
            for cell in sorted(cells):
                frontier.add_cell(numbers.setdefault(cell, len(numbers)))
    return frontier.split()


def any_total(cells: int) -> int:
    """From none to all of some cells."""
    return (2 << cells) - 1


def members(totals: int) -> list[int]:
    return [total for total in range(totals.bit_length()) if totals >> total & 1]


def added(totals: int, parts: int) -> int:
    """Every total plus every part."""
    sums = 0
    for part in members(parts):
        sums |= totals << part
    return sums
