"""What a covered cell may show: the position is counted again with each number written in."""

from fractions import Fraction
from math import prod

from minescope.board.errors import Contradiction
from minescope.board.flood import COVERED, FLAG, ZERO
from minescope.solver.circuit import Count
from minescope.solver.component import Component
from minescope.solver.knowledge import Knowledge
from minescope.solver.odds import ComponentCounts, Odds, share, uncertain


def counted_numbers(
    knowledge: Knowledge, cell: int, total: int | None, density: float | None, budget: int
) -> list[float] | None:
    """The chance of each number, given that the cell is safe; None when that cannot be counted."""
    before = ComponentCounts(knowledge, budget)
    weights = [Fraction(0)] * 9
    for number in range(9):
        marks, after = bytearray(knowledge.marks), knowledge.copy()
        marks[cell] = ZERO + number
        try:
            after.see(bytes(marks))
            components = ComponentCounts(after, budget)
            if density is not None and not components.tangled:
                weights[number] = _likelihood(before, components, Fraction(density))
            elif total is not None and components.can_weigh():
                weights[number] = Fraction(Odds(components, total).weights.layouts())
            else:
                return None
        except Contradiction:
            continue
    shares = [weight / sum(weights) for weight in weights]
    return [share(each.numerator, each.denominator) for each in shares]


def estimated_numbers(knowledge: Knowledge, cell: int, chance: list[float]) -> list[float]:
    """The same, taking the cell's neighbours as independent."""
    around = [knowledge.marks[near] for near in knowledge.neighbours[cell]]
    shares = [0.0] * around.count(FLAG) + [1.0]
    for near in knowledge.neighbours[cell]:
        if knowledge.marks[near] == COVERED:
            shares = [
                uncertain(same * (1 - chance[near]) + fewer * chance[near])
                if same or fewer
                else 0.0
                for same, fewer in zip([*shares, 0.0], [0.0, *shares], strict=True)
            ]
    return shares + [0.0] * (9 - len(shares))


def _likelihood(before: ComponentCounts, after: ComponentCounts, density: Fraction) -> Fraction:
    """How likely the later position is beside the earlier. The components they share cancel."""

    def unshared(one: ComponentCounts, other: ComponentCounts) -> Fraction:
        shared = set(other.counted)
        parts = zip(one.counted, one.counts, strict=True)
        fits = (_fits(part, count, density) for part, count in parts if part not in shared)
        return prod(fits, start=Fraction(1))

    mines = after.knowledge.mines - before.knowledge.mines
    safe = before.knowledge.unknown - after.knowledge.unknown - mines
    return (
        density**mines * (1 - density) ** safe * unshared(after, before) / unshared(before, after)
    )


def _fits(component: Component, count: Count, density: Fraction) -> Fraction:
    """The chance that mines scattered at this density satisfy the component's clues."""
    cells = len(component.cells())
    return sum(
        (
            layouts * density**mines * (1 - density) ** (cells - mines)
            for mines, layouts in enumerate(count.layouts, count.least)
        ),
        start=Fraction(0),
    )
