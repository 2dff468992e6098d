"""The two ways in which a board can be wrong."""


class UnreadableBoard(ValueError):
    """The input does not describe a board. The message names the cause."""


class Contradiction(ValueError):
    """No layout of mines fits the position's numbers, flags and mine total."""
