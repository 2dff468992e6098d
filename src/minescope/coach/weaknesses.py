"""What costs a player most: their mistakes by habit, ranked by the chance of winning given up."""

from dataclasses import dataclass, field
from typing import Final

from minescope.board.words import counted
from minescope.coach.comparison import points_text
from minescope.coach.digest import HABITS, Digest

EXAMPLES: Final = 3


@dataclass
class Weakness:
    habit: str
    count: int = 0
    cost: float = 0.0
    unpriced: int = 0  # Mistakes whose cost has no figure.
    # The costliest: each one's cost, its game's name and its move's index.
    examples: list[tuple[float, str, int]] = field(default_factory=list)

    @property
    def name(self) -> str:
        return HABITS[self.habit].name

    @property
    def text(self) -> str:
        times = counted(self.count, "time")
        if self.unpriced == self.count:
            return f"{times}, with no figure for the cost."
        rest = f", and {self.unpriced:,} with no figure" if self.unpriced else ""
        return f"{times}, costing {points_text(self.cost, exact=False)}{rest}."


class Weaknesses:
    """Takes games one at a time, in memory that does not grow with them."""

    def __init__(self) -> None:
        self.games = 0
        self._by_habit: dict[str, Weakness] = {}

    def add(self, name: str, digest: Digest) -> None:
        self.games += 1
        for mistake in digest["mistakes"]:
            if mistake["habit"] not in HABITS:  # A later release may have judged it.
                continue
            weakness = self._by_habit.setdefault(mistake["habit"], Weakness(mistake["habit"]))
            cost = mistake["cost"] or 0.0
            weakness.count += 1
            weakness.cost += cost
            weakness.unpriced += mistake["cost"] is None
            examples = [*weakness.examples, (cost, name, mistake["move"])]
            weakness.examples = sorted(examples, reverse=True)[:EXAMPLES]

    def ranked(self) -> list[Weakness]:
        found = self._by_habit.values()
        return sorted(found, key=lambda each: (-each.cost, -each.count, each.habit))

    @property
    def headline(self) -> str:
        games = counted(self.games, "game")
        if not self._by_habit:
            return f"No mistakes in {games}." if self.games else "No games have been judged."
        return f"What cost most in {games}. 100 points of winning chance are one whole game."
