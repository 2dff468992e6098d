"""Settle every cell that can be proven."""

from typing import Final

from minescope.solver.circuit import Count
from minescope.solver.component import Component
from minescope.solver.knowledge import OPEN, Knowledge
from minescope.solver.odds import ComponentCounts, Odds, mine_range

# A component with more boxes than this is first loosened by overlaps, which cost far less.
_LARGE: Final = 300


def deduce(knowledge: Knowledge, total: int, budget: int) -> None:
    """Where counting is over budget, only local proofs are found."""
    for component in knowledge.components():
        if len(component.boxes) > _LARGE:
            settle_overlaps(knowledge, component.clues)
    components = ComponentCounts(knowledge, budget)
    safe: list[int] = []
    mines: list[int] = []
    if _total_may_decide(components, total - knowledge.mines) and components.can_weigh():
        chance = Odds(components, total).chance
        for cell in components.frontier() + knowledge.interior():
            if chance[cell] == 0.0:
                safe.append(cell)
            elif chance[cell] == 1.0:
                mines.append(cell)
    else:
        for at, component in enumerate(components.counted):
            _local_proofs(component, components.counts[at], safe, mines)
    knowledge.settle(safe, mines)
    for component in components.tangled:
        settle_overlaps(knowledge, component.clues)


def settled_odds(knowledge: Knowledge, total: int, budget: int) -> Odds | None:
    """The odds once every proven cell is out of the components; None if they cannot be counted."""
    deduce(knowledge, total, budget)
    components = ComponentCounts(knowledge, budget)
    return Odds(components, total) if components.can_weigh() else None


def settle_overlaps(knowledge: Knowledge, clues: list[int]) -> None:
    """If one clue needs more than another by just its own cells, the other's own cells are safe."""
    for clue in clues:
        cells = knowledge.unknown_around(clue)
        others = {near for cell in cells for near in knowledge.neighbours[cell]}
        for other in sorted(others):
            if other != clue and knowledge.state[other] == OPEN:
                theirs = knowledge.unknown_around(other)
                own = [cell for cell in cells if cell not in theirs]
                if knowledge.need[clue] - knowledge.need[other] == len(own):
                    knowledge.settle([cell for cell in theirs if cell not in cells], own)
                    cells = knowledge.unknown_around(clue)


def _total_may_decide(components: ComponentCounts, mines: int) -> bool:
    """False when the interior makes up the total, and stays undecided, for any frontier."""
    fewest, most = mine_range(components.counts)
    return not most < mines < fewest + components.interior_cells


def _local_proofs(component: Component, count: Count, safe: list[int], mines: list[int]) -> None:
    for at, box in enumerate(component.boxes):
        if not count.tallies[at]:
            safe.extend(box.cells)
        elif count.tallies[at] == count.packed * len(box.cells):
            mines.extend(box.cells)
