"""A player's own mistakes as puzzles: how they are disguised, and when they return."""

from dataclasses import replace
from typing import Final

from minescope.board.position import Position
from minescope.board.record import Record
from minescope.coach.judge import trusted_analysis
from minescope.coach.review import ReviewedMove
from minescope.solver.budget import PAGE

_MINUTE_MS: Final = 60_000
_DAY_MS: Final = 24 * 60 * _MINUTE_MS
_AFTER_A_MISS_MS: Final = 2 * _MINUTE_MS
_GROWTH: Final = 3
_LONGEST_DAYS: Final = 365


def position_before(record: Record, move: ReviewedMove) -> Position:
    """What the player faced, with only those of their flags that were proven."""
    position = replace(record, moves=record.moves[: move.step]).replay().position
    return trusted_analysis(position, PAGE).position


def disguised(position: Position, showing: int) -> Position:
    """Turned or mirrored: never as it was played, nor as at the showing before.

    Only a square board is laid on its side, so that each fits the screen as it did in the game.
    """
    way = 1 + showing % (7 if position.width == position.height else 3)
    rows = position.rows
    if way & 1:
        rows = [row[::-1] for row in rows]
    if way & 2:
        rows = rows[::-1]
    if way & 4:
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    return replace(position, cells="".join(rows))


def wait_ms(streak: int) -> int:
    """Until a drill returns, once it has been solved this many times running."""
    if not streak:
        return _AFTER_A_MISS_MS
    days: int = _GROWTH ** min(streak - 1, _LONGEST_DAYS)
    return min(days, _LONGEST_DAYS) * _DAY_MS
