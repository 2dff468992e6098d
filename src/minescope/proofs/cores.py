"""Cutting an impossible set of clues down until none is spare.

A cell is proven when the clues and the opposite claim about it cannot all hold. With no claim, the
same search finds the numbers that make a position impossible.
"""

from collections.abc import Callable, Sequence

from minescope.proofs.clues import Clue, Links, cells_under
from minescope.proofs.evidence import Evidence
from minescope.proofs.totals import Effort, added, any_total, members


def without_spares(
    clues: list[Clue], is_enough: Callable[[list[Clue]], bool], effort: Effort
) -> list[Clue]:
    """Drop every clue that can go, last first, in ever longer strides while that works."""
    untried, stride = len(clues), 1
    while untried and not effort.is_spent:
        start = max(untried - stride, 0)
        fewer = clues[:start] + clues[untried:]
        if is_enough(fewer):
            clues, untried, stride = fewer, start, stride * 2
        elif stride > 1:
            stride = 1
        else:
            untried = start
    return clues


def local_core(clues: list[Clue], claims: Sequence[Clue], effort: Effort) -> list[Clue]:
    """Of clues that rule out the claims, some that still do."""
    return without_spares(clues, lambda fewer: not effort.totals([*claims, *fewer]), effort)


def counter_core(evidence: Evidence, claim: Clue, left: int, effort: Effort) -> list[Clue]:
    """Some clues that, with the claim, allow no layout of just the mines left.

    Components meet only in the total, so each is cut down alone against what the others can hold.
    """
    clues = [claim, *essential_clues(evidence)]
    components = Links(clues).components()
    # Before each component, the totals so far that the later components can complete.
    completable = [1 << left]
    for component in reversed(components):
        completable.append(_less(completable[-1], effort.totals(component)))
    completable.pop()

    so_far = any_total(len(evidence.covered) - len(cells_under(clues)))
    core: list[Clue] = []
    for component in components:
        later = completable.pop()
        size = len(cells_under(component))
        fitting = sum(1 << total for total in range(size + 1) if so_far << total & later)
        kept = _keep_out_of(fitting, component, claim, effort)
        so_far = added(so_far, totals_over(size, kept, effort))
        core += [clue for clue in kept if clue != claim]
    return core


def essential_clues(evidence: Evidence) -> list[Clue]:
    """The clues that say all there is to say: those that settle a cell, and those still open."""
    deduction = evidence.deduction
    used = {clue.at for clue in evidence.clues_of(deduction.steps)}
    return [c for c in evidence.clues.values() if c.at in used or deduction.reduced[c.at].cells]


def totals_over(size: int, clues: list[Clue], effort: Effort) -> int:
    """The totals that `size` cells can hold, of which the clues touch some."""
    totals = any_total(size - len(cells_under(clues)))
    for component in Links(clues).components():
        totals = added(totals, effort.totals(component))
    return totals


def _keep_out_of(fitting: int, component: list[Clue], claim: Clue, effort: Effort) -> list[Clue]:
    """As few of a component's clues as keep its total away from the fitting ones."""
    size = len(cells_under(component))
    fixed = [clue for clue in component if clue == claim]

    def is_enough(fewer: list[Clue]) -> bool:
        clues = [*fixed, *fewer]
        free = any_total(size - len(cells_under(clues)))
        return not added(free, effort.totals(clues)) & fitting

    return fixed + without_spares([c for c in component if c != claim], is_enough, effort)


def _less(totals: int, parts: int) -> int:
    """Every total less every part."""
    rest = 0
    for part in members(parts):
        rest |= totals >> part
    return rest
