"""The one judge of a move, for Review, Practise, "Your call first", `evaluate` and `--regret`.

A move costs the chance of winning that it gives up, going by what the numbers prove.
"""

from functools import cached_property, lru_cache
from typing import Final, Literal, NamedTuple

from minescope.board.edges import CLOSED, OpenEdges
from minescope.board.errors import Contradiction
from minescope.board.grid import Cell
from minescope.board.layout import Start
from minescope.board.position import Position
from minescope.board.words import cell_name, percent
from minescope.coach.comparison import chance_text, comparison, points_text
from minescope.players.effort import Effort
from minescope.players.prospects import WinChance
from minescope.players.worth import Worth
from minescope.proofs.describe import interior_is_safest, is_even
from minescope.proofs.explain import easiest_in, prove, safe_near
from minescope.proofs.proof import Proof
from minescope.solver.analysis import Analysis, analysis_of, without_unproven_flags

Verdict = Literal[
    "free", "unjudged", "blunder", "proven", "best-guess", "needless-guess", "poor-guess"
]
VERDICT_NAMES: Final[dict[Verdict, str]] = {
    "free": "Free",
    "unjudged": "Unjudged",
    "blunder": "Blunder",
    "proven": "Proven",
    "best-guess": "Good guess",
    "needless-guess": "Needless guess",
    "poor-guess": "Poor guess",
}
MISTAKES: Final[tuple[Verdict, ...]] = ("blunder", "needless-guess", "poor-guess")

# What lay behind a mistake. Only a review, which knows the mines, can tell a wrong flag.
Kind = Literal["pattern", "counter", "interior", "fifty-fifty", "other", "wrong-flag"]

# A smaller cost than this does not matter to a person.
MARGIN: Final = 0.02
# An estimated cost must pass the margin by this share of the position's chance too, which is about
# as far off as it may be. docs/benchmarks.md says how often that is not enough.
ESTIMATE_ERROR: Final = 0.04


class Alternative(NamedTuple):
    """A better cell to open."""

    row: int
    col: int
    risk: float
    reason: str  # The proof, when there is no risk.
    clues: frozenset[Cell] = frozenset()


class Judgement(NamedTuple):
    verdict: Verdict
    risk: float  # The chance that any cell opened is a mine. An estimate when unjudged.
    text: str
    win_chance: WinChance | None = None  # Once the move is chosen, and before its result is seen.
    cost: float | None = None  # The chance of winning given up; None when there is no figure.
    best_chance: WinChance | None = None  # That of the best move, and so of the position.
    alternative: Alternative | None = None  # The rest is only for a mistake.
    kind: Kind | None = None
    overlooked: Proof | None = None  # Of the mine that was opened, or else of the safe cell.

    @property
    def is_mistake(self) -> bool:
        return self.verdict in MISTAKES

    @property
    def is_exact(self) -> bool:
        """Whether both chances are exact, and so the cost too."""
        return all(chance and chance.exact for chance in (self.win_chance, self.best_chance))

    @property
    def pattern(self) -> str | None:
        """The name of the pattern that was missed, if it has one."""
        return self.overlooked.pattern if self.overlooked else None


def proven(chance: WinChance | None) -> Judgement:
    """For a move that is known to be safe, in a position with this chance of winning."""
    return Judgement("proven", 0.0, f"Proven safe.{_winning(chance)}", chance, 0.0, chance)


