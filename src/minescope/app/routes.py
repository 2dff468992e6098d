"""What the local server answers: the page's files, and one POST for each lane of work."""

import asyncio
from collections.abc import Mapping
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from minescope.app.pool import Pool

# The page's largest picture, 48 MB, is 64 MB in base64, and the request adds a little.
MAX_REQUEST_MB = 65


def application(lanes: Mapping[str, Pool]) -> Starlette:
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
