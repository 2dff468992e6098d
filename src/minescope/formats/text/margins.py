"""What lies around a board and looks like cells: a frame, or a spreadsheet's empty margins."""

from itertools import chain
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.formats.text.marks import BLANK, COVERED_MARKS, DIGITS, DOTS, FLAG_MARKS, ZERO, Rows
from minescope.formats.text.meanings import could_be_zero

ASK_FOR_SIZE: Final = "put the size on the first line, as WIDTHxHEIGHT."

_FRAME_MARKS: Final = frozenset("#█")


def without_padding(padded: Rows) -> Rows:
    """The rows less the empty ones, and empty columns, that a spreadsheet leaves around them."""
    present = set(chain.from_iterable(padded))
    rows = padded
    for _ in ("rows", "columns"):
        filled = [at for at, row in enumerate(rows) if set(row) != {BLANK}]
        if not filled or ZERO in present:
            rows = [rows[at] for at in filled]
        else:
            # Here zeros are blank too, so only what lies next to an empty row can tell.
            first, last = filled[0], filled[-1]
            empty = [BLANK] * len(rows[0])
            start = 0 if could_be_zero(BLANK, [empty, rows[first]]) else first
            stop = len(rows) if could_be_zero(BLANK, [rows[last], empty]) else last + 1
            rows = rows[start:stop]
        rows = [list(column) for column in zip(*rows, strict=True)]
    if rows != padded and ZERO in present and present - DIGITS - FLAG_MARKS == {BLANK}:
        raise UnreadableBoard(
            "An empty row or column is ambiguous: it could be a margin or covered cells. "
            f"Use ? for covered cells, or {ASK_FOR_SIZE}"
        )
    return rows


def without_frame(rows: Rows, size: tuple[int, int] | None) -> Rows:
    """The rows less a frame of `#`. The covered cells around an opening look just like one."""
    inside = [row[1:-1] for row in rows[1:-1]]
    present = set(chain.from_iterable(inside))
    if not present or len(ring := _edge(rows)) > 1 or not ring <= _FRAME_MARKS:
        return rows
    if size:
        return inside if sorted(size) == sorted([len(inside), len(inside[0])]) else rows
    covered_otherwise = not ring & present and bool(present & {*COVERED_MARKS, *"xX"})
    touches_a_zero = bool(_edge(inside) & {ZERO, *DOTS})
    if covered_otherwise != touches_a_zero:
        raise UnreadableBoard(
            f"The ring of {ring.pop()!r} is ambiguous: it could be a frame or covered cells. "
            f"Remove a frame, or {ASK_FOR_SIZE}"
        )
    return inside if touches_a_zero else rows


def _edge(rows: Rows) -> set[str]:
    return {*rows[0], *rows[-1], *(row[end] for row in rows for end in (0, -1))}
