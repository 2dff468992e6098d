"""What a player answers with."""

from collections.abc import Callable
from typing import Literal, Protocol

from minescope.board.position import Position


class Move:
    """Open, flag or chord the cell at `row`, `col`. `guess` is True unless the player is certain.

    `reason` is a sentence, or a function that gives one when it is first read.
    """

    __slots__ = ("_reason", "action", "col", "guess", "row")

    def __init__(
        self,
        action: Literal["open", "flag", "chord"],
        row: int,
        col: int,
        guess: bool = False,
        reason: str | Callable[[], str] = "",
    ) -> None:
        self.action = action
        self.row = row
        self.col = col
        self.guess = guess
        self._reason = reason

    @property
    def reason(self) -> str:
        """Why, in plain English."""
        # A proof costs more than the move itself, and a bench never reads it.
        if callable(self._reason):
            self._reason = self._reason()
        return self._reason

    def _key(self) -> tuple[str, int, int, bool]:
        return self.action, self.row, self.col, self.guess

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"Move({self.action!r}, {self.row}, {self.col}, guess={self.guess})"


class Player(Protocol):
    """Plays one game, seeing only what a person would."""

    def moves(self, position: Position) -> list[Move]:
        """Certain moves, else exactly one guess; [] when nothing is left to open."""
        ...
