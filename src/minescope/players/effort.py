"""How long the best player may think about a guess."""

from typing import Literal, get_args

from minescope.board.errors import UnreadableBoard

Effort = Literal["normal", "high"]


def check_effort(effort: Effort) -> None:
    if effort not in get_args(Effort):
        raise UnreadableBoard(f"The effort must be 'normal' or 'high', not {effort!r}.")
