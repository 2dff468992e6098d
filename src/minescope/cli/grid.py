"""Drawing a board and its odds in the terminal. Colour only repeats what the labels say."""

import os
import sys
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Final, NamedTuple

from minescope.board.game import Game
from minescope.board.grid import Cell
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.words import percent
from minescope.cli.output import say
from minescope.cli.progress import hidden
from minescope.solver.analysis import Analysis, risks_of

if TYPE_CHECKING:
    from rich.console import Console, ConsoleOptions
    from rich.segment import Segment

# Pale to deep blue, so that no chance looks like the green or red of a proof.
_RAMP: Final = (
    (0.1, "color(16) on color(195)"),
    (0.2, "color(16) on color(153)"),
    (0.35, "color(16) on color(111)"),
    (0.6, "color(231) on color(26)"),
    (1.0, "color(231) on color(18)"),
)


class Tile(NamedTuple):
    label: str
    style: str = "none"


_MINE: Final = Tile("*", "bold red")
_EXPLODED: Final = Tile("X", "bold bright_white on red")
_SAFE: Final = Tile("S", "bold color(231) on color(28)")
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
        self._columns = range(position.width)
        self._marked = marked
        self._margin = len(str(position.height)) + 1
        self._label = max((len(tile.label) for tile in tiles.values()), default=1)
        self._digits = len(str(position.width))

    @hidden()
    def show(self) -> None:
        if not _may_be_terminal():
            pieces = self._band(self._columns, max(self._label, self._digits))
            print("".join(piece.label for piece in pieces), end="", flush=True)
            return
        from rich.console import Console

        Console().print(self, crop=False)

    def __rich_console__(
        self, console: "Console", options: "ConsoleOptions"
    ) -> Iterator["Segment"]:
        from rich.segment import Segment
        from rich.style import Style

        columns, room = self._columns, options.max_width - self._margin - 1
        cell = max(self._label, self._digits)
        if console.is_terminal and len(columns) * (cell + 1) > room:
            cell = max(self._label, self._digits - 1)  # An Expert game then fits 80 columns.
        fitting = max(room // (cell + 1), 1)
        bands = -(-len(columns) // fitting) if console.is_terminal else 1
        band = -(-len(columns) // bands)
        for left in columns[::band]:
            if left:
                yield Segment.line()
            for label, style in self._band(columns[left : left + band], cell):
                yield Segment(label, Style.parse(style))

    def _band(self, columns: range, cell: int) -> Iterator[Tile]:
        """Where the columns' numbers would run together, every second one is left out."""
        numbers = (col + 1 if cell >= self._digits or col % 2 else "" for col in columns)
        heading = "".join(f"{number:>{cell + 1}}" for number in numbers)
        yield Tile(" " * self._margin + heading, "dim")
        yield Tile("\n")
        for row, tiles in enumerate(self._rows):
            yield Tile(f"{row + 1} ".rjust(self._margin), "dim")
            closing = ""
            for col in columns:
                label, style = tiles[col]
                if (row, col) == self._marked:
                    yield Tile("[".rjust(cell - len(label) + 1))
                    yield Tile(label, style)
                    closing = "]"
                else:
                    yield Tile(closing or " ")
                    yield Tile(label.rjust(cell), style)
                    closing = ""
            yield Tile(closing)
            yield Tile("\n")


def _may_be_terminal() -> bool:
    """Rich has the last word, but it is slow to load, and a pipe gets only the labels."""
    is_forced = "FORCE_COLOR" in os.environ or "TTY_COMPATIBLE" in os.environ
    return is_forced or (sys.stdout is not None and sys.stdout.isatty())


def final_grid(game: Game) -> Grid:
    """A finished game, with its mines shown."""
    position = game.position
    mines = game.layout.mines if game.layout else frozenset()
    tiles = {cell: _MINE for cell in mines if position[cell] == COVERED}
    return Grid(position, tiles | dict.fromkeys(game.exploded, _EXPLODED), None)


def show_odds(analysis: Analysis, marked: Cell | None, meaning: str) -> None:
    """`meaning` is what the legend calls the marked cell."""
    tiles = {cell: _tile(risk) for cell, risk in risks_of(analysis).items()}
    tiles |= {
        cell: Tile(f"{tiles[cell].label}?", "bold underline") for cell in analysis.conditional
    }
    Grid(analysis.position, tiles, marked).show()
    labels = {tile.label for tile in tiles.values()}
    legend = [entry for entry in ("S proven safe", "* proven mine") if entry[0] in labels]
    legend.append("% chance of a mine" if analysis.exact else "% estimated chance of a mine")
    if analysis.conditional:
        legend.append("S? *? safe, or a mine, only if your flags are right")
    if FLAG in analysis.position.cells:
        legend.append("F flag")
    if marked:
        legend.append(f"[ ] {meaning}")
    say("\n" + "   ".join(legend))


def _tile(risk: float) -> Tile:
    if risk in (0, 1):
        return _MINE if risk else _SAFE
    return Tile(percent(risk), next(style for top, style in _RAMP if risk <= top))
