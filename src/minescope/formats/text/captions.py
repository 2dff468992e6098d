"""The size and mine total, as the lines around a board state them."""

import re
from typing import Final, NamedTuple

from minescope.board.errors import UnreadableBoard

_SIZE: Final = r"(?<![0-9])([0-9]{1,9}) ?[x×] ?([0-9]{1,9})(?: ?[x×/] ?([0-9]{1,9}))?"
_SIZE_IN_WORDS: Final = re.compile(_SIZE + r"\b", re.IGNORECASE)
_HEADER: Final = re.compile(_SIZE + r"(?:(?:, ?| ?\()([0-9]{1,9}))?", re.IGNORECASE)

# A padded number, as in "Mines: 007", is copied from the counter and may not be the total.
# Nor is a part of a longer figure, such as 3 / 10, 1 200 or the cell 2, 3.
_NUMBER: Final = (
    r"(?<![\w.-])(?!(?<=[0-9] )[0-9]{3})(-?[0-9]{1,2},[0-9]{3}|0|-?[1-9][0-9]{0,8})"
    r"(?![0-9/%]|(?:[.-]| ?/ ?)[0-9]| [0-9]{3}|, ?[0-9]++(?! ?(?:flag|mine|bomb)))"
)
_LEFT: Final = r"left|remain\w*|to go|unflagged"
_MINES: Final = (
    rf"(?:(?:(?:{_LEFT}|total) )?(?:mines?|bombs?)(?:[ _](?:{_LEFT}|count|(?:in )?total))?"
    rf"|flags (?:{_LEFT}))"
)
_LEVELS: Final = r"easy|medium|hard|beginner|intermediate|expert"
# A count opens its clause or follows one of these. "The 4 touches 2 mines" is not about the total.
_LEAD_IN: Final = (
    r"with|there(?: are| is|'s)|(?:board|game) has|(?:number|total) of"
    rf"|{_LEVELS}"
    rf"|(?:have|only)(?= [0-9]+ mines? (?:{_LEFT}))"
)
_COUNT: Final = re.compile(
    rf"(?:(?<![^\W\d_])(?<! )|\b(?:{_LEAD_IN})) ?"
    rf"(?:\b{_MINES}\"? ?[:=,;]? ?{_NUMBER}(?! ?[a-z]+\b(?! ?[:=]))"
    rf"|{_NUMBER} ?{_MINES}(?! ?[:=] ?[0-9])(?= ?(?:$|[^\w ?]|and\b)))",
    re.IGNORECASE,
)
# A label before a count, or an aside after it, says what it counts: "Found: 2 mines".
_LABEL: Final = re.compile(r"([a-z][a-z ]*+)[:=-] ?$")
_ASIDE: Final = re.compile(r" ?\(([a-z ]++)\)")
_LONGEST_LABEL: Final = 40
_WHOLE_BOARD: Final = re.compile(rf"\b(?:{_LEVELS}|custom|level|total|board|game|puzzle)\b")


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
        words = _SIZE_IN_WORDS.sub(lambda size: f",{size[3] or ''}", words.lower())
        for count in _COUNT.finditer(words):
            number, labels = int((count[1] or count[2]).replace(",", "")), _labels_of(count)
            if re.search(_LEFT, count[0]) or any(re.fullmatch(_LEFT, label) for label in labels):
                lefts.add(number)
            elif all(_WHOLE_BOARD.search(each) and not re.search(_LEFT, each) for each in labels):
                totals.add(number)
    return Caption(sizes[0] if sizes else None, _agreed(totals), _agreed(lefts))


def with_counts_in(lines: list[str], header: Caption) -> Caption:
    """A header must agree with the counts around it, though a comment may name another size."""
    said = read_caption([_SIZE_IN_WORDS.sub(",", line) for line in lines])
    totals = {total for total in (header.mines, said.mines) if total is not None}
    return Caption(header.size, _agreed(totals), said.left)


def _labels_of(count: re.Match[str]) -> list[str]:
    words, start = count.string, count.start()
    label = _LABEL.search(words, max(start - _LONGEST_LABEL, 0), start)
    return [found[1].strip() for found in (label, _ASIDE.match(words, count.end())) if found]


def _agreed(counts: set[int]) -> int | None:
    if len(counts) > 1:
        raise UnreadableBoard(
            f"The text gives more than one mine count: {min(counts)} and {max(counts)}."
        )
    return min(counts, default=None)