class Judge:
    """Judges any move in one position. A move is the list of covered cells that it opens.

    A mistake is shown a safe cell `near` the given one if there is any, and else the easiest.
    """

    def __init__(self, worth: Worth, near: Cell | None = None) -> None:
        self.worth = worth
        self.analysis = worth.analysis
        self._near = near

    def verdict(self, move: list[Cell]) -> Verdict:
        if self.worth.is_first_click:
            return "free"
        risk, counted = self.worth.risk(move)
        if not counted:
            return "unjudged"
        if risk in (0, 1):
            return "blunder" if risk else "proven"
        if self.worth.is_advised(move) or not self._costs_too_much(move):
            return "best-guess"
        return "needless-guess" if self.worth.has_safe_cell else "poor-guess"

    def cost(self, move: list[Cell]) -> float | None:
        if not self.worth.risk(move)[0]:
            return 0.0
        best, chance = self.worth.chance, self.worth.chance_after(move)
        return best.value - chance.value if best and chance else None

    def judgement(self, move: list[Cell]) -> Judgement:
        """The verdict, with its figures and its reason."""
        worth, verdict = self.worth, self.verdict(move)
        risk, chance = worth.risk(move)[0], worth.chance_after(move)
        if verdict == "proven":
            return proven(chance)
        if verdict == "free":
            text = f"The first click is free.{_winning(chance)}"
            return Judgement(verdict, risk, text, chance, 0.0, chance)
        if verdict == "unjudged":
            text = f"Not judged: the risk of about {percent(risk)} is only an estimate."
            return Judgement(verdict, risk, text)
        judged = Judgement(verdict, risk, "", chance, self.cost(move), worth.chance)
        if verdict == "best-guess":
            return judged._replace(text=self._why_good(move, judged))
        proof = self._mine_in(move) or self._easiest_safe
        why = _why_fatal(proof) if risk == 1 else comparison(worth, move, self.best)
        return judged._replace(
            text=f"{why}{_gave_up(judged)}",
            alternative=self._alternative,
            kind=self._kind(move, proof),
            overlooked=proof,
        )

    def _costs_too_much(self, move: list[Cell]) -> bool:
        worth = self.worth
        best, chance = worth.chance, worth.chance_after(move)
        if best and chance:
            error = 0.0 if chance.exact else ESTIMATE_ERROR * best.value
            return best.value - chance.value > MARGIN + error
        # With no chance of winning to go by, the chance of surviving stands in for it.
        if worth.is_fifty_fifty(move):
            return False
        if self.worth.has_safe_cell:
            return worth.risk(move)[0] > MARGIN
        return 1 - worth.outlook(move) / worth.outlook([self.best]) > MARGIN + ESTIMATE_ERROR

    def _why_good(self, move: list[Cell], judged: Judgement) -> str:
        if self.worth.is_advised(move):
            taken = f"The best guess, at a risk of {percent(judged.risk, 1)}."
            return f"{taken}{_winning(judged.win_chance)}"
        if self.worth.is_fifty_fifty(move):
            return f"A true 50/50, to be taken sooner or later.{_winning(judged.win_chance)}"
        gap = "just" if judged.cost == 0 and judged.win_chance == judged.best_chance else "nearly"
        return f"{comparison(self.worth, move, self.best)} That is {gap} as good."

    def _kind(self, move: list[Cell], overlooked: Proof | None) -> Kind:
        if overlooked:
            return "counter" if overlooked.uses_counter else "pattern"
        if len(move) == 1 and is_even(self.worth.risk(move)[0]):
            return "other" if self.worth.is_fifty_fifty(move) else "fifty-fifty"
        interior = self.analysis.interior
        was_ignored = self.best in interior and interior.isdisjoint(move)
        return "interior" if was_ignored and interior_is_safest(self.analysis) else "other"

    def _mine_in(self, move: list[Cell]) -> Proof | None:
        mines = sorted(cell for cell in move if self.analysis.probability(*cell) == 1)
        return prove(self.analysis, mines[0], self.worth.budget) if mines else None

    @cached_property
    def _easiest_safe(self) -> Proof | None:
        if not self.worth.has_safe_cell:
            return None
        nearby = self._near and safe_near(self.analysis, self._near, self.worth.budget)
        return nearby or easiest_in(self.analysis, self.worth.budget)

    @cached_property
    def _alternative(self) -> Alternative | None:
        if proof := self._easiest_safe:
            return Alternative(proof.row, proof.col, 0.0, proof.text, proof.clues)
        if advice := self.worth.advice:
            return Alternative(advice.row, advice.col, advice.probability, advice.reason)
        return None

    @property
    def best(self) -> Cell:
        """The cell that a guess is measured against."""
        assert self._alternative is not None  # Where a guess can be made, a best move exists.
        return self._alternative.row, self._alternative.col


def trusted_analysis(
    position: Position, budget: int, density: float | None = None, open_edges: OpenEdges = CLOSED
) -> Analysis:
    """The analysis of a position, less its flags that are not proven."""
    try:
        return without_unproven_flags(analysis_of(position, open_edges, budget, density))
    except Contradiction:
        return analysis_of(position.without_flags(), open_edges, budget, density)


@lru_cache(maxsize=1)
def judge_of(trusted: Analysis, start: Start, effort: Effort = "normal") -> Judge:
    """Kept, because one position is asked about cell after cell."""
    return Judge(Worth(trusted, start, effort))


def _why_fatal(proof: Proof | None) -> str:
    if proof is None or not proof.is_mine:
        return "One or another of the cells that this chord opens had to be a mine."
    return f"There was a proven mine at {cell_name(proof.row, proof.col)}. {proof.text}"


def _winning(chance: WinChance | None) -> str:
    return f" The chance of winning is {chance_text(chance)}." if chance else ""


def _gave_up(judged: Judgement) -> str:
    if not (judged.best_chance and judged.cost):
        return ""
    if judged.risk == 1:
        return f" The chance of winning had been {chance_text(judged.best_chance)}."
    return f" That gives up {points_text(judged.cost, judged.is_exact)}."
