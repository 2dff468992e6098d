"""From the lines of one board to equal rows of marks."""

from itertools import groupby, pairwise
from statistics import mode
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import MAX_SIDE, check_size
from minescope.board.words import counted
from minescope.formats.text.cells import split_cells
from minescope.formats.text.labels import without_labels
from minescope.formats.text.lines import packed
from minescope.formats.text.margins import ASK_FOR_SIZE, without_frame, without_padding
from minescope.formats.text.marks import BLANK, Rows

Size = tuple[int, int]

_MAX_LINES: Final = 5 * MAX_SIDE  # The tallest board, with borders and gaps between its rows.


def read_rows(lines: list[str], size: Size | None) -> Rows:
    """The cells alone. A stated size settles what could be cells or not."""
    if len(lines) > _MAX_LINES:
        raise UnreadableBoard(
            f"The board runs over {len(lines):,} lines: the limit is {MAX_SIDE}×{MAX_SIDE}."
        )
    lines = _without_rules(lines)
    rows = _cells(lines, size)
    widths = [len(row) for row in rows] or [0]
    width = size[0] if size and size[0] in widths else mode(widths)
    check_size(width, len(rows))
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise UnreadableBoard(
                f"Row {number} has {counted(len(row), 'cell')}, but the board is {width} wide: "
                f"{''.join(row)[:60]!r}."
            )
    if size_of(rows) != size:
        rows = without_frame(without_padding(rows), size)
        check_size(*size_of(rows))
    if size is None and [BLANK] * len(rows[0]) not in rows:
        _check_one_board(lines)
    return rows


def size_of(rows: Rows) -> Size:
    return max(map(len, rows), default=0), len(rows)


def _without_rules(lines: list[str]) -> list[str]:
    """The lines with the rules among them emptied. A line of dashes can also be a row of cells."""
    others = [line for line in lines if packed(line).strip("-").strip()]
    all_dashes = [not marks.strip("-") for marks in map(packed, lines) if marks]
    if not others or not any(all_dashes):
        return lines
    width, dashed = mode(map(len, split_cells(others))), any("-" in line for line in others)
    # A table has a rule under its first line, or under every line.
    ruled = all(above != below for above, below in pairwise(all_dashes))
    headed = all_dashes.count(True) == 1 and not packed(lines[min(1, len(lines) - 1)]).strip("-")
    is_a_table = len(all_dashes) > 2 and (ruled or headed)

    def is_rule(line: str) -> bool:
        dashes = packed(line)
        if not dashes or dashes.strip("-"):
            return False
        in_a_table = is_a_table and "|" in line
        return len(dashes) > width or (not dashed and (len(dashes) < width or in_a_table))

    return ["" if is_rule(line) else line for line in lines]


def _cells(lines: list[str], size: Size | None) -> Rows:
    rows = split_cells(lines)
    if size_of(rows) == size:
        return rows
    # A stated size tells blank cells at the edges from margins, just as a box does.
    if size and size_of(boxed := split_cells([f"|{line}|" for line in lines])) == size:
        return boxed
    filled = [line for line in lines if line.strip()]
    unlabelled = without_labels(filled)
    return rows if unlabelled == filled else split_cells(unlabelled)


def _check_one_board(lines: list[str]) -> None:
    """A gap after every row is spacing. A gap between two blocks of rows may part two boards."""
    runs = groupby(lines, lambda line: bool(packed(line)))
    blocks = [height for filled, run in runs if filled and (height := len(list(run))) > 1]
    if len(blocks) > 1:
        raise UnreadableBoard(
            f"The gap after {counted(blocks[0], 'row')} is ambiguous: these could be two boards. "
            f"Give one board with no empty line or rule inside it, or {ASK_FOR_SIZE}"
        )
