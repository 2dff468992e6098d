"""How a position looks after a guess: what is then safe, and how good the next guess is."""

from minescope.solver.knowledge import OPEN, UNKNOWN, Knowledge
from minescope.solver.suppose import ALMOST_ONE, Case


class Outlook:
    """Only living cells count. A dead one can show just one number, so opening it tells nothing."""

    def __init__(self, knowledge: Knowledge, opened: int, case: Case) -> None:
        self._knowledge = knowledge
        self._opened = opened
        self._decided = {opened}
        interior = 1.0 - case.interior_chance()
        self.best = self.second = interior  # The two highest safeties.
        rivals: list[tuple[float, list[int]]] = []
        for cells, chance in case.chances():
            if chance == 0.0 or chance > ALMOST_ONE:
                self._decided.update(cells)
            if 1.0 - chance > interior and chance <= ALMOST_ONE:
                rivals.append((1.0 - chance, cells))
        riskiest_dead = 1.0
        for safety, cells in rivals:
            for cell in cells:
                if safety <= self.second:
                    break
                if self._is_dead(cell):
                    riskiest_dead = min(riskiest_dead, safety)
                elif safety > self.best:
                    self.best, self.second = safety, self.best
                else:
                    self.second = safety
        if self.best == 0.0:
            self.best = self.second = riskiest_dead

    def _is_dead(self, cell: int) -> bool:
        """A quick test: its undecided neighbours are none, or are all that some clue still has."""
        knowledge = self._knowledge
        around = self._undecided_around(cell, cell)
        if not around:
            return True
        for clue in knowledge.neighbours[cell]:
            if (
                (knowledge.state[clue] == OPEN or clue == self._opened)
                and _touch(clue, around[0], knowledge.width)
                and _touch(clue, around[-1], knowledge.width)
                and self._undecided_around(clue, cell) == around
            ):
                return True
        return False

    def _undecided_around(self, centre: int, besides: int) -> list[int]:
        state = self._knowledge.state
        return [
            cell
            for cell in self._knowledge.neighbours[centre]
            if state[cell] == UNKNOWN and cell != besides and cell not in self._decided
        ]


def _touch(one: int, other: int, width: int) -> bool:
    return -1 <= one // width - other // width <= 1 and -1 <= one % width - other % width <= 1
