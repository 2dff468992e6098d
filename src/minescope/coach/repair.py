"""Moving a mine so that logic can go on. Compiled."""

from random import Random
from typing import Final

from minescope.board.flood import COVERED, FLAG
from minescope.coach.clearing import OPEN, Clearing

# Random cells tried for a place in the interior, where a mine changes no number yet seen.
PROBES: Final = 24


def move_a_mine(clearing: Clearing, first: int, random: Random) -> None:
    """Move one mine away from a dead end, and never into the opening at `first`."""
    target = _new_place(clearing, first, random)
    if target is not None:
        clearing.switch(_mine_in_the_way(clearing, random))
        clearing.switch(target)


def _mine_in_the_way(clearing: Clearing, random: Random) -> int:
    """A mine beside a clue that is stuck. With no such clue, mines wall the safe cells in."""
    clues = clearing.stuck
    clues += clearing.unpaired
    clearing.unpaired.clear()
    while clues:
        at = int(random.random() * len(clues))
        if clearing.is_undecided(clues[at]):
            mines = [cell for cell in clearing.covered_around(clues[at]) if clearing.is_mine[cell]]
            return mines[int(random.random() * len(mines))]
        clues[at] = clues[-1]
        clues.pop()
    cell = int(random.random() * len(clearing.marks))
    while not (clearing.marks[cell] == FLAG and clearing.unknown[cell]):
        cell = (cell + 1) % len(clearing.marks)
    return cell


def _new_place(clearing: Clearing, first: int, random: Random) -> int | None:
    """A safe cell in the interior if one turns up, or else any outside the opening."""
    fallback = None
    for _ in range(PROBES):
        cell = int(random.random() * len(clearing.marks))
        if clearing.is_mine[cell] or cell == first or cell in clearing.neighbours[first]:
            continue
        fallback = cell
        if clearing.marks[cell] == COVERED and not _touches_a_clue(clearing, cell):
            break
    return fallback


def _touches_a_clue(clearing: Clearing, cell: int) -> bool:
    return any(clearing.marks[near] == OPEN for near in clearing.neighbours[cell])
