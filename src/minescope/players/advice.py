"""The best move in an analysed position, and how other guesses compare."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from minescope.board.grid import Cell, index_of
from minescope.board.layout import Start
from minescope.board.position import COVERED
from minescope.board.words import percent
from minescope.players.best import whole_board
from minescope.players.guess import ENDGAME, ESTIMATED, Guess, safest_cell
from minescope.players.lookahead import Lookahead
from minescope.players.prover import BEST_STYLE, Prover
from minescope.players.reasons import guess_reason, proof_text
from minescope.proofs.explain import easiest_in, plainest
from minescope.solver.analysis import Analysis, knowledge_of, known_total, workings
from minescope.solver.budget import FULL, Meter, OverBudget
from minescope.solver.deduce import settled_odds
from minescope.solver.knowledge import SAFE, UNKNOWN
from minescope.solver.what_if import WhatIf


@dataclass(frozen=True)
class Advice:
    row: int
    col: int
    probability: float
    reason: str
    guess: bool
    safest: Cell | None = None  # A cell with a lower probability than the one advised.
    win_chance: float | None = None  # With perfect play, when the whole position was searched.

    @property
    def cell(self) -> Cell:
        return self.row, self.col


def advise(analysis: Analysis, start: Start = "classic", budget: int = FULL) -> Advice | None:
    """The cell that the best player would open; None when nothing is left to open."""
    position, chance = analysis.position, workings(analysis).chance
    width = position.width
    budget = min(budget, workings(analysis).budget)
    if analysis.density is not None:
        return _at_density(analysis, budget)
    # What the analysis could not count is not tried again at full cost.
    prover = Prover(BEST_STYLE, start, budget if analysis.exact else budget // 20)
    knowledge = prover.deduce(position)
    if safe := knowledge.settled(SAFE):
        row, col = plainest(position, [divmod(cell, width) for cell in safe])
        reason = proof_text(analysis, (row, col), budget)
        return Advice(row, col, chance[row * width + col], reason, guess=False)
    if not knowledge.unknown:
        return None
    if analysis.exact:
        guess, _ = prover.guess(position, knowledge)
    else:
        guess = Guess(safest_cell(knowledge, chance), ESTIMATED)
    safest = safest_cell(knowledge, chance)
    return Advice(
        *divmod(guess.cell, width),
        chance[guess.cell],
        guess_reason(width, guess, chance[guess.cell], safest, chance[safest]),
        guess=True,
        safest=divmod(safest, width) if chance[safest] < chance[guess.cell] else None,
        win_chance=guess.figure if guess.kind == ENDGAME else None,
    )


def guess_values(analysis: Analysis, cells: Iterable[Cell]) -> list[float]:
    """How good opening each cell is by exact counts alone, on one scale; higher is better.

    That is the chance of winning where the position can be searched, else the lookahead's score,
    else, past the budget, the chance of surviving. A proven cell gets 1 or 0.
    """
    position = analysis.position
    places = [index_of(position.width, position.height, *cell) for cell in cells]
    values = {cell: 1 - workings(analysis).chance[cell] for cell in places}
    odds = settled_odds(knowledge_of(position), known_total(position), workings(analysis).budget)
    if odds is not None:
        unknown = [cell for cell in places if odds.knowledge.state[cell] == UNKNOWN]
        with suppress(OverBudget):
            if unknown and (endgame := whole_board(odds)):
                values |= {cell: endgame.wins_by_opening(cell) / endgame.size for cell in unknown}
                return [values[cell] for cell in places]
        with suppress(OverBudget):
            lookahead = Lookahead(WhatIf(odds, Meter(workings(analysis).budget)))
            values |= {cell: lookahead.rate(cell, 0.0).score for cell in unknown}
    return [values[cell] for cell in places]


def _at_density(analysis: Analysis, budget: int) -> Advice | None:
    """With no total there are no layouts to search, so the advice is a proof or the safest cell."""
    marks, width = analysis.position.cells, analysis.position.width
    proof = easiest_in(analysis, budget)
    if proof and not proof.is_mine:
        chance = workings(analysis).chance[proof.row * width + proof.col]
        return Advice(proof.row, proof.col, chance, proof.text, guess=False)
    choices = [
        (p, cell) for cell, p in enumerate(workings(analysis).chance) if marks[cell] == COVERED
    ]
    chance, cell = min(choices, default=(1.0, 0))
    if chance == 1:
        return None
    source = "chance" if analysis.exact else "estimated chance"
    reason = f"It has the lowest {source} of a mine at this density, {percent(chance, 1)}."
    return Advice(*divmod(cell, width), chance, reason, guess=chance > 0)
