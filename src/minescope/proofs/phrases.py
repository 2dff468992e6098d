"""Cells and numbers as the subjects of sentences."""

from collections.abc import Collection
from typing import Final

from minescope.board.grid import Cell
from minescope.board.words import cell_name, counted, listed
from minescope.proofs.evidence import Evidence

# Nobody reads a longer list of coordinates; the rest are only counted.
MOST_NAMED: Final = 5


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def name_places(cells: Collection[Cell]) -> str:
    """`row 2, columns 3 and 4` for cells in one line, and otherwise each in full."""
    rows = sorted({row + 1 for row, _ in cells})
    cols = sorted({col + 1 for _, col in cells})
    if len(cells) > MOST_NAMED:
        return listed(
            [*(cell_name(*cell) for cell in sorted(cells)[:2]), f"{len(cells) - 2:,} more"]
        )
    if len(cells) > 1 and len(rows) == 1:
        return f"row {rows[0]}, columns {listed([str(col) for col in cols])}"
    if len(cells) > 1 and len(cols) == 1:
        return f"rows {listed([str(row) for row in rows])} of column {cols[0]}"
    return listed([cell_name(*cell) for cell in sorted(cells)])


def name_cells(evidence: Evidence, cells: Collection[Cell]) -> str:
    """Like `name_places`, for covered cells, some of which may lie beyond an open edge."""
    shown = [cell for cell in cells if evidence.is_on_board(cell)]
    beyond = f"{counted(len(cells) - len(shown), 'cell')} beyond the edge"
    if len(shown) == len(cells):
        return name_places(shown)
    return f"{name_places(shown)} and {beyond}" if shown else beyond


def name_numbers(evidence: Evidence, cells: Collection[Cell]) -> str:
    """`the 1 at row 2, column 3 and the 2 at row 2, column 4`. Many are placed, not listed."""
    if len(cells) > MOST_NAMED:
        first, last = cell_name(*min(cells)), cell_name(*max(cells))
        return f"{len(cells):,} numbers from {first} to {last}"
    return listed([f"the {evidence.position[at]} at {cell_name(*at)}" for at in sorted(cells)])


def verdict(is_mine: bool, count: int = 1) -> str:
    return "safe" if not is_mine else "a mine" if count == 1 else "mines"
