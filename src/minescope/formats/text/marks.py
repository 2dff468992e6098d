"""Cutting lines into the marks that people use for cells, and what each may mean on one board."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from itertools import chain, product, takewhile
from math import gcd
from string import ascii_lowercase, ascii_uppercase
from textwrap import dedent
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import MAX_SIDE, check_size
from minescope.board.position import COVERED, FLAG
from minescope.board.words import cell_name

Rows = list[list[str]]

SEPARATORS: Final = "|,;\t"
BLANK: Final = " "
ZERO: Final = "0"
HIDDEN_MINE: Final = "m"
DIGITS: Final = frozenset("012345678")
MINES: Final = frozenset([*"*MB💣💥", "-1"])
# The two-digit codes are ms_toollib's. What a loss gives away (14 to 16) was covered in play.
COVERS: Final = frozenset([*"Hh?#Uum❓❔", "10", "12", "14", "15", "16", "18"])
FLAGS: Final = MINES | {*"Ff!P⚑⚐🚩🏴⛳", "11"}
DOTS: Final = frozenset(" .·_-⬛")
_SOLID: Final = frozenset("■▪◼█▓▒🟦🟩🟫🟪🟨🟧🔲🔳")

# The usual meaning comes first.
_MEANINGS: Final = {
    **{digit: digit for digit in DIGITS},
    **dict.fromkeys(COVERS, COVERED),
    **dict.fromkeys(FLAGS, FLAG),
    **dict.fromkeys("xX❌", COVERED + FLAG),
    **dict.fromkeys(["*", "-1"], FLAG + COVERED),
    **dict.fromkeys(DOTS, ZERO + COVERED),
    **dict.fromkeys([*_SOLID, *"□◻☐░⬜"], COVERED + ZERO),
}
MARKS: Final = frozenset(_MEANINGS)
SURE: Final = frozenset(mark for mark, meaning in _MEANINGS.items() if len(meaning) == 1)
_MOST_IN_DOUBT: Final = 4
_OPENING_BAR: Final = re.compile(r"\||\s++\|(?:[^|]*+$|.*\|\s*+$)")
_FLOAT: Final = re.compile(r"(-?[0-9]{1,2})\.0*")
ADVICE: Final = "Use 0 to 8 for open cells, ? for covered ones and F for flags."


def cut(lines: list[str]) -> Rows:
    """The marks on each line. The rows may differ in length."""
    filled = [line for line in lines if line.strip(" ")]
    # Spaces beyond an outer bar are a blank cell, unless there is a bar at both ends.
    if opened := all(_OPENING_BAR.match(line) for line in filled):
        filled = lines = [line.lstrip()[1:] for line in filled]
    if boxed := all((line.rstrip() if opened else line).endswith("|") for line in filled):
        filled = lines = [line.rstrip()[:-1] for line in filled]
    for separator in SEPARATORS:
        # A tab at either end may be mere indentation.
        inside = any(separator in line.strip() for line in filled)
        inside |= all(len(line.strip()) < 2 and line.count(separator) > 1 for line in filled)
        if inside and sum(separator in line for line in filled) * 2 >= len(filled):
            rows = [list(map(_field, line.split(separator))) for line in filled]
            if separator == "\t" and any(row[-1] == BLANK for row in rows):
                rows[-1] += BLANK * (len(rows[0]) - len(rows[-1]))  # Pasting trims the last tabs.
            return rows
    words = [row for line in filled if (row := line.split())]
    long = [word for row in words for word in row if len(word) > 1]
    codes = [word for word in long if _field(word) in MARKS or word == "..."]
    coded = 2 * len(codes) > len(long) and all(len(row) > 1 for row in words)
    rows = [list(map(_field, row) if coded else "".join(row)) for row in words]
    return rows if coded and not boxed else _by_column(lines, boxed) or rows


def _field(field: str) -> str:
    mark = field.strip().strip("\"'")
    return number[1] if (number := _FLOAT.fullmatch(mark)) else mark or BLANK


def _by_column(lines: list[str], boxed: bool) -> Rows:
    """The cells of a board on which some are spaces, or nothing if it is not one."""
    text = "\n".join(lines).expandtabs()
    sparse = set(text) <= {*DIGITS, *"Ff \n"}  # Nothing but a space can be a covered cell.
    uneven = len({re.sub(r"\S", "#", line) for line in lines if line}) > 1
    surely = uneven and (sparse or (boxed and len(set(map(len, lines))) == 1))
    if ZERO in text and not surely:
        return []
    # Without a box, blank cells at the edges cannot be told from margins.
    aligned = lines if boxed else dedent(text).strip("\n").split("\n")
    columns = {at for line in aligned for at, mark in enumerate(line) if mark != BLANK}
    first = min(columns, default=0)
    pitch = gcd(*(column - first for column in columns)) or 1
    stop = max(map(len, aligned)) if boxed else max(columns, default=0) + 1
    cells = range(first % pitch, stop, pitch)
    typed = [line[cells.start : stop : pitch] for line in aligned]
    # A row that is merely short is damaged: some blank must really have been typed.
    if len(cells) > MAX_SIDE or not any(BLANK in row for row in typed):
        return []
    rows = [list(row.ljust(len(cells))) for row in typed]
    if sparse and boxed and len(columns) < 3 and (pitch > 2 or len(columns) < 2):
        raise UnreadableBoard(f"Too few marks show where the cells lie among the spaces. {ADVICE}")
    return rows if surely or _touching(rows)[BLANK] <= DIGITS else []


def meanings(rows: Rows, legend: Mapping[str, str]) -> list[list[dict[str, str]]]:
    """Each way to read the marks as `H`, `F` and digits, in groups from likeliest to oddest."""
    check_size(max(map(len, rows), default=0), len(rows))
    touching = _touching(rows)
    known = _MEANINGS | dict.fromkeys("oO", ZERO + COVERED) | dict(legend)
    names = set(_names_of_cells(rows, touching))
    known |= dict.fromkeys(names, COVERED)
    strays = touching.keys() - known.keys()
    if ZERO in touching and COVERS & set(touching) and not touching.get(BLANK, set()) <= DIGITS:
        strays |= {BLANK} - legend.keys()  # With both of its meanings taken, it is a lost cell.
    for row, col in places(rows, strays):
        name = "blank" if rows[row][col] == BLANK else f"mark {rows[row][col][:20]!r}"
        raise UnreadableBoard(f"The {name} at {cell_name(row, col)} is not a cell. {ADVICE}")
    options = {mark: known[mark] for mark in sorted(touching, key=lambda m: (m not in _SOLID, m))}
    options |= {mark: COVERED for mark in _SOLID & set(touching) if not touching[mark] <= DIGITS}
    in_doubt = [mark for mark in options if len(options[mark]) > 1]
    if len(in_doubt) > _MOST_IN_DOUBT:
        raise UnreadableBoard(f"Too many marks are ambiguous: {' '.join(in_doubt)}. {ADVICE}")
    groups = defaultdict(list)
    for choice in product(*options.values()):
        meaning = dict(zip(options, choice, strict=True))
        odd = int(COVERED not in choice and not MINES & set(options))
        for mark in in_doubt:
            others = {meaning[other] for other in meaning.keys() - names - {mark}}
            # People use one mark for one thing, and its second meaning when the first is taken.
            odd += meaning[mark] in others
            odd += meaning[mark] != options[mark][0] and options[mark][0] not in others
            # A game opens every cell around a zero.
            if meaning[mark] == ZERO:
                odd += 2 * any(meaning[other] not in DIGITS for other in touching[mark])
                odd += mark in _SOLID and bool(set("xX ._-") & set(options))  # Those yield to it.
            elif ZERO in options[mark]:
                odd += 2 * (ZERO in touching[mark])
                odd += mark in "□◻░⬜" and bool(_SOLID & set(options))  # The lighter one is open.
            elif mark not in MINES:
                odd += meaning[mark] == FLAG and bool(MINES & set(options))
        groups[odd].append(meaning)
    return [groups[odd] for odd in sorted(groups)]


def _names_of_cells(rows: Rows, touching: dict[str, set[str]]) -> Iterator[str]:
    """Letters that name covered cells: a, b, c and so on, or x, y, z. Any other is a slip."""
    for letters in (ascii_lowercase, ascii_uppercase, "xyzw", "XYZW"):
        # People skip the letters that look like something else.
        run = list(takewhile(lambda letter: letter in touching or letter in "fFiIlo", letters))
        if len(run) > 1 or letters[0] in "aA":
            yield from (letter for letter in run if letter not in "fF")
        # An F is a flag, unless the only one follows its E or has a G to follow it.
        if len(run) > 5 and len(list(places(rows, {run[5]}))) == 1:
            yield from run[5] if run[6:] or run[4] in touching[run[5]] else ""


def _touching(rows: Rows) -> dict[str, set[str]]:
    """For each mark, the other marks that lie next to it somewhere."""
    touching: dict[str, set[str]] = {mark: set() for mark in chain(*rows)}
    for row, col in places(rows, touching.keys()):
        touching[rows[row][col]].update(around(rows, row, col))
    return {mark: near - {mark} for mark, near in touching.items()}


def places(rows: Rows, marks: Set[str]) -> Iterator[tuple[int, int]]:
    return ((r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark in marks)


def around(rows: Rows, row: int, col: int) -> list[str]:
    """The marks of a cell and its neighbours."""
    lines = rows[max(row - 1, 0) : row + 2]
    return [mark for line in lines for mark in line[max(col - 1, 0) : col + 2]]
