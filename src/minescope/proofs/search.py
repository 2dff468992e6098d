"""Finding the clues that force a cell: the plainest ones first, and then with none to spare.

A cell is proven when some clues and the opposite claim about it cannot all hold. Such a set with no
spare clue is a *core*. With no claim, the same search finds the numbers that clash with each other.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Final

from minescope.board.grid import Cell
from minescope.proofs.clues import Clue, ClueGraph, cells_under, is_undecided, supposing
from minescope.proofs.deduction import Deduction
from minescope.proofs.evidence import Evidence
from minescope.proofs.patterns import patterns_through
from minescope.proofs.totals import BoundedCounter, added, any_total, members

# Steps are looked for this far out before the whole board is reasoned through, because the first
# way that the whole board reaches a cell is often a long way round.
_NEAR_RINGS: Final = 3


def forcing_clues(
    evidence: Evidence, cell: Cell, is_mine: bool, counting: BoundedCounter
) -> list[Clue]:
    """Clues that force a cell without the mine counter, with none spare; or an empty list."""
    if clue := deciding_clue(evidence, cell, is_mine):
        return [clue]
    opposite = supposing(cell, not is_mine)
    for clues in _candidates(evidence, cell, opposite, counting):
        return local_core(clues, [opposite], counting)
    return []


def deciding_clue(evidence: Evidence, cell: Cell, is_mine: bool) -> Clue | None:
    """The first clue that forces a cell by itself."""
    for clue in evidence.touching(cell):
        if not is_undecided(clue) and (clue.mines > 0) == is_mine:
            return clue
    return None


def _candidates(
    evidence: Evidence, cell: Cell, opposite: Clue, counting: BoundedCounter
) -> Iterator[list[Clue]]:
    """Sets of clues that rule out the opposite claim, in the order that a person would try."""
    touching = evidence.touching(cell)
    patterns = {each for clue in touching for each in patterns_through(evidence, clue.at)}
    for pattern in sorted(patterns, key=lambda each: (len(each.clues), each)):
        clues = [evidence.clue(at) for at in pattern.clues]
        if not counting.totals([opposite, *clues]):
            yield clues

    for clue in touching:
        for other in evidence.touching_any(clue.cells):
            if _may_settle(clue, other) and cell in Deduction([clue, other]).settled:
                yield [clue, other]

    near: list[Clue] = []
    for ring in islice(evidence.rings(cell), _NEAR_RINGS):
        near += ring
        deduction = Deduction(near)
        if cell in deduction.settled:
            yield evidence.clues_of(deduction.steps_to([cell]))

    deduction = evidence.deduction_at(cell)
    if cell in deduction.settled:
        yield evidence.clues_of(deduction.steps_to([cell]))
    elif clues := _counted(deduction, cell, opposite, counting):
        yield with_supports(evidence, deduction, clues)


def _may_settle(one: Clue, other: Clue) -> bool:
    """A quick test: two clues settle nothing unless one alone does, or one claims the other's."""
    return one.at != other.at and (
        not (is_undecided(one) and is_undecided(other))
        or one.mines - other.mines == len(one.cells - other.cells)
        or other.mines - one.mines == len(other.cells - one.cells)
    )


def _counted(
    deduction: Deduction, cell: Cell, opposite: Clue, counting: BoundedCounter
) -> list[Clue]:
    """Reduced clues that rule out the claim, found by counting ever larger neighbourhoods."""
    component = ClueGraph(deduction.reduced.values()).component(cell)
    near: list[Clue] = []
    while len(near) < len(component) and not counting.is_spent:
        near = component[: 2 * len(near) + 4]
        if not counting.totals([opposite, *near]):
            return local_core(near, [opposite], counting)
    return []


def with_supports(evidence: Evidence, deduction: Deduction, reduced: list[Clue]) -> list[Clue]:
    """Reduced clues as they stand on the board, and the clues that reduced them."""
    clues = [evidence.clue(clue.at) for clue in reduced]
    steps = deduction.steps_to(cells_under(clues) - cells_under(reduced))
    return list(dict.fromkeys([*clues, *evidence.clues_of(steps)]))


def _without_spares(
    clues: list[Clue], is_enough: Callable[[list[Clue]], bool], counting: BoundedCounter
) -> list[Clue]:
    """Drop every clue that can go, last first, in ever longer strides while that works."""
    untried, stride = len(clues), 1
    while untried and not counting.is_spent:
        start = max(untried - stride, 0)
        fewer = clues[:start] + clues[untried:]
        if is_enough(fewer):
            clues, untried, stride = fewer, start, stride * 2
        elif stride > 1:
            stride = 1
        else:
            untried = start
    return clues


def local_core(clues: list[Clue], claims: Sequence[Clue], counting: BoundedCounter) -> list[Clue]:
    """Of clues that rule out the claims, some that still do."""
    return _without_spares(clues, lambda fewer: not counting.totals([*claims, *fewer]), counting)


def counter_core(
    evidence: Evidence, claim: Clue, left: int, counting: BoundedCounter
) -> list[Clue]:
    """Some clues that, with the claim, allow no layout of just the mines left.

    Components meet only in the total, so each is cut down alone against what the others can hold.
    """
    clues = [claim, *essential_clues(evidence)]
    components = ClueGraph(clues).components()
    # Before each component, the totals so far that the later components can complete.
    completable = [1 << left]
    for component in reversed(components):
        completable.append(_less(completable[-1], counting.totals(component)))
    completable.pop()

    so_far = any_total(len(evidence.covered) - len(cells_under(clues)))
    core: list[Clue] = []
    for component in components:
        later = completable.pop()
        size = len(cells_under(component))
        fitting = sum(1 << total for total in range(size + 1) if so_far << total & later)
        kept = _keep_out_of(fitting, component, claim, counting)
        so_far = added(so_far, totals_over(size, kept, counting))
        core += [clue for clue in kept if clue != claim]
    return core


def essential_clues(evidence: Evidence) -> list[Clue]:
    """The clues that say all there is to say: those that settle a cell, and those still open."""
    deduction = evidence.deduction
    used = {clue.at for clue in evidence.clues_of(deduction.steps)}
    return [c for c in evidence.clues if c.at in used or deduction.reduced[c.at].cells]


def totals_over(size: int, clues: list[Clue], counting: BoundedCounter) -> int:
    """The totals that `size` cells can hold, of which the clues touch some."""
    totals = any_total(size - len(cells_under(clues)))
    for component in ClueGraph(clues).components():
        totals = added(totals, counting.totals(component))
    return totals


def _keep_out_of(
    fitting: int, component: list[Clue], claim: Clue, counting: BoundedCounter
) -> list[Clue]:
    """As few of a component's clues as keep its total away from the fitting ones."""
    size = len(cells_under(component))
    fixed = [clue for clue in component if clue == claim]

    def is_enough(fewer: list[Clue]) -> bool:
        clues = [*fixed, *fewer]
        free = any_total(size - len(cells_under(clues)))
        return not added(free, counting.totals(clues)) & fitting

    return fixed + _without_spares([c for c in component if c != claim], is_enough, counting)


def _less(totals: int, parts: int) -> int:
    """Every total less every part."""
    rest = 0
    for part in members(parts):
        rest |= totals >> part
    return rest
