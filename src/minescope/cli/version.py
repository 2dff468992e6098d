"""`minescope --version`."""

from importlib.machinery import EXTENSION_SUFFIXES

import typer

from minescope.board import flood
from minescope.cli.output import say


def show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        compiled = flood.__file__.endswith(tuple(EXTENSION_SUFFIXES))
        say(f"minescope {version('minescope')} ({'compiled' if compiled else 'pure Python'})")
        raise typer.Exit
