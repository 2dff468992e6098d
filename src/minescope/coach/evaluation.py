"""The public `evaluate`: the chance of winning, and what each cell would make of it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from operator import index as as_int
from typing import Final

from minescope.board.errors import Contradiction, UnreadableBoard
from minescope.board.grid import Cell
from minescope.board.layout import Start, check_start
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.words import cell_name
from minescope.coach.comparison import chance_text
from minescope.coach.judge import MISTAKES, Judge, Verdict, trusted_analysis
from minescope.players.advice import Advice, advise
from minescope.players.effort import Effort, check_effort
from minescope.players.worth import Worth
from minescope.solver.analysis import analysis_of, known_total, risks_of, workings
from minescope.solver.budget import FULL

_CANDIDATES: Final = 4
# This many of the lookahead's favourites are valued to find them.
_SHORTLIST: Final = 6
# With no more layouts than this, searching every cell is as quick.
_FEW_LAYOUTS: Final = 300


@dataclass(frozen=True, slots=True)
class Candidate:
    """A cell to open, and what it is worth. An `Evaluation` makes these.

    Attributes:
        row, col: The cell, counted from zero.
        probability: Its chance of a mine. It is 0 for the first click, which the game spares.
        progress: The chance that it is safe and tells something new: it wins the game, or proves
            safe another cell that can tell more. None where that cannot be counted.
        win_chance: The chance of winning after choosing it, its own risk included. None where
            there is no trustworthy figure.
        exact: Whether `win_chance` is exact.
        verdict: What a review would call opening it.
        mistake: Whether that verdict is a mistake.
    """

    row: int
    col: int
    probability: float
    progress: float | None
    win_chance: float | None
    exact: bool
    verdict: Verdict
    mistake: bool


class Evaluation:
    """What `evaluate` found out about `position`. Each figure is worked out when first read."""

    def __init__(self, position: Position, judge: Judge) -> None:
        self.position = position
        self._judge = judge

    @property
    def win_chance(self) -> float | None:
        """The chance of winning with the best play; None where there is no trustworthy figure."""
        chance = self._judge.worth.chance
        return chance.value if chance else None

    @property
    def exact(self) -> bool:
        """Whether the whole position was searched. If not, `win_chance` is an estimate."""
        chance = self._judge.worth.chance
        return chance is not None and chance.exact

    @cached_property
    def candidates(self) -> list[Candidate]:
        """The move that `solve` advises, then the next best few, the safest cell among them."""
        if (advice := self._advice()) is None:
            return []
        advised, analysis, worth = advice.cell, self._judge.analysis, self._judge.worth
        risks = {
            cell: risk
            for cell, risk in risks_of(analysis).items()
            if risk < 1 and cell != advised and self.position[cell] == COVERED
        }
        safest = sorted(risks, key=risks.__getitem__)
        if self.exact and not analysis.safe and (analysis.layouts or 0) <= _FEW_LAYOUTS:
            pool = safest
        elif worth.is_first_click:
            pool = []  # The lookahead does not know what the game spares.
        else:
            pool = [cell for cell in worth.promising(_SHORTLIST) if cell in risks]
            pool = pool or safest[: _CANDIDATES - 1]
        others = sorted(pool, key=self._rank)[: _CANDIDATES - 1]
        lowest = min(worth.risk([cell]) for cell in [advised, *others])
        if safest and worth.risk(safest[:1]) < lowest:
            others = sorted([*others[: _CANDIDATES - 2], safest[0]], key=self._rank)
        return [self.of(*cell) for cell in [advised, *others]]

    def of(self, row: int, col: int) -> Candidate:
        """The figures and the verdict for any cell that is not open. A flag counts for nothing."""
        cell, judge = (as_int(row), as_int(col)), self._judge
        if self.position[cell] not in (COVERED, FLAG):
            raise UnreadableBoard(f"Pick a covered cell: {cell_name(*cell)} is open.")
        if judge.analysis.position[cell] == FLAG:  # The judge keeps only the proven ones.
            return Candidate(*cell, 1.0, 0.0, 0.0, True, "blunder", True)
        chance, verdict = judge.worth.chance_after([cell]), judge.verdict([cell])
        return Candidate(
            *cell,
            probability=judge.worth.risk([cell])[0],
            progress=judge.worth.progress(cell),
            win_chance=chance.value if chance else None,
            exact=chance is not None and chance.exact,
            verdict=verdict,
            mistake=verdict in MISTAKES,
        )

    def _advice(self) -> Advice | None:
        """The advice takes flags as mines, as `solve` does, unless they cannot all be."""
        worth, trusted = self._judge.worth, self._judge.analysis
        if self.position != trusted.position:
            with suppress(Contradiction):
                edges = workings(trusted).open_edges
                flagged = analysis_of(self.position, edges, worth.budget, trusted.density)
                return advise(flagged, worth.start, worth.budget, worth.effort)
        return worth.advice

    def _rank(self, cell: Cell) -> float:
        chance = self._judge.worth.chance_after([cell])
        return -chance.value if chance else 0.0

    def __reduce__(self) -> tuple[Callable[..., "Evaluation"], tuple[Position, Start, Effort]]:
        """Compiled counts cannot be pickled, so a copy is worked out again."""
        return evaluate, (self.position, self._judge.worth.start, self._judge.worth.effort)

    def __repr__(self) -> str:
        chance = self._judge.worth.chance
        return f"<Evaluation: {chance_text(chance) if chance else 'no figure'}>"


def evaluate(position: Position, start: Start = "classic", effort: Effort = "normal") -> Evaluation:
    """The chance of winning `position`, and the figures of each move in it.

    It goes by the numbers and the mine total, so a flag that they do not prove counts for nothing.
    `start` matters only before the first click. With `effort="high"`, the advice and the figures
    come from longer searches. Raises Contradiction when no layout fits the numbers.
    """
    check_start(start)
    check_effort(effort)
    known_total(position)
    return Evaluation(position, Judge(Worth(trusted_analysis(position, FULL), start, effort)))


def judge_in(evaluation: Evaluation) -> Judge:
    return evaluation._judge
