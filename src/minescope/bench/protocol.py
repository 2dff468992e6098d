"""A bot's turn as two lines of JSON: a request, and its reply. docs/bots.md describes them."""

import json
from dataclasses import dataclass
from operator import index as as_int
from typing import Any

from minescope.bench import BenchError
from minescope.bench.program import Program
from minescope.board.layout import Start
from minescope.board.position import Position
from minescope.players.move import Move, Player


@dataclass(frozen=True)
class ProgramPlayer:
    """Plays one game by asking a program."""

    program: Program
    game: int
    start: Start
    move_seconds: float | None

    def moves(self, position: Position) -> list[Move]:
        request = {"game": self.game, "start": self.start, "position": str(position)}
        line = self.program.ask(f"{json.dumps(request)}\n".encode(), self.move_seconds)
        try:
            reply = json.loads(line)
        except (ValueError, RecursionError):
            reply = None
        match reply:
            case {"moves": list(moves)}:
                return [_read_move(move) for move in moves]
            case {"error": {"message": str(message)}}:
                raise BenchError(f"answered with an error: {message[:500]}")
        shown = line[:200].decode(errors="replace").strip()
        raise BenchError(
            f'printed {shown!r}, which is not one line of JSON with a list of "moves". '
            "Anything else belongs on standard error."
        )


def moves_of(bot: Player, position: Position) -> list[Move]:
    moves = bot.moves(position)
    if not isinstance(moves, list | tuple):
        raise BenchError(f"returned {moves!r:.100}, not a list of moves.")
    for move in moves:
        if not (hasattr(move, "action") and hasattr(move, "row") and hasattr(move, "col")):
            raise BenchError(
                f"made an illegal move: {move!r:.100} is not like minescope.Move('open', row, col)."
            )
    return moves


def move_fields(move: Any) -> dict[str, object]:
    """A bot's own moves may hold NumPy's integers, and leave out `guess`."""
    cell = {"row": as_int(move.row), "col": as_int(move.col)}
    return {"action": move.action, **cell, "guess": bool(getattr(move, "guess", False))}


def _read_move(fields: Any) -> Move:
    match fields:
        case {"action": action, "row": row, "col": col} if type(row) is type(col) is int:
            guess, reason = fields.get("guess") is True, str(fields.get("reason") or "")
            return Move(action, row, col, guess, reason)
    raise BenchError(
        f'made an illegal move: {json.dumps(fields)[:200]} needs an "action", and integers for '
        '"row" and "col".'
    )
