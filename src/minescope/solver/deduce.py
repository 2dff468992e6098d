"""Settle every cell that can be proven."""

from collections import deque
from typing import Final

from minescope.board.flood import COVERED, FLAG
from minescope.solver.circuit import Count
from minescope.solver.component import Component
from minescope.solver.knowledge import MINE, OPEN, UNKNOWN, Knowledge, knowledge_after
from minescope.solver.odds import ComponentCounts, Odds, mine_range

# In a component with more boxes than this, pairs of clues are compared before it is counted.
# That is cheap, and the cells that it settles often break the component up.
_LARGE: Final = 300

# What single numbers showed of the last position, less its flags. The next often follows it.
_last_bare: Final[deque[Knowledge]] = deque(maxlen=1)


def deduce(knowledge: Knowledge, total: int | None, budget: int) -> None:
    """Where counting is over budget, only local proofs are found."""
    for component in knowledge.components():
        if len(component.boxes) > _LARGE:
            settle_overlaps(knowledge, component.clues)
    components = ComponentCounts(knowledge, budget)
    safe: list[int] = []
    mines: list[int] = []
    if total is not None and _total_may_decide(components, total) and components.can_weigh():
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


def unproven_without_flags(
    width: int, height: int, marks: bytes, total: int | None, budget: int
) -> set[int]:
    """The covered and flagged cells that are not proven once every flag is lifted.

    It is empty when the numbers prove every flag, since lifting those changes nothing.
    """
    flags = [cell for cell in range(len(marks)) if marks[cell] == FLAG]
    bare = knowledge_after(
        _last_bare, width, height, marks.replace(bytes([FLAG]), bytes([COVERED]))
    )
    # Single numbers prove nearly all the flags of a real game, and then nothing need be counted.
    knowledge = None if all(bare.state[flag] == MINE for flag in flags) else bare.copy()
    _last_bare.append(bare)
    if knowledge is None:
        return set()
    deduce(knowledge, total, budget)
    doubtful = {flag for flag in flags if knowledge.state[flag] != MINE}
    if doubtful:
        doubtful.update(cell for cell in range(len(marks)) if knowledge.state[cell] == UNKNOWN)
    return doubtful


def settled_odds(knowledge: Knowledge, total: int, budget: int) -> Odds | None:
    """The odds once every proven cell is out of the components; None if they cannot be counted."""
    deduce(knowledge, total, budget)
    components = ComponentCounts(knowledge, budget)
    return Odds(components, total) if components.can_weigh() else None


def settle_overlaps(knowledge: Knowledge, clues: list[int]) -> None:
    """Settle what two overlapping clues show together, as in the 1-2 pattern.

    Say that one clue needs k more mines than another, and has just k cells that the other lacks.
    Then those cells are mines, and the cells that only the other clue touches are safe.
    """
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


def _total_may_decide(components: ComponentCounts, total: int) -> bool:
    """Whether the mine total could prove anything, which is otherwise not worth working out.

    It cannot if the interior would keep both a mine and a safe cell, whatever the frontier holds.
    """
    fewest, most = mine_range(components.counts)
    return not most < total - components.knowledge.mines < fewest + components.interior_cells


def _local_proofs(component: Component, count: Count, safe: list[int], mines: list[int]) -> None:
    for at, box in enumerate(component.boxes):
        if not count.tallies[at]:
            safe.extend(box.cells)
        elif count.tallies[at] == count.packed * len(box.cells):
            mines.extend(box.cells)
