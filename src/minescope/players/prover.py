"""The players that open and flag what is proven, and guess only when nothing is."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from minescope.board.layout import Start
from minescope.board.position import Position
from minescope.players.best import HIGH, best_guess
from minescope.players.effort import Effort
from minescope.players.guess import ESTIMATED, FIRST, SAFEST, Guess, safest_cell
from minescope.players.move import Move
from minescope.players.reasons import guess_reason, proof_reason
from minescope.solver.analysis import known_total
from minescope.solver.deduce import deduce, unproven_without_flags
from minescope.solver.estimate import estimate
from minescope.solver.knowledge import MINE, SAFE, Knowledge
from minescope.solver.odds import ComponentCounts, Odds


class Style(NamedTuple):
    """Where a player starts, and how it chooses a guess."""

    first_cell: Callable[[Position, Start], int]
    guess: Callable[[Odds], Guess]


def _roomy_start(position: Position, start: Start) -> int:
    """A corner is likeliest to be a zero. When a zero is promised, further in opens more."""
    if start == "classic":
        return 0
    inset = 3 if min(position.width, position.height) > 10 else 2
    row, col = min(inset, (position.height - 1) // 2), min(inset, (position.width - 1) // 2)
    return row * position.width + col


def _lowest_chance(odds: Odds) -> Guess:
    return Guess(safest_cell(odds.knowledge, odds.chance), SAFEST)


SAFEST_STYLE = Style(lambda position, start: 0, _lowest_chance)
BEST_STYLE = Style(_roomy_start, best_guess)


def best_style(effort: Effort) -> Style:
    return (
        Style(_roomy_start, partial(best_guess, settings=HIGH)) if effort == "high" else BEST_STYLE
    )


class Prover:
    """Remembers the last position only to save work: its moves depend on this one alone."""

    def __init__(self, style: Style, start: Start, budget: int) -> None:
        self._style = style
        self._start = start
        self._budget = budget
        self._memory: tuple[tuple[int, int, int], Knowledge] | None = None

    def moves(self, position: Position) -> list[Move]:
        knowledge = self.deduce(position)
        safe = knowledge.settled(SAFE)
        if not safe and not knowledge.unknown:
            return []
        width = position.width
        certain = self._proven("flag", knowledge.settled(MINE), position)
        certain += self._proven("open", safe, position)
        if certain:
            doubtful = self.doubtful(position, knowledge)
            firm = doubtful and [m for m in certain if m.row * width + m.col not in doubtful]
            return firm or certain
        guess, chance = self.guess(position, knowledge)
        safest = safest_cell(knowledge, chance)
        reason = partial(guess_reason, width, guess, chance[guess.cell], safest, chance[safest])
        return [Move("open", *divmod(guess.cell, width), True, reason)]

    def deduce(self, position: Position) -> Knowledge:
        """Everything that can be proven about the position."""
        total = known_total(position)
        level, marks = (position.width, position.height, total), position.cells.encode()
        memory, self._memory = self._memory, None  # A contradiction spoils it.
        if memory is not None and memory[0] == level and memory[1].see(marks):
            knowledge = memory[1]
        else:
            knowledge = Knowledge(position.width, position.height)
            knowledge.see(marks)
        deduce(knowledge, total, self._budget)
        self._memory = level, knowledge
        return knowledge

    def guess(self, position: Position, knowledge: Knowledge) -> tuple[Guess, list[float]]:
        """The choice among the unknown cells, and every cell's chance of a mine."""
        components = ComponentCounts(knowledge, self._budget)
        if not components.can_weigh():
            chance = estimate(components, position.mines, 0.0)
            return Guess(safest_cell(knowledge, chance), ESTIMATED), chance
        odds = Odds(components, known_total(position))
        if knowledge.unknown == len(position.cells):
            return Guess(self._style.first_cell(position, self._start), FIRST), odds.chance
        return self._style.guess(odds), odds.chance

    def doubtful(self, position: Position, knowledge: Knowledge) -> set[int]:
        """The cells that are not proven without flags. Empty unless some flag is not proven."""
        if not knowledge.trusts_flags:
            return set()
        width, height, marks = position.width, position.height, knowledge.marks
        doubtful = unproven_without_flags(width, height, marks, position.mines, self._budget)
        knowledge.trusts_flags = bool(doubtful)
        return doubtful

    def _proven(
        self, action: Literal["open", "flag"], cells: list[int], position: Position
    ) -> list[Move]:
        width, budget = position.width, self._budget
        return [
            Move(action, *divmod(at, width), False, partial(proof_reason, position, at, budget))
            for at in cells
        ]
