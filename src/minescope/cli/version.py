"""`minescope --version`."""

from importlib.machinery import EXTENSION_SUFFIXES

import typer

from minescope.board import flood
from minescope.cli.output import say


def show_version(asked: bool) -> None:
    if asked:
        compiled = flood.__file__.endswith(tuple(EXTENSION_SUFFIXES))
        say(f"minescope {_release()} ({'compiled' if compiled else 'pure Python'})")
        raise typer.Exit


def _release() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version("minescope")
    except PackageNotFoundError:
        return "from source"
