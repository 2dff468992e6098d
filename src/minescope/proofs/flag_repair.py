"""The fewest flags to lift, found on the solver's circuits.

The flags are left off the board, and each layout is charged for the flags that it leaves without a
mine. Where counting adds up layouts, this keeps the cheapest.
"""

from typing import Final

from minescope.board.errors import Contradiction
from minescope.board.grid import Cell
from minescope.proofs.clues import cells_under
from minescope.proofs.evidence import Evidence
from minescope.proofs.totals import solver_components
from minescope.solver.budget import Meter
from minescope.solver.component import Component
from minescope.solver.counting import NUMBERS_CLASH, circuit_of
from minescope.solver.weights import TOTAL_CLASHES

# For each number of mines that some cells can hold, the fewest flags to lift: one bit for each.
Repairs = dict[int, int]

_JOIN_WORK: Final = 2


def fewest_to_lift(bare: Evidence, flags: list[Cell], meter: Meter) -> frozenset[Cell]:
    """A smallest set of `flags` without which a layout fits. `bare` is the position with none.

    Raises Contradiction when lifting them all is not enough, and OverBudget.
    """
    if bare.deduction.clashed:
        raise Contradiction(NUMBERS_CLASH)
    repairs = _frontier_repairs(bare, flags, meter)
    total = bare.position.mines
    if total is None:
        choices = list(repairs.values())
    else:
        touched = cells_under(bare.clues.values())
        inside = [at for at, flag in enumerate(flags) if flag not in touched]
        interior = _box_repairs(len(bare.covered) - len(touched), inside)
        choices = [
            lifted | interior[total - mines]
            for mines, lifted in repairs.items()
            if 0 <= total - mines < len(interior)
        ]
    if not choices:
        raise Contradiction(TOTAL_CLASHES)
    fewest = min(choices, key=int.bit_count)
    return frozenset(flag for at, flag in enumerate(flags) if fewest >> at & 1)


def _frontier_repairs(bare: Evidence, flags: list[Cell], meter: Meter) -> Repairs:
    deduction = bare.deduction
    mines = {cell for cell in deduction.settled if deduction.is_mine(cell)}
    disproved = [at for at, f in enumerate(flags) if f in deduction.settled and f not in mines]
    repairs = {len(mines): sum(1 << at for at in disproved)}
    for component in solver_components(list(deduction.reduced.values()), flags):
        before, repairs = repairs, {}
        _join_into(repairs, before, _component_repairs(component, len(flags), meter), meter)
    return repairs


def _box_repairs(size: int, flags: list[int]) -> list[int]:
    """By mines in a box, the flags that get none."""
    lifted = [0] * (size + 1)
    for mines in reversed(range(len(flags))):
        lifted[mines] = lifted[mines + 1] | 1 << flags[mines]
    return lifted


def _component_repairs(component: Component, flags: int, meter: Meter) -> Repairs:
    circuit = circuit_of(component, meter)
    circuit.prune()
    nodes: list[Repairs] = [{0: 0}]
    for box in component.boxes:
        lifted = _box_repairs(len(box.cells), [cell for cell in box.cells if cell < flags])
        nodes += [{mines: some} for mines, some in enumerate(lifted)]
    nodes += [{} for _ in range(len(circuit.total) - len(nodes))]
    for at in range(0, len(circuit.edges), 3):
        node, left, right = circuit.edges[at : at + 3]
        _join_into(nodes[node], nodes[left], nodes[right], meter)
    return nodes[circuit.root]


def _join_into(repairs: Repairs, one: Repairs, other: Repairs, meter: Meter) -> None:
    meter.charge(len(one) * len(other) * _JOIN_WORK)
    for mines, lifted in one.items():
        for more_mines, more_lifted in other.items():
            both = lifted | more_lifted
            known = repairs.get(mines + more_mines)
            if known is None or both.bit_count() < known.bit_count():
                repairs[mines + more_mines] = both
