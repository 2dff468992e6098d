"""A game as it is stored: how it was dealt, and its timed moves."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from minescope.board.flood import MINE
from minescope.board.game import Action, Game
from minescope.board.grid import Cell
from minescope.board.layout import Layout, Start
from minescope.board.level import Level
from minescope.board.mouse import Mouse
from minescope.board.position import Position


class TimedMove(NamedTuple):
    action: Action
    row: int
    col: int
    ms: int


@dataclass(frozen=True)
class Record:
    """A recorded game. `level`, `moves`, `date`, `player` and `replay` are public.

    The mines come from `layout` when there is one, and otherwise from `seed` and `start`.
    """

    level: Level
    seed: int = 0
    start: Start = "classic"
    layout: Layout | None = None
    initial: Position | None = None  # What was already open, for a game begun in the middle.
    moves: tuple[TimedMove, ...] = ()
    assisted: bool = False
    first: Cell | None = None  # A safe cell to start from, shown when the layout is fixed.
    hardest: str | None = None  # On a no-guess board, the hardest kind of step that it needs.
    date: str | None = None  # As `date_text` writes it.
    player: str | None = None
    source: str | None = None  # "minescope", or the format of the replay that it came from.
    mouse: Mouse | None = None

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


def game_on(layout: Layout, first: Cell | None = None) -> Record:
    """A game on mines that were dealt elsewhere, with its `first` click made if that is known.

    Fixed mines spare no first click, so otherwise a safe start is marked: a zero, if any.
    """
    level = Level(layout.width, layout.height, len(layout.mines))
    if first:
        return Record(level, layout=layout, first=first, moves=(TimedMove("open", *first, 0),))
    numbers = layout._numbers
    safe = (cell for cell in range(len(numbers)) if numbers[cell] != MINE)
    start = min(safe, key=numbers.__getitem__, default=None)
    return Record(level, layout=layout, first=None if start is None else divmod(start, level.width))


def date_text(moment: datetime) -> str:
    """ISO 8601 to the second: in UTC with a `Z`, or bare for a local time of unknown zone."""
    if moment.tzinfo is None:
        return moment.isoformat(timespec="seconds")
    return date_text(moment.astimezone(UTC).replace(tzinfo=None)) + "Z"
