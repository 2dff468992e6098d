"""`minescope autoplay`."""

import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from typing import Annotated, Final

from typer import Option

from minescope.bench.bots import played_moves
from minescope.board.game import Game
from minescope.board.level import parse_level
from minescope.board.words import counted
from minescope.cli.options import AsJson, FreshSeed, LevelName, PlayerName, StartRule, check_player
from minescope.cli.output import say, say_json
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

    from minescope.cli.watch import watch

    if delay is None:
        delay = WATCHING_DELAY_MS if sys.stdout.isatty() else 0
    watch(game, moves, delay / 1000)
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
