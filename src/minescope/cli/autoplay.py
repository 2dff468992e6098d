"""`minescope autoplay`: one game, live in a terminal and as a log anywhere else."""

import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from time import sleep
from typing import Annotated, Final

from typer import Option

from minescope.bench.bots import played_moves
from minescope.board.game import Game
from minescope.board.level import parse_level
from minescope.board.words import cell_name, counted
from minescope.cli.options import AsJson, FreshSeed, LevelName, PlayerName, StartRule, check_player
from minescope.cli.output import printable, say, say_json
from minescope.players.move import Move

WATCHING_DELAY_MS: Final = 150


def autoplay(
    seed: FreshSeed,
    level: LevelName = "expert",
    player: PlayerName = "best",
    start: StartRule = "classic",
    delay: Annotated[
        int | None,
        Option(
            metavar="MS",
            min=0,
            max=60_000,
            show_default="150 in a terminal, else 0",
            help="The pause after each move.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Watch a player play one game."""
    check_player(player)
    size = parse_level(level)
    game = Game(*size, seed, start)
    moves = played_moves(player, game, seed, start, with_reasons=True)
    if as_json:
        played = _move_fields(moves)
        settings = {"level": str(size), "player": player, "start": start, "seed": seed}
        say_json({**settings, "won": game.status == "won", "moves": played})
        return

    if delay is None:
        delay = WATCHING_DELAY_MS if sys.stdout.isatty() else 0
    _watch(game, moves, delay / 1000)
    say(f"Game {game.status} after {counted(len(game.moves), 'move')} ({size}, seed {seed}).")


def _move_fields(moves: Iterator[Move]) -> list[dict[str, object]]:
    with redirect_stdout(sys.stderr):  # What a bot prints must not mix with the JSON.
        return [
            {
                "action": move.action,
                "row": int(move.row),
                "col": int(move.col),
                "guess": bool(move.guess),
                "reason": move.reason,
            }
            for move in moves
        ]


def _watch(game: Game, moves: Iterator[Move], pause: float) -> None:
    from rich.console import Console
    from rich.live import Live

    from minescope.cli.grid import Grid, final_grid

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
    final_grid(game).show()


def _move_text(move: Move) -> str:
    verb = "Guess" if move.guess else move.action.capitalize()
    return f"{verb} {cell_name(move.row, move.col)}. {move.reason}".rstrip()
