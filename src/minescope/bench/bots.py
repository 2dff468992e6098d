"""Finding a player by name, ours or someone else's, and letting it play a game."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pkgutil import resolve_name
from typing import Protocol

from minescope.bench.errors import BenchError
from minescope.board.deal import Start
from minescope.board.game import Game
from minescope.board.position import Position
from minescope.players.move import Move
from minescope.players.registry import NAMES, player


class Bot(Protocol):
    def moves(self, position: Position) -> Sequence[Move]: ...


def find_factory(name: str) -> Callable[..., Bot]:
    """What makes the player called `name`: one of ours, or `module:factory`."""
    if name in NAMES:
        return partial(player, name)
    if ":" not in name:
        raise BenchError(f"{name!r} is not a player. Use {', '.join(NAMES)} or module:factory.")
    try:
        factory: Callable[..., Bot] = resolve_name(name)
    except (Exception, SystemExit) as error:
        raise BenchError(f"Cannot load the player {name}: {_summary(error)}") from error
    return factory


def played_moves(name: str, game: Game, seed: int, start: Start) -> Iterator[Move]:
    """Let a new player finish the game, yielding each move once it has changed the board."""
    factory = find_factory(name)
    try:
        bot = factory(seed=seed, start=start)
        while game.status == "playing":
            yield from _take_turn(bot, game)
    except BenchError as error:
        raise BenchError(f"In the game with seed {seed}, {name} {error}") from error
    except (Exception, SystemExit) as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = "" if place.filename == __file__ else f" ({place.filename}, line {place.lineno})"
        raise BenchError(
            f"In the game with seed {seed}, {name} crashed: {_summary(error)}{where}"
        ) from error


def _take_turn(bot: Bot, game: Game) -> Iterator[Move]:
    """Every turn must open or flag a cell and none is ever covered again, so every game ends."""
    moves = bot.moves(game.position)
    if not isinstance(moves, list | tuple):
        raise BenchError(f"returned a {type(moves).__name__}, not a list of moves.")
    stalled = True
    for move in moves:
        if move.action not in ("open", "flag"):
            raise BenchError(f"made an illegal move: {move.action!r} is not 'open' or 'flag'.")
        try:
            changed = game.play(move.action, move.row, move.col)
        except (IndexError, TypeError) as error:
            raise BenchError(f"made an illegal move: {error}") from error
        if changed:
            stalled = False
            yield move
    if stalled:
        raise BenchError("stalled: it gave no move that changes the board before the game ended.")


def _summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
