"""The verdict on one opening or chord, from what the player could see."""

from math import prod
from typing import Final, Literal, NamedTuple

from minescope.board.grid import Cell
from minescope.board.layout import Start
from minescope.board.words import cell_name, percent
from minescope.players.advice import advise, guess_values
from minescope.proofs.explain import easiest_in, prove
from minescope.solver.analysis import Analysis, chance_all_safe
from minescope.solver.fifty_fifty import fifty_fifties
from minescope.solver.odds import uncertain

Verdict = Literal[
    "free", "unjudged", "blunder", "proven", "best-guess", "needless-guess", "poor-guess"
]
VERDICT_NAMES: Final[dict[Verdict, str]] = {
    "free": "Free",
    "unjudged": "Unjudged",
    "blunder": "Blunder",
    "proven": "Proven",
    "best-guess": "Best guess",
    "needless-guess": "Needless guess",
    "poor-guess": "Poor guess",
}
MISTAKES: Final[tuple[Verdict, ...]] = ("blunder", "needless-guess", "poor-guess")

# How far below the best player's choice a guess may be rated, as a share of that rating. Less
# would scold people for differences that only a search can see; more would excuse real risk.
MARGIN: Final = 0.03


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
    alternative: Alternative | None = None


FREE: Final = Judgement("free", 0.0, "The first click is free.")
PROVEN: Final = Judgement("proven", 0.0, "Proven safe.")


def judge_move(analysis: Analysis, cells: list[Cell], start: Start, budget: int) -> Judgement:
    """The first verdict that fits opening `cells` together in the analysed position."""
    risks = {cell: risk for cell in cells if (risk := analysis.probability(*cell))}
    risk = _joint_risk(analysis, risks) if analysis.exact else None
    if risk is None:
        rough = uncertain(1 - prod(1 - risk for risk in risks.values()))
        text = f"Not judged: the risk of about {percent(rough)} is only an estimate."
        return Judgement("unjudged", rough, text)
    if risk == 1:
        text = _why_fatal(analysis, cells, budget)
        return Judgement("blunder", risk, text, _best_instead(analysis, start, budget))
    if risk == 0:
        return PROVEN
    if risk == 0.5 and any(risks.keys() <= set(toss) for toss in fifty_fifties(analysis)):
        return Judgement("best-guess", risk, "A true 50/50, to be taken sooner or later.")
    better = _best_instead(analysis, start, budget)
    taken = f"A risk of {percent(risk, 1)}"
    if better and analysis.safe:
        text = f"{taken}, when {cell_name(better.row, better.col)} was proven safe."
        return Judgement("needless-guess", risk, text, better)
    if better is None or _is_as_good(analysis, risks, risk, (better.row, better.col)):
        return Judgement(
            "best-guess", risk, f"{taken}: nothing was safe, and this was a good guess."
        )
    where = cell_name(better.row, better.col)
    edge = "" if better.risk < risk else ", for what it could reveal"
    text = f"{taken}, when {where} at {percent(better.risk, 1)} was the better guess{edge}."
    return Judgement("poor-guess", risk, text, better)


def _joint_risk(analysis: Analysis, risks: dict[Cell, float]) -> float | None:
    highest = max(risks.values(), default=0.0)
    if len(risks) < 2 or highest == 1:
        return highest
    safe = chance_all_safe(analysis, risks)
    if safe is None:
        return None
    return uncertain(1 - safe) if safe else 1.0


def _why_fatal(analysis: Analysis, cells: list[Cell], budget: int) -> str:
    mine = min(analysis.proven_mines.intersection(cells), default=None)
    if mine is None:
        return "One or another of the cells that this chord opens had to be a mine."
    proof = prove(analysis, mine, budget)
    return f"There was a proven mine at {cell_name(*mine)}. {proof or ''}".strip()


def _best_instead(analysis: Analysis, start: Start, budget: int) -> Alternative | None:
    if analysis.safe and (proof := easiest_in(analysis, budget)):
        return Alternative(proof.row, proof.col, 0.0, proof.text, proof.clues)
    if (advice := advise(analysis, start, budget)) is None:
        return None
    return Alternative(advice.row, advice.col, advice.probability, advice.reason)


def _is_as_good(analysis: Analysis, risks: dict[Cell, float], risk: float, best: Cell) -> bool:
    if risks.keys() == {best}:
        return True
    # A chord is rated as its riskiest cell, less the further risk that the others bring.
    riskiest = max(risks, key=risks.__getitem__)
    value, best_value = guess_values(analysis, [riskiest, best])
    return value * (1 - risk) / (1 - risks[riskiest]) >= best_value * (1 - MARGIN)
