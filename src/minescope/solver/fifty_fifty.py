"""True 50/50s: even chances that no later clue and no mine count can separate."""

from contextlib import suppress

from minescope.board.grid import Cell
from minescope.solver.analysis import Analysis, knowledge_of
from minescope.solver.budget import PAGE, Meter, OverBudget
from minescope.solver.deduce import settled_odds
from minescope.solver.suppose import Supposer
from minescope.solver.swap import hidden_swap


def fifty_fifties(analysis: Analysis) -> list[tuple[Cell, ...]]:
    """Each group has two arrangements, and only opening one of its cells tells which it is.

    Claimed only for a counted position with a mine total.
    """
    position = analysis.position
    if analysis.layouts is None or position.mines is None or 0.5 not in analysis._chance:
        return []
    odds = settled_odds(knowledge_of(position), position.mines, analysis._budget)
    if odds is None:
        return []
    supposer = Supposer(odds, Meter(PAGE))
    groups: list[list[int]] = []
    with suppress(OverBudget):
        for cell, chance in enumerate(odds.chance):
            if chance == 0.5 and not any(cell in group for group in groups):
                group = hidden_swap(supposer, cell)
                if group and _exactly_half(supposer, cell):
                    groups.append(group)
    return [tuple(divmod(cell, position.width) for cell in group) for group in groups]


def _exactly_half(supposer: Supposer, cell: int) -> bool:
    # A float can round to one half.
    case = supposer.given([cell], [])
    return case is not None and 2 * case.weights.layouts() == supposer.layouts
