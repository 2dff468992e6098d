"""The two ways in which a board can be wrong."""

from typing import Final

NUMBERS_CLASH: Final = "No layout of mines fits these numbers and flags."
TOTAL_CLASHES: Final = "No layout of mines fits these numbers and flags with this mine total."


class UnreadableBoard(ValueError):
    """The input does not describe a board. The message names the cause."""


class Contradiction(ValueError):
    """No layout of mines fits the position's numbers, flags and mine total."""
