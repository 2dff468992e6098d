"""What the words around a board say: its size, its mine count, and what its marks mean."""

import re
from collections.abc import Mapping
from typing import Final, NamedTuple

from minescope.board.errors import UnreadableBoard
from minescope.board.level import parse_level, usual_total
from minescope.board.position import COVERED, FLAG
from minescope.board.words import counted
from minescope.formats.text.marks import BLANK, SURE, ZERO

# Most boards come with no words, so `re` is left to compile these when it first meets them.
_SIZE: Final = r"(?<![0-9])([0-9]{1,9}) ?(?:[x×]|by) ?([0-9]{1,9})(?: ?[x×/] ?([0-9]{1,9}))?"
_HEADER: Final = re.compile(_SIZE + r"(?:(?:, ?| ?\()([0-9]{1,9}))?", re.IGNORECASE)
# A padded number, as in "Mines: 007", is copied from the counter and may not be the total.
# Nor is a part of a longer figure, such as 3 / 10, 1 200 or the cell 2, 3.
_NUMBER: Final = (
    r"(?<![\w.-])(?!(?<=[0-9] )[0-9]{3})(-?[0-9]{1,2},[0-9]{3}|0|-?[1-9][0-9]{0,8})"
    r"(?![0-9/%]|(?:[.-]| ?/ ?)[0-9]| [0-9]{3}|, ?[0-9]++(?! ?(?:flag|mine|bomb)))"
)
_LEFT: Final = r"left|remain\w*|to go|unflagged"
_COUNTED: Final = (
    rf"(?:(?:(?:{_LEFT}|total) )?(?:mines?|bombs?)(?:[ _](?:{_LEFT}|count|(?:in )?total))?"
    rf"|flags (?:{_LEFT})|safe (?:cell|square|tile)s? (?:{_LEFT}))"
)
_LEVELS: Final = "beginner|intermediate|expert|easy|medium|hard"
# A count opens its clause or follows a lead-in. "The 4 touches 2 mines" is not about the total.
_COUNT: Final = (
    r"(?:(?<![^\W\d_])(?<! )|\b(?:with|there(?: are| is|'s)|(?:board|game) has|(?:number|total) of"
    rf"|{_LEVELS}|(?:have|only|got|and)(?= [0-9]+ (?:mine|bomb)s? (?:{_LEFT})))) ?"
    rf"(?:\b{_COUNTED}\"? ?[:=,;]? ?{_NUMBER}(?! ?[a-z]+\b(?! ?[:=]))"
    rf"|{_NUMBER} ?{_COUNTED}(?! ?[:=] ?[0-9])(?= ?(?:$|[^\w ?]|and\b)))"
)
# A label before a count, or an aside after it, says what it counts: "Found: 2 mines".
_LABEL: Final = r"(?<![^\W\d])([a-z][a-z ]*+)[:=-] ?$"
_WHOLE: Final = rf"\b(?:{_LEVELS}|custom|level|total|board|game|puzzle)"
_PART: Final = r"\b(?:corner|edge|side|part|section|piece|crop|area|region)\b"
_LEGEND: Final = (
    r"(?:(?:^|(?<=[,;:.(]) ?|(?:[Ww]here|and) )[\"']?(\S|[Bb]lank|[Ss]pace|[Dd]ot)[\"']?s?"
    r" (?:is|are|means?|marks?|for|-) |(?<![^\s(])[\"']?(\S|[Bb]lank|[Ss]pace)[\"']?(?: ?= ?|: ))"
    r"(?i:(?:an? |the |my )?(?:known )?(?:(mine|bomb|flag)|(zero|0\b|open|revealed|clear|empty)"
    r"|(covered|hidden|closed|safe|un(?:known|open|reveal|click|explor))))(?!\w*+ ?(?:\?$|[0-9]))"
)
_ASKED_ABOUT: Final = r"(?:^|\b(?:[Ii]s|or|the) )([^\W\dfF]) (?=(?:is )?safe|a mine|or )"


