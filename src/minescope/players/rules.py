"""The two-rule bot: a baseline that knows what a beginner knows."""

from collections.abc import Iterator
from random import Random

from minescope.board.errors import Contradiction
from minescope.board.grid import neighbours
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.scan import differences
from minescope.board.words import cell_name, counted, flags_are_right
from minescope.players.move import Move
from minescope.solver.budget import PAGE
from minescope.solver.deduce import unproven_without_flags


class RulesPlayer:
    """Takes the first move that one number decides. Otherwise it guesses."""

    # The last position and its numbers that decide a move, kept only to save work.
    _memory: tuple[Position, set[int]] | None = None

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def moves(self, position: Position) -> list[Move]:
        marks = position.cells
        if COVERED not in marks:
            return []
        centre = position.height // 2, position.width // 2
        if not position._has_clues and position[centre] == COVERED:
            return [Move("open", *centre, True, "It opens the centre: the first click is safe.")]
        if move := _by_rule(position, self._deciding(position)):
            return [move]
        if marks.count(COVERED) + marks.count(FLAG) == position.mines:
            return []
        return [self._guess(position)]

    def _deciding(self, position: Position) -> list[int]:
        """The numbers that decide a move, in reading order. Only those near a change are read."""
        around = neighbours(position.width, position.height)
        last, deciding = self._memory or (None, set())
        if last and (last.width, last.height) == (position.width, position.height):
            stale = {near for cell in differences(last, position) for near in (cell, *around[cell])}
        else:
            stale, deciding = set(range(len(around))), set()
        deciding -= stale
        deciding |= {clue for clue in stale if _decides(position.cells, around[clue], clue)}
        self._memory = position, deciding
        return sorted(deciding)

    def _guess(self, position: Position) -> Move:
        by_borders: list[list[tuple[int, int]]] = [[], [], []]
        for cell, mark in enumerate(position.cells):
            if mark == COVERED:
                row, col = divmod(cell, position.width)
                borders = (row in (0, position.height - 1)) + (col in (0, position.width - 1))
                by_borders[borders].append((row, col))
        places = ("away from the border", "on an edge", "in a corner")
        cells, place = next(pair for pair in zip(by_borders, places, strict=True) if pair[0])
        # Seeded by the position too, so a game taken over midway goes the same way, and so that
        # the guesses are unrelated to mines dealt from the same seed.
        pick = Random(f"{self._seed} {position.cells}").random()
        row, col = cells[int(pick * len(cells))]
        return Move("open", row, col, True, f"Neither rule applies, so it guesses a cell {place}.")


def _decides(marks: str, around: list[int], clue: int) -> bool:
    if marks[clue] in (COVERED, FLAG):
        return False
    near = [marks[cell] for cell in around]
    flags, covered = near.count(FLAG), near.count(COVERED)
    return covered > 0 and int(marks[clue]) in (flags, flags + covered)


def _by_rule(position: Position, clues: list[int]) -> Move | None:
    """The first move that needs no unproven flag, or else the first that trusts one."""
    doubtful: set[int] | None = None
    trusting = None
    for move, flags in _rule_moves(position, clues):
        # Its own flags all come from rule 2, so in its own games the solver is never asked.
        if all(_follows_rule_two(position, flag) for flag in flags):
            return move
        doubtful = _doubtful(position) if doubtful is None else doubtful
        if not (trusted := [divmod(flag, position.width) for flag in flags if flag in doubtful]):
            return move
        if trusting is None:
            reason = f"{move.reason.removesuffix('.')} if {flags_are_right(trusted)}."
            trusting = Move(move.action, move.row, move.col, False, reason)
    return trusting


def _rule_moves(position: Position, clues: list[int]) -> Iterator[tuple[Move, list[int]]]:
    """The move that each of the numbers decides, and the flags that it counts."""
    marks, width = position.cells, position.width
    around = neighbours(width, position.height)
    for clue in clues:
        near = [marks[cell] for cell in around[clue]]
        number, flags = int(marks[clue]), near.count(FLAG)
        row, col = divmod(around[clue][near.index(COVERED)], width)
        name = f"the {number} at {cell_name(*divmod(clue, width))}"
        if flags == number:
            reason = f"Rule 1: {name} has {counted(flags, 'flag')}, so its other cells are safe."
            counts = [cell for cell in around[clue] if marks[cell] == FLAG]
            yield Move("open", row, col, False, reason), counts
        else:
            reason = f"Rule 2: {name} touches just {counted(number, 'covered cell')}, all mines."
            yield Move("flag", row, col, False, reason), []


def _follows_rule_two(position: Position, flag: int) -> bool:
    marks, around = position.cells, neighbours(position.width, position.height)
    return any(
        int(marks[clue]) == sum(marks[cell] in (COVERED, FLAG) for cell in around[clue])
        for clue in around[flag]
        if marks[clue] not in (COVERED, FLAG)
    )


def _doubtful(position: Position) -> set[int]:
    marks = position.cells.encode()
    try:
        return unproven_without_flags(position.width, position.height, marks, position.mines, PAGE)
    except Contradiction:  # The numbers clash, so they prove nothing.
        return set(range(len(marks)))
