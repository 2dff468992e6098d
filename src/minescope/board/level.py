"""Board sizes by name."""

import re
from typing import Final, NamedTuple

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import check_size


class Level(NamedTuple):
    width: int
    height: int
    mines: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}x{self.mines}"


EASY: Final = Level(9, 9, 10)
MEDIUM: Final = Level(16, 16, 40)
EXPERT: Final = Level(30, 16, 99)

# The old Beginner, and the three levels of Google's game.
_ELSEWHERE: Final = (Level(8, 8, 10), Level(10, 8, 10), Level(18, 14, 40), Level(24, 20, 99))

_NAMED: Final = {
    "easy": EASY,
    "beginner": EASY,
    "medium": MEDIUM,
    "intermediate": MEDIUM,
    "hard": EXPERT,
    "expert": EXPERT,
}


def parse_level(text: str) -> Level:
    """A level from its name, or from `WxHxM`."""
    name = text.strip().lower()
    if name in _NAMED:
        return _NAMED[name]
    if size := re.fullmatch(r"(\d{1,9}) *[x×] *(\d{1,9}) *[x×/] *(\d{1,9})", name):
        level = Level(*map(int, size.groups()))
        check_size(level.width, level.height)
        return level
    raise UnreadableBoard(
        f"{text[:40]!r} is not a level. Use easy, medium, expert or WIDTHxHEIGHTxMINES."
    )


def usual_total(width: int, height: int) -> int | None:
    """The mine total of the standard level of this size: a suggestion, never an assumption."""
    for level in (EASY, MEDIUM, EXPERT, *_ELSEWHERE):
        if (width, height) in ((level.width, level.height), (level.height, level.width)):
            return level.mines
    return None
