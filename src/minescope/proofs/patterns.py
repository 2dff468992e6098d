"""The named patterns: neighbouring numbers in a line, by the mines that each still needs."""

from collections.abc import Collection
from functools import cache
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
    row, col = at
    middle = _needs(evidence, row, col)
    found: list[Pattern] = []
    for reduced in (0, 1):
        if middle[reduced] not in (1, 2):
            continue
        for down, across in ((0, 1), (1, 0)):
            before = _run(evidence, at, -down, -across, reduced)
            needs = f"{before[::-1]}{middle[reduced]}{_run(evidence, at, down, across, reduced)}"
            for name, first, length in _matches(needs, len(before)):
                places = range(first, first + length)
                pattern = Pattern(name, tuple([(row + down * n, col + across * n) for n in places]))
                if pattern not in found:
                    found.append(pattern)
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


def _run(evidence: Evidence, at: Cell, down: int, across: int, reduced: int) -> str:
    """The needs of the next numbers in one direction, for as long as they could be in a pattern."""
    needs = ""
    for steps in range(1, _REACH + 1):
        need = _needs(evidence, at[0] + down * steps, at[1] + across * steps)[reduced]
        if need not in (1, 2):
            break
        needs += str(need)
    return needs


@cache
def _matches(needs: str, middle: int) -> list[tuple[str, int, int]]:
    """Each pattern that includes the middle: its name, its start from there, and its length."""
    return [
        (name, start - middle, len(shape))
        for name, shape in _SHAPES
        for start in range(max(middle + 1 - len(shape), 0), middle + 1)
        if tuple(map(int, needs[start : start + len(shape)])) == shape
    ]


def _needs(evidence: Evidence, row: int, col: int) -> list[int]:
    """A number's mines, and those less its plain ones. Each is 0 if it leaves no choice."""
    clue = evidence.clue_if_any(row, col)
    if clue is None or not is_undecided(clue):
        return [0, 0]
    plain = len([cell for cell in clue.cells if evidence.is_plain_mine(cell)])
    return [clue.mines, max(clue.mines - plain, 0)]
