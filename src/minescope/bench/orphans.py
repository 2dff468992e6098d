"""No worker process outlives its parent: neither the bench's, nor the local server's."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread


def lead_group() -> None:
    """Put this process at the head of a group, which all that it starts will belong to."""
    if sys.platform != "win32":
        os.setpgid(0, 0)


def kill_group(leader: int) -> None:
    """Kill the group that this process leads or led, if there is one."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def exit_with_parent(wait_for_its_end: Callable[[], object]) -> None:
    """End this process, however busy, once the function returns.

    A parent that is killed cannot stop its workers, so each has to watch for itself.
    """

    def watch() -> None:
        try:
            wait_for_its_end()
        finally:
            kill_group(os.getpid())
            os._exit(1)

    Thread(target=watch, daemon=True).start()
