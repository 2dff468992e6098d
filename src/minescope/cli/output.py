"""Results go to standard output, and everything else to standard error: notices and failures."""

import json
import sys
from collections.abc import Sequence
from typing import Final

from click import ClickException

from minescope.bench import BenchError
from minescope.board.errors import Contradiction, UnreadableBoard
from minescope.cli.progress import hidden
from minescope.server import ServerError
from minescope.site import SiteError

_KIND_AND_STATUS: Final[dict[type[Exception], tuple[str, int]]] = {
    ClickException: ("usage", 2),
    UnreadableBoard: ("unreadable", 2),
    OSError: ("file", 2),
    BenchError: ("play", 2),
    ServerError: ("app", 2),  # These two are never in JSON: serve and site have no --json.
    SiteError: ("app", 2),
    Contradiction: ("contradiction", 3),
}
EXPECTED: Final = tuple(_KIND_AND_STATUS)
SIGNALLED: Final = 128  # Plus the number of the signal: the exit status, as a shell gives it.
_MOST_LISTED: Final = 20


def say(text: str = "") -> None:
    with hidden():
        print(printable(text), flush=True)


def notice(text: str) -> None:
    with hidden():
        print(printable(text), file=sys.stderr, flush=True)


def notice_list(title: str, lines: Sequence[str]) -> None:
    """The first few, if there are any."""
    shown = [title, *(f"  {line[:200]}" for line in lines[:_MOST_LISTED])]
    if more := len(lines[_MOST_LISTED:]):
        shown.append(f"  and {more:,} more")
    if lines:
        notice("\n".join(shown))


def say_json(fields: object) -> None:
    say(json.dumps(fields, check_circular=False))


def printable(text: str) -> str:
    """Control characters spelled out, so that no name or file can drive the terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def report(error: Exception, as_json: bool) -> int:
    """Tell the user of an expected error, and return the exit status."""
    notice(f"Error: {_message(error)}")
    if context := getattr(error, "ctx", None):
        notice(f"Try '{context.command_path} --help'.")
    if as_json:
        say_json(error_fields(error))
    return _kind_and_status(error)[1]


def error_fields(error: Exception) -> dict[str, object]:
    return {"error": {"kind": _kind_and_status(error)[0], "message": _message(error)}}


def _kind_and_status(error: Exception) -> tuple[str, int]:
    return next(pair for cause, pair in _KIND_AND_STATUS.items() if isinstance(error, cause))


def _message(error: Exception) -> str:
    if isinstance(error, ClickException):
        return error.format_message()
    if isinstance(error, OSError) and error.filename:
        return f"{error.strerror}: {str(error.filename)[:200]}"
    return str(error)
