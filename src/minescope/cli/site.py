"""`minescope site`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from minescope.cli.output import say


def site(folder: Annotated[Path, Argument(metavar="DIR", help="Where to write it.")]) -> None:
    """Write the game as a static site that any file host can serve."""
    from minescope.site.write import write_site

    write_site(folder)
    say(f"Wrote the site to {folder}")
