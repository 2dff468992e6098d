"""Following a run of games: its progress, and the signals that stop it."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Final

from minescope.bench.score import Score
from minescope.cli.output import notice
from minescope.cli.progress import working

PATIENCE_SECONDS: Final = 30


def follow(run: Iterator[int], scores: list[Score], games: int | None, seed: int) -> int | None:
    """Drive the run to its end. Returns the signal that cut it short, if one did."""
    began, how_far = monotonic(), ""
    with _catching_signals() as caught, working("Playing", lambda: how_far):
        shown, shown_at, warned = 0, began, False
        for played in run:
            if caught:
                break
            if played > shown:
                shown, shown_at, warned = played, monotonic(), False
                how_far = _how_far(scores, games, shown_at - began)
            elif monotonic() - shown_at > PATIENCE_SECONDS and not warned:
                notice(
                    f"No result for {PATIENCE_SECONDS} s. A player may be stuck in the game with "
                    f"seed {seed + played} or one soon after, or no worker is running. "
                    "Ctrl-C prints what was played, and --move-time sets a limit. A program must "
                    "end each reply with a newline, and flush it."
                )
                warned = True
    return caught[0] if caught else None


def _how_far(scores: list[Score], games: int | None, seconds: float) -> str:
    played = scores[0].games
    rates = " against ".join(f"{score.wins / played:.1%}" for score in scores)
    if games is None:
        return f"{played:,} games, {rates} won"
    return f"{played:,} of {games:,}, {rates} won, about {seconds * games / played:,.0f} s in all"


@contextmanager
def _catching_signals() -> Iterator[list[int]]:
    """The first Ctrl-C or SIGTERM is only noted, so that it cannot land in a tally."""
    caught: list[int] = []

    def catch(number: int, _: object) -> None:
        caught.append(number)
        signal.signal(signal.SIGINT, usual[signal.SIGINT])

    usual = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        for number in usual:
            signal.signal(number, catch)
        yield caught
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
