"""The fewest flags whose removal makes a position possible."""

from typing import Final

from minescope.board.errors import NUMBERS_CLASH, TOTAL_CLASHES, Contradiction
from minescope.board.grid import Cell
from minescope.proofs.clues import cells_under
from minescope.proofs.evidence import Evidence
from minescope.proofs.totals import solver_components
from minescope.solver.budget import Meter
from minescope.solver.component import Component
from minescope.solver.counting import circuit_of

# Some flags to lift: one flag's place in the list, or a tuple of more such parts. Two are joined
# at once, however many flags they hold.
_Lifted = object
# For each number of mines that some cells can hold, how few flags need be lifted, and which.
_Repairs = dict[int, tuple[int, _Lifted]]

_JOIN_WORK: Final = 2


def fewest_to_lift(bare: Evidence, flags: list[Cell], meter: Meter) -> frozenset[Cell]:
    """A smallest set of `flags` without which a layout fits. `bare` is the position with none.

    Each layout of `bare` is charged for the flags that it leaves without a mine. The solver's
    circuits are walked as for counting, but keeping the cheapest layout instead of adding them up.
    Raises Contradiction when lifting every flag is not enough, and OverBudget.
    """
    if bare.deduction.clashed:
        raise Contradiction(NUMBERS_CLASH)
    repairs = _frontier_repairs(bare, flags, meter)
    total = bare.position.mines
    if total is None:
        choices = list(repairs.values())
    else:
        touched = cells_under(bare.clues)
        inside = [at for at, flag in enumerate(flags) if flag not in touched]
        interior = _box_repairs(len(bare.covered) - len(touched), inside)
        choices = [
            (count + rest[0], (lifted, rest[1]))
            for mines, (count, lifted) in repairs.items()
            if (rest := interior.get(total - mines))
        ]
    if not choices:
        raise Contradiction(TOTAL_CLASHES)
    _, fewest = min(choices, key=lambda choice: choice[0])
    return frozenset(flags[at] for at in _places(fewest))


def _places(lifted: _Lifted) -> list[int]:
    parts = [lifted]
    for part in parts:
        if isinstance(part, tuple):
            parts += part
    return [part for part in parts if isinstance(part, int)]


def _frontier_repairs(bare: Evidence, flags: list[Cell], meter: Meter) -> _Repairs:
    deduction = bare.deduction
    mines = {cell for cell in deduction.settled if deduction.is_mine(cell)}
    disproved = [at for at, f in enumerate(flags) if f in deduction.settled and f not in mines]
    repairs: _Repairs = {len(mines): (len(disproved), tuple(disproved))}
    for component in solver_components(list(deduction.reduced.values()), flags):
        before, repairs = repairs, {}
        _join_into(repairs, before, _component_repairs(component, len(flags), meter), meter)
    return repairs


def _box_repairs(size: int, flags: list[int]) -> _Repairs:
    """By mines in a box, the flags that get none."""
    lifted: list[tuple[int, _Lifted]] = [(0, ())] * (size + 1)
    for mines in reversed(range(len(flags))):
        lifted[mines] = len(flags) - mines, (lifted[mines + 1][1], flags[mines])
    return dict(enumerate(lifted))


def _component_repairs(component: Component, flags: int, meter: Meter) -> _Repairs:
    circuit = circuit_of(component, meter)
    circuit.prune()
    nodes: list[_Repairs] = [{0: (0, ())}]
    for box in component.boxes:
        lifted = _box_repairs(len(box.cells), [cell for cell in box.cells if cell < flags])
        nodes += [{mines: some} for mines, some in lifted.items()]
    nodes += [{} for _ in range(len(circuit.nodes) - len(nodes))]
    for edge in circuit.edges:
        node, left, right = edge.node.number, edge.left.number, edge.right.number
        _join_into(nodes[node], nodes[left], nodes[right], meter)
    return nodes[circuit.roots[0].number]


def _join_into(repairs: _Repairs, one: _Repairs, other: _Repairs, meter: Meter) -> None:
    meter.charge(len(one) * len(other) * _JOIN_WORK)
    for mines, (count, lifted) in one.items():
        for more_mines, (more, more_lifted) in other.items():
            known = repairs.get(mines + more_mines)
            if known is None or count + more < known[0]:
                repairs[mines + more_mines] = count + more, (lifted, more_lifted)
