"""The shapes that several requests and replies share."""

from collections.abc import Iterable
from typing import Any

from minescope.board.grid import Cell

Message = dict[str, Any]


def remark(*lines: str, **highlights: Iterable[Cell]) -> Message:
    """Sentences for the page to show, and by name the highlights to put on cells meanwhile."""
    return {
        "lines": [line for line in lines if line],
        "highlights": {name.replace("_", "-"): sorted(at) for name, at in highlights.items()},
    }
