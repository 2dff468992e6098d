"""The player that takes the best player's risks, and as few clicks as it can."""

from dataclasses import replace
from functools import partial
from typing import Final

from minescope.board.grid import LARGE_BOARD, block
from minescope.board.layout import Start
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.words import cell_name, counted
from minescope.players.effort import Effort
from minescope.players.move import Move
from minescope.players.prover import BEST_STYLE, Prover, best_style
from minescope.players.reasons import proof_reason
from minescope.players.thrift import WEIGHTS, Thrift
from minescope.solver.analysis import known_total
from minescope.solver.knowledge import MINE, SAFE, UNKNOWN, Knowledge
from minescope.solver.odds import ComponentCounts, Odds

Weights = dict[str, tuple[float, float]]

# On a large board, the best one in this many choices is made, unless a better one is this close.
# More of either saves clicks and costs time.
_CHOICES_PER_TRY: Final = 4
_CLOSE: Final = 2


class EfficientPlayer:
    """Makes one move a turn, since each number that it sees can change the cheapest way on.

    On a large board it makes several, far enough apart that they hardly bear on each other.
    """

    def __init__(
        self, start: Start, budget: int, weights: Weights = WEIGHTS, effort: Effort = "normal"
    ) -> None:
        self._prover = Prover(BEST_STYLE, start, budget)
        self._guesser = Prover(best_style(effort), start, budget)
        self._budget = budget
        self._for_chord = [for_chord for for_chord, _ in weights.values()]
        self._for_open = [for_open for _, for_open in weights.values()]

    def moves(self, position: Position) -> list[Move]:
        knowledge = self._prover.deduce(position)
        if not knowledge.settled(SAFE):
            return self._guess(position, knowledge)
        if self._prover.doubtful(position, knowledge):
            # Such a flag may be wrong, and the best player knows how to go carefully.
            return self._guesser.moves(position)
        thrift = Thrift(knowledge, self._chances(position, knowledge))
        ranked = thrift.ranked(self._for_chord, self._for_open)
        if len(position.cells) <= LARGE_BOARD:
            return self._clicks(position, thrift, ranked[0])[:1]
        chosen = _apart(position, ranked[: 1 + len(ranked) // _CHOICES_PER_TRY])
        return [move for cell in chosen for move in self._clicks(position, thrift, cell)]

    def _clicks(self, position: Position, thrift: Thrift, cell: int) -> list[Move]:
        """Opening a safe cell, or chording a number after the flags that it lacks."""
        row, col = divmod(cell, position.width)
        if position.cells[cell] == COVERED:
            reason = partial(proof_reason, position, cell, self._budget)
            return [Move("open", row, col, False, reason)]
        number = f"the {position.cells[cell]} at {cell_name(row, col)}"
        flags = [self._flag(position, mine, number) for mine in thrift.covered_around(cell, MINE)]
        opens = counted(len(thrift.covered_around(cell, SAFE)), "safe cell")
        text = f"With all its mines flagged, {number} opens {opens}."
        return [*flags, Move("chord", row, col, False, text)]

    def _flag(self, position: Position, mine: int, number: str) -> Move:
        def reason() -> str:
            proof = proof_reason(position, mine, self._budget)
            return f"{proof} The flag is for a chord on {number}."

        return Move("flag", *divmod(mine, position.width), False, reason)

    def _guess(self, position: Position, knowledge: Knowledge) -> list[Move]:
        """The best player's own guess, in the position that it would have: every mine flagged."""
        marks = list(position.cells)
        for cell in knowledge.settled(MINE):
            marks[cell] = FLAG
        flagged = replace(position, cells="".join(marks))
        moves = self._guesser.moves(flagged)
        # Where counting is over budget, a second look can prove more.
        return [move for move in moves if move.action == "open"] or moves

    def _chances(self, position: Position, knowledge: Knowledge) -> list[float]:
        components, total = ComponentCounts(knowledge, self._budget), known_total(position)
        if components.can_weigh():
            return Odds(components, total).chance
        density = (total - knowledge.mines) / knowledge.unknown
        return [density if state == UNKNOWN else float(state == MINE) for state in knowledge.state]


def _apart(position: Position, cells: list[int]) -> list[int]:
    """Each of the cells that is not close to one chosen before it."""
    chosen: list[int] = []
    close: set[int] = set()
    for cell in cells:
        if cell not in close:
            chosen.append(cell)
            close.update(block(position.width, len(position.cells), cell, _CLOSE))
    return chosen
