"""Budgets count work, not seconds, so every machine gives the same answer.

One unit is about a tenth of a microsecond of compiled code.
"""

from typing import Final

from minescope.solver import give_way

FULL: Final = 9_000_000
# Pyodide runs about ten times slower than compiled code, and someone is waiting.
PAGE: Final = 2_500_000
# After this much, a progress line gets its turn.
_STRETCH: Final = 500_000


class OverBudget(Exception):
    """The work allowed has run out."""


class Meter:
    """The work that is left."""

    def __init__(self, work: int) -> None:
        self.left = work
        self._stop_at = max(work - _STRETCH, 0)

    def charge(self, work: int) -> None:
        self.left -= work
        if self.left < self._stop_at:
            if self.left < 0:
                raise OverBudget
            self._stop_at = max(self.left - _STRETCH, 0)
            give_way()
