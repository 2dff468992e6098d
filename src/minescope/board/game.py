"""The rules of play."""

from operator import index as as_int
from random import SystemRandom
from typing import Literal

from minescope.board.errors import UnreadableBoard
from minescope.board.flood import COVERED, FLAG, MINE, ZERO, flood
from minescope.board.grid import Cell, index_of, neighbours
from minescope.board.layout import Layout, Start, check_deal, deal
from minescope.board.level import Level
from minescope.board.position import Position
from minescope.board.words import cell_name

Action = Literal["open", "flag", "unflag", "chord"]
Status = Literal["playing", "won", "lost"]


class Game:
    """One game. The mines are dealt from `seed` at the first opening, never under it.

    With `start="opening"` the first cell's neighbours are safe too.
    """

    def __init__(
        self, width: int, height: int, mines: int, seed: int | None = None, start: Start = "classic"
    ) -> None:
        self._level = Level(as_int(width), as_int(height), as_int(mines))
        self._seed = SystemRandom().randrange(10**9) if seed is None else as_int(seed)
        self._start = start
        check_deal(self._level, self._seed, start)
        self._neighbours = neighbours(self._level.width, self._level.height)
        self._marks = bytearray([COVERED]) * len(self._neighbours)
        self._safe_left = len(self._marks) - self._level.mines
        self._layout: Layout | None = None
        self._exploded: list[Cell] = []
        self._moves: list[tuple[Action, int, int]] = []

    @classmethod
    def from_layout(cls, layout: Layout, position: Position | None = None) -> "Game":
        """A game on fixed mines, from the start or from `position`. No first click is spared."""
        game = cls(layout.width, layout.height, len(layout.mines), seed=0)
        game._layout = layout
        if position is not None:
            game._resume(position, layout._numbers)
        return game

    @property
    def seed(self) -> int:
        """The same settings, seed and first click deal the same mines."""
        return self._seed

    @property
    def layout(self) -> Layout | None:
        """The mines; None until they are dealt."""
        return self._layout

    @property
    def position(self) -> Position:
        """What the player sees. An opened mine stays covered here: see `exploded`."""
        return Position(*self._level, self._marks.decode())

    @property
    def status(self) -> Status:
        """`"playing"`, `"won"` or `"lost"`."""
        return "lost" if self._exploded else "playing" if self._safe_left else "won"

    @property
    def exploded(self) -> frozenset[Cell]:
        """The mines that lost the game. A chord can open several."""
        return frozenset(self._exploded)

    @property
    def moves(self) -> tuple[tuple[Action, int, int], ...]:
        """The `(action, row, col)` of each move that changed the board."""
        return tuple(self._moves)

    def play(self, action: Action, row: int, col: int) -> bool:
        """Open, flag, unflag or chord a cell. Returns whether that changed anything."""
        cell = index_of(self._level.width, self._level.height, row, col)
        if self._exploded or not self._safe_left:
            return False
        mark = self._marks[cell]
        if action == "open":
            changed = self._open(cell)
        elif action == "chord":
            targets = self._chord_targets(cell)
            for target in targets:
                self._open(target)
            changed = bool(targets)
        elif action in ("flag", "unflag"):
            before, after = (COVERED, FLAG) if action == "flag" else (FLAG, COVERED)
            if changed := mark == before:
                self._marks[cell] = after
        else:
            raise ValueError(f"The action must be open, flag, unflag or chord, not {action!r}.")
        if changed:
            self._moves.append((action, row, col))
        return changed

    def _copy(self) -> "Game":
        twin = object.__new__(Game)
        vars(twin).update(vars(self))
        twin._marks, twin._exploded, twin._moves = self._marks[:], self._exploded[:], self._moves[:]
        return twin

    def _open(self, cell: int) -> bool:
        if self._marks[cell] != COVERED:
            return False
        if self._layout is None:
            first = divmod(cell, self._level.width)
            self._layout = deal(self._level, self._seed, self._start, first)
        numbers = self._layout._numbers
        if numbers[cell] == MINE:
            self._exploded.append(divmod(cell, self._level.width))
        else:
            self._safe_left -= flood(self._marks, numbers, self._neighbours, cell)
        return True

    def _chord_targets(self, cell: int) -> list[int]:
        """The covered cells around a number that has as many flags as it shows."""
        around = self._neighbours[cell]
        flags = sum(self._marks[near] == FLAG for near in around)
        if self._marks[cell] != ZERO + flags:
            return []
        return [near for near in around if self._marks[near] == COVERED]

    def _resume(self, position: Position, numbers: bytes) -> None:
        if (position.width, position.height) != self._level[:2]:
            raise UnreadableBoard("The position and the layout differ in size.")
        self._marks[:] = position.cells.encode()
        for cell, mark in enumerate(self._marks):
            if mark not in (COVERED, FLAG):
                if mark != numbers[cell]:
                    where = cell_name(*divmod(cell, position.width))
                    raise UnreadableBoard(f"The number at {where} does not fit the layout.")
                self._safe_left -= 1
