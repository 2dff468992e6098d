"""Finding a player by name, ours or someone else's, and letting it play a game."""

import traceback
from collections.abc import Callable, Iterator
from functools import partial
from pkgutil import resolve_name
from typing import Any, Final

from minescope.bench import BenchError
from minescope.board.game import Game
from minescope.board.layout import Start
from minescope.players.move import Move, Player
from minescope.players.registry import NAMES, player

_FORM: Final = "module:factory, such as my_bot:Bot for Bot in my_bot.py"


def find_factory(name: str) -> Callable[..., Player]:
    """What makes the player called `name`: one of ours, or `module:factory`."""
    if name in NAMES:
        return partial(player, name)
    if ":" not in name:
        raise BenchError(f"{name!r} is not a player. Use {', '.join(NAMES)} or {_FORM}.")
    try:
        factory: Callable[..., Player] = resolve_name(name)
    except (Exception, SystemExit) as error:
        raise BenchError(f"Cannot load {name} ({_summary(error)}). The form is {_FORM}.") from error
    return factory


def played_moves(
    name: str, game: Game, seed: int, start: Start, *, with_reasons: bool = False
) -> Iterator[Move]:
    """Let a new player finish the game, yielding each move once it has changed the board."""
    factory = find_factory(name)
    try:
        bot = factory(seed=seed, start=start)
        while game.status == "playing":
            for move in _take_turn(bot, game):
                # A reason may be a function of the bot's, whose faults belong in this guard.
                yield _as_move(move) if with_reasons or not isinstance(move, Move) else move
    except BenchError as error:
        raise BenchError(f"In the game with seed {seed}, {name} {error}") from error
    except (Exception, SystemExit) as error:
        raise BenchError(
            f"In the game with seed {seed}, {name} crashed: {_summary(error)}{_place_in_bot(error)}"
        ) from error


def _take_turn(bot: Player, game: Game) -> Iterator[Move]:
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


def _as_move(move: Any) -> Move:
    """A bot may answer with objects of its own, and leave out `guess` and `reason`."""
    guess, reason = getattr(move, "guess", False), getattr(move, "reason", "")
    return Move(move.action, move.row, move.col, guess, str(reason or ""))


def _place_in_bot(error: BaseException) -> str:
    """The last line that ran outside minescope, which is the one that the bot's author can mend."""
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if not frame.f_globals.get("__name__", "").startswith("minescope."):
            return f" ({frame.f_code.co_filename}, line {line})"
    return ""


def _summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
