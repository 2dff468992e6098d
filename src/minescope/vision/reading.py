"""What a screenshot shows, and the sentences that tell a player so. This needs no NumPy."""

from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from minescope.board.edges import CLOSED, OpenEdges
from minescope.board.grid import Cell
from minescope.board.position import Position
from minescope.board.question import Question
from minescope.board.words import cell_name, counted, listed

WON: Final = "The picture shows a game that is won: every safe cell is open."
_MOST_NAMED: Final = 30


class Rectangle(NamedTuple):
    """A rectangle in pixels. The picture's top left corner is (0, 0)."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Reading:
    """The `question` has a total only if the board is whole and its counter was read.

    For a lost game it holds the position before the fatal click.
    """

    question: Question
    box: Rectangle  # Where the cells are. They divide it evenly.
    doubtful: tuple[Cell, ...] = ()  # The cells that a person should check, in reading order.
    clashing: tuple[Cell, ...] = ()  # Those of them whose numbers fit no layout together.
    groups: tuple[int, ...] = ()  # A number for each cell, the same for cells that look alike.
    counter: int | None = None  # The mines left on the whole board, even when this is a part.
    cut: OpenEdges = CLOSED  # The open edges that are sure: more cells are seen past them.
    ending: Literal["won", "lost"] | None = None
    exploded: Cell | None = None  # Not every skin shows it.

    @property
    def position(self) -> Position:
        return self.question.position


def _named(cells: tuple[Cell, ...]) -> str:
    more = [f"{len(cells) - _MOST_NAMED:,} more"] * (len(cells) > _MOST_NAMED)
    return listed([cell_name(*cell) for cell in cells[:_MOST_NAMED]] + more)


def doubt_text(reading: Reading) -> str:
    cells = _named(reading.doubtful)
    return (
        f"{counted(len(reading.doubtful), 'cell')} could not be read for certain: {cells}. Check "
        "the grid against the picture, since the answer is only as good as the reading."
    )


def clash_text(reading: Reading) -> str:
    cells = _named(reading.clashing)
    return (
        f"The reading of the picture is doubtful: the numbers read at {cells} clash, so a cell "
        "there or beside them was probably misread."
    )
