"""Where games are played: this machine's cores or a Dask cluster, each as an `Executor`."""

import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from ctypes import c_char
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from multiprocessing.sharedctypes import Synchronized
from time import monotonic
from typing import Final, NamedTuple

from minescope.bench import BenchError
from minescope.bench.bots import end_programs, fault_text
from minescope.bench.orphans import exit_with_parent, kill_group, lead_group
from minescope.bench.program import EXIT_SECONDS, ending_text
from minescope.bench.whereabouts import NOTE_BYTES, Note, Tail, keep_in, last_turn

CONNECT_SECONDS: Final = 10
STOP_SECONDS: Final = 3 * EXIT_SECONDS  # Long enough for a worker to end two programs.
WINDOWS_MAX_JOBS: Final = 61  # ProcessPoolExecutor refuses more there.


class Workers(NamedTuple):
    executor: Executor
    size: int


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_workers(jobs: int, run: str = "") -> Iterator[Workers]:
    """Leaving it ends the workers, and every process that they started for the `run`."""
    if sys.platform == "win32":
        jobs = min(jobs, WINDOWS_MAX_JOBS)
    notes = [multiprocessing.RawArray(c_char, NOTE_BYTES) for _ in range(jobs)]
    setup = run, notes, multiprocessing.Value("i", 0)
    try:
        with ProcessPoolExecutor(jobs, initializer=_prepare_process, initargs=setup) as executor:
            processes = executor._processes  # No public list holds the ones that have died.
            try:
                executor.submit(int)  # Fork now, before the caller starts a progress thread.
                yield Workers(executor, jobs)
            finally:
                # Shutting down alone would wait for ever on a bot that hangs.
                ended = _stop(list(processes.values()))
    except BrokenProcessPool as error:
        # The pool's thread collects the exit statuses, so none is sure until it has shut down.
        raise BenchError(_death_text(ended, notes)) from error


@contextmanager
def cluster_workers(address: str, run: str = "") -> Iterator[Workers]:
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
        finally:
            with suppress(Exception):  # A cluster that has failed cannot be asked.
                if client.status == "running":
                    client.run(end_programs, run)


def _stop(workers: Sequence[BaseProcess]) -> list[BaseProcess]:
    """End the workers. Gives those that did not have to be killed."""
    for worker in workers:
        worker.terminate()
    deadline, ended = monotonic() + STOP_SECONDS, []
    for worker in workers:
        assert worker.pid is not None
        if wait([worker.sentinel], max(deadline - monotonic(), 0)):
            ended.append(worker)
        kill_group(worker.pid)
        worker.kill()
    return ended


def _death_text(ended: Sequence[BaseProcess], notes: Sequence[Note]) -> str:
    for worker in ended:
        assert worker.pid is not None
        status, turn = worker.exitcode, last_turn(notes, worker.pid)
        if turn and status is not None and status != -signal.SIGTERM:
            fault = f"was playing when the worker {ending_text(status)}."
            return f"A worker died. {fault_text(*turn, fault)}"
    return "A worker died: it was killed, or its player crashed or ran out of memory."


def _prepare_process(run: str, notes: Sequence[Note], started: "Synchronized[int]") -> None:
    def leave(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # The pool sends a second one.
        end_programs(run)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTERM)

    lead_group()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    signal.signal(signal.SIGTERM, leave)
    # What a bot prints must not mix with the results.
    errors = os.fdopen(2, "wb", closefd=False)
    sys.stdout = sys.stderr = Tail(errors, errors="backslashreplace", line_buffering=True)
    with started.get_lock():
        keep_in(notes[started.value])
        started.value += 1
    if parent := multiprocessing.parent_process():
        exit_with_parent(parent.join)
