"""What each mark means on one board. The other marks and the rules of the game decide."""

from collections.abc import Iterator, Set
from itertools import chain
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.position import COVERED, FLAG
from minescope.board.words import cell_name
from minescope.formats.text.marks import (
    BLANK,
    COVERED_MARKS,
    DIGITS,
    DOTS,
    FLAG_MARKS,
    MARKS,
    SQUARES,
    TWO_WAY,
    ZERO,
    Rows,
)

_HOLLOW_SQUARES: Final = frozenset("□◻░")
_RULE: Final = "rule"
_MEANING_NAMES: Final = {
    COVERED: "a covered cell",
    FLAG: "a flag",
    ZERO: "an open zero",
    _RULE: "part of a rule or of dots that stand for more cells",
}


def canonical_cells(rows: Rows) -> str:
    """The marks as `H`, `F` and digits, row after row."""
    present = set(chain.from_iterable(rows))
    if strays := present - MARKS:
        row, col = next(places(rows, strays))
        raise UnreadableBoard(
            f"The mark {rows[row][col][:20]!r} at {cell_name(row, col)} is not a cell. "
            "Use 0 to 8 for open cells, ? for covered ones and F for flags."
        )
    meanings = {
        mark: mark if mark in DIGITS else FLAG if mark in FLAG_MARKS else COVERED
        for mark in present - TWO_WAY.keys()
    }
    stars = _covering_stars(present, rows)
    meanings |= dict.fromkeys(stars, COVERED)
    if ZERO not in present and len(stars | present & {*COVERED_MARKS, *DOTS}) > 1:
        meanings |= dict.fromkeys(_zero_squares(present, rows), ZERO)
    for mark in TWO_WAY:
        if mark in present and mark not in meanings:
            meanings[mark] = _settle(mark, set(meanings.values()), present, rows)
    return "".join(meanings[mark] for mark in chain.from_iterable(rows))


def could_be_zero(mark: str, rows: Rows) -> bool:
    """Whether the mark keeps clear of covered cells and flags, as open zeros do."""
    near = (other for cell in places(rows, {mark}) for other in _around(rows, *cell))
    return not any(other != mark and other in MARKS and other not in DIGITS for other in near)


def places(rows: Rows, marks: Set[str]) -> Iterator[tuple[int, int]]:
    return ((r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark in marks)


def _covering_stars(present: set[str], rows: Rows) -> set[str]:
    """With nothing else covered, a star or cross that is too common for a flag is covered."""
    stars = present & {"x"} or present & {"X"} or present & {"*", "-1"}
    others = present - DIGITS - FLAG_MARKS - stars
    if stars and all(mark in {*DOTS, *SQUARES} and could_be_zero(mark, rows) for mark in others):
        too_many = any(near > number for number, near in _tallies(rows, FLAG_MARKS | stars))
        return stars if too_many else set()
    return set()


def _zero_squares(present: set[str], rows: Rows) -> set[str]:
    """Among several marks that look covered, the square that is the open zero, if one is."""
    blanks = present & {*SQUARES, *DOTS}
    apart = {mark for mark in blanks if could_be_zero(mark, rows)}
    spare = {
        mark
        for mark in apart | blanks & _HOLLOW_SQUARES
        if all(near >= number for number, near in _tallies(rows, present - DIGITS - {mark}))
    }
    zeros = apart & spare
    if len(zeros) == 1 and zeros <= SQUARES:
        return zeros
    # Where there is a dot, that is the likelier zero.
    if blanks <= SQUARES and (apart or spare):
        raise _ambiguous(min(apart or spare), rows, ZERO, COVERED)
    return set()


def _settle(mark: str, taken: set[str], present: set[str], rows: Rows) -> str:
    usual, other = TWO_WAY[mark]
    free = [meaning for meaning in (usual, other) if meaning not in taken]
    if free == [ZERO] and _fills_lines(mark, rows) and not could_be_zero(mark, rows):
        raise _ambiguous(mark, rows, ZERO, _RULE)
    if len(free) == 1:
        return free[0]
    if usual == COVERED and free:
        return COVERED
    # With both meanings taken, or a blank beside another two-way mark, only its place can tell.
    unlikely_covered = not free or (mark == BLANK and len(present & TWO_WAY.keys()) > 1)
    if usual == ZERO and unlikely_covered and could_be_zero(mark, rows):
        return ZERO
    raise _ambiguous(mark, rows, usual, other)


def _fills_lines(mark: str, rows: Rows) -> bool:
    """Whether the mark comes only in whole rows, or only in whole columns."""
    return any(
        all(set(line) == {mark} for line in lines if mark in line)
        for lines in (rows, list(zip(*rows, strict=True)))
    )


def _ambiguous(mark: str, rows: Rows, usual: str, other: str) -> UnreadableBoard:
    name = "blank" if mark == BLANK else f"mark {mark!r}"
    return UnreadableBoard(
        f"The {name} at {cell_name(*next(places(rows, {mark})))} is ambiguous: it could be "
        f"{_MEANING_NAMES[usual]} or {_MEANING_NAMES[other]}. "
        "Use 0 for an open zero, ? for a covered cell and F for a flag."
    )


def _tallies(rows: Rows, marks: Set[str]) -> Iterator[tuple[int, int]]:
    """Each number on the board, with how many of its neighbours show one of the marks."""
    for row, col in places(rows, DIGITS):
        yield int(rows[row][col]), sum(near in marks for near in _around(rows, row, col))


def _around(rows: Rows, row: int, col: int) -> list[str]:
    """The marks of a cell and its neighbours."""
    lines = rows[max(row - 1, 0) : row + 2]
    return [mark for line in lines for mark in line[max(col - 1, 0) : col + 2]]
