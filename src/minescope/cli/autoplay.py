"""`minescope autoplay`: one game, live in a terminal and as a log anywhere else."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, redirect_stdout
from secrets import token_hex
from time import monotonic, sleep
from typing import TYPE_CHECKING, Final

from click import command, option

from minescope.bench.bots import Entrant, end_programs, played_moves
from minescope.bench.protocol import move_fields
from minescope.board.game import Game
from minescope.board.layout import Start
from minescope.board.level import parse_level
from minescope.board.words import cell_name, counted
from minescope.cli import options
from minescope.cli.grid import Grid, final_grid
from minescope.cli.output import printable, say, say_json
from minescope.cli.progress import working
from minescope.players.move import Move

if TYPE_CHECKING:
    from rich.console import Console

WATCHING_DELAY_MS: Final = 150
# A larger board than this is slow to draw. With no pause between moves, play goes on between two
# drawings for this many times as long as the first took.
_MOST_CELLS_ALWAYS_DRAWN: Final = 1000
_PLAY_PER_DRAWING: Final = 4


@command()
@options.fresh_seed
@options.level
@options.player
@options.start
@option(
    "--delay",
    type=options.whole(0, 60_000),
    metavar="MS",
    show_default="150 in a terminal, else 0",
    help="The pause after each move.",
)
@options.as_json
def autoplay(
    seed: int, level: str, player: str, start: Start, delay: int | None, as_json: bool
) -> None:
    """Watch a player play one game."""
    size = parse_level(level)
    game = Game(*size, seed, start)
    entrant = Entrant(player, run=token_hex(), watched=True)
    moves = played_moves(entrant, game, seed, start)
    if delay is None:
        delay = WATCHING_DELAY_MS if sys.stdout.isatty() else 0
    try:
        if as_json:
            played = _move_fields(game, moves)
            settings = {"level": str(size), "player": player, "start": start, "seed": seed}
            say_json({**settings, "won": game.status == "won", "moves": played})
            return
        _watch(game, moves, delay / 1000)
    finally:
        end_programs(entrant.run)
    say(f"Game {game.status} after {counted(len(game.moves), 'move')} ({size}, seed {seed}).")


def _playing(game: Game) -> AbstractContextManager[None]:
    return working("Playing", lambda: counted(len(game.moves), "move"))


def _move_fields(game: Game, moves: Iterator[Move]) -> list[dict[str, object]]:
    with _playing(game), redirect_stdout(sys.stderr):  # What a bot prints must not mix with JSON.
        return [{**move_fields(move), "reason": move.reason} for move in moves]


def _watch(game: Game, moves: Iterator[Move], pause: float) -> None:
    from rich.console import Console

    if (console := Console()).is_terminal:
        _watch_live(console, game, moves, pause)
    else:
        with _playing(game):
            for number, move in enumerate(moves, 1):
                say(f"{number}. {_move_text(move)}")
                sleep(pause)
    say()
    final_grid(game).show()


def _watch_live(console: "Console", game: Game, moves: Iterator[Move], pause: float) -> None:
    from rich.live import Live

    lines: list[str] = []

    def draw(move: Move) -> None:
        console.print("\n".join(lines), markup=False, emoji=False, highlight=False)
        lines.clear()
        live.update(Grid(game.position, {}, (move.row, move.col)), refresh=True)

    with Live(console=console, auto_refresh=False, transient=True, redirect_stdout=False) as live:
        draws_all, due = pause or len(game.position.cells) <= _MOST_CELLS_ALWAYS_DRAWN, 0.0
        try:
            for number, move in enumerate(moves, 1):
                lines.append(printable(f"{number}. {_move_text(move)}"))
                if (began := monotonic()) >= due or draws_all:
                    draw(move)
                    due = monotonic() + (monotonic() - began) * _PLAY_PER_DRAWING
                sleep(pause)
        finally:
            if lines:
                draw(move)


def _move_text(move: Move) -> str:
    verb = "Guess" if move.guess else move.action.capitalize()
    return f"{verb} {cell_name(move.row, move.col)}. {move.reason}".rstrip()
