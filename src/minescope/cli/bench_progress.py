"""Following a run of games: its progress bar, and Ctrl-C."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event
from time import monotonic
from typing import Final

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from minescope.bench.score import Score
from minescope.cli.output import notice

REFRESH_SECONDS: Final = 0.1
PATIENCE_SECONDS: Final = 30


def follow(run: Iterator[int], scores: list[Score], games: int | None, seed: int) -> bool:
    """Drive the run to its end. Returns whether Ctrl-C cut it short."""
    with _catching_interrupt() as interrupted, _progress_bar() as bar:
        task = bar.add_task("", total=games)
        shown, shown_at, warned = 0, monotonic(), False
        for played in run:
            waited = monotonic() - shown_at
            if interrupted.is_set():
                break
            if played > shown and waited > REFRESH_SECONDS:
                rates = " against ".join(f"{score.wins / played:.1%}" for score in scores)
                bar.update(task, completed=played, description=f"{rates} won", refresh=True)
                shown, shown_at, warned = played, monotonic(), False
            elif waited > PATIENCE_SECONDS and not warned:
                notice(
                    f"No result for {PATIENCE_SECONDS} s. A player may be stuck in the game with "
                    f"seed {seed + played} or one soon after, or no worker is running. "
                    "Ctrl-C prints what was played."
                )
                warned = True
    return interrupted.is_set()


def _progress_bar() -> Progress:
    console = Console(stderr=True)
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
def _catching_interrupt() -> Iterator[Event]:
    """The first Ctrl-C only sets the event, so that it cannot land in the middle of a tally."""
    interrupted = Event()

    def catch(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, usual)

    usual = signal.signal(signal.SIGINT, catch)
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, usual)
