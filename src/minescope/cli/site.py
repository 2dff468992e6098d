"""`minescope site`."""

from pathlib import Path

from click import argument, command

from minescope.cli.output import say


@command()
@argument("folder", type=Path, metavar="DIR")
def site(folder: Path) -> None:
    """Write the game to DIR, as a static site for any file host."""
    from minescope.site.write import write_site

    write_site(folder)
    say(f"Wrote the site to {folder}")
