"""Minesweeper with exact probabilities. The names in `__all__` are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from minescope.board.errors import Contradiction, UnreadableBoard
from minescope.board.game import Game
from minescope.board.layout import Layout
from minescope.board.position import Position
from minescope.coach.evaluation import Evaluation, evaluate
from minescope.players.move import Move
from minescope.players.registry import player
from minescope.proofs.explain import explain
from minescope.proofs.proof import Proof
from minescope.solver.analysis import Analysis, analyse

# These bring in every reader of files, so each is loaded when it is first used.
_LOADED_LATE = {"Record": "board.record", "read": "library.read", "review": "library.review"}

if TYPE_CHECKING:
    from minescope.board.record import Record
    from minescope.library.read import read
    from minescope.library.review import review
else:

    def __getattr__(name: str) -> object:
        if name not in _LOADED_LATE:
            raise AttributeError(f"module 'minescope' has no attribute {name!r}")
        return getattr(import_module(f"minescope.{_LOADED_LATE[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_LOADED_LATE]


__all__ = [
    "Analysis",
    "Contradiction",
    "Evaluation",
    "Game",
    "Layout",
    "Move",
    "Position",
    "Proof",
    "Record",
    "UnreadableBoard",
    "analyse",
    "evaluate",
    "explain",
    "player",
    "read",
    "review",
]
