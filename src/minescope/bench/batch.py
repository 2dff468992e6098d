"""The unit of work: a few games, each played by every player in the run."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import thread_time
from typing import NamedTuple

from minescope.bench.bots import played_moves
from minescope.bench.score import Score
from minescope.board.game import Game
from minescope.board.layout import Start
from minescope.board.level import Level
from minescope.formats.board_lines import BoardLine


class Deal(NamedTuple):
    """One game. The seed is the player's, and also deals the mines when no board is given."""

    seed: int
    board: BoardLine | None = None


@dataclass(frozen=True)
class Match:
    """What every game of a run has in common."""

    players: tuple[str, ...]
    level: Level
    start: Start

    def play(self, deals: Sequence[Deal]) -> list[Score]:
        """A score for each player."""
        return [self._score(name, deals) for name in self.players]

    def _score(self, name: str, deals: Sequence[Deal]) -> Score:
        score = Score()
        began = thread_time()  # A cluster's worker may play several batches in one process.
        for seed, board in deals:
            game = board.opened_game() if board else Game(*self.level, seed, self.start)
            moves = played_moves(name, game, seed, self.start)
            if board is None:
                next(moves)  # The first click is safe by rule, so it is no guess.
            score.guesses += sum(bool(move.guess) for move in moves)
            score.won.append(game.status == "won")
        score.cpu_seconds = thread_time() - began
        return score
