"""`minescope --version`."""

from importlib.machinery import EXTENSION_SUFFIXES

import typer

from minescope.board import flood
from minescope.cli.output import say

RELEASE = "0.1.0"  # pyproject.toml reads it from here.


def show_version(asked: bool) -> None:
    if asked:
        compiled = flood.__file__.endswith(tuple(EXTENSION_SUFFIXES))
        say(f"minescope {RELEASE} ({'compiled' if compiled else 'pure Python'})")
        raise typer.Exit
