"""From counts to each cell's chance of a mine."""

from operator import truediv
from typing import Final

from minescope.board.errors import Contradiction
from minescope.solver.circuit import Count, unpack
from minescope.solver.component import Component
from minescope.solver.knowledge import MINE
from minescope.solver.survey import Survey
from minescope.solver.weights import TOTAL_CLASHES, dot, weigh

_ALMOST_NEVER: Final = 5e-324
_ALMOST_ALWAYS: Final = 1.0 - 2.0**-53


class Odds:
    """The exact chances of a fully counted position with a known mine total."""

    def __init__(self, survey: Survey, total: int) -> None:
        self.survey = survey
        self.knowledge = survey.knowledge
        self.mines = total - survey.knowledge.mines  # Those in unknown cells.
        self.weights = weigh(survey.counts, survey.interior_cells, self.mines)
        if not self.weights.total:
            raise Contradiction(TOTAL_CLASHES)
        self.interior = share(
            self.weights.interior_mines, self.weights.total * survey.interior_cells
        )
        self.chance = flat_chances(survey, self.interior)
        for at, component in enumerate(survey.counted):
            fill(self.chance, component, survey.counts[at], self.weights.by_count[at])


def chances_at_density(survey: Survey, density: float) -> list[float]:
    """With no total, every mine weighs p/(1-p), and the components are independent."""
    chance = flat_chances(survey, density)
    mine, whole = density.as_integer_ratio()
    for component, count in zip(survey.counted, survey.counts, strict=True):
        fill(chance, component, count, powers(mine, whole - mine, len(count.layouts)))
    return chance


def powers(mine: int, safe: int, length: int) -> list[int]:
    """Ints in proportion to the powers of mine/safe."""
    weight = 1
    for _ in range(length - 1):
        weight *= safe
    weights = [weight]
    for _ in range(length - 1):
        weight = weight // safe * mine
        weights.append(weight)
    return weights


def flat_chances(survey: Survey, unknown: float) -> list[float]:
    by_state: list[object] = [unknown, 0.0, 0.0, 0.0]
    by_state[MINE] = 1.0
    # Typed as objects so that compiled code shares the four floats rather than boxing each anew.
    return [by_state[state] for state in survey.knowledge.state]  # type: ignore[misc]


def fill(chance: list[float], component: Component, count: Count, weights: list[int]) -> None:
    whole = dot(count.layouts, weights, 0)
    for at, box in enumerate(component.boxes):
        mines = dot(unpack(count.tallies[at], count.width), weights, 0)
        value = share(mines, whole * len(box.cells))
        for cell in box.cells:
            chance[cell] = value


def share(part: int, whole: int) -> float:
    """`part / whole`, except that rounding never gives 0 or 1."""
    if part == 0:
        return 0.0
    if part == whole:
        return 1.0
    return uncertain(ratio(part, whole))


def ratio(part: int, whole: int) -> float:
    """`part / whole`, rounded once. Compiled, `/` would first round ints of 54 to 62 bits."""
    return float(truediv(part, whole))


def uncertain(chance: float) -> float:
    """The chance, kept from rounding to a certainty."""
    return min(max(chance, _ALMOST_NEVER), _ALMOST_ALWAYS)
