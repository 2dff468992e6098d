"""Showing that a long job is still at work: one line on standard error, if that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, RLock, Thread
from time import monotonic
from typing import Final

TICK_SECONDS: Final = 1.0
_MOST_SHOWN: Final = 79  # A line that wrapped could not be written over.


class _Line:
    def __init__(self) -> None:
        self.lock = RLock()
        self._width = 0

    def show(self, text: str) -> None:
        """In place of what it said before."""
        if text or self._width:
            print(text.ljust(self._width), end="\r", file=sys.stderr, flush=True)
            self._width = len(text)


_line: Final = _Line()


@contextmanager
def working(job: str, how_far: Callable[[], str] = str) -> Iterator[None]:
    """While the block runs, show a line such as `Reviewing: click 90 of 700, 3 s`."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield
        return
    began, done = monotonic(), Event()

    def tick() -> None:
        while not done.wait(TICK_SECONDS):
            with _line.lock:
                facts = filter(None, [how_far(), f"{monotonic() - began:.0f} s"])
                _line.show(f"{job}: {', '.join(facts)}"[:_MOST_SHOWN])

    ticker = Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()
        _line.show("")


@contextmanager
def hidden() -> Iterator[None]:
    """Keep the line away while the block uses the terminal."""
    with _line.lock:
        _line.show("")
        yield
