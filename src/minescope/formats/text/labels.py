"""Row and column labels, told apart from clues that happen to count upwards."""

import re
from string import ascii_lowercase
from typing import Final

from minescope.formats.text.cells import split_cells
from minescope.formats.text.lines import packed

_ROW_LABEL: Final = re.compile(
    r"[\s|]*+([0-9]{1,3}|[-*#•A-Za-z])(?:( *+[:)]|\. )| *+[\t,;]| |(?=\|))"
)
_NUMBER: Final = re.compile(r"[0-9]{1,3}")
_GAP: Final = re.compile(r" *+[\t,;|]? *+")
_CODE: Final = re.compile(r"\b1[0-8]\b|-1\b")
# No cell on the edge of a board shows more than 5, and none in a corner more than 3.
_TOO_HIGH_FOR_A_CORNER: Final = 5


def without_labels(lines: list[str]) -> list[str]:
    """The rows of a board, less any labels around them."""
    if len(lines) < 2:
        return lines
    top, bottom = _column_labels(lines[0]), _column_labels(lines[-1])
    if _cannot_be_clues(bottom):
        lines = lines[:-1]
    if top and (body := _without_row_labels(lines[1:], surely=False)):
        # Short labels give themselves away by the empty corner between them.
        rows = split_cells(body)
        if _cannot_be_clues(top) or (rows and len(rows[0]) == len(top)):
            return body
    if _cannot_be_clues(top):
        lines = lines[1:]
    return _without_row_labels(lines, surely=True) or lines


def _column_labels(line: str) -> list[str]:
    labels = re.sub(r"[|,;\"]", " ", line).split()
    if len(labels) == 1:
        labels = list(labels[0])
    return labels if _count_up(labels) else []


def _without_row_labels(lines: list[str], surely: bool) -> list[str]:
    """The lines less their labels, or nothing if they have none."""
    starts = [start for line in lines if (start := _ROW_LABEL.match(line))]
    labels = [start[1] for start in starts]
    if len(starts) < len(lines):
        return []
    in_order = next((run for run in (labels, labels[::-1]) if _count_up(run)), [])
    bulleted = len(set(labels)) == 1 and not labels[0].isalnum()
    if not (in_order or bulleted):
        return []
    if (surely or bulleted) and not (_cannot_be_clues(in_order) or all(map(_set_apart, starts))):
        return []
    # Spaces take a label's place, so that blank cells stay in their columns.
    rows = [" " * start.end() + start.string[start.end() :] for start in starts]
    if all(row.split()[-1:] == [label] for row, label in zip(rows, labels, strict=True)):
        return [row.rstrip().removesuffix(label) for row, label in zip(rows, labels, strict=True)]
    return rows


def _set_apart(start: re.Match[str]) -> bool:
    """Whether what follows a row's first mark is unlike what lies between its other cells."""
    after = start.string[start.end(1) :].rstrip()
    cells = _GAP.sub("", after, count=1)
    # Two-digit codes are padded unevenly, so their gaps say nothing.
    unlike = after.removesuffix(cells) not in cells and not _CODE.search(cells)
    return bool(start[2]) or (unlike and len(packed(cells)) > 1)


def _count_up(labels: list[str]) -> bool:
    """Whether they run a, b, c or from 0 or 1, in full or by their last digits."""
    plain = [str(int(label)) if _NUMBER.fullmatch(label) else label.lower() for label in labels]
    numbers = [range(first, first + len(labels)) for first in (0, 1)]
    runs = [[str(number % wrap) for number in run] for run in numbers for wrap in (10, 1000)]
    letters = [*ascii_lowercase, *(f"a{letter}" for letter in ascii_lowercase)]
    return len(labels) > 1 and plain in [*runs, letters[: len(labels)]]


def _cannot_be_clues(labels: list[str]) -> bool:
    return any(label.isalpha() or int(label) >= _TOO_HIGH_FOR_A_CORNER for label in labels)
