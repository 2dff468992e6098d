"""`minescope serve`."""

from click import command, option

from minescope.cli.options import whole
from minescope.cli.output import say


@command()
@option("--port", type=whole(0, 65535), metavar="P", help="By default, a free port is found.")
@option("--no-browser", is_flag=True, help="Only print the address.")
def serve(port: int | None, no_browser: bool) -> None:
    """Serve the game on this machine alone, and open it in a browser."""
    from minescope.server import serve as server

    server.serve(port, not no_browser, say)
