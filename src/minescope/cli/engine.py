"""`minescope engine`: our side of the bot protocol."""

import json
import sys
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, BinaryIO, Final

from click import command

from minescope.bench.protocol import move_fields
from minescope.board.errors import Contradiction, UnreadableBoard
from minescope.board.layout import Start, check_start
from minescope.board.position import Position
from minescope.board.question import Question
from minescope.cli.answer import why_fields
from minescope.cli.output import error_fields, notice, say_json
from minescope.coach.answer import Answer
from minescope.players.move import Player
from minescope.players.registry import player

MAX_LINE: Final = 2**20
# A large board can have thousands of certain moves. The next request gets the rest.
MOST_PROOFS: Final = 100

_EXAMPLE: Final = r'{"game": 0, "start": "classic", "position": "3x2x2\n121\nHHH\n"}'


@command()
def engine() -> None:
    """Answer the bot protocol with the best player's moves.

    Each line of JSON on standard input gets one line on standard output.
    """
    if sys.stdin.isatty():
        notice(f"Type one request a line, such as {_EXAMPLE}")
    for line in _lines(sys.stdin.buffer):
        try:
            say_json(_reply(_request(line)))
        except (UnreadableBoard, Contradiction) as error:
            say_json(error_fields(error))


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line that is too long, only enough to show that it is."""
    while line := stream.readline(MAX_LINE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_LINE)


def _request(line: bytes) -> dict[str, Any]:
    if len(line) > MAX_LINE:
        raise UnreadableBoard("The line is too long: the limit is 1 MB.")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        raise UnreadableBoard(f"The line is not JSON. A request looks like {_EXAMPLE}") from None
    if not isinstance(request, dict) or not isinstance(request.get("position"), str):
        raise UnreadableBoard(f'A request needs a "position" as text, as in {_EXAMPLE}')
    for key in ("probabilities", "proof"):
        if not isinstance(request.get(key), bool | None):
            raise UnreadableBoard(f'"{key}" must be true or false.')
    return request


def _reply(request: dict[str, Any]) -> dict[str, object]:
    position, start = Position.parse(request["position"]), request.get("start", "classic")
    check_start(start)
    if position.mines is None:
        raise UnreadableBoard(f"The position needs its mine total, as in {_EXAMPLE}")
    moves = _player_of(str(request.get("game")), start).moves(position)
    answer, fields = Answer(Question(position)), [move_fields(move) for move in moves]
    reply: dict[str, object] = {"moves": fields}
    if request.get("proof"):
        del fields[MOST_PROOFS:]
        for move, each in zip(moves, fields, strict=False):
            each["reason"] = move.reason
            each["proof"] = None if move.guess else why_fields(answer, move.row, move.col)
    if request.get("probabilities"):
        analysis = answer.analysis
        reply |= {
            "probabilities": analysis.probabilities,
            "exact": analysis.exact,
            "conditional": sorted(analysis.conditional),
        }
    return reply


@lru_cache(maxsize=1)
def _player_of(game: str, start: Start) -> Player:
    """One for each game, as in `bench`. It keeps its work from move to move."""
    return player("best", start=start)
