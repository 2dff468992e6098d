"""A text as lines freed of their wrappings, and which of them hold the board."""

import re
import unicodedata
from statistics import mode
from typing import Final, NamedTuple

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import MAX_SIDE, check_size
from minescope.board.position import COVERED
from minescope.formats.text.caption import Caption, read_caption, read_header
from minescope.formats.text.marks import ADVICE, DIGITS, HIDDEN_MINE, MARKS, MINES, SEPARATORS

_MAX_LINES: Final = 20_000  # Enough for 1 MB of prose. Many more would take seconds to read.
_EMOJI: Final = dict(
    pair.split("=")
    for pair in """zero=0 one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 bomb=💣 boom=💣
    flag=🚩 triangular_flag=🚩 triangular_flag_on_post=🚩 question=❓ grey_question=❔ x=❌
    white_large_square=⬜ black_large_square=⬛ white_square_button=🔳 black_square_button=🔲
    blue_square=🟦 green_square=🟩""".split()  # noqa: SIM905
)
_INVISIBLE: Final = re.compile("[\ufeff\ufe0e\ufe0f\u20e3\u200b-\u200f\u2060]|\x1b\\[[0-9;]*m")
_SPOILER: Final = re.compile(r"\|\| ?`?([^|\s])`? ?\|\|")
_REMARK: Final = r"(?:<-|←|// |   \().*"  # Beside a row.
# Wrappings that say nothing about the cells, each with what takes its place.
_WRAPPINGS: Final = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"^(?:> ?)++|&#x200B;", ""),  # Quoted in a reply, and Reddit's empty line.
        (r"^\s*+(?:```|~~~)[a-z]*+\s*+$|`|\"\"\"|'''|\[/?(?i:code|pre|tt)]|</?(?:code|pre)>", ""),
        (r"(?<![^\s|])\*\*([^\s*.|0-8]|[0-8](?=\*\*\s*+\|))\*\*(?![^\s|])", r"\1"),  # Bold.
        (r"\\(?=[*#_.-])", ""),  # Escaped for Markdown.
        (r"\\\\ *+$|(?<= )&(?= )", " "),  # A row of a LaTeX matrix.
        (r"^((?:[^a-z<(]|\b[a-z]\b){4,}?)" + _REMARK, r"\1"),
        (r"[│┃║]", "|"),
        (r"\[ ]", " ☐ "),  # A box round each cell.
        (r"\[([^][\s])]", r" \1 "),
        (r"\] ?\[", "|"),
        (r"^\s*+[\[{]([^][{}]*+)[]}],?\s*+$", r"\1"),  # A list on each line.
        (r"^\s*+[\"']([^\"']*+)[\"'],?\s*+$", r"\1"),  # A string on each line.
        (r"^\s*+[][\"']\s*+$", ""),
        (r"^\s*+(?i:row ?|r)([0-9]{1,3})\b(?: ?:)?(?=.*+(?<![a-z:.]))", r"\1:"),  # "Row 1".
        (r"^(?=.*?[+=:\u2500-\u257f])[-+=:|\s\u2500-\u257f]*+$", ""),  # A border.
    ]
]
_INNER_LIST: Final = re.compile(r"\[([^][]*+)\]")
_LETTERS: Final = re.compile(r"[^\W\d_]{2,}")
_CHATTER: Final = re.compile(r"[A-Za-z]{2}[!,:]?|[:;]-?[()DP/]|[^\w\s]{1,3}|50/50.?")
_BETWEEN_CELLS: Final = str.maketrans("", "", SEPARATORS + " \"'")


class Line(NamedTuple):
    number: int
    typed: str
    text: str  # With one character to a mark, and no wrappings.

    @property
    def remark(self) -> str:
        found = re.search(_REMARK, self.typed)
        return found[0].strip() if found else ""


def read_lines(text: str) -> list[Line]:
    """The lines, with one row of the board on each."""
    typed = _lists_as_lines(text.replace("\\n", "\n")).strip("\r\n").splitlines()
    if len(typed) > _MAX_LINES:
        raise UnreadableBoard(f"The text is over {_MAX_LINES:,} lines. Boards go up to 200×200.")
    text = _INVISIBLE.sub("", "\n".join(typed))
    # Character by character, since normalising a long run of accents takes quadratic time.
    plain = {ord(character): unicodedata.normalize("NFKC", character) for character in set(text)}
    text = text.translate({code: form for code, form in plain.items() if len(form) <= len("...")})
    # An unknown name becomes one stray mark. Left as a word, it would turn its row into a title.
    text = re.sub(":([a-z_]{3,40}|x):", lambda name: _EMOJI.get(name[1], "\ufffd"), text)
    covered = _SPOILER.sub(lambda cell: HIDDEN_MINE if cell[1] in MINES else COVERED, text)
    texts = (text if "|" in covered else covered).split("\n")
    for wrapping, replacement in _WRAPPINGS:
        texts = [wrapping.sub(replacement, line) for line in texts]
    # A Markdown table's rule, `|-|-|`, looks like a row, unless its headings are words or empty.
    at = next((at for at, line in enumerate(texts[:-1]) if "|" in line), -1)
    if at >= 0 and set(texts[at + 1].replace(" ", "")) == {*"|-"} and not is_cells(texts[at]):
        texts[at : at + 2] = ["Headings" if packed(texts[at]) else "", ""]
    pairs = _one_row_to_a_line(list(zip(typed, texts, strict=False)))
    return [Line(number, *pair) for number, pair in enumerate(pairs)]


def packed(line: str) -> str:
    """The line with nothing between its cells."""
    return line.translate(_BETWEEN_CELLS)


