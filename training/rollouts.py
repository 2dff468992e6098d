"""What each of several guesses is worth, by playing them all out over the same fresh layouts.

Games that part at a guess often come to face the same unknown cells and clues again. From there
they are one game, and once all have met, the network's value stands for the rest. That scales their
differences a little wrongly, but favours none of them.
"""

from minescope.players.best import Settings, best_guess
from minescope.players.guess import ENDGAME, Guess
from minescope.players.value.network import NETWORK
from minescope.solver.knowledge import UNKNOWN
from minescope.solver.odds import Odds
from survivor import Survivor


class _Line:
    """A game that waits for a guess, and for each first guess that led here, its chance so far."""

    def __init__(self, game: Survivor, odds: Odds, chances: dict[int, float]) -> None:
        self.game, self.odds, self.chances = game, odds, chances


class Rollouts:
    """From the position that `game` has reached, with a player of these settings."""

    def __init__(self, game: Survivor, odds: Odds, settings: Settings) -> None:
        self._game, self._odds, self._settings = game, odds, settings
        self._guesses: dict[object, Guess] = {}

    def results(self, cells: list[int], seed: str) -> dict[int, float]:
        """For each cell, a figure whose mean over the seeds is its chance of winning."""
        twin = self._game.redealt(seed)
        lines: dict[object, _Line] = {}
        results: dict[int, float] = {}

        def advance(line: _Line, cell: int) -> None:
            chances = _scaled(line.chances, 1 - line.odds.chance[cell])
            line.game.guess(cell)
            if (odds := line.game.next_guess()) is None:
                results.update(chances)
            else:
                met = lines.setdefault(_what_is_left(odds), _Line(line.game, odds, {}))
                met.chances.update(chances)

        for cell in cells:
            advance(_Line(twin.branch(), self._odds, {cell: 1.0}), cell)
        while lines:
            # The one that is furthest behind moves, so that it can catch up with the others.
            left = max(lines, key=lambda left: lines[left].odds.knowledge.unknown)
            line = lines.pop(left)
            if len(line.chances) == len(cells):
                return _scaled(line.chances, NETWORK.value_of(line.odds))
            if left not in self._guesses:
                self._guesses[left] = best_guess(line.odds, self._settings)
            if (guess := self._guesses[left]).kind == ENDGAME:
                results.update(_scaled(line.chances, guess.figure))
            else:
                advance(line, guess.cell)
        return results


def _what_is_left(odds: Odds) -> object:
    """Two positions that agree on this play alike, however their settled parts differ."""
    knowledge = odds.knowledge
    clues = tuple((*each.clues, *each.needs) for each in knowledge.components())
    return odds.mines, bytes([state == UNKNOWN for state in knowledge.state]), clues


def _scaled(chances: dict[int, float], factor: float) -> dict[int, float]:
    return {cell: chance * factor for cell, chance in chances.items()}
