"""Where games are played: this machine's cores or a Dask cluster, each as an `Executor`."""

import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Final, NamedTuple

from minescope.bench import BenchError
from minescope.bench.orphans import exit_with_parent

CONNECT_SECONDS: Final = 10
WINDOWS_MAX_JOBS: Final = 61  # ProcessPoolExecutor refuses more there.


class Workers(NamedTuple):
    executor: Executor
    size: int


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    if sys.platform == "win32":
        jobs = min(jobs, WINDOWS_MAX_JOBS)
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, initializer=_prepare_process) as executor:
        try:
            yield Workers(executor, jobs)
        except BrokenProcessPool as error:
            raise BenchError("A worker died: its player crashed or ran out of memory.") from error
        finally:
            # Shutting down alone would wait for ever on a bot that hangs.
            for process in set(multiprocessing.active_children()) - others:
                process.terminate()


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
    except ImportError as error:
        raise BenchError("A cluster needs Dask: install minescope[cluster].") from error
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # It logs tracebacks.
    try:
        client = Client(address, timeout=CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise BenchError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
            executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]
            yield Workers(executor, max(threads, 1))
        # A scheduler that cannot import minescope fails with a RuntimeError.
        except (
            KilledWorker,
            CancelledError,
            ClosedClientError,
            ImportError,
            RuntimeError,
        ) as error:
            raise BenchError(
                f"The cluster failed ({error!r}). Check that it is still running, and that every "
                "machine has this version of minescope."
            ) from error


def _prepare_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    sys.stdout = sys.stderr  # What a bot prints must not mix with the results.
    if parent := multiprocessing.parent_process():
        exit_with_parent(parent.join)
