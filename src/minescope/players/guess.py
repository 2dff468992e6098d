"""A guess, and what it rests on."""

from typing import Final

from minescope.solver.knowledge import UNKNOWN, Knowledge

FIRST: Final = "first"
SAFEST: Final = "safest"
ESTIMATED: Final = "estimated"
ENDGAME: Final = "endgame"
SEARCHED: Final = "searched"  # The best of the cells that an unfinished search reached.
REGION: Final = "region"
FIFTY_FIFTY: Final = "fifty-fifty"
PSEUDO_FIFTY_FIFTY: Final = "pseudo-fifty-fifty"
LOOKAHEAD: Final = "lookahead"


class Guess:
    def __init__(self, cell: int, kind: str, figure: float = 0.0) -> None:
        self.cell = cell
        self.kind = kind
        # For a search, the chance of clearing what was searched. For lookahead, the chance that
        # the guess is survived and proves another cell safe.
        self.figure = figure


def safest_cell(knowledge: Knowledge, chance: list[float]) -> int:
    """The unknown cell with the lowest chance of a mine; the first of them in reading order."""
    best, lowest = -1, 2.0
    for cell, state in enumerate(knowledge.state):
        if state == UNKNOWN and chance[cell] < lowest:
            best, lowest = cell, chance[cell]
    return best