def has_a_word(line: str) -> bool:
    """One stray letter is a slip, and letters in order name cells. Two others make a word."""
    # A letter before = or > belongs to an equation or a prompt.
    runs = (run[0] for run in _LETTERS.finditer(re.sub("[a-z] ?[=>]", " word ", line)))
    return any(len(set(run) - MARKS) > 1 and run.lower()[:8] not in "abcdefgh" for run in runs)


def is_cells(line: str) -> bool:
    return bool(packed(line)) and not has_a_word(line)


def _lists_as_lines(text: str) -> str:
    """A list of lists, however it is laid out, with each inner list on a line."""
    nested = re.search(r"\[\s*+\[", text)
    if nested is None:
        return text
    start, stop = nested.start(), text.rfind("]") + 1
    if "".join(_INNER_LIST.sub("", text[start:stop]).replace(",", "").split()) != "[]":
        raise UnreadableBoard("The list of rows is damaged: its brackets do not match.")
    rows = [" ".join(row.split()) for row in _INNER_LIST.findall(text, start, stop)]
    for number, row in enumerate(rows, 1):
        if word := next(filter(has_a_word, _LETTERS.findall(row)), None):
            raise UnreadableBoard(f"The word {word[:20]!r} in row {number} is not a cell. {ADVICE}")
    if all(row in MARKS for row in rows):
        rows = [f"{row}," for row in rows]  # In a single column, 10 would read as two cells.
    above, below = (words if has_a_word(words) else "" for words in (text[:start], text[stop:]))
    return "\n".join([above, *rows, below])


def _one_row_to_a_line(lines: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Break up a board that is typed on one line, as minesweepr allows."""
    board = [at for at, (_, text) in enumerate(lines) if is_cells(text) and not read_header(text)]
    if len(board) != 1:
        return lines
    at, line = board[0], lines[board[0]][1].strip("\"' ")
    rows = re.split("/" if " / " in line else r"[\s/,;|\"']+", line, maxsplit=_MAX_LINES)
    if all(len(row) < 2 or row in MARKS for row in rows):
        return lines
    return [*lines[:at], *((lines[at][0], row.strip()) for row in rows), *lines[at + 1 :]]


def find_board(lines: list[Line]) -> tuple[list[Line], Caption]:
    """The lines from the board's first row to its last, and what the others say."""
    marked = [line for line in lines if is_cells(line.text)]
    header = read_header(marked[0].text) if marked else None
    if header and len(marked) > 1:
        first, *rest = (packed(line.text) for line in marked)
        like_a_row = len(first) == len(rest[0]) and set(first).union(*rest) <= {*DIGITS, *"xX*.Ff"}
        if like_a_row and header.size != (len(rest[0]), len(rest)):
            header = None  # It is a row such as `1x2x1`, with x for covered.
    if header and header.size:
        check_size(*header.size)
        marked = marked[1:]
        # Once a header has had its rows, words start a comment that runs to the end.
        after = lines[marked[header.size[1] - 1].number :] if len(marked) > header.size[1] else []
        comment = next((line.number for line in after if has_a_word(line.text)), len(lines))
        marked = [line for line in marked if line.number < comment]
    if not marked:
        raise UnreadableBoard("There is no board in the text: no line is a row of cells.")
    width = mode(len(packed(line.text)) for line in reversed(marked))
    for end, step in ((-1, -1), (0, 1)):
        while len(marked) > 1 and _is_remark(lines, marked[end], marked[end + step], width):
            marked.pop(end)
    size = max(len(packed(line.text)) for line in marked), len(marked)
    if max(size) > 5 * MAX_SIDE:  # Too large, whatever labels and rules it has.
        check_size(*size)
    start, stop = marked[0].number, marked[-1].number + 1
    # Lines of blank cells above and below may be rows of zeros.
    while start and not packed(lines[start - 1].text):
        start -= 1
    while stop < len(lines) and not packed(lines[stop].text):
        stop += 1
    used = [line.number for line in lines[start:stop] if line.text]
    words = [line.text for line in sorted(set(lines) - set(marked))]
    return lines[used[0] : used[-1] + 1], read_caption(words, header)


def _is_remark(lines: list[Line], line: Line, inner: Line, width: int) -> bool:
    """Whether a line with no word in it, such as `Hi,` or `50/50?`, is yet no row of the board."""
    marks, between = packed(line.text), lines[min(line, inner).number + 1 : max(line, inner).number]
    if any(has_a_word(other.text) for other in between):
        return abs(len(marks) - width) > 1 or not set(marks) <= MARKS
    like_a_row = set(marks) <= MARKS and (not between or abs(len(marks) - width) < 2)
    return bool(_CHATTER.fullmatch(line.text.strip())) and len(marks) != width and not like_a_row


def check_no_row_among(lines: list[Line], width: int) -> None:
    """Refuse a line with words in it that has a row's worth of cells too, or nearly."""
    for line in filter(has_a_word, dict.fromkeys(line.text.strip() for line in lines)):
        words = re.findall(r"[^\s|,;\"']+", line[: 10 * MAX_SIDE])
        cells = list(words[0]) if len(words) == 1 else words
        strays = [cell for cell in cells if cell not in MARKS]
        # One word again and again, such as NA or null, stands for a kind of cell.
        damaged = 2 * len(strays) < len(cells) or len(strays) > len(set(strays)) == 1
        as_wide = (
            len(cells) >= width - 1 if len(words) == 1 else abs(len(cells) - width) <= width // 4
        )
        has_a_row = re.search(rf"(?:^|:)[0-8?#xF.*-]{{{width}}}$", packed(line))
        if (has_a_row or (damaged and as_wide)) and read_caption([line]) == Caption():
            raise UnreadableBoard(f"The line {line[:60]!r} could be a title or a damaged row.")
