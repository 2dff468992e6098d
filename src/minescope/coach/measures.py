"""The speed players' measures of a game. docs/coach.md defines them."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice, pairwise
from math import fsum, sqrt
from typing import Final

from minescope.board.bbbv import Parts, Progress
from minescope.board.history import History
from minescope.board.level import EXPERT, MEDIUM, Level
from minescope.board.mouse import USUAL_SQUARE
from minescope.coach.zini import greedy_zini, human_zini

# They put the three classic levels on one scale. Other boards have no STNB.
_STNB_FACTORS: Final = {Level(8, 8, 10): 36, MEDIUM: 162, EXPERT: 435}


@dataclass(frozen=True)
class Measures:
    """The names are the keys of `review --json`. A measure that would divide by zero is None."""

    date: str | None
    player: str | None
    seconds: float
    estimated_seconds: float | None
    bbbv: int
    bbbv_solved: int
    bbbv_per_second: float | None
    clicks: int
    left: int
    right: int
    double: int
    effective: int
    efficiency: float | None
    correctness: float | None
    throughput: float | None
    stnb: float | None
    path: float
    no_flags: bool
    openings: int
    islands: int
    zini: int
    human_zini: int


def measure(history: History) -> Measures:
    """The board's own figures are 0 until its mines are dealt."""
    record, layout = history.record, history.game.layout
    parts = layout and Parts(layout)
    bbbv = parts.bbbv if parts else 0
    solved = (solved_by_click(history, parts) or [0])[-1] if parts else 0
    seconds = history.ms / 1000
    buttons = Counter(click.button for click in history.clicks if click.counted)
    useful = Counter(click.button for click in history.clicks if click.effective)
    clicks, effective = buttons.total(), useful.total()
    return Measures(
        date=record.date,
        player=record.player,
        seconds=seconds,
        estimated_seconds=seconds * (bbbv / solved) if solved else None,
        bbbv=bbbv,
        bbbv_solved=solved,
        bbbv_per_second=_ratio(solved, seconds),
        clicks=clicks,
        left=buttons["left"],
        right=buttons["right"],
        double=buttons["double"],
        effective=effective,
        efficiency=_ratio(solved, clicks),
        correctness=_ratio(effective, clicks),
        throughput=_ratio(solved, effective),
        stnb=_stnb(history, solved, bbbv),
        path=_path(history),
        no_flags=not useful["right"],
        openings=len(parts.openings) if parts else 0,
        islands=parts.islands if parts else 0,
        zini=len(greedy_zini(layout)) if layout else 0,
        human_zini=len(human_zini(layout)) if layout else 0,
    )


def solved_by_click(history: History, parts: Parts) -> list[int]:
    """The 3BV solved after each click."""
    progress = Progress(parts, history.record.new_game().position.cells.encode())
    solved = []
    for click in history.clicks:
        if click.opens:
            progress.open(click.changed)
        solved.append(progress.solved)
    return solved


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def _stnb(history: History, solved: int, bbbv: int) -> float | None:
    # Timed by the clicks, as in ms_toollib. The time that a file states can be 0.01 s longer.
    seconds = history.clicks[-1].ms / 1000 if history.clicks else 0
    if (level := history.record.level) not in _STNB_FACTORS or seconds <= 0:
        return None
    # Rounded, since the last digits of a power differ between systems.
    return round(_STNB_FACTORS[level] * solved / float(seconds**1.7) * sqrt(solved / bbbv), 6)


def _path(history: History) -> float:
    """How far the pointer went on the board from the first opening, in pixels of a usual cell."""
    square, (width, height, _) = history.mouse.square, history.record.level
    first = next((click.event for click in history.clicks if click.opens), len(history.events))
    places = (
        (x, y)
        for _, _, x, y in islice(history.events, first, None)
        if 0 <= x < width * square and 0 <= y < height * square
    )
    steps = (sqrt((x - a) ** 2 + (y - b) ** 2) for (a, b), (x, y) in pairwise(places))
    return fsum(steps) * USUAL_SQUARE / square
