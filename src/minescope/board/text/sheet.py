"""Finding a board's rows among the titles, borders and comments of a text."""

import re
from statistics import mode
from typing import Final, NamedTuple

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import MAX_SIDE, check_size
from minescope.board.text.captions import Caption, read_caption, read_header
from minescope.board.text.cells import SEPARATORS, split_cells, without_padding
from minescope.board.text.labels import without_labels
from minescope.board.text.marks import MARKS, Rows
from minescope.board.words import counted

# The tallest board, with a border under every row and room for a long comment.
_MAX_LINES: Final = 5 * MAX_SIDE

_NESTED_LIST: Final = re.compile(r"\[\s*+\[")
_INNER_LIST: Final = re.compile(r"\[([^][]*+)\]")

# Wrappings that say nothing about the cells, each with what takes its place.
_WRAPPINGS: Final = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in [
        (r"^(?:> ?)++", ""),  # Quoted in a reply.
        (r"^[ \t]*+(?:```|~~~)[a-z]*+[ \t]*+$|`|\"\"\"|'''", ""),  # Code fences.
        (r"\\n", "\n"),  # Copied from a string in a program.
        (r"[│┃║]", "|"),
        (r"\] ?\[", "|"),  # A box round each cell.
        (r"^[ \t]*+\[([^][\n]*+)\],?[ \t]*+$", r"\1"),  # A list on each line.
        (r"^[ \t]*+[\"']([^\"'\n]*+)[\"'],?[ \t]*+$", r"\1"),  # A string on each line.
        (r"^[ \t]*+[][][ \t]*+$", ""),
    ]
]
_BORDER: Final = re.compile(r"(?=.*?[+=:\u2500-\u257f])[-+=:|\s\u2500-\u257f]*+")
_LETTERS: Final = re.compile(r"[^\W\d_]{2,}")
_BETWEEN_CELLS: Final = str.maketrans("", "", SEPARATORS + " \"'")
_BETWEEN_ROWS: Final = re.compile(r"[\s/,;|\"']+")


class Sheet(NamedTuple):
    rows: Rows
    caption: Caption


def read_sheet(text: str) -> Sheet:
    """The marks of the one board in the text, as equal rows, and what is said about it."""
    above, lines, below = _split_off_words(_lines(text))
    header = read_header(lines[0]) if lines else None
    if header and not _is_a_row_too(header, lines):
        above.insert(0, lines.pop(0))
    else:
        header = None
    # Whatever follows the last row of a file with a header is a comment.
    caption = header if header and header.mines is not None else read_caption(above + below)
    caption = caption._replace(is_header=header is not None)
    if caption.size:
        check_size(*caption.size)
    rows = _rows(lines, caption.size)
    if caption.size is None:
        _check_no_row_among(above + below, len(rows[0]))
    elif header or _size(rows) != caption.size[::-1]:  # In prose, people put either side first.
        _check_stated_size(rows, *caption.size)
    return Sheet(rows, caption)


def _lines(text: str) -> list[str]:
    if nested := _NESTED_LIST.search(text):
        end = text.rfind("]")
        lists = _INNER_LIST.findall(text, nested.start(), end + 1)
        around = [text[: nested.start()], text[end + 1 :]]
        above, below = (words if _has_a_word(words) else "" for words in around)
        if re.search(r"[^][,\s]", _INNER_LIST.sub("", text[nested.start() : end + 1])):
            raise UnreadableBoard("The list of rows is damaged: its brackets do not match.")
        text = "\n".join([above, *(" ".join(row.split()) for row in lists), below])
    text = "\n".join(text.splitlines())
    for wrapping, replacement in _WRAPPINGS:
        text = wrapping.sub(replacement, text)
    lines = text.strip("\n").split("\n")
    if len(lines) > _MAX_LINES:
        raise UnreadableBoard(
            f"The text has {len(lines):,} lines: the limit for a board is {MAX_SIDE}×{MAX_SIDE}."
        )
    return [line for line in lines if not _BORDER.fullmatch(line)]


def _split_off_words(lines: list[str]) -> tuple[list[str], list[str], list[str]]:
    """The lines above the board, those of the board, and those below it."""
    worded = [_has_a_word(line) for line in lines]
    marked = [at for at, line in enumerate(lines) if _marks(line) and not worded[at]]
    if not marked:
        return lines, [], []
    start, stop = marked[0], marked[-1] + 1
    if read_header(lines[start]) and len(marked) > 1 and any(worded[start : marked[1]]):
        # Words between a header and its board read the same when they are put above both.
        above, board, below = _split_off_words(lines[marked[1] :])
        return (
            [*lines[:start], *lines[start + 1 : marked[1]], *above],
            [lines[start], *board],
            below,
        )
    # A spreadsheet's empty rows may be rows of zeros.
    while start > 0 and _is_empty_row(lines[start - 1]) and not read_header(lines[start]):
        start -= 1
    while stop < len(lines) and _is_empty_row(lines[stop]):
        stop += 1
    return lines[:start], lines[start:stop], lines[stop:]


