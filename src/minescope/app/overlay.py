"""The first answer about a position: every cell's probability, and what is proven."""

from minescope.app.messages import Message, remark
from minescope.app.subject import analysed, contradiction_in, subject_of
from minescope.board.errors import Contradiction
from minescope.board.words import percent
from minescope.solver.analysis import Analysis, probability_rows


def odds(request: Message) -> Message:
    """The overlay and a first note. A contradiction has no overlay."""
    subject = subject_of(request)
    try:
        analysis = analysed(subject)
    except Contradiction:
        return {"overlay": None, "note": contradiction_in(subject)}
    return {"overlay": _overlay(analysis), "note": remark(safe_count(analysis), caveat(analysis))}


def safe_count(analysis: Analysis) -> str:
    if not (count := len(analysis.safe)):
        return ""
    return "1 cell is proven safe." if count == 1 else f"{count:,} cells are proven safe."


def caveat(analysis: Analysis) -> str:
    if not analysis.exact:
        return (
            "This position is too tangled to count exactly, so the numbers are approximate: "
            "a ranking of the cells, not a proof."
        )
    if analysis.density is not None:
        return f"Only proven cells are certain: the rest assume a density of {analysis.density:g}."
    return ""


def _overlay(analysis: Analysis) -> Message:
    """Each distinct probability once, and for each cell its place in that list."""
    chances = [chance for row in probability_rows(analysis) for chance in row]
    distinct = sorted({chance for chance in chances if chance is not None})
    places = {chance: place for place, chance in enumerate(distinct)}
    return {
        "shades": [_shade(chance, analysis.exact) for chance in distinct],
        "cells": [None if chance is None else places[chance] for chance in chances],
    }


def _shade(chance: float, exact: bool) -> Message:
    label = percent(chance)
    if chance == 0:
        tone, spoken = "safe", f"{label}, proven safe"
    elif chance == 1:
        tone, spoken = "mine", f"{label}, proven mine"
    elif exact:
        tone, spoken = "risk", f"{label} risk"
    else:
        label = percent(min(max(chance, 0.01), 0.99))  # "~<1%" would not fit a cell.
        label, tone, spoken = f"~{label}", "risk", f"approximately {label} risk"
    return {"label": label, "spoken": spoken, "tone": tone, "chance": round(chance, 2)}
