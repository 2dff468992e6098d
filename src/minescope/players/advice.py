"""The best move in an analysed position."""

from dataclasses import dataclass
from functools import lru_cache

from minescope.board.grid import Cell
from minescope.board.layout import Start
from minescope.board.position import COVERED
from minescope.board.words import percent
from minescope.players.effort import Effort
from minescope.players.guess import ENDGAME, ESTIMATED, Guess, safest_cell
from minescope.players.prover import Prover, best_style
from minescope.players.reasons import guess_reason, proof_text
from minescope.proofs.explain import easiest_proofs, plainest
from minescope.solver.analysis import Analysis, needing_no_flag, workings
from minescope.solver.budget import FULL
from minescope.solver.knowledge import SAFE


@dataclass(frozen=True)
class Advice:
    row: int
    col: int
    probability: float
    reason: str
    guess: bool
    safest: Cell | None = None  # A cell with a lower probability than the one advised.
    win_chance: float | None = None  # With perfect play, when the whole position was searched.
    kind: str = ""  # What a guess rests on, as in `Guess`.

    @property
    def cell(self) -> Cell:
        return self.row, self.col

    @property
    def title(self) -> str:
        return "Best guess" if self.guess else "Best move"


# A position's advice and its candidates are asked for apart, and choosing a guess is the slow part.
@lru_cache(maxsize=2)
def advise(
    analysis: Analysis, start: Start = "classic", budget: int = FULL, effort: Effort = "normal"
) -> Advice | None:
    """The cell that the best player would open; None when nothing is left to open.

    A safe cell that needs no flag comes before one that does.
    """
    position, chance = analysis.position, workings(analysis).chance
    width = position.width
    budget = min(budget, workings(analysis).budget)
    if analysis.density is not None:
        return _at_density(analysis, budget)
    # What the analysis could not count is not tried again at full cost.
    prover = Prover(best_style(effort), start, budget if analysis.exact else budget // 20)
    knowledge = prover.deduce(position)
    if safe := [divmod(cell, width) for cell in knowledge.settled(SAFE)]:
        row, col = plainest(position, needing_no_flag(analysis, safe) or safe)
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
        kind=guess.kind,
    )


def _at_density(analysis: Analysis, budget: int) -> Advice | None:
    """With no total there are no layouts to search, so the advice is a proof or the safest cell."""
    marks, width = analysis.position.cells, analysis.position.width
    for proof in easiest_proofs(analysis, budget):
        if not proof.is_mine:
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
