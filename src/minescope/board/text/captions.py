"""The size and mine total, as the lines around a board state them."""

import re
from typing import Final, NamedTuple

from minescope.board.errors import UnreadableBoard

_SIZE: Final = r"(?<![0-9])([0-9]{1,9}) ?[x×] ?([0-9]{1,9})(?: ?[x×/] ?([0-9]{1,9}))?"
_SIZE_IN_WORDS: Final = re.compile(_SIZE + r"\b", re.IGNORECASE)
_HEADER: Final = re.compile(_SIZE + r"(?:(?:, ?| ?\()([0-9]{1,9}))?", re.IGNORECASE)

# A padded number, as in "Mines: 007", is copied from the counter and may not be the total.
_NUMBER: Final = r"(?<![\w.-])(-?[0-9]{1,2},[0-9]{3}|0|-?[1-9][0-9]{0,8})(?![0-9/%]|[.-][0-9])"
_LEFT: Final = r"left|remain\w*|to go|unflagged"
_MINES: Final = (
    rf"(?:(?:(?:{_LEFT}|total) )?(?:mines?|bombs?)(?:[ _](?:{_LEFT}|count|(?:in )?total))?"
    rf"|flags (?:{_LEFT}))"
)
# A count opens its clause or follows one of these. "The 4 touches 2 mines" is not about the total.
_LEAD_IN: Final = (
    r"with|there(?: are| is|'s)|(?:board|game) has|(?:number|total) of"
    r"|easy|medium|hard|beginner|intermediate|expert"
    rf"|(?:have|only)(?= [0-9]+ mines? (?:{_LEFT}))"
)
_COUNT: Final = re.compile(
    rf"(?:(?<![^\W\d_])(?<! )|\b(?:{_LEAD_IN})) ?"
    rf"(?:\b{_MINES}\"? ?[:=,;]? ?{_NUMBER}(?! ?[a-z]+\b(?! ?[:=]))"
    rf"|{_NUMBER} ?{_MINES}(?! ?[:=] ?[0-9])(?= ?(?:$|[^\w ?]|and\b)))",
    re.IGNORECASE,
)


class Caption(NamedTuple):
    size: tuple[int, int] | None = None
    mines: int | None = None
    left: int | None = None


def read_header(line: str) -> Caption | None:
    """What a line says that is nothing but a size, with or without a total."""
    header = _HEADER.fullmatch(" ".join(line.split()).strip("\"'#*()[]:,; "))
    if header is None:
        return None
    total = header[3] or header[4]
    return Caption((int(header[1]), int(header[2])), int(total) if total else None)


def read_caption(lines: list[str]) -> Caption:
    """What the lines say between them."""
    sizes: list[tuple[int, int]] = []
    totals: set[int] = set()
    lefts: set[int] = set()
    for line in lines:
        words = " ".join(line.split())
        for width, height, total in _SIZE_IN_WORDS.findall(words):
            sizes.append((int(width), int(height)))
            totals.update([int(total)] if total else [])
        words = _SIZE_IN_WORDS.sub(lambda size: f",{size[3] or ''}", words)
        for count in _COUNT.finditer(words):
            found = lefts if re.search(_LEFT, count[0], re.IGNORECASE) else totals
            found.add(int((count[1] or count[2]).replace(",", "")))
    return Caption(sizes[0] if sizes else None, _agreed(totals), _agreed(lefts))


def _agreed(counts: set[int]) -> int | None:
    if len(counts) > 1:
        raise UnreadableBoard(
            f"The text gives more than one mine count: {min(counts)} and {max(counts)}."
        )
    return min(counts, default=None)
