"""Count every component of a position, as far as the budget goes."""

from typing import Final

from minescope.solver.budget import FULL, Meter, OverBudget
from minescope.solver.circuit import Count
from minescope.solver.component import Component
from minescope.solver.counting import count
from minescope.solver.knowledge import Knowledge
from minescope.solver.weights import weighing_work

# Each box brings a little work of its own, so one tangle cannot starve the small components.
_WORK_PER_BOX: Final = 200


class Survey:
    """`counts[i]` belongs to `counted[i]`. The `tangled` components were too costly to count."""

    def __init__(self, knowledge: Knowledge, budget: int) -> None:
        self.knowledge = knowledge
        self.budget = budget
        self.counted: list[Component] = []
        self.counts: list[Count] = []
        self.tangled: list[Component] = []
        self.interior_cells = knowledge.unknown
        shared = budget
        for component in sorted(knowledge.components(), key=_size):
            for box in component.boxes:
                self.interior_cells -= len(box.cells)
            meter = Meter(shared + _size(component) * _WORK_PER_BOX * budget // FULL)
            try:
                self.counts.append(count(component, meter))
                self.counted.append(component)
            except OverBudget:
                self.tangled.append(component)
            shared = max(min(shared, meter.left), 0)

    def frontier(self) -> list[int]:
        """The cells of the counted components."""
        return [cell for component in self.counted for cell in component.cells()]

    def can_weigh(self) -> bool:
        """Whether the mine total can be applied exactly."""
        return not self.tangled and weighing_work(self.counts) <= self.budget


def _size(component: Component) -> int:
    return len(component.boxes)
