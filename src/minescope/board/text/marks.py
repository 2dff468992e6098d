"""The marks that people use for cells, and what each one means."""

import re
import unicodedata
from collections.abc import Iterator, Set
from itertools import chain
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.position import COVERED, FLAG
from minescope.board.words import cell_name

Rows = list[list[str]]

BLANK: Final = " "
ZERO: Final = "0"
COVERED_MINE: Final = "m"
MINE_MARKS: Final = frozenset([*"*MB💣", "-1"])

_DIGITS: Final = frozenset("012345678")
_SQUARES: Final = "■□▪◼◻█▓▒░⬜🟦🟩🔲🔳"
_DOTS: Final = [BLANK, *".·_-"]
# The two-digit codes are ms_toollib's. What a loss gives away (14 to 16) was covered in play.
_COVERED_MARKS: Final = [*"Hh?#Uum❓❔", *_SQUARES, "10", "12", "14", "15", "16", "18"]
_FLAG_MARKS: Final = [*"Ff!P⚑⚐🚩🏴⛳", "11", *MINE_MARKS]
_PLAIN: Final = {
    **{digit: digit for digit in _DIGITS},
    **dict.fromkeys(_COVERED_MARKS, COVERED),
    **dict.fromkeys(_FLAG_MARKS, FLAG),
}

# Each of these takes the one of its two meanings that no other mark has, in this order.
_TWO_WAY: Final = {
    **dict.fromkeys("xX", (COVERED, FLAG)),
    **dict.fromkeys([*_DOTS, "⬛"], (ZERO, COVERED)),
}
_MEANING_NAMES: Final = {COVERED: "a covered cell", FLAG: "a flag", ZERO: "an open zero"}

MARKS: Final = frozenset(_PLAIN | _TWO_WAY)

_EMOJI_NAMES: Final = {
    "zero": "0",
    "one": "1",
    "two": "2",
    "three": "3",
    "four": "4",
    "five": "5",
    "six": "6",
    "seven": "7",
    "eight": "8",
    "nine": "9",
    "bomb": "💣",
    "boom": "💣",
    "triangular_flag_on_post": "🚩",
    "triangular_flag": "🚩",
    "flag": "🚩",
    "white_large_square": "⬜",
    "black_large_square": "⬛",
    "white_square_button": "🔳",
    "black_square_button": "🔲",
    "blue_square": "🟦",
    "green_square": "🟩",
    "question": "❓",
    "grey_question": "❔",
}
_EMOJI_NAME: Final = re.compile(":([a-z_]{3,40}):")
_INVISIBLE: Final = re.compile("[\ufeff\ufe0e\ufe0f\u20e3\u200b-\u200f\u2060]|\x1b\\[[0-9;]*m")


def one_character_marks(text: str) -> str:
    """The text with keycaps, emoji names and full-width forms as single plain characters."""
    text = _INVISIBLE.sub("", text)
    # Character by character, since normalising a long run of accents takes quadratic time.
    plain = {ord(character): unicodedata.normalize("NFKC", character) for character in set(text)}
    text = text.translate({code: form for code, form in plain.items() if len(form) <= len("...")})
    # An unknown name becomes one stray mark. Left as a word, it would turn its row into a title.
    return _EMOJI_NAME.sub(lambda name: _EMOJI_NAMES.get(name[1], "\ufffd"), text)


def canonical_cells(rows: Rows) -> str:
    """The marks as `H`, `F` and digits, row after row."""
    present = set(chain.from_iterable(rows))
    if strays := present - MARKS:
        row, col = next(_places(rows, strays))
        raise UnreadableBoard(
            f"The mark {rows[row][col][:20]!r} at {cell_name(row, col)} is not a cell. "
            "Use 0 to 8 for open cells, ? for covered ones and F for flags."
        )
    meanings = {mark: _PLAIN[mark] for mark in present if mark in _PLAIN}
    meanings |= _covering_stars(present, rows) | _zero_square(present, rows)
    for mark in _TWO_WAY:
        if mark in present and mark not in meanings:
            meanings[mark] = _settle(mark, set(meanings.values()), present, rows)
    return "".join(meanings[mark] for mark in chain.from_iterable(rows))


