"""The marks that people use for cells, and what each one can mean."""

import re
import unicodedata
from typing import Final

from minescope.board.position import COVERED, FLAG

Rows = list[list[str]]

BLANK: Final = " "
ZERO: Final = "0"
COVERED_MINE: Final = "m"

DIGITS: Final = frozenset("012345678")
DOTS: Final = (BLANK, *".·_-")
SQUARES: Final = frozenset("■□▪◼◻█▓▒░⬜⬛🟦🟩🔲🔳")
# The two-digit codes are ms_toollib's. What a loss gives away (14 to 16) was covered in play.
COVERED_MARKS: Final = SQUARES | {*"Hh?#Uum❓❔", "10", "12", "14", "15", "16", "18"}
MINE_MARKS: Final = frozenset([*"*MB💣", "-1"])
FLAG_MARKS: Final = MINE_MARKS | {*"Ff!P⚑⚐🚩🏴⛳", "11"}

# Each of these takes the one of its two meanings that no other mark has, in this order.
TWO_WAY: Final = {
    **dict.fromkeys("xX", (COVERED, FLAG)),
    **dict.fromkeys([*DOTS, "⬛"], (ZERO, COVERED)),
}
MARKS: Final = DIGITS.union(COVERED_MARKS, FLAG_MARKS, TWO_WAY)

_DIGIT_NAMES: Final = "zero one two three four five six seven eight nine"
_EMOJI_NAMES: Final = {
    **{name: str(digit) for digit, name in enumerate(_DIGIT_NAMES.split())},
    **dict.fromkeys(["bomb", "boom"], "💣"),
    **dict.fromkeys(["flag", "triangular_flag", "triangular_flag_on_post"], "🚩"),
    "white_large_square": "⬜",
    "black_large_square": "⬛",
    "white_square_button": "🔳",
    "black_square_button": "🔲",
    "blue_square": "🟦",
    "green_square": "🟩",
    "question": "❓",
    "grey_question": "❔",
}
_EMOJI_NAME: Final = re.compile(":([a-z_]{3,40}):")
_INVISIBLE: Final = re.compile("[\ufeff\ufe0e\ufe0f\u20e3\u200b-\u200f\u2060]|\x1b\\[[0-9;]*m")


def one_character_marks(text: str) -> str:
    """The text with keycaps, emoji names and full-width forms as single plain characters."""
    text = _INVISIBLE.sub("", text)
    # Character by character, since normalising a long run of accents takes quadratic time.
    plain = {ord(character): unicodedata.normalize("NFKC", character) for character in set(text)}
    text = text.translate({code: form for code, form in plain.items() if len(form) <= len("...")})
    # An unknown name becomes one stray mark. Left as a word, it would turn its row into a title.
    return _EMOJI_NAME.sub(lambda name: _EMOJI_NAMES.get(name[1], "\ufffd"), text)
