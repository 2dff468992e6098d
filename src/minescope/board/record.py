"""A game as it is stored: how it was dealt, and its timed moves."""

from dataclasses import dataclass
from typing import NamedTuple

from minescope.board.game import Action, Game
from minescope.board.grid import Cell
from minescope.board.layout import Layout, Start
from minescope.board.level import Level
from minescope.board.position import Position


class TimedMove(NamedTuple):
    action: Action
    row: int
    col: int
    ms: int


@dataclass(frozen=True)
class Record:
    """The mines come from `layout` when there is one, and otherwise from `seed` and `start`."""

    level: Level
    seed: int = 0
    start: Start = "classic"
    layout: Layout | None = None
    initial: Position | None = None  # What was already open, for a game begun in the middle.
    moves: tuple[TimedMove, ...] = ()
    assisted: bool = False
    first: Cell | None = None  # A safe cell to start from, shown when the layout is fixed.
    hardest: str | None = None  # On a no-guess board, the hardest kind of step that it needs.

    def new_game(self) -> Game:
        """The game before its first move."""
        if self.layout is None:
            return Game(*self.level, self.seed, self.start)
        return Game.from_layout(self.layout, self.initial)

    def replay(self) -> Game:
        """The game after its last move."""
        game = self.new_game()
        for move in self.moves:
            game.play(move.action, move.row, move.col)
        return game
