"""Drawing a board in the terminal. Colour only repeats what the labels say."""

from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from rich.console import Console, ConsoleOptions
from rich.segment import Segment
from rich.style import Style

from minescope.board.grid import Cell
from minescope.board.position import COVERED, FLAG, Position


class Tile(NamedTuple):
    label: str
    style: str = "none"


MINE: Final = Tile("*", "bold red")
EXPLODED: Final = Tile("X", "bold bright_white on red")
_MARKS: Final = {COVERED: Tile("#", "dim"), FLAG: Tile("F", "bold yellow"), "0": Tile(".", "dim")}


class Grid:
    """A position with `tiles` laid over it and one cell in brackets, numbered from 1.

    A board wider than the terminal is drawn in bands of columns, one under another.
    """

    def __init__(self, position: Position, tiles: Mapping[Cell, Tile], marked: Cell | None) -> None:
        self._rows = [
            [
                tiles.get((r, c)) or _MARKS.get(mark, Tile(mark, "bold"))
                for c, mark in enumerate(row)
            ]
            for r, row in enumerate(position.rows)
        ]
        self._marked = marked
        self._margin = len(str(position.height)) + 1
        self._cell = max([len(str(position.width)), *(len(tile.label) for tile in tiles.values())])

    def show(self) -> None:
        Console().print(self, crop=False)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        columns = range(len(self._rows[0]))
        fitting = max((options.max_width - self._margin - 1) // (self._cell + 1), 1)
        bands = -(-len(columns) // fitting) if console.is_terminal else 1
        band = -(-len(columns) // bands)
        for left in columns[::band]:
            if left:
                yield Segment.line()
            yield from self._band(columns[left : left + band])

    def _band(self, columns: range) -> Iterator[Segment]:
        heading = "".join(f" {col + 1:>{self._cell}}" for col in columns)
        yield Segment(" " * self._margin + heading, Style(dim=True))
        yield Segment.line()
        for row, tiles in enumerate(self._rows):
            yield Segment(f"{row + 1} ".rjust(self._margin), Style(dim=True))
            closing = ""
            for col in columns:
                label, style = tiles[col]
                if (row, col) == self._marked:
                    yield Segment("[".rjust(self._cell - len(label) + 1))
                    yield Segment(label, Style.parse(style))
                    closing = "]"
                else:
                    yield Segment(closing or " ")
                    yield Segment(label.rjust(self._cell), Style.parse(style))
                    closing = ""
            yield Segment(closing)
            yield Segment.line()
