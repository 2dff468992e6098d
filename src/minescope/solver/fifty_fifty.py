"""True 50/50s: even chances that no later clue and no mine count can separate."""

from minescope.board.grid import Cell
from minescope.solver.analysis import Analysis, knowledge_of, workings
from minescope.solver.budget import Meter, OverBudget
from minescope.solver.deduce import settled_odds
from minescope.solver.suppose import Supposer
from minescope.solver.swap import true_fifty_fifties


def fifty_fifties(analysis: Analysis) -> list[tuple[Cell, ...]]:
    """Each group has two arrangements, and only opening one of its cells tells which it is.

    Claimed only for a counted position with a mine total.
    """
    position, budget = analysis.position, workings(analysis).budget
    if analysis.layouts is None or position.mines is None or 0.5 not in workings(analysis).chance:
        return []
    odds = settled_odds(knowledge_of(position), position.mines, budget)
    if odds is None:
        return []
    try:
        groups = true_fifty_fifties(Supposer(odds, Meter(budget)))
    except OverBudget:
        return []
    return [tuple(divmod(cell, position.width) for cell in group) for group in groups]
