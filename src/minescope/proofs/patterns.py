"""The named patterns: neighbouring numbers in a line, by the mines that each still needs."""

from collections.abc import Collection, Iterator
from typing import Final, NamedTuple

from minescope.board.grid import Cell
from minescope.proofs.clues import Clue, is_undecided
from minescope.proofs.evidence import Evidence

# Largest first.
_SHAPES: Final = (
    ("1-2-2-1", (1, 2, 2, 1)),
    ("1-2-1", (1, 2, 1)),
    ("1-2", (1, 2)),
    ("1-2", (2, 1)),
    ("1-1", (1, 1)),
)
_REACH: Final = 3  # From one end of the longest pattern to the other.


class Pattern(NamedTuple):
    name: str
    clues: tuple[Cell, ...]


def patterns_through(evidence: Evidence, at: Cell) -> list[Pattern]:
    """The patterns that one clue is part of, largest first.

    Numbers are reduced by their flags, and then also by the unflagged mines that a single number
    gives away, so that a player who does not flag sees the same patterns.
    """
    found: set[Pattern] = set()
    for down, across in ((0, 1), (1, 0)):
        line = [(at[0] + down * n, at[1] + across * n) for n in range(-_REACH, _REACH + 1)]
        clues = [evidence.clues.get(cell) for cell in line]
        found.update(_matches(line, clues))
        found.update(_matches(line, [clue and _less_plain_mines(evidence, clue) for clue in clues]))
    return sorted(found, key=lambda pattern: (-len(pattern.clues), pattern))


def largest_pattern(evidence: Evidence, clues: Collection[Cell]) -> Pattern | None:
    """The largest pattern that contains all the clues. One number alone is no pattern."""
    if len(clues) < 2:
        return None
    candidates = patterns_through(evidence, min(clues))
    return next((each for each in candidates if set(clues) <= set(each.clues)), None)


def pair_pattern(first: Clue, second: Clue) -> str | None:
    """The name for two reduced clues that settle a cell together, if they have one."""
    apart = abs(first.at[0] - second.at[0]) + abs(first.at[1] - second.at[1])
    needs = (first.mines, second.mines)
    return next((name for name, shape in _SHAPES if apart == 1 and shape == needs), None)


def _matches(line: list[Cell], clues: list[Clue | None]) -> Iterator[Pattern]:
    """The patterns that include the middle of the line."""
    needs = tuple(clue.mines if clue and is_undecided(clue) else 0 for clue in clues)
    for name, shape in _SHAPES:
        for start in range(_REACH + 1 - len(shape), _REACH + 1):
            if needs[start : start + len(shape)] == shape:
                yield Pattern(name, tuple(line[start : start + len(shape)]))


def _less_plain_mines(evidence: Evidence, clue: Clue) -> Clue:
    mines = {
        cell
        for cell in clue.cells
        if any(other.mines == len(other.cells) for other in evidence.graph.touching(cell))
    }
    return Clue(clue.at, clue.cells - mines, clue.mines - len(mines))
