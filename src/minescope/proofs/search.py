"""Finding the clues that force a cell, the plainest ones first."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from minescope.board.grid import Cell
from minescope.proofs.clues import Clue, Links, cells_under, is_undecided, supposing
from minescope.proofs.cores import local_core
from minescope.proofs.deduction import Deduction
from minescope.proofs.evidence import Evidence
from minescope.proofs.patterns import patterns_through
from minescope.proofs.totals import Effort

# Steps are looked for this far out before the whole board is reasoned through, because the first
# way that the whole board reaches a cell is often a long way round.
_NEAR_RINGS: Final = 3


def forcing_clues(evidence: Evidence, cell: Cell, is_mine: bool, effort: Effort) -> list[Clue]:
    """Clues that force a cell without the mine counter, with none spare; or an empty list."""
    for clue in evidence.links.touching(cell):
        if not is_undecided(clue) and (clue.mines > 0) == is_mine:
            return [clue]
    opposite = supposing(cell, not is_mine)
    for clues in _candidates(evidence, cell, opposite, effort):
        return local_core(clues, [opposite], effort)
    return []


def _candidates(
    evidence: Evidence, cell: Cell, opposite: Clue, effort: Effort
) -> Iterator[list[Clue]]:
    """Sets of clues that rule out the opposite claim, in the order that a person would try."""
    touching = evidence.links.touching(cell)
    patterns = {each for clue in touching for each in patterns_through(evidence, clue.at)}
    for pattern in sorted(patterns, key=lambda each: (len(each.clues), each)):
        clues = [evidence.clues[at] for at in pattern.clues]
        if not effort.totals([opposite, *clues]):
            yield clues

    for clue in touching:
        for other in evidence.links.touching_any(clue.cells):
            if other is not clue and cell in Deduction([clue, other]).settled:
                yield [clue, other]

    near: list[Clue] = []
    for ring in islice(evidence.links.rings(cell), _NEAR_RINGS):
        near += ring
        deduction = Deduction(near)
        if cell in deduction.settled:
            yield evidence.clues_of(deduction.steps_to([cell]))

    if cell in evidence.deduction.settled:
        yield evidence.clues_of(evidence.deduction.steps_to([cell]))
    elif clues := _counted(evidence, cell, opposite, effort):
        yield with_supports(evidence, clues)


def _counted(evidence: Evidence, cell: Cell, opposite: Clue, effort: Effort) -> list[Clue]:
    """Reduced clues that rule out the claim, found by counting ever larger neighbourhoods."""
    component = Links(evidence.deduction.reduced.values()).component(cell)
    near: list[Clue] = []
    while len(near) < len(component) and not effort.is_spent:
        near = component[: 2 * len(near) + 4]
        if not effort.totals([opposite, *near]):
            return local_core(near, [opposite], effort)
    return []


def with_supports(evidence: Evidence, reduced: list[Clue]) -> list[Clue]:
    """Reduced clues as they stand on the board, and the clues that reduced them."""
    clues = [evidence.clues[clue.at] for clue in reduced]
    steps = evidence.deduction.steps_to(cells_under(clues) - cells_under(reduced))
    return list(dict.fromkeys([*clues, *evidence.clues_of(steps)]))
