"""Finding a player by name, ours or someone else's, and letting it play a game."""

import os
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from pkgutil import resolve_name
from threading import RLock, get_ident
from typing import Any, Final

from minescope.bench import BenchError
from minescope.bench.program import Program, command_words
from minescope.bench.protocol import ProgramPlayer, moves_of
from minescope.bench.whereabouts import Tail, note_no_turn, note_turn
from minescope.board.game import Game
from minescope.board.layout import Start
from minescope.board.position import Position
from minescope.players.effort import Effort
from minescope.players.move import Move, Player
from minescope.players.registry import NAMES, THINKERS, player

EXEC: Final = "exec:"
_FORM: Final = "MODULE:CLASS, as in my_bot:Bot for Bot in my_bot.py"
_IMPORTABLE: Final = re.compile(r"[\w.]+:[\w.]+")
_LINES_QUOTED: Final = 20
_NOT_THE_BOT: Final = ("minescope.", "__main__", "importlib", "pkgutil")


@dataclass(frozen=True)
class Entrant:
    """One player in one run. If it is a program, each worker keeps a process of it."""

    name: str
    run: str  # Runs can share a cluster, and each ends only its own programs.
    seat: int = 0  # A program that plays against itself gets a process for each side.
    move_seconds: float | None = None
    effort: Effort = "normal"  # An outside bot is not told it.
    watched: bool = False  # Whether a person follows its reasons, and what it prints.

    @property
    def title(self) -> str:
        thinks_longer = self.effort == "high" and self.name in THINKERS
        return f"{self.name} at high effort" if thinks_longer else self.name

    @property
    def is_program(self) -> bool:
        timed = self.move_seconds is not None and self.name not in NAMES
        return timed or self.name.startswith(EXEC)


# By entrant and thread, since each thread of a cluster is a worker.
_programs: dict[tuple[Entrant, int], Program] = {}
_ended_runs: set[str] = set()
_starting: Final = RLock()  # A signal can end a run while its program is starting.


def check_name(name: str) -> None:
    """Refuse a player that cannot be found."""
    if name.startswith(EXEC):
        command_words(name.removeprefix(EXEC))
    else:
        _find_factory(name)


def fair_seed(seed: int) -> int:
    """The seed for an outside bot, which could deal the mines for itself from the game's own.

    It has 31 bits, which suits the random number generators of every language.
    """
    return int.from_bytes(sha256(b"bot %d" % seed).digest()[:4]) >> 1


def played_moves(entrant: Entrant, game: Game, seed: int, start: Start) -> Iterator[Move]:
    """Let a new player finish the game, yielding each move once it has changed the board."""
    name, position = entrant.name, game.position
    is_outside = name not in NAMES
    if isinstance(sys.stderr, Tail):
        sys.stderr.text = ""  # The game before may have been another bot's.
    try:
        bot = None
        while game.status == "playing":
            position = game.position
            if is_outside:
                note_turn(name, seed, position)
            if bot is None:
                bot = _new_player(entrant, fair_seed(seed) if is_outside else seed, start)
            for move in _take_turn(bot, position, game):
                # A reason may be a function of the bot's, whose faults belong in this guard.
                yield _as_move(move) if entrant.watched or not isinstance(move, Move) else move
    except (Exception, SystemExit) as error:
        text = fault_text(name, seed, position, cause_of(error))
        raise BenchError(text + _last_words(entrant)) from error
    finally:
        note_no_turn()


def cause_of(error: BaseException) -> str:
    """What a bot did, to follow its name."""
    return str(error) if type(error) is BenchError else f"crashed: {_summary(error)}"


def fault_text(name: str, seed: int, position: Position, fault: str) -> str:
    given = str(position).rstrip()
    return f"In the game with seed {seed}, {name} {fault}\nIt was given this position:\n{given}"


def end_programs(run: str) -> None:
    """End this process's programs for a run. A batch that is still queued starts no more."""
    with _starting:
        _ended_runs.add(run)
    for key in list(_programs):
        if key[0].run == run and (program := _programs.pop(key, None)):
            program.close()


