"""The mine total, which is stated or asked for but never assumed."""

from dataclasses import replace

from minescope.board.errors import UnreadableBoard
from minescope.board.level import usual_total
from minescope.board.position import FLAG, Position
from minescope.board.words import counted


class MissingTotal(UnreadableBoard):
    """The board was read, as `position`, but nothing says how many mines it holds."""

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.position = position

    def __str__(self) -> str:
        width, height = self.position.width, self.position.height
        usual = usual_total(width, height)
        hint = "" if usual is None else f" A {width}×{height} board usually has {usual}."
        return f"The mine total is missing: give the total, or the mines left.{hint}"


def with_total(position: Position, mines: int | None = None, left: int | None = None) -> Position:
    """The position with a total, given outright or as the counter shows it.

    Two totals that differ are refused, since believing the wrong one would make false proofs.
    """
    flags = position.cells.count(FLAG)
    claims = {}
    if position.mines is not None:
        claims[position.mines] = f"the board says {position.mines}"
    if mines is not None:
        claims.setdefault(mines, f"{mines} was given")
    if left is not None:
        total = left + flags
        claims.setdefault(total, f"{left} left and {counted(flags, 'flag')} make {total}")
    if len(claims) > 1:
        raise UnreadableBoard(f"The mine totals disagree: {', but '.join(claims.values())}.")
    if position.mines is None and claims:
        return replace(position, mines=next(iter(claims)))
    return position
