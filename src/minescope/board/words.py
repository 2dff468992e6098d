"""Cells, counts and chances as people read them."""

from collections.abc import Sequence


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
