"""A position with all that its answer assumes."""

from collections.abc import Collection
from dataclasses import dataclass

from minescope.board.edges import CLOSED, SIDES, OpenEdges, name_sides
from minescope.board.errors import UnreadableBoard
from minescope.board.grid import Cell
from minescope.board.position import FLAG, Position
from minescope.board.words import counted, flags_are_right


@dataclass(frozen=True)
class Question:
    """The editor, links, files and storage all carry this whole, so no answer changes on the way.

    `density` and `open_edges` are for a position with no mine total. `from_counter` says that the
    total is the game's counter plus the flags, so that it must change when they do.
    """

    position: Position
    density: float | None = None
    open_edges: OpenEdges = CLOSED
    ignore_flags: bool = False
    from_counter: bool = False

    def __post_init__(self) -> None:
        if self.position.mines is not None and (self.density is not None or self.open_edges):
            raise UnreadableBoard(
                "A board with a mine total cannot have a density or open edges too."
            )
        if self.density is not None and not 0 < self.density < 1:
            raise UnreadableBoard(
                f"The density must lie between 0 and 1, such as 0.2, not {self.density}."
            )

    @property
    def believed(self) -> Position:
        """The position to analyse: without its flags, if those are ignored."""
        return self.position.without_flags() if self.ignore_flags else self.position

    def assumptions(self, unproven_flags: Collection[Cell]) -> str:
        """The line that stands beside every answer."""
        if self.ignore_flags:
            return f"Assumes {self._total()} and {self._edges()}, and ignores your flags."
        flags = f"that {flags_are_right(unproven_flags)}" if unproven_flags else "no unproven flag"
        return f"Assumes {self._total()}, {self._edges()}, and {flags}."

    def _total(self) -> str:
        total = self.position.mines
        if total is None:
            return f"a mine density of {self.density}" if self.density else "no mine total"
        flags = self.position.cells.count(FLAG)
        source = f" (the counter's {total - flags:,} plus {counted(flags, 'flag')})"
        return f"{counted(total, 'mine')} in all{source if self.from_counter else ''}"

    def _edges(self) -> str:
        if not self.open_edges:
            return "walls at all four edges"
        if walls := frozenset(SIDES) - self.open_edges:
            opened = name_sides(self.open_edges)
            return f"open edges at the {opened}, walls at the {name_sides(walls)}"
        return "that all four edges are open"