class Caption(NamedTuple):
    size: tuple[int, int] | None = None
    mines: int | None = None
    left: int | None = None
    safe_left: int | None = None
    legend: Mapping[str, str] = {}
    is_header: bool = False  # The size stands alone above the rows, as in the canonical form.

    def whole_board(self, width: int, height: int) -> tuple[int, int | None] | None:
        """The cells and mines of the board that a grid of this size is a part of, if it is one."""
        size, in_prose = self.size, not self.is_header
        # In prose, people put either side first.
        if size is None or size == (width, height) or (in_prose and size == (height, width)):
            return None
        # A grid of more than half the size has more likely lost a row or a column.
        fits = min(width, height) <= min(size) and max(width, height) <= max(size)
        if in_prose and fits and 2 * width * height <= size[0] * size[1]:
            return size[0] * size[1], self.mines or usual_total(*size)
        raise UnreadableBoard(
            f"The text says {size[0]}×{size[1]}, which is {counted(size[1], 'row')} of {size[0]}, "
            f"but the board has {counted(height, 'row')} of {width}."
        )


def read_header(line: str) -> Caption | None:
    """What a line says that is nothing but a size, with or without a total."""
    header = _HEADER.fullmatch(" ".join(line.split()).strip("\"'#*()[]:,; "))
    if header is None:
        return None
    total = header[3] or header[4]
    return Caption((int(header[1]), int(header[2])), int(total) if total else None)


def read_caption(lines: list[str], header: Caption | None = None) -> Caption:
    """A header must agree with the counts around it, though a comment may name another size."""
    said = [" ".join(line.split()) for line in lines]
    if not any(said):
        return header._replace(mines=header.mines or None, is_header=True) if header else Caption()
    text = "\n".join(said).lower().replace("’", "'")
    sizes = re.findall(_SIZE + r"\b", text)
    totals = {header.mines} if header and header.mines else {int(n) for *_, n in sizes if n}
    lefts: set[int] = set()
    safe: set[int] = set()
    for words in re.sub(_SIZE + r"\b", ",", text).split("\n"):
        for count in re.finditer(_COUNT, words):
            number = int((count[1] or count[2]).replace(",", ""))
            before = re.search(_LABEL, words[max(count.start() - 40, 0) : count.start()])
            after = re.match(r" ?\(([a-z ]++)\)", words[count.end() : count.end() + 40])
            labels = [label[1].strip() for label in (before, after) if label]
            if re.search(_LEFT, count[0]) or any(re.fullmatch(_LEFT, each) for each in labels):
                (safe if "safe" in count[0] else lefts).add(number)
            elif all(re.search(_WHOLE, each) and not re.search(_LEFT, each) for each in labels):
                totals.add(number)
    shapes = [(int(width), int(height)) for width, height, _ in sizes]
    if re.search(_PART, text):  # The board is the largest that the words name, or their level's.
        levels = [parse_level(name) for name in set(re.findall(_LEVELS, text))]
        shapes = sorted(shapes, key=sum)[::-1] + [(w, h) for w, h, n in levels if totals == {n}]
    size = next((shape for shape in shapes if max(shape) > 3), None)  # "The 2x2" is a pattern.
    counts = _agreed(totals), _agreed(lefts), _agreed(safe)
    return Caption(header.size if header else size, *counts, _legend(said), header is not None)


def _agreed(counts: set[int]) -> int | None:
    if len(counts) > 1:
        raise UnreadableBoard(
            f"The text gives more than one mine count: {min(counts)} and {max(counts)}."
        )
    return min(counts, default=None)


def _legend(lines: list[str]) -> dict[str, str]:
    """The meanings that the text gives, as in "x = mine". A mark asked about is covered."""
    legend = {mark: COVERED for line in lines for mark in re.findall(_ASKED_ABOUT, line)}
    for in_words, in_key, flag, zero, _ in (
        key for line in lines for key in re.findall(_LEGEND, line)
    ):
        mark = in_words or in_key
        mark = {"blank": BLANK, "space": BLANK, "dot": "."}.get(mark.lower(), mark)
        if not mark.isdigit() and not (in_words and mark in SURE):
            legend[mark] = FLAG if flag else ZERO if zero else COVERED
    return legend
