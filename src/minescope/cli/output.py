"""Results go to standard output, and everything else to standard error."""

import json
import sys


def say(text: str = "") -> None:
    print(printable(text), flush=True)


def notice(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def say_json(fields: object) -> None:
    print(json.dumps(fields), flush=True)


def printable(text: str) -> str:
    """Control characters spelled out, so that no name or file can drive the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)
