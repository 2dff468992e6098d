"""Chances of winning in words, and a move set beside the best one."""

from typing import Final

from minescope.board.grid import Cell
from minescope.board.words import cell_name, counted, percent
from minescope.players.prospects import WinChance
from minescope.players.worth import Worth

# Chances of progress this close are called alike.
_ALIKE: Final = 0.02


def chance_text(chance: WinChance, about: str = "about ") -> str:
    """`41.7%` when exact. An estimate is `about 42%`, and stays between 1% and 99%."""
    if chance.exact:
        return percent(chance.value, 1)
    return about + percent(min(max(chance.value, 0.01), 0.99))


def points_text(cost: float, exact: bool) -> str:
    """A difference between two chances, in percentage points."""
    points = round(100 * abs(cost))
    if not points:
        return "less than a point"
    return ("" if exact else "about ") + counted(points, "point")


def comparison(worth: Worth, move: list[Cell], best: Cell, was: str = "was") -> str:
    """How a move that may be a mine differs from opening `best`, and what that does to winning."""
    risk, least = worth.risk(move)[0], worth.risk([best])[0]
    chance, best_chance = worth.chance_after(move), worth.chance_after([best])
    if risk and not least:
        how = f"A risk of {percent(risk, 1)}, when {cell_name(*best)} {was} proven safe."
    else:
        how = _trade(worth, move, best)
    if not (chance and best_chance):
        return how
    ours, theirs = chance_text(chance), chance_text(best_chance)
    against = "too" if ours == theirs else f"against {theirs}"
    return f"{how} It wins {ours} of the time, {against}."


def _trade(worth: Worth, move: list[Cell], best: Cell) -> str:
    """Safety against progress."""
    risk, least, name = worth.risk(move)[0], worth.risk([best])[0], cell_name(*best)
    ours, theirs = percent(risk, 1), percent(least, 1)
    riskier = ours != theirs and risk > least
    if ours == theirs:
        safety = f"As safe as {name}" + f" (a risk of {ours})" * bool(risk)
    else:
        safety = f"{'Riskier' if riskier else 'Safer'} than {name} ({ours} against {theirs})"
    progress, most = worth.progress(move[0]) if len(move) == 1 else None, worth.progress(best)
    if progress is None or most is None:
        return f"{safety}."
    if progress < most - _ALIKE:
        often = (
            f"it tells you something new {'only ' * bool(progress)}{percent(progress)} of the time"
        )
        return f"{safety}, {'and' if riskier else 'but'} {often}, against {percent(most)}."
    if progress > most + _ALIKE:
        often = f"it tells you something new {percent(progress)} of the time"
        told = f"{safety}, {'though' if riskier else 'and'} {often}, against {percent(most)}"
    else:
        told = f"{safety}, and about as likely to tell you something new"
    chance, best_chance = worth.chance_after(move), worth.chance_after([best])
    if chance and best_chance:
        is_worse = chance.value < best_chance.value - _ALIKE
    else:
        is_worse = worth.outlook(move) < worth.outlook([best]) - _ALIKE
    return (
        f"{told}, but it leaves worse guesses for later."
        if is_worse and not riskier
        else f"{told}."
    )
