"""A text as lines, freed of the fences, quotes, brackets and borders that it came in."""

import re
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import MAX_SIDE
from minescope.formats.text.captions import read_header
from minescope.formats.text.cells import SEPARATORS
from minescope.formats.text.marks import MARKS

# Enough for 1 MB of prose. Many more, however short, would take seconds to read.
_MAX_LINES: Final = 20_000

# Wrappings that say nothing about the cells, each with what takes its place.
_WRAPPINGS: Final = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"^(?:> ?)++", ""),  # Quoted in a reply.
        (r"^\s*+(?:```|~~~)[a-z]*+\s*+$|`|\"\"\"|'''", ""),  # Code fences.
        (r"[│┃║]", "|"),
        (r"\] ?\[", "|"),  # A box round each cell.
        (r"^\s*+\[([^][]*+)\],?\s*+$", r"\1"),  # A list on each line.
        (r"^\s*+[\"']([^\"']*+)[\"'],?\s*+$", r"\1"),  # A string on each line.
        (r"^\s*+[][\"']\s*+$", ""),
        (r"^(?=.*?[+=:\u2500-\u257f])[-+=:|\s\u2500-\u257f]*+$", ""),  # A border.
    ]
]
_NESTED_LIST: Final = re.compile(r"\[\s*+\[")
_INNER_LIST: Final = re.compile(r"\[([^][]*+)\]")
_LETTERS: Final = re.compile(r"[^\W\d_]{2,}")
_BETWEEN_CELLS: Final = str.maketrans("", "", SEPARATORS + " \"'")
_BETWEEN_ROWS: Final = re.compile(r"[\s/,;|\"']+")


def unwrapped_lines(text: str) -> list[str]:
    """The lines of the text, with one row of the board on each."""
    lines = _lists_as_lines(text.replace("\\n", "\n")).strip("\r\n").splitlines()
    _check_line_count(lines)
    for wrapping, replacement in _WRAPPINGS:
        lines = [wrapping.sub(replacement, line) for line in lines]
    return _one_row_to_a_line(_without_heading_rule(lines))


def packed(line: str) -> str:
    """The line with nothing between its cells."""
    return line.translate(_BETWEEN_CELLS)


def has_a_word(line: str) -> bool:
    """One stray letter is a slip, however often it is made. Two in a run make a word."""
    runs = (run for run in _LETTERS.findall(line) if not run.lower().startswith("abc"))
    return any(len(set(run) - MARKS) > 1 for run in runs)


def _lists_as_lines(text: str) -> str:
    """A list of lists, however it is laid out, with each inner list on a line."""
    nested = _NESTED_LIST.search(text)
    if nested is None:
        return text
    start, stop = nested.start(), text.rfind("]") + 1
    outer = "".join(_INNER_LIST.sub("", text[start:stop]).replace(",", "").split())
    if outer != "[]":
        raise UnreadableBoard("The list of rows is damaged: its brackets do not match.")
    above, below = (words if has_a_word(words) else "" for words in (text[:start], text[stop:]))
    rows = [" ".join(row.split()) for row in _INNER_LIST.findall(text, start, stop)]
    for number, row in enumerate(rows, 1):
        if word := next(filter(has_a_word, _LETTERS.findall(row)), None):
            raise UnreadableBoard(
                f"The word {word[:20]!r} in row {number} of the list is not a cell. "
                'Use 0 to 8 for open cells, "?" for covered ones and "F" for flags.'
            )
    if all(row in MARKS for row in rows):
        rows = [f"{row}," for row in rows]  # In a single column, 10 would read as two cells.
    return "\n".join([above, *rows, below])


def _without_heading_rule(lines: list[str]) -> list[str]:
    """A Markdown table's rule, `|-|-|`, looks like a row. The headings above it give it away."""
    first = next((at for at, line in enumerate(lines[:-1]) if "|" in line), None)
    if first is None:
        return lines
    headings, rule = lines[first : first + 2]
    is_rule = set(rule.replace(" ", "")) == {"|", "-"}
    if is_rule and (has_a_word(headings) or not packed(headings)):
        return [*lines[:first], headings if packed(headings) else "", *lines[first + 2 :]]
    return lines


def _one_row_to_a_line(lines: list[str]) -> list[str]:
    """Break up a board that is typed on one line, as minesweepr allows."""
    board = [
        at
        for at, line in enumerate(lines)
        if packed(line) and not read_header(line) and not has_a_word(line)
    ]
    if len(board) != 1:
        return lines
    [at] = board
    rows = _BETWEEN_ROWS.split(lines[at].strip("\"' "))
    if all(len(row) < 2 or row in MARKS for row in rows):
        return lines
    _check_line_count(rows)
    return [*lines[:at], *rows, *lines[at + 1 :]]


def _check_line_count(lines: list[str]) -> None:
    if len(lines) > _MAX_LINES:
        raise UnreadableBoard(
            f"The text has {len(lines):,} lines: the limit is {_MAX_LINES:,}, "
            f"and {MAX_SIDE}×{MAX_SIDE} for a board."
        )
