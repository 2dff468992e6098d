"""The local server: it listens on loopback, and holds no game state."""

import asyncio
import mimetypes
import os
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from minescope.app.errors import AppError
from minescope.app.policy import SERVER_POLICY
from minescope.app.pool import Pool
from minescope.app.routes import application

LOOPBACK = "127.0.0.1"
# Saved games belong to an address, so the fallbacks are fixed too. 0 is any free port.
DEFAULT_PORTS = (*range(8642, 8652), 0)
HEADERS = [
    ("Content-Security-Policy", SERVER_POLICY),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
    ("Cache-Control", "no-cache"),
]


def serve(port: int | None, open_browser: bool, announce: Callable[[str], None]) -> None:
    """Serve the page until Ctrl-C. `announce` is given its address once it can be opened."""
    # The Windows registry may call JavaScript plain text, which browsers refuse as a module.
    mimetypes.add_type("text/javascript", ".js")
    with _listen(port) as listener, suppress(KeyboardInterrupt):
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        announce(address)
        if open_browser:
            # Opening a text-mode browser blocks until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        asyncio.run(_Server().serve([listener]))


def _listen(port: int | None) -> socket.socket:
    for candidate in DEFAULT_PORTS if port is None else [port]:
        try:
            listener = socket.create_server((LOOPBACK, candidate))
        except OSError as error:
            reason = os.strerror(error.errno or 0).lower()
        else:
            # Connections inherit this. Without it a reply's body waits 40 ms behind its headers.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise AppError(f"Cannot listen on port {candidate}: {reason}. Choose another with --port.")


class _Server(uvicorn.Server):
    def __init__(self) -> None:
        self._lanes = {"moves": Pool(), "analysis": Pool()}
        app = application(self._lanes)
        super().__init__(uvicorn.Config(app, headers=HEADERS, log_level="warning", lifespan="off"))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        for pool in self._lanes.values():
            await pool.warm_up()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, since uvicorn waits for every request in progress, however long it takes.
        for pool in self._lanes.values():
            await pool.close()
        await super().shutdown(sockets)
