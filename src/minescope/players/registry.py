"""The players by name."""

from typing import Final

from minescope.board.layout import Start, check_start
from minescope.players.efficient import EfficientPlayer
from minescope.players.effort import Effort, check_effort
from minescope.players.move import Player
from minescope.players.prover import SAFEST_STYLE, Prover, best_style
from minescope.players.rules import RulesPlayer
from minescope.solver.budget import FULL

NAMES: Final = ("best", "safest", "rules", "efficient")
THINKERS: Final = ("best", "efficient")  # The players to whom the effort matters.


def player(
    name: str = "best",
    seed: int = 0,
    start: Start = "classic",
    *,
    effort: Effort = "normal",
    budget: int = FULL,
) -> Player:
    """A player for one game: `"best"`, `"safest"`, `"rules"` or `"efficient"`.

    `start` says what the first click spares: its own cell (`"classic"`), or its neighbours too
    (`"opening"`). With `effort="high"`, `"best"` and `"efficient"` think longer about each guess.
    `budget` is as for `analyse`. The same arguments always give the same moves.
    """
    check_start(start)
    check_effort(effort)
    if name == "rules":
        return RulesPlayer(seed)
    if name == "efficient":
        return EfficientPlayer(start, int(budget), effort=effort)
    if name not in NAMES:
        raise ValueError(
            f"There is no player called {name!r}. Choose best, safest, rules or efficient."
        )
    return Prover(best_style(effort) if name == "best" else SAFEST_STYLE, start, int(budget))
