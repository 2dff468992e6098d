"""Approximate chances, for positions that the budget cannot count.

A tangled component is cut into patches of neighbouring clues. Each patch is counted exactly, and
patches tell each other how likely the boxes that they share are: belief propagation. The mine total
acts through one weight per mine, tuned until the expected number of mines equals it.
"""

from typing import Final

from minescope.board.errors import Contradiction
from minescope.solver.belief import Beliefs, moments
from minescope.solver.component import Component, boxes_by_clue
from minescope.solver.knowledge import UNKNOWN
from minescope.solver.odds import chances_at_density, powers, ratio
from minescope.solver.patch import cut
from minescope.solver.survey import Survey
from minescope.solver.sweep import cells_by_clue
from minescope.solver.weights import TOTAL_CLASHES, mine_range

# Up to so many tangled clues: the clues in a patch, the different cuts averaged, and the rounds of
# messages. More of each is more accurate, and these keep every row to about the same time.
_EFFORT: Final = [(150, 36, 4, 16), (400, 24, 2, 16), (1500, 8, 1, 16), (4000, 3, 1, 12)]
_LEAST_EFFORT: Final = (1, 1, 8)
# A box that a cut runs through is known less well than one inside a patch.
_TRUST_ON_A_CUT: Final = 0.2
# How close to certain an estimate may come. Cells that one clue settles still rank first and last.
_MARGIN: Final = 1e-4
_SETTLED_MARGIN: Final = 1e-6
# Clues tie boxes together, so their total varies only about this much of what they do one by one.
_TIED_VARIANCE: Final = 0.3


def estimate(survey: Survey, total: int | None, density: float) -> list[float]:
    """Chances strictly between 0 and 1. `density` is used only when there is no total."""
    knowledge = survey.knowledge
    size, cuts, rounds = _effort(sum([len(component.needs) for component in survey.tangled]))
    beliefs = [
        Beliefs(component, cut(component, size, len(component.needs) * number // cuts))
        for component in survey.tangled
        for number in range(cuts)
    ]
    mines = 0
    if total is not None:
        mines = total - knowledge.mines
        _check_total(survey, mines)
        density = (mines + 0.5) / (knowledge.unknown + 1)
    weight = density / (1 - density)
    for _ in range(rounds):
        for belief in beliefs:
            belief.exchange(weight)
        if total is not None:
            weight = _closer_weight(survey, beliefs, cuts, weight, mines)
            density = weight / (1 + weight)

    chance = chances_at_density(survey, density)
    for first in range(0, len(beliefs), cuts):
        _fill_average(chance, beliefs[first : first + cuts], weight)
    for cell, value in enumerate(chance):
        margin = _MARGIN if knowledge.state[cell] == UNKNOWN else _SETTLED_MARGIN
        chance[cell] = min(max(value, margin), 1 - margin)
    return chance


def _effort(clues: int) -> tuple[int, int, int]:
    for most, size, cuts, rounds in _EFFORT:
        if clues <= most:
            return size, cuts, rounds
    return _LEAST_EFFORT


def _fill_average(chance: list[float], cuts: list[Beliefs], weight: float) -> None:
    for at, box in enumerate(cuts[0].component.boxes):
        mines = whole = 0.0
        for beliefs in cuts:
            trust = 1.0 if beliefs.holders[at] == 1 else _TRUST_ON_A_CUT
            mines += trust * beliefs.moments_of(at, weight)[0]
            whole += trust
        for cell in box.cells:
            chance[cell] = mines / whole / len(box.cells)


def _closer_weight(
    survey: Survey, beliefs: list[Beliefs], cuts: int, weight: float, mines: int
) -> float:
    """One Newton step towards the weight at which `mines` are expected."""
    expected = survey.interior_cells * weight / (1 + weight)
    variance = expected / (1 + weight) + _MARGIN
    mine, safe = weight.as_integer_ratio()
    for count in survey.counts:
        scale = powers(mine, safe, len(count.layouts))
        ways = [layouts * scale[k] for k, layouts in enumerate(count.layouts)]
        top = max(ways)
        mean, spread = moments([ratio(some, top) for some in ways], 1.0)
        expected += count.least + mean
        variance += spread
    for belief in beliefs:
        for box in range(len(belief.holders)):
            mean, spread = belief.moments_of(box, weight)
            expected += mean / cuts
            variance += spread * _TIED_VARIANCE / cuts
    step = min(abs(mines - expected) / variance, 1.0)
    return weight * (1 + step) if mines > expected else weight / (1 + step)


def _check_total(survey: Survey, mines: int) -> None:
    fewest, most = mine_range(survey.counts)
    most += survey.interior_cells
    for component in survey.tangled:
        cells = cells_by_clue(component.boxes, len(component.needs))
        safe = [size - need for size, need in zip(cells, component.needs, strict=True)]
        fewest += _at_least(component, component.needs)
        most += sum([len(box.cells) for box in component.boxes]) - _at_least(component, safe)
    if not fewest <= mines <= most:
        raise Contradiction(TOTAL_CLASHES)


def _at_least(component: Component, amounts: list[int]) -> int:
    """A lower bound on the whole: the amounts of clues that share no cell add up."""
    touching = boxes_by_clue(component.boxes, len(amounts))
    taken: set[int] = set()
    bound = 0
    for amount, clue in sorted([(amount, clue) for clue, amount in enumerate(amounts)])[::-1]:
        if taken.isdisjoint(touching[clue]):
            taken.update(touching[clue])
            bound += amount
    return bound
