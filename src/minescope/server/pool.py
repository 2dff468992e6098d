"""Worker processes. Compiled loops cannot be interrupted, but a process can be killed."""

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Sequence

# -P keeps the user's own files, in the folder they happen to be in, from shadowing modules.
WORKER = (sys.executable, "-P", "-m", "minescope.server.worker")
MOST_AT_ONCE = 4


class Pool:
    """Gives each request a process to itself, and reuses the one whose caches are freshest."""

    def __init__(self, command: Sequence[str] = WORKER) -> None:
        self._command = command
        self._turns = asyncio.Semaphore(MOST_AT_ONCE)
        self._idle: list[Process] = []
        self._busy: set[Process] = set()
        self._closed = False

    async def warm_up(self) -> None:
        self._idle.append(await self._start())

    async def ask(self, request: bytes) -> bytes | None:
        """The reply, or None if the process died. Cancelling the call kills the process."""
        async with self._turns:
            if self._closed:
                return None
            self._idle = [process for process in self._idle if process.returncode is None]
            process = self._idle.pop() if self._idle else await self._start()
            self._busy.add(process)
            reply = None
            try:
                reply = await _exchange(process, request)
            except asyncio.CancelledError:
                _kill(process)
                raise
            finally:
                if reply is None:
                    await process.communicate()
                else:
                    self._idle.append(process)
                self._busy.remove(process)
            return reply

    async def close(self) -> None:
        self._closed = True
        for process in [*self._idle, *self._busy]:
            _kill(process)
            await process.wait()

    async def _start(self) -> Process:
        # In a session of its own, so that Ctrl-C reaches the server alone.
        return await asyncio.create_subprocess_exec(
            *self._command, stdin=PIPE, stdout=PIPE, start_new_session=True
        )


def _kill(process: Process) -> None:
    if process.returncode is None:
        process.kill()


async def _exchange(process: Process, request: bytes) -> bytes | None:
    assert process.stdin is not None
    assert process.stdout is not None
    process.stdin.write(b"%d\n%b" % (len(request), request))
    try:
        return await process.stdout.readexactly(int(await process.stdout.readuntil()))
    except asyncio.IncompleteReadError:
        return None
