"""Boards as people write them.

`lines` takes off fences and borders, `sheet` finds the rows among the titles, `labels` and `cells`
cut them into marks, `marks` says what each mark means, and `captions` reads the size and the mine
total from the lines around them.
"""

from minescope.board.text.read import check_length, read_position, read_text
from minescope.board.text.total import MissingTotal, with_total

__all__ = [
    "MissingTotal",
    "check_length",
    "read_position",
    "read_text",
    "with_total",
]
