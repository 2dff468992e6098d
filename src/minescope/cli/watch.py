"""Showing a game as it is played: live in a terminal, and as a log anywhere else."""

from collections.abc import Iterator
from time import sleep

from rich.console import Console
from rich.live import Live

from minescope.board.game import Game
from minescope.board.position import COVERED
from minescope.board.words import cell_name
from minescope.cli.grid import EXPLODED, MINE, Grid
from minescope.cli.output import printable, say
from minescope.players.move import Move


def watch(game: Game, moves: Iterator[Move], pause: float) -> None:
    console = Console()
    with Live(console=console, auto_refresh=False, transient=True, redirect_stdout=False) as live:
        for number, move in enumerate(moves, 1):
            line = f"{number}. {_move_text(move)}"
            if console.is_terminal:
                console.print(printable(line), markup=False, emoji=False, highlight=False)
                live.update(Grid(game.position, {}, (move.row, move.col)), refresh=True)
            else:
                say(line)
            sleep(pause)
    say()
    _final_grid(game).show()


def _move_text(move: Move) -> str:
    verb = "Guess" if move.guess else move.action.capitalize()
    return f"{verb} {cell_name(move.row, move.col)}. {move.reason}".rstrip()


def _final_grid(game: Game) -> Grid:
    position = game.position
    mines = game.layout.mines if game.layout else frozenset()
    tiles = {cell: MINE for cell in mines if position[cell] == COVERED}
    return Grid(position, tiles | dict.fromkeys(game.exploded, EXPLODED), None)
