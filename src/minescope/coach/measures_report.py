"""A game's measures and costs in words and as JSON, the same for the terminal and the page."""

from dataclasses import asdict
from typing import Any, NamedTuple

from minescope.board.history import History
from minescope.board.words import counted
from minescope.coach.costs import longest_pauses, unused_flags, wasted_clicks
from minescope.coach.measures import Measures
from minescope.solver.budget import FULL


class Figure(NamedTuple):
    key: str  # In `review --json`.
    name: str
    text: str
    main: bool  # One of the few that every player is shown.
    explanation: str


def figures(measures: Measures, has_pointer: bool) -> list[Figure]:
    """In the order to show them, without those that the game does not have."""
    m = measures
    path = (
        "How far the pointer travelled, in pixels, where a cell is 16 wide."
        if has_pointer
        else "The straight distance from click to click, where a cell is 16 pixels wide, since "
        "the pointer was not recorded."
    )
    # Each row: the key, its name, how its value is written, and what it means.
    main = [
        ("seconds", "Time", "{:.2f} s", "The time from the first opened cell to the last move."),
        ("bbbv", "3BV", f"{m.bbbv_solved} of {{}}",
         "The fewest clicks that clear the board without chording, and how many were done."),
        ("bbbv_per_second", "3BV/s", "{:.2f}", "3BV solved per second, the usual gauge of speed."),
        ("efficiency", "Click efficiency", "{:.0%}",
         "3BV solved per click, also called IOE, which chords can take past 100%."),
    ]  # fmt: skip
    more = [
        ("estimated_seconds", "Estimated time", "{:.2f} s" if m.bbbv_solved < m.bbbv else "",
         "How long the whole board would have taken at the same pace."),
        ("clicks", "Clicks", f"{{}}: {m.left} left, {m.right} right, {m.double} double",
         "Every left click, right click and chord, whether or not it changed the board."),
        ("effective", "Effective clicks", "{}",
         "The clicks that opened something or put a first flag on a mine."),
        ("correctness", "Correctness", "{:.3f}", "The share of the clicks that were effective."),
        ("throughput", "Throughput", "{:.3f}", "3BV solved per effective click."),
        ("zini", "ZiNi", "{}",
         "The clicks that a greedy method needs with flags and chords when it knows every mine."),
        ("human_zini", "Human ZiNi", "{}",
         "ZiNi when the openings are clicked first and only open numbers are chorded."),
        ("stnb", "STNB", "{:.2f}",
         "A score for speed that allows for the level and the 3BV, where higher is better."),
        ("path", "Path", "{:,.0f} px", path),
        ("openings", "Openings", "{}", "The regions of zeros, each of which opens with one click."),
        ("islands", "Islands", "{}", "The groups of touching numbers that no opening reaches."),
        ("no_flags", "Style", "No flags (NF)" if m.no_flags else "Flags (FL)",
         "A game is NF when no mine was ever flagged."),
        ("player", "Player", "{}", "The name that the game was saved with."),
        ("date", "Date", (m.date or "").replace("T", " ").replace("Z", " UTC"),
         "When the game was played, in the player's own time unless it says UTC."),
    ]  # fmt: skip
    return [
        Figure(key, name, form.format(value), rows is main, explanation)
        for rows in (main, more)
        for key, name, form, explanation in rows
        if form and (value := getattr(m, key)) is not None
    ]


def clicks_summary(history: History, measures: Measures) -> str:
    """The player's clicks beside ZiNi's."""
    wasted, unused = measures.clicks - measures.effective, len(unused_flags(history))
    text = (
        f"{counted(measures.clicks, 'click')}, with {wasted or 'none'} wasted and "
        f"{counted(unused, 'unused flag') if unused else 'no unused flags'}."
    )
    if measures.zini:
        text += f" ZiNi clears the whole board in {measures.zini:,}."
    return text


def measure_fields(history: History, measures: Measures) -> dict[str, Any]:
    """The part of `review --json` that is about time and clicks."""
    return {
        **asdict(measures),
        "pauses": [pause._asdict() for pause in longest_pauses(history, FULL)],
        "wasted_clicks": wasted_clicks(history),
        "unused_flags": [flag._asdict() for flag in unused_flags(history)],
    }