def _is_a_row_too(header: Caption, lines: list[str]) -> bool:
    """Whether a first line such as `1x2x1` is a row of a board that writes `x` for covered."""
    first, *rest = (_marks(line) for line in lines if line.strip())
    if not rest or header.size == (len(rest[0]), len(rest)):
        return False
    return len(first) == len(rest[0]) and set(first).union(*rest) <= set("012345678xX*.Ff")


def _rows(lines: list[str], size: tuple[int, int] | None) -> Rows:
    lines = _without_rules(lines)
    rows = split_cells(lines)
    if _size(rows) != size:
        filled = [line for line in lines if line.strip()]
        if (unlabelled := without_labels(filled)) != filled:
            rows = split_cells(unlabelled)
    if not rows:
        raise UnreadableBoard("There is no board in the text.")
    width = size[0] if size and size[0] in map(len, rows) else mode(map(len, rows))
    check_size(width, len(rows))
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise UnreadableBoard(
                f"Row {number} has {counted(len(row), 'cell')}, but the board is {width} wide."
            )
    if _size(rows) != size and not (rows := without_padding(rows)):
        raise UnreadableBoard("There is no board in the text.")
    return rows


def _without_rules(lines: list[str]) -> list[str]:
    """The lines less the rules among them. A line of dashes can also be a row of cells."""
    others = [_marks(line) for line in lines if _marks(line).strip("-")]
    if not others:
        return lines
    width, dashed = mode(map(len, others)), any("-" in line for line in others)

    def is_rule(line: str) -> bool:
        dashes = _marks(line)
        if not dashes or dashes.strip("-"):
            return False
        return len(dashes) > width or (not dashed and (len(dashes) < width or "|" in line))

    return [line for line in lines if not is_rule(line)]


def rows_on_one_line(text: str) -> str:
    """A board typed on one line, as minesweepr allows, with a line for each row."""
    lines = text.splitlines()
    marked = [line for line in lines if _marks(line) and not read_header(line)]
    board = [line for line in marked if not _has_a_word(line)]
    if len(board) != 1 or _NESTED_LIST.search(text):
        return text
    rows = _BETWEEN_ROWS.split(board[0].strip("[]\"'` "))
    if sum(len(row) > 1 and row not in MARKS for row in rows) * 2 <= len(rows):
        return text
    return "\n".join("\n".join(rows) if line == board[0] else line for line in lines)


def _check_no_row_among(titles: list[str], width: int) -> None:
    """Refuse to drop a line with words in it that may be a damaged or annotated row."""
    for title in titles:
        marks = _marks(title)
        damaged = len(marks) == width and sum(mark in MARKS for mark in marks) * 2 > width
        pieces = ["\n" if _has_a_word(piece) else piece for piece in title.split()]
        stretches = re.split(r"\n|<-*|[(←]|//", "".join(pieces))
        annotated = any(len(run) == width and set(run) <= MARKS for run in map(_marks, stretches))
        if (damaged or annotated) and read_caption([title]) == Caption():
            raise UnreadableBoard(
                f"The line {title.strip()[:60]!r} could be a title or a damaged row. "
                "Leave only cells in the row, or remove the line."
            )


def _check_stated_size(rows: Rows, width: int, height: int) -> None:
    if _size(rows) != (width, height):
        raise UnreadableBoard(
            f"The text says {width}×{height}, which is {counted(height, 'row')} of {width}, "
            f"but the board has {counted(len(rows), 'row')} of {len(rows[0])}."
        )


def _size(rows: Rows) -> tuple[int, int]:
    return max(map(len, rows), default=0), len(rows)


def _marks(line: str) -> str:
    return line.translate(_BETWEEN_CELLS)


def _is_empty_row(line: str) -> bool:
    return not _marks(line) and any(separator in line for separator in SEPARATORS)


def _has_a_word(line: str) -> bool:
    """One stray letter is a slip, however often it is made. Two in a run make a word."""
    runs = (run for run in _LETTERS.findall(line) if not run.lower().startswith("abc"))
    return any(len(set(run) - MARKS) > 1 for run in runs)
