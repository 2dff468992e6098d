"""No worker process outlives its parent: neither the bench's, nor the local server's."""

import os
from collections.abc import Callable
from threading import Thread


def exit_with_parent(wait_for_its_end: Callable[[], object]) -> None:
    """End this process, however busy, once the function returns.

    A parent that is killed cannot stop its workers, so each has to watch for itself.
    """

    def watch() -> None:
        try:
            wait_for_its_end()
        finally:
            os._exit(1)

    Thread(target=watch, daemon=True).start()
