"""An analysed board in the terminal, with its legend."""

from typing import Final

from minescope.board.grid import Cell
from minescope.board.position import FLAG
from minescope.board.words import percent
from minescope.cli.grid import MINE, Grid, Tile
from minescope.cli.output import say
from minescope.solver.analysis import Analysis, risks_of

_SAFE: Final = Tile("S", "bold color(231) on color(28)")

# Pale to deep blue, so that no chance looks like the green or red of a proof.
_RAMP: Final = (
    (0.1, "color(16) on color(195)"),
    (0.2, "color(16) on color(153)"),
    (0.35, "color(16) on color(111)"),
    (0.6, "color(231) on color(26)"),
    (1.0, "color(231) on color(18)"),
)


def show_odds(analysis: Analysis, marked: Cell | None, meaning: str) -> None:
    """`meaning` is what the legend calls the marked cell."""
    tiles = {cell: _tile(risk) for cell, risk in risks_of(analysis).items()}
    Grid(analysis.position, tiles, marked).show()
    legend = (
        ["S proven safe", "* proven mine", "% chance of a mine"]
        if analysis.exact
        else ["% estimated chance of a mine"]
    )
    if FLAG in analysis.position.cells:
        legend.append("F flag")
    if marked:
        legend.append(f"[ ] {meaning}")
    say("\n" + "   ".join(legend))


def _tile(risk: float) -> Tile:
    if risk in (0, 1):
        return MINE if risk else _SAFE
    return Tile(percent(risk), next(style for top, style in _RAMP if risk <= top))
