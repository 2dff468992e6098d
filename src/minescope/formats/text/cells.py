"""Cutting the lines of a board into cells."""

import re
from math import gcd
from textwrap import dedent
from typing import Final

from minescope.board.grid import MAX_SIDE
from minescope.formats.text.marks import BLANK, MARKS, ZERO, Rows
from minescope.formats.text.meanings import could_be_zero

SEPARATORS: Final = "|,;\t"

_WHOLE_FLOAT: Final = re.compile(r"(-?[0-9]{1,2})\.0*")


def split_cells(lines: list[str]) -> Rows:
    """The marks on each line. The rows may differ in length."""
    filled = [line for line in lines if line.strip(" ")]
    if not filled:
        return []
    if all(line.lstrip().startswith("|") for line in filled):
        filled = lines = [line.lstrip()[1:] for line in filled]
    if boxed := all(line.rstrip().endswith("|") for line in filled):
        filled = lines = [line.rstrip()[:-1] for line in filled]
    for separator in SEPARATORS:
        # A tab at either end may be mere indentation.
        inside = any(separator in line.strip() for line in filled)
        if inside and sum(separator in line for line in filled) * 2 >= len(filled):
            fields = [line.split(separator) for line in filled]
            return [[_field_mark(field) for field in row] for row in fields]
    return _by_column(lines, boxed) or _by_spaces([line for line in filled if line.strip()])


def _field_mark(field: str) -> str:
    mark = field.strip().strip("\"'")
    return number[1] if (number := _WHOLE_FLOAT.fullmatch(mark)) else mark or BLANK


def _by_spaces(lines: list[str]) -> Rows:
    words = [line.split() for line in lines]
    spaced = all(len(row) > 1 for row in words) or all(len(row) == 1 for row in lines)
    if spaced and all(_WHOLE_FLOAT.fullmatch(word) for row in words for word in row):
        return [list(map(_field_mark, row)) for row in words]
    long = [word for row in words for word in row if len(word) > 1]
    if spaced and sum(word in MARKS for word in long) * 2 > len(long):
        return words
    return [list("".join(row)) for row in words]


def _by_column(lines: list[str], boxed: bool) -> Rows:
    """The cells of a board whose zeros are left blank, or nothing if it is not one."""
    text = "\n".join(lines).expandtabs()
    if ZERO in text or BLANK not in text or not set(text) <= {*MARKS, "\n"}:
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
    return rows if could_be_zero(BLANK, rows) else []
