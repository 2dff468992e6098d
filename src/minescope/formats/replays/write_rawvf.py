"""Any game as a RAWVF replay, which other programs can play."""

from dataclasses import replace
from typing import Final

from minescope.board.errors import UnreadableBoard
from minescope.board.history import History, events_for, history_of
from minescope.board.level import EASY, EXPERT, MEDIUM, Level
from minescope.board.mouse import USUAL_SQUARE, Event
from minescope.board.position import COVERED, FLAG
from minescope.board.record import Record, TimedMove
from minescope.formats.replays.recording import ENDING_NAMES

_LEVELS: Final = {
    Level(8, 8, 10): "Beginner",
    EASY: "Beginner",
    MEDIUM: "Intermediate",
    EXPERT: "Expert",
}


def write_rawvf(record: Record) -> str:
    """Reading the text back gives the same moves and measures."""
    history = history_of(record)
    layout, mouse = history.game.layout, history.mouse
    if layout is None or not history.events:
        raise UnreadableBoard("This game has not begun, so there is no replay to write.")
    setting_up = _setting_up(history)
    header = {
        "RawVF_Version": "Rev6.1",
        "Program": "minescope",
        "Player": record.player and _one_line(record.player),
        "Timestamp": record.date,
        "Level": _LEVELS.get(record.level, "Custom"),
        "Width": layout.width,
        "Height": layout.height,
        "Mines": len(layout.mines),
        "Marks": "On" if mouse.question_marks else "Off",
        "SuperClick": "On" if mouse.super_click else "Off",
        "SquareSize": mouse.square,
        "Time": _seconds(history.ms),
        "Status": ENDING_NAMES[history.game.status],
        "Mode": "Upk" if record.assisted else "Classic",
        "StartPosition": record.initial and record.initial.cells,
        "StartEvents": len(setting_up) or None,
    }
    lines = [
        *(f"{key}: {value}" for key, value in header.items() if value is not None),
        "Board:",
        *(row.replace(".", "0") for row in layout.rows),
        "Events:",
        *(_event_line(event, mouse.square) for event in setting_up + history.events),
    ]
    return "\n".join([*lines, ""])


def _setting_up(history: History) -> list[Event]:
    """RAWVF cannot begin a game in the middle, so other programs are given clicks that lead there.

    Our reader takes the StartPosition line instead, and skips as many events as StartEvents says.
    """
    initial = history.record.initial
    if initial is None:
        return []
    untouched = replace(history.record, initial=None)
    game = untouched.new_game()
    for cell, mark in sorted(enumerate(initial.cells), key=lambda pair: pair[1] != FLAG):
        if mark != COVERED:
            game.play("flag" if mark == FLAG else "open", *divmod(cell, initial.width))
    moves = tuple(TimedMove(*move, history.events[0][0]) for move in game.moves)
    square = history.mouse.square
    return [
        (ms, kind, x * square // USUAL_SQUARE, y * square // USUAL_SQUARE)
        for ms, kind, x, y in events_for(replace(untouched, moves=moves))
    ]


def _event_line(event: Event, square: int) -> str:
    ms, kind, x, y = event
    return f"{_seconds(ms)} {kind} {x // square + 1} {y // square + 1} ({x} {y})"


def _seconds(ms: int) -> str:
    return f"{ms / 1000:.3f}"


def _one_line(name: str) -> str:
    """A line break in a name would start a header line of its own."""
    return "".join(letter if letter.isprintable() else " " for letter in name)
