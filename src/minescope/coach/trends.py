"""Whether a player is improving, claiming no more than their games support."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from math import ceil, fsum, sqrt
from statistics import fmean
from typing import Final, NamedTuple

from minescope.board.words import counted
from minescope.coach.digest import Digest

FEWEST_FOR_A_TREND: Final = 20
FEWEST_FOR_LUCK: Final = 10
# In standard errors. Chance alone passes it one time in a hundred.
_CONVINCING: Final = 2.58
_MOST_POINTS: Final = 100


class Chart(NamedTuple):
    name: str
    points: list[float]  # Oldest first.
    low: str  # The labels of the lowest and highest points.
    high: str
    text: str  # All that the chart shows, in words.


def charts(games: Sequence[Digest]) -> list[Chart]:
    """For finished games of one level, oldest first. Only a win has a time worth comparing."""
    wins = [game for game in games if game["status"] == "won"]
    times = [game["seconds"] for game in wins]
    speeds = [game["speed"] for game in wins if game["speed"] is not None]
    costs = [100 * game["cost"] for game in games if game["cost"] is not None]
    return [
        _chart("Time", times, "win", "{:.2f} s".format, min),
        _chart("3BV/s", speeds, "win", "{:.2f}".format, max),
        _chart("Winning chance thrown away", costs, "game", "{:.1f} points".format, min),
    ]


def _chart(
    name: str,
    values: list[float],
    noun: str,
    label: Callable[[float], str],
    best: Callable[[list[float]], float],
) -> Chart:
    if not values:
        return Chart(name, [], "", "", f"No {noun}s to go by yet.")
    run = ceil(len(values) / _MOST_POINTS)
    points = [fmean(values[at : at + run]) for at in range(0, len(values), run)]
    sentences = [
        f"Best {label(best(values))}, average {label(fmean(values))}, "
        f"over {counted(len(values), noun)}.",
        _trend(values, noun, label, rising_is_better=best is max),
        f"Each dot averages up to {run} {noun}s." if run > 1 else "",
    ]
    return Chart(name, points, label(min(points)), label(max(points)), " ".join(sentences).strip())


def _trend(
    values: list[float], noun: str, label: Callable[[float], str], rising_is_better: bool
) -> str:
    if len(values) < FEWEST_FOR_A_TREND:
        return f"A trend needs {FEWEST_FOR_A_TREND} {noun}s."
    earlier, later = values[: len(values) // 2], values[len(values) // 2 :]
    rise, before, after = _rise(earlier, later), fmean(earlier), fmean(later)
    if abs(rise) < _CONVINCING or (rise > 0) != (after > before):
        return "No clear trend."
    verdict = "Improving" if (rise > 0) == rising_is_better else "Getting worse"
    return f"{verdict}: {label(before)} in the first half, and {label(after)} in the second."


def _rise(earlier: list[float], later: list[float]) -> float:
    """Mann and Whitney's z. It goes by ranks, so one freak game makes no trend."""
    ranked, pairs = sorted(earlier), len(earlier) * len(later)
    higher = sum(bisect_left(ranked, value) + bisect_right(ranked, value) for value in later) / 2
    return (higher - pairs / 2) / sqrt(pairs * (len(earlier) + len(later) + 1) / 12)


def win_rate_text(games: Sequence[Digest]) -> str:
    """The win rate, beside what it would have been with the luck taken out of every game."""
    wins = sum(game["status"] == "won" for game in games)
    won = f"Won {wins:,} of {counted(len(games), 'game')} ({_share(wins, len(games))})."
    priced = [(game["status"] == "won", game["luck"]) for game in games if game["luck"] is not None]
    if not priced:
        return won
    luck = fsum(luck for _, luck in priced)
    priced_wins = sum(is_win for is_win, _ in priced)
    deserved = min(max((priced_wins - luck) / len(priced), 0.01), 0.99)
    earned = f"The decisions deserved about {deserved:.0%}"
    if len(priced) < len(games):
        earned += f" in the {len(priced):,} with a figure, of which {priced_wins:,} were won"
    # Luck averages nothing, so its squares add up to its variance.
    spread = sqrt(fsum(luck**2 for _, luck in priced))
    if len(priced) < FEWEST_FOR_LUCK:
        return f"{won} {earned}, but so few games say little."
    if abs(luck) <= max(spread, 0.5):
        return f"{won} {earned}: luck has been about even."
    return f"{won} {earned}: the difference is a run of {'good' if luck > 0 else 'bad'} luck."


def _share(part: int, whole: int) -> str:
    return f"{part / whole if part in (0, whole) else min(max(part / whole, 0.01), 0.99):.0%}"
