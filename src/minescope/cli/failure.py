"""How a command fails: a message, an exit status and, on request, JSON."""

from typing import Final

from typer import TyperException

from minescope.app.errors import AppError
from minescope.bench.errors import BenchError
from minescope.board.errors import Contradiction, UnreadableBoard
from minescope.cli.output import notice, say_json

INTERRUPTED: Final = 130

_KIND_AND_STATUS: Final[dict[type[Exception], tuple[str, int]]] = {
    TyperException: ("usage", 2),
    UnreadableBoard: ("unreadable", 2),
    OSError: ("file", 2),
    BenchError: ("play", 2),
    AppError: ("app", 2),  # Never in JSON: serve and site have no --json.
    Contradiction: ("contradiction", 3),
}
EXPECTED: Final = tuple(_KIND_AND_STATUS)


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
