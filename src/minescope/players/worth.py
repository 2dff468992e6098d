"""What each move in one position is worth: its risk, its progress and its chance of winning."""

from functools import cached_property
from math import prod

from minescope.board.grid import Cell, index_of, neighbours
from minescope.board.layout import Start
from minescope.players.advice import Advice, advise
from minescope.players.effort import Effort
from minescope.players.lookahead import Rating
from minescope.players.prospects import GLANCE_WORK, LOST, Prospects, WinChance
from minescope.solver.analysis import Analysis, chance_all_safe, knowledge_of, workings
from minescope.solver.deduce import settled_odds
from minescope.solver.fifty_fifty import fifty_fifties
from minescope.solver.knowledge import SAFE
from minescope.solver.odds import Odds, uncertain


class Worth:
    """A move is the list of covered cells that it opens: one, or those around a chord.

    The analysis must have no flag that is not proven. Each figure is worked out when first asked.
    A caller that is following a game has the position's `settled` odds already, and may give them.
    """

    def __init__(
        self,
        analysis: Analysis,
        start: Start,
        effort: Effort = "normal",
        settled: Odds | None = None,
    ) -> None:
        self.analysis = analysis
        self.budget = workings(analysis).budget
        self._position = position = analysis.position
        self.start = start
        self.effort = effort
        # With no total the board may be part of a larger one, where no click is spared.
        self.is_first_click = not position._has_clues and analysis.density is None
        self._prospects: Prospects | None = None
        self._chances: dict[tuple[Cell, ...], WinChance | None] = {}
        if position.mines is None or analysis.density is not None:
            self._safe = analysis.safe
        else:
            odds = settled if analysis.exact else None
            knowledge = odds.knowledge if odds else knowledge_of(position)
            # What the analysis could not count is not tried again at full cost.
            budget = self.budget if analysis.exact else self.budget // 20
            odds = odds or settled_odds(knowledge, position.mines, budget)
            self._safe = frozenset(divmod(cell, position.width) for cell in knowledge.settled(SAFE))
            if odds and analysis.exact:
                self._prospects = Prospects(odds, effort)

    @property
    def has_safe_cell(self) -> bool:
        return self.analysis.exact and bool(self._safe)

    @cached_property
    def advice(self) -> Advice | None:
        return advise(self.analysis, self.start, self.budget, self.effort)

    @cached_property
    def fifty_fifties(self) -> list[frozenset[Cell]]:
        odds = self._prospects.odds if self._prospects else None
        return [frozenset(cells) for cells in fifty_fifties(self.analysis, odds)]

    @cached_property
    def chance(self) -> WinChance | None:
        """The position's chance of winning, which is that of its best move."""
        prospects = self._prospects
        if prospects is None:
            return None
        if self.is_first_click and prospects.odds.knowledge.unknown:
            return self._best_first_click(prospects)
        if self._safe or (advice := self.advice) is None:
            return prospects.before_safe_move()
        if advice.win_chance is not None:
            return WinChance(advice.win_chance, True)
        if self.effort == "high" and (searched := prospects.searched([])):
            return searched
        if_safe = prospects.estimated(self._indexes([advice.cell]))
        return None if if_safe is None else WinChance(if_safe * (1 - advice.probability), False)

    def risk(self, move: list[Cell]) -> tuple[float, bool]:
        """The chance that the move opens a mine, and whether that was counted exactly."""
        risky = [] if self.is_first_click else [cell for cell in move if cell not in self._safe]
        risks = [self.analysis.probability(*cell) or 0.0 for cell in risky]
        if not risks or (self.analysis.exact and (len(risks) == 1 or 1 in risks)):
            return max(risks, default=0.0), True
        if (safety := chance_all_safe(self.analysis, risky)) is None:
            return uncertain(1 - prod(1 - risk for risk in risks)), False
        return uncertain(1 - safety) if safety else 1.0, True

    def progress(self, cell: Cell) -> float | None:
        """The chance that the cell is safe, and wins or proves safe a cell that can tell more."""
        if self._prospects and self.is_first_click and self.start == "opening":
            return 1.0
        if cell in self.analysis.proven_mines:
            return 0.0
        if (rating := self._rating(cell)) is None:
            return None
        risk = (self.analysis.probability(*cell) or 0.0) * self.is_first_click
        return rating.progress / (1 - risk)

    def outlook(self, move: list[Cell]) -> float:
        """The chance of surviving the move and the next: a stand-in for a chance of winning."""
        # A chord is rated as its riskiest cell, less the further risk that the others bring.
        riskiest = max(move, key=lambda cell: self.risk([cell]))
        rating, safety = self._rating(riskiest), 1 - self.risk(move)[0]
        return safety * rating.score / (1 - self.risk([riskiest])[0]) if rating else safety

    def chance_after(self, move: list[Cell]) -> WinChance | None:
        """The chance of winning by this move, with the best play from there on."""
        key = tuple(move)
        if key not in self._chances:
            self._chances[key] = self._chance_after(move)
        return self._chances[key]

    def promising(self, count: int) -> list[Cell]:
        """Cells that may be among the best."""
        cells = self._prospects.promising(count) if self._prospects else []
        return [divmod(cell, self._position.width) for cell in cells]

    def is_advised(self, move: list[Cell]) -> bool:
        """Whether the move risks just the cell that the best player would open."""
        risky = [cell for cell in move if cell not in self._safe]
        return not self._safe and self.advice is not None and risky == [self.advice.cell]

    def is_fifty_fifty(self, move: list[Cell]) -> bool:
        """Whether all that the move risks is one side of a true 50/50."""
        risky = set(move) - self._safe
        return self.risk(move)[0] == 0.5 and any(risky <= cells for cells in self.fifty_fifties)

    def _chance_after(self, move: list[Cell]) -> WinChance | None:
        risk, counted = self.risk(move)
        if risk == 1:
            return LOST
        prospects, best = self._prospects, self.chance
        if prospects is None or best is None or not counted:
            return None
        if self.is_first_click and prospects.odds.knowledge.unknown:
            first = self._first_click(prospects, self._indexes(move)[0], best.exact)
            return first and first._replace(value=min(first.value, best.value))
        if not risk:
            return best
        cells = self._indexes([cell for cell in move if cell not in self._safe])
        if best.exact and (searched := prospects.searched(cells)):
            return searched
        if self.is_advised(move) or self.is_fifty_fifty(move):
            return WinChance(uncertain(best.value), False)
        if (if_safe := prospects.estimated(cells)) is None:
            return None
        # No move beats the best, and none can lose more games than those in which it hits a mine.
        value = min(max(if_safe * (1 - risk), best.value - risk), best.value)
        return WinChance(uncertain(value), False)

    def _best_first_click(self, prospects: Prospects) -> WinChance | None:
        searched: list[WinChance] = []
        for cell in range(len(self._position.cells)):
            if (chance := self._first_click(prospects, cell, exact=True)) is None:
                advised = self._indexes([self.advice.cell])[0] if self.advice else cell
                return self._first_click(prospects, advised, exact=False)
            searched.append(chance)
        return max(searched)

    def _first_click(self, prospects: Prospects, cell: int, exact: bool) -> WinChance | None:
        position, spared = self._position, [cell]
        if self.start == "opening":
            spared += neighbours(position.width, position.height)[cell]
        if prospects.odds.mines > len(position.cells) - len(spared):
            return None  # No such game can be dealt.
        if exact:
            return prospects.searched(spared, GLANCE_WORK, spared=True)
        if_safe = prospects.estimated(spared)
        return None if if_safe is None else WinChance(if_safe, False)

    def _rating(self, cell: Cell) -> Rating | None:
        return self._prospects.rating(self._indexes([cell])[0]) if self._prospects else None

    def _indexes(self, cells: list[Cell]) -> list[int]:
        return [index_of(self._position.width, self._position.height, *cell) for cell in cells]
