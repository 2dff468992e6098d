"""The players by name."""

from typing import Final

from minescope.board.layout import Start, check_start
from minescope.players.move import Player
from minescope.players.prover import BEST_STYLE, SAFEST_STYLE, Prover
from minescope.players.rules import RulesPlayer
from minescope.solver.budget import FULL

NAMES: Final = ("best", "safest", "rules")


def player(
    name: str = "best", seed: int = 0, start: Start = "classic", *, budget: int = FULL
) -> Player:
    """A player for one game: `"best"`, `"safest"` or `"rules"`.

    `start` says what the first click spares: its own cell (`"classic"`), or its neighbours too
    (`"opening"`). `budget` is as for `analyse`. The same arguments always give the same moves.
    """
    check_start(start)
    if name == "rules":
        return RulesPlayer(seed)
    if name not in NAMES:
        raise ValueError(f"There is no player called {name!r}. Choose best, safest or rules.")
    return Prover(BEST_STYLE if name == "best" else SAFEST_STYLE, start, int(budget))
