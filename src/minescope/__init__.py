"""Minesweeper with exact probabilities. The names in `__all__` are the whole public API."""

from minescope.board.errors import Contradiction, UnreadableBoard
from minescope.board.game import Game
from minescope.board.layout import Layout
from minescope.board.position import Position

__all__ = ["Contradiction", "Game", "Layout", "Position", "UnreadableBoard"]