def could_be_zero(mark: str, rows: Rows) -> bool:
    """Whether the mark keeps clear of covered cells and flags, as open zeros do."""
    near = (other for cell in _places(rows, {mark}) for other in _around(rows, *cell))
    return not any(other != mark and other in MARKS and other not in _DIGITS for other in near)


def blanks_are_covered(rows: Rows) -> bool:
    """Whether zeros are written out, and nothing but a blank can stand for a covered cell."""
    present = set(chain.from_iterable(rows))
    return ZERO in present and present - _DIGITS - {*_FLAG_MARKS} == {BLANK}


def _covering_stars(present: set[str], rows: Rows) -> dict[str, str]:
    """With nothing else covered, a `*` or `-1` that is too common for a mine is a covered cell."""
    stars = present & {"*", "-1"}
    others = present - _DIGITS - {*_FLAG_MARKS}
    if not stars or not all(mark in _DOTS and could_be_zero(mark, rows) for mark in others):
        return {}
    too_many = any(near > number for number, near in _tallies(rows, {*_FLAG_MARKS}))
    return dict.fromkeys(stars, COVERED) if too_many else {}


def _zero_square(present: set[str], rows: Rows) -> dict[str, str]:
    """Of two shades that both look covered, one is the open zero if the numbers can spare it."""
    shades = present & {*_COVERED_MARKS, "⬛"}
    if len(shades) < 2 or present & {ZERO, *_DOTS}:
        return {}
    apart = [mark for mark in sorted(shades & {*_SQUARES, "⬛"}) if could_be_zero(mark, rows)]
    zeros = [
        mark
        for mark in apart
        if all(near >= number for number, near in _tallies(rows, present - _DIGITS - {mark}))
    ]
    if apart and len(zeros) != 1:
        raise _ambiguous(apart[0], rows, ZERO, COVERED)
    return dict.fromkeys(zeros, ZERO)


def _settle(mark: str, taken: set[str], present: set[str], rows: Rows) -> str:
    usual, other = _TWO_WAY[mark]
    free = [meaning for meaning in (usual, other) if meaning not in taken]
    if len(free) == 1:
        return free[0]
    if usual == COVERED and free:
        return COVERED
    # With both meanings taken, or a blank beside another two-way mark, only its place can tell.
    unlikely_covered = not free or (mark == BLANK and len(present & _TWO_WAY.keys()) > 1)
    if usual == ZERO and unlikely_covered and could_be_zero(mark, rows):
        return ZERO
    raise _ambiguous(mark, rows, usual, other)


def _ambiguous(mark: str, rows: Rows, usual: str, other: str) -> UnreadableBoard:
    name = "blank" if mark == BLANK else f"mark {mark!r}"
    return UnreadableBoard(
        f"The {name} at {cell_name(*next(_places(rows, {mark})))} is ambiguous: it could be "
        f"{_MEANING_NAMES[usual]} or {_MEANING_NAMES[other]}. "
        "Use 0 for an open zero, ? for a covered cell and F for a flag."
    )


def _tallies(rows: Rows, marks: Set[str]) -> Iterator[tuple[int, int]]:
    """Each number on the board, with how many of its neighbours show one of the marks."""
    for row, col in _places(rows, _DIGITS):
        yield int(rows[row][col]), sum(near in marks for near in _around(rows, row, col))


def _around(rows: Rows, row: int, col: int) -> list[str]:
    """The marks of a cell and its neighbours."""
    lines = rows[max(row - 1, 0) : row + 2]
    return [mark for line in lines for mark in line[max(col - 1, 0) : col + 2]]


def _places(rows: Rows, marks: Set[str]) -> Iterator[tuple[int, int]]:
    return ((r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark in marks)
