"""The local server. It listens on loopback, holds no game state, and passes requests to workers."""

import asyncio
import mimetypes
import os
import socket
import threading
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from minescope.server import ServerError
from minescope.server.policy import SERVER_POLICY
from minescope.server.pool import Pool

LOOPBACK = "127.0.0.1"
# Saved games belong to an address, so the fallbacks are fixed too. 0 is any free port.
DEFAULT_PORTS = (*range(8642, 8652), 0)
HEADERS = [
    ("Content-Security-Policy", SERVER_POLICY),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
    ("Cache-Control", "no-cache"),
]

# The most pixels that the page sends, 16 million, take 61 MB.
MAX_REQUEST_MB = 65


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
    raise ServerError(f"Cannot listen on port {candidate}: {reason}. Choose another with --port.")


class _Server(uvicorn.Server):
    def __init__(self) -> None:
        # Frames have a pool to themselves, so that each finds the process that saw the last.
        self._lanes = {name: Pool() for name in ("moves", "analysis", "following", "background")}
        app = _application(self._lanes)
        super().__init__(uvicorn.Config(app, headers=HEADERS, log_level="warning", lifespan="off"))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        for name in ("moves", "analysis"):
            await self._lanes[name].warm_up()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, since uvicorn waits for every request in progress, however long it takes.
        for pool in self._lanes.values():
            await pool.close()
        await super().shutdown(sockets)


def _application(lanes: Mapping[str, Pool]) -> Starlette:
    return Starlette(
        routes=[
            *(_lane_route(name, pool) for name, pool in lanes.items()),
            Mount("/", StaticFiles(directory=Path(__file__).parents[1] / "web", html=True)),
        ],
        # Any other name that leads here is another site's, rebound to the loopback address.
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])],
        max_body_size=MAX_REQUEST_MB * 2**20,
        exception_handlers={ClientDisconnect: lambda *_: Response(status_code=400)},
    )


def _lane_route(name: str, pool: Pool) -> Route:
    async def answer(request: Request) -> Response:
        own_origin = f"http://{request.headers['host']}"
        if request.headers.get("origin", own_origin) != own_origin:
            return PlainTextResponse("Only minescope's own page may ask its server.", 403)
        reply = await _ask_while_connected(pool, request)
        if reply is None:
            return PlainTextResponse("The solver stopped before it could answer.", 503)
        return Response(reply, media_type="application/json")

    return Route(f"/lanes/{name}", answer, methods=["POST"])


async def _ask_while_connected(pool: Pool, request: Request) -> bytes | None:
    """A page drops stale work by hanging up, so no tab can cancel another's."""
    reply = asyncio.create_task(pool.ask(await request.body()))
    hang_up = asyncio.ensure_future(request.receive())
    await asyncio.wait([reply, hang_up], return_when=asyncio.FIRST_COMPLETED)
    hang_up.cancel()
    return None if reply.cancel() else reply.result()
