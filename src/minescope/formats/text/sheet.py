"""Finding a board's rows among the titles and comments of a text."""

import re
from itertools import takewhile
from typing import NamedTuple

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import check_size
from minescope.board.words import counted
from minescope.formats.text.captions import Caption, read_caption, read_header, with_counts_in
from minescope.formats.text.cells import SEPARATORS
from minescope.formats.text.lines import has_a_word, packed, unwrapped_lines
from minescope.formats.text.marks import MARKS, Rows
from minescope.formats.text.rows import read_rows, size_of


class Sheet(NamedTuple):
    rows: Rows
    caption: Caption
    has_header: bool  # A size stands alone above the rows, as in the canonical form.


def read_sheet(text: str) -> Sheet:
    """The marks of the one board in the text, as equal rows, and what is said about it."""
    lines = unwrapped_lines(text)
    marked = [at for at, line in enumerate(lines) if packed(line) and not has_a_word(line)]
    header = _header([lines[at] for at in marked])
    if header and header.size:
        check_size(*header.size)
        marked = _before_the_comment(lines, marked[1:], header.size[1])
    if not marked:
        raise UnreadableBoard("There is no board in the text: no line is a row of cells.")
    start, stop = _extent(lines, marked)
    words = lines[:start] + lines[stop:]
    if header and header.mines is not None:
        caption = with_counts_in(words, header)
    else:
        caption = read_caption(words)
    rows = read_rows(lines[start:stop], caption.size)
    if caption.size is None:
        _check_no_row_among(words, len(rows[0]))
    elif header or size_of(rows) != caption.size[::-1]:  # In prose, people put either side first.
        _check_stated_size(rows, *caption.size)
    return Sheet(rows, caption, header is not None)


def _header(lines: list[str]) -> Caption | None:
    """The first line as a header, unless it is a row such as `1x2x1` with `x` for covered."""
    header = read_header(lines[0]) if lines else None
    if header is None or len(lines) == 1:
        return header
    first, *rest = map(packed, lines)
    fits = header.size == (len(rest[0]), len(rest))
    like_the_rest = len(first) == len(rest[0]) and set(first).union(*rest) <= set("012345678xX*.Ff")
    return None if like_the_rest and not fits else header


def _before_the_comment(lines: list[str], marked: list[int], height: int) -> list[int]:
    """Once a header has had its rows, words start a comment that runs to the end."""
    if len(marked) <= height:
        return marked
    words = (at for at in range(marked[height - 1], len(lines)) if has_a_word(lines[at]))
    comment = next(words, len(lines))
    return [at for at in marked if at < comment]


def _extent(lines: list[str], marked: list[int]) -> tuple[int, int]:
    """Where the board starts and stops. Lines of blank cells may be rows of zeros."""
    above = takewhile(lambda at: not packed(lines[at]), reversed(range(marked[0])))
    below = takewhile(lambda at: not packed(lines[at]), range(marked[-1] + 1, len(lines)))
    rows = [at for at in (*above, *marked, *below) if lines[at]]
    return min(rows), max(rows) + 1


def _check_no_row_among(titles: list[str], width: int) -> None:
    for title in titles:
        if _may_be_a_row(title, width) and read_caption([title]) == Caption():
            raise UnreadableBoard(
                f"The line {title.strip()[:60]!r} could be a title or a damaged row. "
                "Leave only cells in the row, or remove the line."
            )


def _may_be_a_row(line: str, width: int) -> bool:
    """Whether a line with words in it has a row's worth of cells too, or nearly."""
    words = line.split()
    if len(words) == 1 and sum(map(MARKS.__contains__, words[0])) * 2 > max(len(words[0]), width):
        return True
    for cells in (line.strip(), re.split(f"[{SEPARATORS}]", line), words):
        filled = [cell.strip() for cell in cells if cell.strip()]
        slack = 0 if isinstance(cells, str) else width // 4
        if abs(len(cells) - width) <= slack and sum(c in MARKS for c in filled) * 2 > len(filled):
            return True
        # One word again and again, such as NA or null, stands for a kind of cell.
        strays = [cell for cell in filled if cell not in MARKS]
        if len(cells) == width and len(strays) > len(set(strays)) == 1:
            return True
    pieces = ["\n" if has_a_word(piece) else piece for piece in words]
    between_words = map(packed, re.split(r"\n|<-*|[(←]|//", "".join(pieces)))
    return any(len(run) == width and set(run) <= MARKS for run in between_words)


def _check_stated_size(rows: Rows, width: int, height: int) -> None:
    if size_of(rows) != (width, height):
        raise UnreadableBoard(
            f"The text says {width}×{height}, which is {counted(height, 'row')} of {width}, "
            f"but the board has {counted(len(rows), 'row')} of {len(rows[0])}."
        )
