"""Results go to standard output, and everything else to standard error: notices and failures."""

import json
import sys
from typing import Final

from typer import TyperException

from minescope.bench import BenchError
from minescope.board.errors import Contradiction, UnreadableBoard
from minescope.server import ServerError
from minescope.site import SiteError

INTERRUPTED: Final = 130

_KIND_AND_STATUS: Final[dict[type[Exception], tuple[str, int]]] = {
    TyperException: ("usage", 2),
    UnreadableBoard: ("unreadable", 2),
    OSError: ("file", 2),
    BenchError: ("play", 2),
    ServerError: ("app", 2),  # These two are never in JSON: serve and site have no --json.
    SiteError: ("app", 2),
    Contradiction: ("contradiction", 3),
}
EXPECTED: Final = tuple(_KIND_AND_STATUS)


def say(text: str = "") -> None:
    print(printable(text), flush=True)


def notice(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def say_json(fields: object) -> None:
    print(json.dumps(fields), flush=True)


def printable(text: str) -> str:
    """Control characters spelled out, so that no name or file can drive the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def report(error: Exception, as_json: bool) -> int:
    """Tell the user of an expected error, and return the exit status."""
    kind, status = next(v for cause, v in _KIND_AND_STATUS.items() if isinstance(error, cause))
    message = _message(error)
    notice(f"Error: {message}")
    if context := getattr(error, "ctx", None):
        notice(f"Try '{context.command_path} --help'.")
    if as_json:
        say_json({"error": {"kind": kind, "message": message}})
    return status


def _message(error: Exception) -> str:
    if isinstance(error, TyperException):
        return error.format_message()
    if isinstance(error, OSError) and error.filename:
        return f"{error.strerror}: {str(error.filename)[:200]}"
    return str(error)