def made_by(factory: Callable[..., Player], seed: int, start: Start) -> Player:
    try:
        return factory(seed=seed, start=start)
    except TypeError as error:
        if _place_in_bot(error):
            raise
        raise BenchError(f"must take the keywords seed and start, but {error}.") from error


def _new_player(entrant: Entrant, seed: int, start: Start) -> Player:
    if not entrant.is_program:
        return made_by(_find_factory(entrant.name, entrant.effort), seed, start)
    key = entrant, get_ident()
    with _starting:
        if entrant.run in _ended_runs:
            raise BenchError("was not started, since the run is over.")
        if key not in _programs:
            _programs[key] = _start_program(entrant)
        return ProgramPlayer(_programs[key], seed, start, entrant.move_seconds)


def _start_program(entrant: Entrant) -> Program:
    if entrant.name.startswith(EXEC):
        words = command_words(entrant.name.removeprefix(EXEC))
        # A Python program that forgets to flush its reply would be waited on for ever.
        return Program(words, {"PYTHONUNBUFFERED": "1"}, entrant.watched)
    words = [sys.executable, "-P", "-m", "minescope.bench.host", entrant.name]
    return Program(words, {"PYTHONPATH": os.pathsep.join(sys.path)}, entrant.watched)


def _last_words(entrant: Entrant) -> str:
    """End a program that is at fault, and quote what it, or a worker's own bot, printed last."""
    words = sys.stderr.text if isinstance(sys.stderr, Tail) and not entrant.is_program else ""
    if program := _programs.get((entrant, get_ident())):
        program.close()
        _programs.pop((entrant, get_ident()), None)
        words = program.last_words()
    lines = words.rstrip().splitlines()[-_LINES_QUOTED:]
    return "\n".join(["\nThe end of its standard error:", *lines]) if lines else ""


def _find_factory(name: str, effort: Effort = "normal") -> Callable[..., Player]:
    if name in NAMES:
        return partial(player, name, effort=effort)
    if not _IMPORTABLE.fullmatch(name):
        raise BenchError(
            f"{name!r} is not a player. Use {', '.join(NAMES)}, or a bot of your own: "
            f'{_FORM}, or "exec:COMMAND" in quotes.'
        )
    try:
        factory: Callable[..., Player] = resolve_name(name)
    except (Exception, SystemExit) as error:
        # A fault inside the module is no matter of how it was named.
        advice = "" if _place_in_bot(error) else f". The form is {_FORM}."
        raise BenchError(f"Cannot load {name}: {_summary(error)}{advice}") from error
    return factory


def _take_turn(bot: Player, position: Position, game: Game) -> Iterator[Move]:
    """Every turn must open or flag a cell and none is ever covered again, so every game ends."""
    stalled = True
    for move in moves_of(bot, position):
        if move.action not in ("open", "flag", "chord"):
            raise BenchError(
                f"made an illegal move: {move.action!r} is not 'open', 'flag' or 'chord'."
            )
        try:
            changed = game.play(move.action, move.row, move.col)
        except (IndexError, TypeError) as error:
            raise BenchError(f"made an illegal move: {error}") from error
        if changed:
            stalled = False
            yield move
    if stalled:
        raise BenchError("stalled: the game is not over, but none of its moves changed the board.")


def _as_move(move: Any) -> Move:
    """A bot may answer with objects of its own, and leave out `guess` and `reason`."""
    guess, reason = getattr(move, "guess", False), getattr(move, "reason", "")
    return Move(move.action, move.row, move.col, guess, str(reason or ""))


def _place_in_bot(error: BaseException) -> str:
    """The last line that ran outside minescope, which is the one that the bot's author can mend."""
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if not frame.f_globals.get("__name__", "").startswith(_NOT_THE_BOT):
            return f" ({frame.f_code.co_filename}, line {line})"
    return ""


def _summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}{_place_in_bot(error)}"
