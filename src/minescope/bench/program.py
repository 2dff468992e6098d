"""The process of a bot: starting it, trading lines with it, and ending it."""

import os
import shlex
import shutil
import sys
import sysconfig
from collections.abc import Mapping
from contextlib import suppress
from math import inf
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread
from time import monotonic
from typing import Final

from minescope.bench import BenchError
from minescope.bench.whereabouts import TAIL_LENGTH

# Every cell of the largest board as a move, with room to spare.
MAX_REPLY_BYTES: Final = 10 * 2**20
# Added to the time limit of a program's first move, since it has to load.
START_SECONDS: Final = 10
# How long a program has to leave by itself.
EXIT_SECONDS: Final = 1
_POLL_SECONDS: Final = 0.5


def command_words(command: str) -> list[str]:
    """The command, split at spaces outside quotes, with its program found. No shell sees it."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise BenchError(f"Cannot read the command {command!r}: {error}.") from error
    if not words:
        raise BenchError('exec: needs a command, as in "exec:node bot.js".')
    # The second place finds `minescope` in an environment that is not activated.
    found = shutil.which(words[0]) or shutil.which(words[0], path=sysconfig.get_path("scripts"))
    if found is None:
        raise BenchError(
            f"Cannot run {words[0]!r}: there is no such program, or it is not executable. "
            'Give its path, as in "exec:./bot", or its interpreter, as in "exec:node bot.js".'
        )
    return [found, *words[1:]]


class Program:
    """Threads do the reading and writing, since a pipe has no time limit on every system."""

    def __init__(self, words: list[str], variables: Mapping[str, str], echo: bool) -> None:
        try:
            self._process = Popen(
                words, stdin=PIPE, stdout=PIPE, stderr=PIPE, env={**os.environ, **variables}
            )
        except OSError as error:
            raise BenchError(f"could not be started: {error.strerror}.") from error
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._tail = b""
        self._allowance: float = START_SECONDS
        self._listener = Thread(target=self._listen, args=[echo], daemon=True)
        self._listener.start()
        Thread(target=self._talk, daemon=True).start()

    def ask(self, request: bytes, seconds: float | None) -> bytes:
        """Send one line, and wait for one."""
        deadline = monotonic() + (seconds or inf) + self._allowance
        self._allowance = 0
        self._requests.put(request)
        while (left := deadline - monotonic()) > 0:
            # A child of the program can hold the pipe open after the program itself has gone.
            has_exited = self._process.poll() is not None
            try:
                reply = self._replies.get(timeout=min(left, _POLL_SECONDS))
            except Empty:
                if not has_exited:
                    continue
                reply = b""
            if not reply:
                raise BenchError(f"{self._ending()} before it answered.")
            if len(reply) > MAX_REPLY_BYTES:
                raise BenchError("printed a line that is over the limit of 10 MB.")
            return reply
        raise BenchError(f"took longer than the limit of {seconds:g} s for a move.")

    def close(self) -> None:
        """End its input, and kill it if it stays."""
        self._requests.put(None)
        if self._status() is None:
            self._process.kill()
            self._status()

    def last_words(self) -> str:
        """The end of its standard error. Close it first."""
        self._listener.join(EXIT_SECONDS)
        return self._tail.decode(errors="replace")

    def _ending(self) -> str:
        status = self._status()
        return "closed its input or output" if status is None else ending_text(status)

    def _status(self) -> int | None:
        with suppress(TimeoutExpired):
            return self._process.wait(EXIT_SECONDS)
        return None

    def _talk(self) -> None:
        assert self._process.stdin
        assert self._process.stdout
        with self._process.stdout as replies:
            with suppress(OSError), self._process.stdin as requests:
                while request := self._requests.get():
                    requests.write(request)
                    requests.flush()
                    self._replies.put(replies.readline(MAX_REPLY_BYTES + 1))
            # A program that left without reading may still have printed why.
            self._replies.put(replies.readline(MAX_REPLY_BYTES + 1))

    def _listen(self, echo: bool) -> None:
        assert self._process.stderr
        with self._process.stderr as errors:
            while chunk := os.read(errors.fileno(), 2**16):
                self._tail = (self._tail + chunk)[-TAIL_LENGTH:]
                if echo:
                    sys.stderr.write(chunk.decode(errors="replace"))


def ending_text(status: int) -> str:
    return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
