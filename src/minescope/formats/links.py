"""Links that hold a board. They are decoded, never fetched."""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple
from urllib.parse import unquote, urlencode

from minescope.board.edges import SIDES, parse_edges
from minescope.board.errors import UnreadableBoard
from minescope.board.grid import check_size
from minescope.board.layout import Layout
from minescope.board.level import EASY, HARD, MEDIUM
from minescope.board.position import Position
from minescope.formats import jsminesweeper
from minescope.formats.binary import cells_of_bits
from minescope.formats.text.lines import has_a_word

SHARE_VERSION: Final = "1"

_JSMINESWEEPER: Final = "https://davidnhill.github.io/JSMinesweeper/index.html"
_LEVELS: Final = {"1": EASY, "2": MEDIUM, "3": HARD}
_BITS_PER_DIGIT: Final = 5

_LINK: Final = re.compile(r"https?://|#analyse\?|(?:^|[?&;\s])(?:analysis|b|m)=")
# The query can lie inside the fragment, where `urlsplit` does not look for it.
_FIELD: Final = re.compile(r"(?:^|[?&;\s])(\w{1,10})=([^\s&#)\]>\"'`]*)")


class Opened(NamedTuple):
    """A board, with the settings for a part of a board that a share link can carry."""

    board: Position | Layout
    density: float | None = None
    open_edges: tuple[str, ...] = ()


def share_link(
    position: Position, density: float | None = None, open_edges: Iterable[str] = ()
) -> str:
    """A URL fragment, to follow the address of the page. No server is sent a fragment."""
    fields = {
        "v": SHARE_VERSION,
        "board": "-".join(str(position).split()),
        "density": density,
        "edges": ",".join(sorted(set(open_edges), key=SIDES.index)),
    }
    return "#analyse?" + urlencode(
        {name: value for name, value in fields.items() if value}, safe=","
    )


def jsminesweeper_link(position: Position) -> str:
    code = jsminesweeper.encode(position)
    size = f"{position.width}x{position.height}x{position.mines}"
    return f"{_JSMINESWEEPER}?board={size}&analysis={code}"


def is_link(text: str) -> bool:
    """Whether the text has a link in it, and no line that could be a row of cells."""
    lines = (line for line in text.splitlines() if line.strip())
    return bool(_LINK.search(text)) and all(
        _LINK.search(line) or has_a_word(line) for line in lines
    )


def read_link(link: str) -> Opened:
    # A full stop or comma after a link belongs to the sentence.
    pairs = [(name, unquote(value).rstrip(".,")) for name, value in _FIELD.findall(link)]
    fields = dict(pairs)
    if any(fields[name] != value for name, value in pairs if name in ("board", "analysis", "m")):
        raise UnreadableBoard("The text has links to more than one board. Give one of them.")
    if "#analyse?" in link:
        return _read_share_link(fields)
    if "analysis" in fields:
        return Opened(jsminesweeper.decode(fields["analysis"]))
    if "b" in fields and "m" in fields:
        return Opened(_read_mine_bits(fields["b"], fields["m"]))
    raise UnreadableBoard(
        "This link does not hold a board, and links are never fetched. Use a minescope link, "
        "a JSMinesweeper link with analysis=, or a link with b= and m=."
    )


def _read_share_link(fields: dict[str, str]) -> Opened:
    if "v" not in fields or "board" not in fields:
        raise UnreadableBoard("The share link is truncated: it needs v= and board=.")
    if fields["v"] != SHARE_VERSION:
        raise UnreadableBoard(
            f"The share link has version {fields['v'][:10]!r}, "
            f"and this minescope reads version {SHARE_VERSION}."
        )
    position = Position.parse(fields["board"].replace("-", "\n"))
    edges = tuple(sorted(parse_edges(fields.get("edges", "")), key=SIDES.index))
    density = _read_density(fields["density"]) if "density" in fields else None
    if position.mines is not None and (density or edges):
        raise UnreadableBoard("A link with a mine total cannot have a density or open edges too.")
    return Opened(position, density, edges)


def _read_density(text: str) -> float:
    if not re.fullmatch(r"[0-9]*+\.?[0-9]*+(?<=[0-9])(e-[0-9]+)?", text) or not 0 < float(text) < 1:
        raise UnreadableBoard("The share link's density must be a number between 0 and 1.")
    return float(text)


def _read_mine_bits(size: str, digits: str) -> Layout:
    if size in _LEVELS:
        width, height, _ = _LEVELS[size]
    elif re.fullmatch(r"([0-9]{2}){1,4}", size):
        width, height = int(size[: len(size) // 2]), int(size[len(size) // 2 :])
    else:
        raise UnreadableBoard(f"The link's b={size[:10]!r} is not a board size.")
    check_size(width, height)
    length = -(-width * height // _BITS_PER_DIGIT)
    if len(digits) != length or not re.fullmatch("[0-9a-v]*", digits):
        raise UnreadableBoard(
            f"The link is damaged: for a {width}×{height} board, m= takes {length} of 0-9 and a-v."
        )
    bits = f"{int(digits, 32):0{length * _BITS_PER_DIGIT}b}"
    return Layout(width, height, cells_of_bits(bits, width))
