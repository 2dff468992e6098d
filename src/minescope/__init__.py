"""Minesweeper with exact probabilities. The names in `__all__` are the whole public API."""

from minescope.board.errors import Contradiction, UnreadableBoard
from minescope.board.game import Game
from minescope.board.layout import Layout
from minescope.board.position import Position
from minescope.players.move import Move
from minescope.players.registry import player
from minescope.proofs.explain import explain
from minescope.proofs.proof import Proof
from minescope.solver.analysis import Analysis, analyse

__all__ = [
    "Analysis",
    "Contradiction",
    "Game",
    "Layout",
    "Move",
    "Position",
    "Proof",
    "UnreadableBoard",
    "analyse",
    "explain",
    "player",
]
