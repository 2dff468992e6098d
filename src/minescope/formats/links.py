"""Links and game IDs that hold a board. They are decoded, never fetched."""

import re
from typing import Final
from urllib.parse import unquote

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import check_size
from minescope.board.layout import Layout
from minescope.board.level import EASY, EXPERT, MEDIUM
from minescope.board.question import Question
from minescope.board.record import Record, game_on
from minescope.board.words import cell_name
from minescope.formats import jsminesweeper
from minescope.formats.binary import cells_of_bitmap, cells_of_bits
from minescope.formats.share import read_challenge_link, read_share_link
from minescope.formats.text.lines import has_a_word

_JSMINESWEEPER: Final = "https://davidnhill.github.io/JSMinesweeper/index.html"
_LEVELS: Final = {"1": EASY, "2": MEDIUM, "3": EXPERT}
_BITS_PER_DIGIT: Final = 5

# Simon Tatham's Mines: a size and any options, then the mines, or else only a seed.
_MINES_ID: Final = (
    r"(?<![0-9a-z])(?P<width>[0-9]{1,3})x(?P<height>[0-9]{1,3})"
    r"(?:n(?P<mines>[0-9]{1,5}))?(?:a|[XY][0-9]{1,3}){0,3}"
    r"(?::(?:(?P<col>[0-9]{1,3}),(?P<row>[0-9]{1,3}),|(?=[mu]|[0-9a-f]{8}))"
    r"(?P<kind>[mu]?)(?P<digits>[0-9a-f]*+)(?![a-zA-Z]|,\S)|(?P<seed>#[0-9a-z]|:r[0-9]))"
)
_LINK: Final = re.compile(
    rf"https?://|#analyse\?|#play\?|(?:^|[?&;\s])(?:analysis|b|m)=|{_MINES_ID}"
)
# The query can lie inside the fragment, where `urlsplit` does not look for it.
_FIELD: Final = re.compile(r"(?:^|[?&;\s])(\w{1,10})=([^\s&#)\]<>\"'`]*)")
_CUT_IN_A_FIELD: Final = re.compile(r"&(?:amp;)?\w*+=?(?!\S)")


def jsminesweeper_link(question: Question) -> str:
    position = question.believed  # That site cannot be told to ignore flags.
    code = jsminesweeper.encode(position)
    size = f"{position.width}x{position.height}x{position.mines}"
    return f"{_JSMINESWEEPER}?board={size}&analysis={code}"


def is_link(text: str) -> bool:
    """Whether the text has a link in it, and no line that could be a row of cells."""
    lines = (line for line in text.splitlines() if line.strip())
    return bool(_LINK.search(text)) and all(
        _LINK.search(line) or has_a_word(line) for line in lines
    )


def read_fields(text: str) -> dict[str, str]:
    # A full stop or comma after a link belongs to the sentence.
    pairs = [(name, unquote(value).rstrip(".,")) for name, value in _FIELD.findall(text)]
    fields = dict(pairs)
    boards = ("board", "analysis", "m", "seed", "mines")
    if any(fields[name] != value for name, value in pairs if name in boards):
        raise UnreadableBoard("The text has links to more than one board. Give one of them.")
    return fields


def read_link(link: str) -> Question | Record:
    fields = read_fields(link)
    if shared := re.search(r"#analyse\?\S*+", link):
        if _CUT_IN_A_FIELD.search(shared[0]):
            raise UnreadableBoard("The share link is truncated: its last field has no value.")
        return read_share_link(fields)
    if "#play?" in link:
        return read_challenge_link(fields)
    if "analysis" in fields:
        return Question(jsminesweeper.decode(fields["analysis"]))
    if "b" in fields and "m" in fields:
        return game_on(_read_mine_bits(fields["b"], fields["m"]))
    if ids := {found[0]: found for found in re.finditer(_MINES_ID, unquote(link))}:
        if len(ids) > 1:
            raise UnreadableBoard("The text has more than one game ID. Give one of them.")
        return _read_mines_id(*ids.values())
    raise UnreadableBoard(
        "This link does not hold a board, and links are never fetched. Use a minescope link, "
        "a JSMinesweeper link with analysis=, a link with b= and m=, or a game ID from Mines."
    )


def _read_mine_bits(size: str, digits: str) -> Layout:
    if size in _LEVELS:
        width, height, _ = _LEVELS[size]
    elif re.fullmatch(r"[0-9]{2,8}", size):
        # LlamaSweeper never pads the width, so of an odd length it has the shorter part.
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


def _read_mines_id(found: re.Match[str]) -> Record:
    if found["seed"]:
        raise UnreadableBoard(
            "This game ID holds only a random seed, not the mines. "
            "In Mines, open a cell and then copy the game ID again."
        )
    width, height, digits = int(found["width"]), int(found["height"]), found["digits"]
    check_size(width, height)
    size = width * height
    if len(digits) != (length := -(-size // 4)):
        raise UnreadableBoard(
            f"The game ID is damaged: a {width}×{height} board takes {length} hex digits, "
            f"not {len(digits)}."
        )
    bitmap = bytes.fromhex(digits + "0" * (length % 2))
    if found["kind"] == "m":
        bitmap = _unmasked(bitmap, size)
    layout = Layout(width, height, cells_of_bitmap(bitmap, width, height))
    if found["mines"] and int(found["mines"]) != len(layout.mines):
        raise UnreadableBoard(
            f"The game ID is damaged: it names {found['mines']} mines "
            f"but places {len(layout.mines)}."
        )
    if found["row"] is None:
        return game_on(layout)
    row, col = first = int(found["row"]), int(found["col"])
    if row >= height or col >= width or first in layout.mines:
        raise UnreadableBoard(
            f"The game ID is damaged: it starts at {cell_name(*first)}, which is no safe cell."
        )
    return game_on(layout, first)


def _unmasked(bitmap: bytes, bits: int) -> bytes:
    """Mines hides the bitmap by masking each half with digests of the other."""
    front, back = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
    spare = -bits % 8
    back = (_mask(back, front) >> spare << spare).to_bytes(len(back))
    return _mask(front, back).to_bytes(len(front)) + back


def _mask(half: bytes, key: bytes) -> int:
    from hashlib import sha1  # It loads OpenSSL, which nothing else in `solve` needs.

    digests = (sha1(key + b"%d" % turn).digest() for turn in range(len(half) // 20 + 1))
    return int.from_bytes(half) ^ int.from_bytes(b"".join(digests)[: len(half)])
