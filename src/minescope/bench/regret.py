"""Where a bot's chance of winning went: the judge's cost of each move, added up by kind.

A game's first chance of winning, less its costs, plus its luck, is its result. Luck averages out,
so the mean cost of a game is how far the bot's win rate falls short of the best play's.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from math import fsum
from typing import Final, Literal, NamedTuple

from minescope.board.game import Action, Game
from minescope.board.grid import Cell, neighbours
from minescope.board.layout import Start
from minescope.board.position import COVERED, Position
from minescope.coach.judge import MISTAKES, Judge, judge_of, trusted_analysis
from minescope.solver.budget import FULL
from minescope.solver.deduce import settled_odds
from minescope.solver.knowledge import SAFE, Knowledge

Kind = Literal[
    "needless_guess", "proven_mine", "early_guess", "late_guess", "wrong_flag", "first_click"
]

WORST_KEPT: Final = 3
# A guess is late once this share of the safe cells is open.
LATE: Final = 0.5


class Slip(NamedTuple):
    """A move that gave up some chance of winning."""

    kind: Kind
    cost: float | None  # None where the judge has no figure.
    seed: int
    position: Position  # Without flags, as the judge sees it.
    move: tuple[Action, int, int]
    cells: tuple[Cell, ...]  # Those that it opened directly.


@dataclass
class Tally:
    """Some slips, of one kind or of all."""

    moves: int = 0
    unpriced: int = 0
    costs: float = 0.0  # The sum of each game's cost.
    squares: float = 0.0  # And of its square.
    worst: list[Slip] = field(default_factory=list)

    def extend(self, later: "Tally") -> None:
        self.moves += later.moves
        self.unpriced += later.unpriced
        self.costs += later.costs
        self.squares += later.squares
        self.worst = _worst([*self.worst, *later.worst])


@dataclass
class Regret:
    total: Tally = field(default_factory=Tally)
    kinds: defaultdict[Kind, Tally] = field(default_factory=lambda: defaultdict(Tally))

    def extend(self, later: "Regret") -> None:
        self.total.extend(later.total)
        for kind, tally in later.kinds.items():
            self.kinds[kind].extend(tally)


def regret_of(game: Game, seed: int, start: Start, given_moves: int) -> Regret:
    """Judge a finished game, but for the moves that were made before the bot took over."""
    slips = list(_slips(game, seed, start, given_moves))
    # A bot cannot lift a flag, so a wrong one is to blame for all that is given up after it.
    for at, slip in enumerate(slips):
        if slip.kind == "wrong_flag":
            slips[at:] = [slip._replace(cost=_known_cost(slips[at + 1 :]))]
            break
    regret = Regret(_tally(slips))
    for kind in {slip.kind for slip in slips}:
        regret.kinds[kind] = _tally([slip for slip in slips if slip.kind == kind])
    return regret


def judge_at(position: Position, start: Start) -> Judge:
    return judge_of(trusted_analysis(position, FULL), start)


def _slips(played: Game, seed: int, start: Start, given_moves: int) -> Iterator[Slip]:
    layout = played.layout
    assert layout is not None  # A game ends only by opening a cell.
    game, knowledge = Game.from_layout(layout), Knowledge(layout.width, layout.height)
    for step, (action, *cell) in enumerate(played.moves):
        row, col = map(int, cell)
        move = action, row, col
        if action == "flag" and (row, col) not in layout.mines:
            yield Slip("wrong_flag", 0.0, seed, game.position.without_flags(), move, ())
        elif action != "flag" and step >= given_moves:
            cells = _around(game.position, row, col) if action == "chord" else ((row, col),)
            if not _is_proven(cells, game, knowledge):
                position = game.position.without_flags()
                if priced := _priced(position, cells, start):
                    yield Slip(*priced, seed, position, move, cells)
        game.play(*move)


def _around(position: Position, row: int, col: int) -> tuple[Cell, ...]:
    width = position.width
    near = neighbours(width, position.height)[row * width + col]
    return tuple(divmod(cell, width) for cell in near if position.cells[cell] == COVERED)


def _is_proven(cells: tuple[Cell, ...], game: Game, knowledge: Knowledge) -> bool:
    """Nearly every move is safe and needs no judge. The cheapest test of that comes first."""

    def known() -> bool:
        return all(knowledge.state[row * knowledge.width + col] == SAFE for row, col in cells)

    if not known():
        position = game.position.without_flags()
        knowledge.see(position.cells.encode())
        if not known():
            settled_odds(knowledge, position.mines or 0, FULL)
    return known()


@lru_cache(maxsize=1024)  # The first few moves of a game recur.
def _priced(
    position: Position, cells: tuple[Cell, ...], start: Start
) -> tuple[Kind, float | None] | None:
    """The kind and cost of a move, or None when it gives up nothing."""
    judge, move = judge_at(position, start), list(cells)
    verdict = judge.verdict(move)
    if verdict == "free":
        # No first click is a risk, but some open more than others.
        best, chance = judge.worth.chance, judge.worth.chance_after(move)
        lost = best.value - chance.value if best and chance else 0.0
        return ("first_click", lost) if lost > 0 else None
    # A bot repeats itself, so costs too small for a review to mention count here.
    cost = judge.cost(move)
    if verdict not in (*MISTAKES, "unjudged") and not (cost and cost > 0):
        return None
    if verdict == "blunder":
        return "proven_mine", cost
    if judge.analysis.safe:
        return "needless_guess", cost
    opened = len(position.cells) - position.cells.count(COVERED)
    is_late = opened >= LATE * (len(position.cells) - (position.mines or 0))
    return "late_guess" if is_late else "early_guess", cost


def _known_cost(slips: list[Slip]) -> float | None:
    costs = [slip.cost for slip in slips if slip.cost is not None]
    return fsum(costs) if any(costs) or len(costs) == len(slips) else None


def _tally(slips: list[Slip]) -> Tally:
    cost, unpriced = _known_cost(slips) or 0.0, sum(slip.cost is None for slip in slips)
    return Tally(len(slips), unpriced, cost, cost * cost, _worst(slips))


def _worst(slips: list[Slip]) -> list[Slip]:
    """The costliest few, each in a position of its own. Of equals, the earliest."""
    by_position: dict[Position, Slip] = {}
    for slip in sorted(slips, key=lambda slip: -(slip.cost or 0.0)):
        by_position.setdefault(slip.position, slip)
    return list(by_position.values())[:WORST_KEPT]
