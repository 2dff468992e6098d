"""The steps from a board's marks to its chances, in order. `analysis` is their public face."""

from collections import deque
from typing import Final

from minescope.board.edges import OpenEdges
from minescope.solver import mypyc_attr
from minescope.solver.estimate import estimate
from minescope.solver.knowledge import Knowledge, knowledge_after
from minescope.solver.odds import ComponentCounts, Odds, Weights, chances_at_density

# A position that follows the last one reuses its untouched components.
_last: Final[deque[Knowledge]] = deque(maxlen=1)


@mypyc_attr(acyclic=True)
class Workings:
    """What lies behind an analysis. The engine reads it through `workings`; it is not public."""

    def __init__(self, open_edges: OpenEdges, budget: int) -> None:
        self.open_edges = open_edges
        self.budget = budget
        self.exact = False
        # By cell index. It means nothing at an open or flagged cell.
        self.chance: list[float] = []
        self.weights: Weights | None = None


def work_out(
    width: int,
    height: int,
    marks: bytes,
    total: int | None,
    density: float | None,
    open_edges: OpenEdges,
    budget: int,
) -> Workings:
    """A density takes the place of the total."""
    found = Workings(open_edges, budget)
    knowledge = knowledge_after(_last, width, height, marks)
    components = ComponentCounts(knowledge, budget)
    if density is not None:
        found.exact = not components.tangled
        found.chance = (
            chances_at_density(components, density)
            if found.exact
            else estimate(components, None, density)
        )
    elif total is not None and components.can_weigh():
        odds = Odds(components, total)
        found.exact, found.chance, found.weights = True, odds.chance, odds.weights
    else:
        found.chance = estimate(components, total, 0.0)
    _last.append(knowledge)
    return found
