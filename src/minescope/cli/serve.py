"""`minescope serve`."""

from typing import Annotated

from typer import Option

from minescope.cli.output import say


def serve(
    port: Annotated[
        int | None,
        Option(metavar="P", min=0, max=65535, help="The port. By default, a free one is found."),
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Serve the game on this machine alone, and open it in a browser."""
    from minescope.server import serve as server

    server.serve(port, not no_browser, say)
