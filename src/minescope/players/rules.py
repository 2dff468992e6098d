"""The two-rule bot: a baseline that knows what a beginner knows."""

from random import Random

from minescope.board.grid import neighbours
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.words import cell_name, counted
from minescope.players.move import Move


class RulesPlayer:
    """Takes the first move that one number decides, trusting every flag. Otherwise it guesses."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def moves(self, position: Position) -> list[Move]:
        marks = position.cells
        if COVERED not in marks:
            return []
        centre = position.height // 2, position.width // 2
        if not position._has_clues and position[centre] == COVERED:
            return [Move("open", *centre, True, "It opens the centre: the first click is safe.")]
        if move := self._by_rule(position):
            return [move]
        if marks.count(COVERED) + marks.count(FLAG) == position.mines:
            return []
        return [self._guess(position)]

    def _by_rule(self, position: Position) -> Move | None:
        marks, width = position.cells, position.width
        around = neighbours(width, position.height)
        for clue, mark in enumerate(marks):
            if mark in (COVERED, FLAG):
                continue
            near = [marks[cell] for cell in around[clue]]
            if COVERED not in near:
                continue
            number, flags = int(mark), near.count(FLAG)
            if number not in (flags, flags + near.count(COVERED)):
                continue
            row, col = divmod(around[clue][near.index(COVERED)], width)
            name = f"the {number} at {cell_name(*divmod(clue, width))}"
            if flags == number:
                reason = (
                    f"Rule 1: {name} has {counted(flags, 'flag')}, so its other cells are safe."
                )
                return Move("open", row, col, False, reason)
            reason = f"Rule 2: {name} touches just {counted(number, 'covered cell')}, all mines."
            return Move("flag", row, col, False, reason)
        return None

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
