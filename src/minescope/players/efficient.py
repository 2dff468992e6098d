"""The player that takes the best player's risks, and as few clicks as it can."""

from dataclasses import replace
from functools import partial

from minescope.board.layout import Start
from minescope.board.position import FLAG, Position
from minescope.board.words import cell_name, counted
from minescope.players.effort import Effort
from minescope.players.move import Move
from minescope.players.prover import BEST_STYLE, Prover, best_style
from minescope.players.reasons import proof_reason
from minescope.players.thrift import WEIGHTS, Thrift
from minescope.solver.analysis import known_total
from minescope.solver.deduce import unproven_without_flags
from minescope.solver.knowledge import MINE, OPEN, SAFE, UNKNOWN, Knowledge
from minescope.solver.odds import ComponentCounts, Odds

Weights = dict[str, tuple[float, float]]


class EfficientPlayer:
    """Makes one move a turn, since each number that it sees can change the cheapest way on."""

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
        if self._trusts_a_flag(position, knowledge):
            # Such a flag may be wrong, and the best player knows how to go carefully.
            return self._guesser.moves(position)
        thrift = Thrift(knowledge, self._chances(position, knowledge))
        cell = thrift.best(self._for_chord, self._for_open)
        row, col = divmod(cell, position.width)
        if knowledge.state[cell] != OPEN:
            return [
                Move("open", row, col, False, partial(proof_reason, position, cell, self._budget))
            ]
        number = f"the {position.cells[cell]} at {cell_name(row, col)}"
        if mines := thrift.covered_around(cell, MINE):
            reason = partial(self._flag_reason, position, mines[0], number)
            return [Move("flag", *divmod(mines[0], position.width), False, reason)]
        opens = counted(len(thrift.covered_around(cell, SAFE)), "safe cell")
        return [
            Move("chord", row, col, False, f"With all its mines flagged, {number} opens {opens}.")
        ]

    def _guess(self, position: Position, knowledge: Knowledge) -> list[Move]:
        """The best player's own guess, in the position that it would have: every mine flagged."""
        marks = list(position.cells)
        for cell in knowledge.settled(MINE):
            marks[cell] = FLAG
        flagged = replace(position, cells="".join(marks))
        moves = self._guesser.moves(flagged)
        # Where counting is over budget, a second look can prove more.
        return [move for move in moves if move.action == "open"] or moves

    def _trusts_a_flag(self, position: Position, knowledge: Knowledge) -> bool:
        if knowledge.trusts_flags:
            knowledge.trusts_flags = bool(
                unproven_without_flags(
                    position.width, position.height, knowledge.marks, position.mines, self._budget
                )
            )
        return knowledge.trusts_flags

    def _chances(self, position: Position, knowledge: Knowledge) -> list[float]:
        components, total = ComponentCounts(knowledge, self._budget), known_total(position)
        if components.can_weigh():
            return Odds(components, total).chance
        density = (total - knowledge.mines) / knowledge.unknown
        return [density if state == UNKNOWN else float(state == MINE) for state in knowledge.state]

    def _flag_reason(self, position: Position, mine: int, number: str) -> str:
        proof = proof_reason(position, mine, self._budget)
        return f"{proof} The flag is for a chord on {number}."
