"""The unit of work: a few games, each played by every player in the run."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from secrets import token_hex
from time import perf_counter, thread_time
from typing import NamedTuple

from minescope.bench import BenchError
from minescope.bench.bots import Entrant, played_moves
from minescope.bench.regret import regret_of
from minescope.bench.score import Score
from minescope.board.bbbv import Parts
from minescope.board.game import Game
from minescope.board.layout import Start
from minescope.board.level import Level
from minescope.formats.board_lines import BoardLine
from minescope.players.effort import Effort


class Deal(NamedTuple):
    """One game. The seed deals the mines when no board is given, and decides the player's seed."""

    seed: int
    board: BoardLine | None = None


class BatchCutShort(BenchError):
    """A bot's fault, with the scores of the batch's games before it."""

    scores: list[Score]


@dataclass(frozen=True)
class Match:
    """What every game of a run has in common."""

    players: tuple[str, ...]
    level: Level
    start: Start
    move_seconds: float | None = None
    regret: bool = False  # Whether the first player's moves are judged.
    effort: Effort = "normal"  # The first player's. Its rival's is normal.
    run: str = field(default_factory=token_hex)

    @property
    def entrants(self) -> list[Entrant]:
        return [
            Entrant(name, self.run, seat, self.move_seconds, "normal" if seat else self.effort)
            for seat, name in enumerate(self.players)
        ]

    def play(self, deals: Sequence[Deal]) -> list[Score]:
        """A score for each player."""
        entrants, scores = self.entrants, [Score() for _ in self.players]
        for deal in deals:
            try:
                results = [self._score(entrant, deal) for entrant in entrants]
            except BenchError as error:
                fault = BatchCutShort(str(error))
                fault.scores = scores
                raise fault from error
            for score, result in zip(scores, results, strict=True):
                score.extend(result)
        return scores

    def _score(self, entrant: Entrant, deal: Deal) -> Score:
        seed, board = deal
        # A cluster's worker may play several batches in one process.
        clock = perf_counter if entrant.is_program else thread_time
        score, began = Score(), clock()
        game = board.opened_game() if board else Game(*self.level, seed, self.start)
        moves = played_moves(entrant, game, seed, self.start)
        if board is None:
            next(moves)  # The first click is safe by rule, so it is no guess.
        score.guesses = sum(bool(move.guess) for move in moves)
        score.won.append(game.status == "won")
        score.cpu_seconds = clock() - began
        if game.layout and game.status == "won":
            score.efficiencies = Fraction(Parts(game.layout).bbbv, max(len(game.moves), 1))
        if self.regret and entrant.seat == 0:
            score.regret = regret_of(game, seed, self.start, given_moves=1 if board else 0)
        return score
