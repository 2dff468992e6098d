"""Cells, counts and chances as people read them."""

from collections.abc import Collection, Sequence
from typing import Final

# Nobody reads a longer list of coordinates; the rest are only counted.
MOST_NAMED: Final = 5


def cell_name(row: int, col: int) -> str:
    return f"row {row + 1}, column {col + 1}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listed(items: Sequence[str]) -> str:
    """`a`, `a and b` or `a, b and c`, with semicolons when the items hold commas."""
    if len(items) < 3:
        return " and ".join(items)
    if any("," in item for item in items):
        return f"{'; '.join(items[:-1])}; and {items[-1]}"
    return f"{', '.join(items[:-1])} and {items[-1]}"


def name_places(cells: Collection[tuple[int, int]]) -> str:
    """`row 2, columns 3 and 4` for cells in one line, and otherwise each in full."""
    if len(cells) == 1:
        return cell_name(*min(cells))
    if len(cells) > MOST_NAMED:
        first = [cell_name(*cell) for cell in sorted(cells)[:2]]
        return listed([*first, f"{len(cells) - 2:,} more"])
    rows = sorted({row + 1 for row, _ in cells})
    cols = sorted({col + 1 for _, col in cells})
    if len(rows) == 1:
        return f"row {rows[0]}, columns {listed([str(col) for col in cols])}"
    if len(cols) == 1:
        return f"rows {listed([str(row) for row in rows])} of column {cols[0]}"
    return listed([cell_name(*cell) for cell in sorted(cells)])


def name_flags(flags: Collection[tuple[int, int]]) -> str:
    return f"{'flag' if len(flags) == 1 else 'flags'} at {name_places(flags)}"


def flags_are_right(flags: Collection[tuple[int, int]]) -> str:
    return f"your {name_flags(flags)} {'is' if len(flags) == 1 else 'are'} right"


def percent(probability: float, decimals: int = 0) -> str:
    """A chance as a percentage. Only a certainty reads 0% or 100%."""
    if probability in (0, 1):
        return f"{probability:.0%}"
    step = 10.0**-decimals
    rounded = round(probability * 100, decimals)
    if rounded <= 0:
        return f"<{step:.{decimals}f}%"
    if rounded >= 100:
        return f">{100 - step:.{decimals}f}%"
    return f"{rounded:.{decimals}f}%"
