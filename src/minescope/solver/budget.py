"""Budgets count work, not seconds, so every machine gives the same answer.

One unit is about a tenth of a microsecond of compiled code.
"""

from typing import Final

FULL: Final = 9_000_000
# Pyodide runs about ten times slower than compiled code, and someone is waiting.
PAGE: Final = 2_500_000


class OverBudget(Exception):
    """The work allowed has run out."""


class Meter:
    """The work that is left."""

    def __init__(self, work: int) -> None:
        self.left = work

    def charge(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OverBudget
