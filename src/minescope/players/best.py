"""How the best player chooses a guess: by exact search where it can, and else by lookahead."""

from functools import lru_cache
from typing import Final

from minescope.board.flood import COVERED
from minescope.players.deep_search import deep_choice
from minescope.players.endgame import Endgame
from minescope.players.guess import (
    ENDGAME,
    FIFTY_FIFTY,
    LOOKAHEAD,
    PSEUDO_FIFTY_FIFTY,
    REGION,
    SAFEST,
    SEARCHED,
    Guess,
    safest_cell,
)
from minescope.players.lookahead import Lookahead
from minescope.players.runoff import WinEstimator, entrants, runoff
from minescope.players.value.network import NETWORK, Network, is_familiar
from minescope.solver.budget import FULL, Meter, OverBudget
from minescope.solver.component import Component
from minescope.solver.deduce import settled_odds
from minescope.solver.fifty_fifty import hidden_swap, true_fifty_fifties
from minescope.solver.knowledge import UNKNOWN, Knowledge
from minescope.solver.odds import Odds
from minescope.solver.what_if import WhatIf

# A search past these sizes seldom finishes, and seldom changes the move. The cells also bound the
# depth of its recursion.
MOST_LAYOUTS: Final = 4000
MOST_SEARCHED: Final = 100
# The work for one guess. It is the same under every budget, so the page plays the same games.
_SEARCH_WORK: Final = 800_000
_LOOKAHEAD_WORK: Final = 600_000
_RUNOFF_WORK: Final = 700_000
# Positions with more open cells and flags than this seldom recur.
_EARLY_MARKS: Final = 10


class Settings:
    """The best player's own, by default. `training/` plays with others."""

    def __init__(
        self,
        most_layouts: int = MOST_LAYOUTS,
        depth: int = 2,
        network: Network = NETWORK,
        search_work: int = _SEARCH_WORK,
        deep_work: int = 0,
    ) -> None:
        self.most_layouts = most_layouts
        self.search_work = search_work
        self.depth = depth  # How many moves on the network is asked; 0 for never.
        self.network = network
        self.deep_work = deep_work  # For the deep search of one guess; 0 for none.


NORMAL: Final = Settings()
# The endgames that `prospects` searches at high effort, and up to a second for any one guess.
HIGH: Final = Settings(10 * MOST_LAYOUTS, search_work=5 * _SEARCH_WORK, deep_work=8_000_000)


def best_guess(odds: Odds, settings: Settings = NORMAL) -> Guess:
    knowledge = odds.knowledge
    marks = knowledge.marks
    if len(marks) - marks.count(COVERED) <= _EARLY_MARKS and is_familiar(odds):
        return _early_guess(knowledge.width, odds.mines + knowledge.mines, marks, settings)
    return _fresh_guess(odds, settings)


