"""The coach's requests: reviewing a game, and practising."""

from collections.abc import Callable
from typing import Final

from minescope.app import practice, review
from minescope.app.messages import Message

ANSWERS: Final[dict[str, Callable[[Message], Message]]] = {
    "game": review.game,
    "review": review.judged,
    "puzzle": practice.puzzle,
    "call": practice.call,
}
