"""Open edges: the sides past which a board goes on."""

from collections.abc import Iterable
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.words import listed

OpenEdges = frozenset[str]

SIDES: Final = ("top", "bottom", "left", "right")
CLOSED: Final[OpenEdges] = frozenset()


def parse_edges(sides: Iterable[str]) -> OpenEdges:
    """From the names of sides in any case, or from one string of them such as `top,left`."""
    names = sides.replace(",", " ").split() if isinstance(sides, str) else list(sides)
    for name in names:
        if str(name).lower() not in SIDES:
            raise UnreadableBoard(f"Open edges are top, bottom, left or right, not {name!r:.40}.")
    return frozenset(name.lower() for name in names)


def in_order(edges: OpenEdges) -> list[str]:
    return [side for side in SIDES if side in edges]


def name_sides(edges: OpenEdges) -> str:
    return listed(in_order(edges))
