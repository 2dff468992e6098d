"""Choose among the lookahead's best guesses by their prospects, in two rounds."""

from typing import Final

from minescope.players.lookahead import Lookahead, Rating
from minescope.players.prospects import Prospects
from minescope.solver.budget import OverBudget

# How many guesses enter the first round, and how well they must score beside the lookahead's best.
# More of them cost time and are seldom chosen.
_ENTRANTS: Final = 10
_ENTRY_SHARE: Final = 0.95
# The same for the second round, which looks two moves on and costs about five times as much.
_FINALISTS: Final = 3
_FINAL_SHARE: Final = 0.98
# How much the lookahead's score still counts. It is short-sighted, but exact.
_LOOKAHEAD_WEIGHT: Final = 0.6
# The lookahead's favourite keeps its place against a lead this small: the network's noise.
_HEAD_START: Final = 1.003


def entrants(lookahead: Lookahead) -> list[Rating]:
    """The lookahead's favourite first. A risky cell can pay, so the whole frontier may enter."""
    cells = lookahead.candidates(however_risky=False)
    cells += [cell for cell in lookahead.frontier() if cell not in cells]
    return lookahead.shortlist(cells, _ENTRANTS, _ENTRY_SHARE)


def runoff(prospects: Prospects, ratings: list[Rating], depth: int) -> Rating:
    """A round that runs out of work ranks as many as it reached."""
    favourite = ratings[0]
    results = _round(prospects, ratings, deep=False)
    if not results:
        return favourite
    if depth > 1:
        # The favourite always goes on, since a large lead over it is often the network's error.
        floor = results[0].score * _FINAL_SHARE
        close = [each.rating for each in results[:_FINALISTS] if each.score > floor]
        finalists = [favourite] + [rating for rating in close if rating is not favourite]
        if len(finalists) > 1:
            deeper = _round(prospects, finalists, deep=True)
            results = deeper if len(deeper) > 1 else results
    return results[0].rating


class _Result:
    def __init__(self, rating: Rating, score: float) -> None:
        self.rating = rating
        self.score = score


def _round(prospects: Prospects, ratings: list[Rating], deep: bool) -> list[_Result]:
    """Takes the favourite first, and gives the best first."""
    results: list[_Result] = []
    try:
        for rating in ratings:
            cell = rating.cell
            score = prospects.two_moves_on(cell) if deep else prospects.one_move_on(cell)
            score *= 1.0 + _LOOKAHEAD_WEIGHT * (rating.score / ratings[0].score - 1.0)
            results.append(_Result(rating, score if results else score * _HEAD_START))
    except OverBudget:
        pass
    return sorted(results, key=_highest_first)


def _highest_first(result: _Result) -> float:
    return -result.score
