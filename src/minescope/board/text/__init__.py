"""Boards as people write them.

`sheet` finds the rows among titles and borders, `cells` cuts them into marks, `marks` says what
each mark means, and `captions` reads the size and mine total from the lines around them.
"""

from minescope.board.text.read import MAX_TEXT_BYTES, read_position, read_text
from minescope.board.text.total import MissingTotal, with_total

__all__ = ["MAX_TEXT_BYTES", "MissingTotal", "read_position", "read_text", "with_total"]
