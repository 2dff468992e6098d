"""Spreading a run's games over workers, and gathering the scores in order."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, wait
from itertools import islice
from typing import Final

from minescope.bench.batch import BatchCutShort, Deal, Match
from minescope.bench.score import Score
from minescope.bench.workers import Workers

# Cells in a batch: twenty Expert games. More saves messages; fewer loses less to Ctrl-C.
BATCH_CELLS: Final = 9600
# Batches in flight per worker: enough to keep the others busy while one batch runs long.
BACKLOG: Final = 16
HEARTBEAT_SECONDS: Final = 0.2


def play_run(
    match: Match, deals: Iterable[Deal], workers: Workers, scores: list[Score]
) -> Iterator[int]:
    """Add the games to each player's score, yielding how many are played after every batch.

    It also yields while a batch runs long, so that the caller can stop. Batches are added in order,
    so the scores always cover the first games of the run and never depend on the workers.
    """
    batches = _batches(iter(deals), BATCH_CELLS // (match.level.width * match.level.height))
    pending: deque[Future[list[Score]]] = deque()
    while True:
        room = BACKLOG * workers.size - len(pending)
        pending.extend(workers.executor.submit(match.play, each) for each in islice(batches, room))
        if not pending:
            return
        if wait([pending[0]], HEARTBEAT_SECONDS).done:
            try:
                _add(scores, pending.popleft().result())
            except BatchCutShort as fault:
                _add(scores, fault.scores)
                raise
        yield scores[0].games


def _add(scores: list[Score], batch: list[Score]) -> None:
    for score, later in zip(scores, batch, strict=True):
        score.extend(later)


def _batches(deals: Iterator[Deal], largest: int) -> Iterator[list[Deal]]:
    """Batches start small, so that a short run also uses every worker."""
    size = 1
    while batch := list(islice(deals, size)):
        yield batch
        if size < largest:
            size += 1