@lru_cache(maxsize=4096)
def _early_guess(width: int, total: int, marks: bytes, settings: Settings) -> Guess:
    """Half of all guesses are made in the same few positions, which are worked out once."""
    knowledge = Knowledge(width, len(marks) // width)
    knowledge.see(marks)
    odds = settled_odds(knowledge, total, FULL)
    assert odds is not None  # So few clues can always be counted.
    return _fresh_guess(odds, settings)


def _fresh_guess(odds: Odds, settings: Settings) -> Guess:
    what_if = WhatIf(odds, Meter(_LOOKAHEAD_WORK))
    fifties = _fifty_fifty_cells(what_if)
    endgame = whole_board(odds, settings.most_layouts, settings.search_work)
    if endgame is not None and _solved(endgame, fifties):
        return Guess(endgame.best_cell, ENDGAME, endgame.best_wins / endgame.size)
    guess = _in_sealed_region(odds, fifties, settings) or _by_lookahead(what_if, fifties, settings)
    if guess is None:
        guess = Guess(safest_cell(odds.knowledge, odds.chance), SAFEST)
    if endgame is not None and guess.cell in endgame.searched and guess.cell != endgame.best_cell:
        return Guess(endgame.best_cell, SEARCHED)
    return guess


def whole_board(
    odds: Odds, most_layouts: int = MOST_LAYOUTS, work: int = _SEARCH_WORK
) -> Endgame | None:
    """The position's layouts, if they are few enough to search."""
    knowledge = odds.knowledge
    if knowledge.unknown > MOST_SEARCHED or odds.weights.layouts() > most_layouts:
        return None
    meter = Meter(work)
    try:
        return Endgame(knowledge, odds.components.counted, knowledge.interior(), odds.mines, meter)
    except OverBudget:
        return None


def _solved(endgame: Endgame, preferred: list[int]) -> bool:
    try:
        endgame.solve(preferred)
    except OverBudget:
        return False
    return True


def _in_sealed_region(odds: Odds, fifties: list[int], settings: Settings) -> Guess | None:
    """Nothing elsewhere can help a component with a fixed mine count and no unknown neighbour."""
    knowledge = odds.knowledge
    for at, component in enumerate(odds.components.counted):
        count = odds.components.counts[at]
        small = len(count.layouts) == 1 and count.layouts[0] <= settings.most_layouts
        its_turn = not fifties or knowledge.owner[fifties[0]] is component
        if small and its_turn and _is_sealed(knowledge, component):
            try:
                region = Endgame(
                    knowledge, [component], [], count.least, Meter(settings.search_work)
                )
                region.solve(fifties)
            except OverBudget:
                return None
            return Guess(region.best_cell, REGION, region.best_wins / region.size)
    return None


def _is_sealed(knowledge: Knowledge, component: Component) -> bool:
    cells = component.cells()
    for cell in cells:
        for near in knowledge.neighbours[cell]:
            if knowledge.state[near] == UNKNOWN and knowledge.owner[near] is not component:
                return False
    return len(cells) <= MOST_SEARCHED


def _by_lookahead(what_if: WhatIf, fifties: list[int], settings: Settings) -> Guess | None:
    try:
        lookahead = Lookahead(what_if)
        if fifties:
            rating = lookahead.choose(fifties)
            return Guess(fifties[0] if rating is None else rating.cell, FIFTY_FIFTY)
        rating = lookahead.choose(_pseudo_fifty_fifty_cells(what_if))
        if rating is not None and rating.living:
            return Guess(rating.cell, PSEUDO_FIFTY_FIFTY)
        ratings = entrants(lookahead) if settings.depth and is_familiar(what_if.odds) else []
        rating = (
            ratings[0] if ratings else lookahead.choose(lookahead.candidates(however_risky=False))
        )
        if rating is not None and not rating.living:
            rating = lookahead.choose(lookahead.candidates(however_risky=True))
    except OverBudget:
        return Guess(fifties[0], FIFTY_FIFTY) if fifties else None
    if len(ratings) > 1:
        estimator = WinEstimator(what_if.on_meter(Meter(_RUNOFF_WORK)), settings.network)
        rating = runoff(estimator, ratings, settings.depth)
    if settings.deep_work and ratings and rating is not None and rating.living:
        rating = deep_choice(what_if.on_meter(Meter(settings.deep_work)), rating, settings.network)
    return None if rating is None else Guess(rating.cell, LOOKAHEAD, rating.progress)


def _fifty_fifty_cells(what_if: WhatIf) -> list[int]:
    try:
        return sorted([cell for group in true_fifty_fifties(what_if) for cell in group])
    except OverBudget:
        return []


def _pseudo_fifty_fifty_cells(what_if: WhatIf) -> list[int]:
    odds = what_if.odds
    return [
        cell
        for cell in sorted(odds.components.frontier())
        if odds.chance[cell] < 0.5
        and _is_hemmed_in(odds.knowledge, cell)
        and hidden_swap(what_if, cell)
    ]


def _is_hemmed_in(knowledge: Knowledge, cell: int) -> bool:
    """A quick test: with more than two interior neighbours, one nearly always sees a flip."""
    around = knowledge.unknown_around(cell)
    return len([near for near in around if knowledge.owner[near] is None]) <= 2
