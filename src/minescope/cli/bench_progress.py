"""Following a run of games: its progress bar, and the signals that stop it."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Final

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from minescope.bench.score import Score
from minescope.cli.output import notice

REFRESH_SECONDS: Final = 0.1
PATIENCE_SECONDS: Final = 30


def follow(run: Iterator[int], scores: list[Score], games: int | None, seed: int) -> int | None:
    """Drive the run to its end. Returns the signal that cut it short, if one did."""
    with _catching_signals() as caught, _progress_bar() as bar:
        task = bar.add_task("", total=games)
        shown, shown_at, warned = 0, monotonic(), False
        for played in run:
            waited = monotonic() - shown_at
            if caught:
                break
            if played > shown and waited > REFRESH_SECONDS:
                rates = " against ".join(f"{score.wins / played:.1%}" for score in scores)
                bar.update(task, completed=played, description=f"{rates} won", refresh=True)
                shown, shown_at, warned = played, monotonic(), False
            elif waited > PATIENCE_SECONDS and not warned:
                notice(
                    f"No result for {PATIENCE_SECONDS} s. A player may be stuck in the game with "
                    f"seed {seed + played} or one soon after, or no worker is running. "
                    "Ctrl-C prints what was played, and --move-time sets a limit. A program must "
                    "end each reply with a newline, and flush it."
                )
                warned = True
    return caught[0] if caught else None


def _progress_bar() -> Progress:
    console = Console(stderr=True)
    console.quiet = not console.is_terminal  # Older Rich ends even a disabled bar with a line.
    return Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        "{task.description}",
        console=console,
        auto_refresh=False,  # Its thread would be running when the workers are forked.
        transient=True,
        disable=not console.is_terminal,
    )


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
