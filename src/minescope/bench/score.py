"""What a player scored, and how sure we can be of it."""

from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import Final, NamedTuple

from minescope.bench.regret import Regret, Tally

Z_95: Final = NormalDist().inv_cdf(0.975)


class Measured(NamedTuple):
    """A value and its 95% interval."""

    value: float
    low: float
    high: float


@dataclass
class Score:
    """One player's games. Only `won` grows with them, by a byte each."""

    won: bytearray = field(default_factory=bytearray)
    guesses: int = 0
    cpu_seconds: float = 0.0
    # The sum over the won games, exact so that it does not depend on how they were batched.
    efficiencies: Fraction = Fraction()
    regret: Regret | None = None

    def extend(self, later: "Score") -> None:
        self.won += later.won
        self.guesses += later.guesses
        self.cpu_seconds += later.cpu_seconds
        self.efficiencies += later.efficiencies
        if later.regret:
            self.regret = self.regret or Regret()
            self.regret.extend(later.regret)

    @property
    def games(self) -> int:
        return len(self.won)

    @property
    def wins(self) -> int:
        return self.won.count(1)

    @property
    def guesses_per_game(self) -> float:
        return self.guesses / self.games

    @property
    def efficiency(self) -> float | None:
        """The mean 3BV per click of the won games."""
        return float(self.efficiencies / self.wins) if self.wins else None

    @property
    def cpu_ms_per_game(self) -> float:
        return 1000 * self.cpu_seconds / self.games


def win_rate(wins: int, games: int) -> Measured:
    """With Wilson's interval, which holds for few games and near 0 and 1 too."""
    centre = wins + Z_95**2 / 2
    margin = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    scale = games + Z_95**2
    low = (centre - margin) / scale if wins > 0 else 0.0
    high = (centre + margin) / scale if wins < games else 1.0
    return Measured(wins / games, low, high)


def mean_cost(tally: Tally, games: int) -> Measured:
    """The mean over the games, with the normal interval. One game says nothing of the spread."""
    mean = tally.costs / games
    variance = max(tally.squares - games * mean**2, 0) / (games - 1) if games > 1 else 1
    margin = Z_95 * sqrt(variance / games)
    return Measured(mean, max(mean - margin, 0.0), max(min(mean + margin, 1.0), mean))


def won_alone(score: Score, rival: Score) -> int:
    """The games that `score` won and `rival` lost."""
    return sum(ours > theirs for ours, theirs in zip(score.won, rival.won, strict=True))


def paired_difference(ahead: int, behind: int, games: int) -> Measured:
    """A lead in win rate, from the games that only one of two players won.

    The interval is Agresti and Min's: half a game is added to each of the four joint outcomes,
    so that a few games with no disagreement do not pass for certainty.
    """
    total = games + 2
    lead = ahead - behind
    margin = Z_95 * sqrt(ahead + behind + 1 - lead**2 / total)
    return Measured(lead / games, max((lead - margin) / total, -1), min((lead + margin) / total, 1))
