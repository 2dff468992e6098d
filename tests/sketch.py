"""Positions written on one line."""

from minescope import Position


def board(rows, mines=None):
    """From rows of marks with spaces between them. The total may be left unknown."""
    rows = rows.split()
    return Position(len(rows[0]), len(rows), mines, "".join(rows))
