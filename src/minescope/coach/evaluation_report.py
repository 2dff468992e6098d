"""An evaluation in words, the same for the terminal and the page."""

from string import ascii_uppercase
from typing import NamedTuple

from minescope.board.grid import Cell
from minescope.board.position import FLAG
from minescope.board.words import cell_name, percent
from minescope.coach.comparison import chance_text, comparison
from minescope.coach.evaluation import Candidate, Evaluation, judge_in
from minescope.players.prospects import WinChance


class Row(NamedTuple):
    """A candidate as text. A figure that is not known is empty."""

    label: str
    tag: str  # Why it stands out, if it does.
    cell: Cell
    risk: str
    progress: str
    win: str


def headline(evaluation: Evaluation) -> str | None:
    """The chance of winning: `about 40%`, or the exact figure."""
    chance = judge_in(evaluation).worth.chance
    return chance_text(chance) if chance else None


def assumption(evaluation: Evaluation) -> str:
    """What the figures rest on."""
    if evaluation.win_chance is None:
        basis = "There is no trustworthy chance of winning for this position."
    elif evaluation.exact:
        basis = "It is exact, with perfect play from here on."
    else:
        basis = "It is an estimate, and assumes our best play from here on."
    if evaluation.position == judge_in(evaluation).analysis.position:
        return basis
    return f"{basis} These figures leave out the flags that are not proven."


def rows(evaluation: Evaluation) -> list[Row]:
    """The candidates, when a guess is needed and there is more to say of them than their risk."""
    judge = judge_in(evaluation)
    if judge.analysis.safe or judge.analysis.layouts is None:
        return []
    return [
        Row(
            label,
            _tag(evaluation, each),
            (each.row, each.col),
            percent(each.probability),
            "" if each.progress is None else percent(each.progress),
            ""
            if each.win_chance is None
            else chance_text(WinChance(each.win_chance, each.exact), "~"),
        )
        for label, each in zip(ascii_uppercase, evaluation.candidates, strict=False)
    ]


def _tag(evaluation: Evaluation, candidate: Candidate) -> str:
    first, judge = evaluation.candidates[0], judge_in(evaluation)
    if candidate is first:
        return "best" if judge.worth.is_advised([(first.row, first.col)]) else "by your flags"
    safest = min(evaluation.candidates, key=lambda each: each.probability)
    return "safest" if candidate is safest else ""


def compared(evaluation: Evaluation, cell: Cell) -> str:
    """A cell that is not open, set beside the best one."""
    judge = judge_in(evaluation)
    if judge.analysis.position[cell] == FLAG or judge.verdict([cell]) == "blunder":
        return f"There is a proven mine at {cell_name(*cell)}."
    if judge.worth.is_advised([cell]) or not judge.verdict([cell]).endswith("guess"):
        return judge.judgement([cell]).text
    return comparison(judge.worth, [cell], judge.best, "is")
