"""How the best player chooses a guess."""

from typing import Final

from minescope.players.endgame import Endgame
from minescope.players.guess import (
    ENDGAME,
    FIFTY_FIFTY,
    LOOKAHEAD,
    PSEUDO_FIFTY_FIFTY,
    REGION,
    SAFEST,
    Guess,
    safest_cell,
)
from minescope.players.lookahead import Lookahead, T
from minescope.solver.budget import Meter, OverBudget
from minescope.solver.component import Component
from minescope.solver.knowledge import UNKNOWN, Knowledge
from minescope.solver.odds import Odds
from minescope.solver.suppose import Supposer
from minescope.solver.swap import hidden_swap

_MOST_CELLS: Final = 100
_LOOKAHEAD_WORK: Final = 600_000


def best_guess(odds: Odds) -> Guess:
    knowledge = odds.knowledge
    endgame = whole_board(odds)
    if endgame is not None and _solved(endgame):
        return Guess(endgame.best_cell, ENDGAME, endgame.best_wins / endgame.size)
    guess = _in_isolated_region(odds) or _by_lookahead(odds)
    if guess is None:
        guess = Guess(safest_cell(knowledge, odds.chance), SAFEST)
    if endgame is not None and guess.cell in endgame.searched:
        guess.cell = endgame.best_cell
    return guess


def whole_board(odds: Odds) -> Endgame | None:
    """The position's layouts, if they are few enough to search."""
    knowledge = odds.knowledge
    if knowledge.unknown > _MOST_CELLS or odds.weights.layouts() > T[12]:
        return None
    return _listed(knowledge, odds.survey.counted, knowledge.interior(), odds.mines)


def _listed(
    knowledge: Knowledge, components: list[Component], interior: list[int], mines: int
) -> Endgame | None:
    try:
        return Endgame(knowledge, components, interior, mines, Meter(int(T[13])))
    except OverBudget:
        return None


def _solved(endgame: Endgame) -> bool:
    try:
        endgame.solve()
    except OverBudget:
        return False
    return True


def _in_isolated_region(odds: Odds) -> Guess | None:
    """Nothing elsewhere can help a component with a fixed mine count and no unknown neighbour."""
    knowledge = odds.knowledge
    for at, component in enumerate(odds.survey.counted):
        count = odds.survey.counts[at]
        if len(count.layouts) == 1 and count.layouts[0] <= T[12] and _is_sealed(odds, component):
            region = _listed(knowledge, [component], [], count.least)
            if region is not None and _solved(region):
                return Guess(region.best_cell, REGION, region.best_wins / region.size)
    return None


def _is_sealed(odds: Odds, component: Component) -> bool:
    knowledge = odds.knowledge
    cells = 0
    for box in component.boxes:
        for cell in box.cells:
            cells += 1
            for near in knowledge.neighbours[cell]:
                if knowledge.state[near] == UNKNOWN and knowledge.owner[near] is not component:
                    return False
    return cells <= _MOST_CELLS


def _by_lookahead(odds: Odds) -> Guess | None:
    supposer = Supposer(odds, Meter(_LOOKAHEAD_WORK))
    try:
        lookahead = Lookahead(supposer)
        forced = _forced_cells(supposer) if T[14] else []
        if forced:
            rating = lookahead.choose(forced)
            if rating is not None and (rating.living or odds.chance[rating.cell] == 0.5):
                even = odds.chance[rating.cell] == 0.5
                return Guess(rating.cell, FIFTY_FIFTY if even else PSEUDO_FIFTY_FIFTY)
        rating = lookahead.choose(lookahead.candidates(T[3]))
        if rating is not None and not rating.living:
            rating = lookahead.choose(lookahead.candidates(0.0))
    except OverBudget:
        return None
    return None if rating is None else Guess(rating.cell, LOOKAHEAD, rating.progress)


def _forced_cells(supposer: Supposer) -> list[int]:
    """The cells of the true 50/50s if there are any, and else of the pseudo-50/50s."""
    odds = supposer.odds
    cells: list[int] = []
    for component in odds.survey.counted:
        for box in component.boxes:
            for cell in box.cells:
                if odds.chance[cell] <= 0.5 and _has_partner(odds, cell):
                    if hidden_swap(supposer, cell):
                        cells.append(cell)
    return sorted([cell for cell in cells if odds.chance[cell] == 0.5] or cells)


def _has_partner(odds: Odds, cell: int) -> bool:
    """A quick test: a flip goes unseen by an interior neighbour only if it touches a second cell."""
    knowledge = odds.knowledge
    interior = 0
    for near in knowledge.neighbours[cell]:
        if knowledge.state[near] == UNKNOWN and knowledge.owner[near] is None:
            interior += 1
    return interior <= 2
