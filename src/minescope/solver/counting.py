"""Count one component, by the cheapest method that fits the budget."""

from typing import Final

from minescope.board.errors import NUMBERS_CLASH, Contradiction
from minescope.solver.budget import Meter, OverBudget
from minescope.solver.circuit import Circuit, Count
from minescope.solver.component import Component
from minescope.solver.sweep import sweep
from minescope.solver.tree import merge_along_tree

# A sweep needs no planning, so it wins while it costs less than this for each box.
_SWEEP_WORK: Final = 600
# Past this many boxes, a tree's short polynomials beat a sweep's long ones.
_LONGEST_SWEEP: Final = 120

# Two thirds of real components have no more boxes than this, and they come in few shapes.
_SMALL: Final = 5
_MOST_SHAPES: Final = 4096
_by_shape: Final[dict[int, Count]] = {}


def circuit_of(component: Component, meter: Meter) -> Circuit:
    """Raises OverBudget, or Contradiction when no layout fits."""
    boxes = component.boxes
    circuit: Circuit | None = None
    if len(boxes) <= _LONGEST_SWEEP:
        allowance = min(meter.left, len(boxes) * _SWEEP_WORK)
        trial = Meter(allowance)
        try:
            circuit = sweep(boxes, component.needs, trial)
        except OverBudget:
            circuit = None
        meter.charge(allowance - trial.left)
    if circuit is None:
        circuit = merge_along_tree(boxes, component.needs, meter)
    if not circuit.roots:
        raise Contradiction(NUMBERS_CLASH)
    return circuit


def count_component(component: Component, meter: Meter) -> Count:
    """The component's count, which it remembers for the next position.

    A remembered count, or failure to count, is charged to the meter as if it were done again. So
    whether a position fits the budget never depends on what was analysed before it.
    """
    known, shape = component.count, 0
    if known is None and len(component.boxes) <= _SMALL:
        shape = _shape(component)
        known = _by_shape.get(shape)
    if known is not None:
        meter.charge(known.work)
        component.count = known
        return known
    before = meter.left
    if component.failure[0] == before:
        meter.charge(component.failure[1])
        raise OverBudget
    try:
        known = component.count = circuit_of(component, meter).count(meter)
    except OverBudget:
        component.failure = before, before - meter.left
        raise
    known.work = before - meter.left
    if shape:
        if len(_by_shape) >= _MOST_SHAPES:
            _by_shape.clear()
        _by_shape[shape] = known
    return known


def _shape(component: Component) -> int:
    """All that a count depends on, in one int: each box's size and clues, then each clue's need."""
    clues, shape = len(component.needs), 1
    for box in component.boxes:
        touched = 0
        for clue in box.clues:
            touched |= 1 << clue
        shape = (shape << 4 | len(box.cells)) << clues | touched
    for need in component.needs:
        shape = shape << 4 | need
    return shape << 8 | clues
