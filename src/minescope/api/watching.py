"""What speed players ask of a game: its measures, its playback, ZiNi's way, and its RAWVF.

docs/page-code.md describes the replies. They hold all that the page needs to draw any moment, so
playing and scrubbing ask for nothing more. A cell is its index, `row * width + col`.
"""

from collections.abc import Iterator
from itertools import accumulate

from minescope.api.messages import Message, remark
from minescope.api.play import shown_marks
from minescope.board.bbbv import Parts, Progress
from minescope.board.clicks import Buttons, Click
from minescope.board.flood import COVERED, FLAG
from minescope.board.grid import neighbours
from minescope.board.history import History, history_of
from minescope.board.layout import Layout
from minescope.board.words import cell_name
from minescope.coach.costs import Pause, longest_pauses, unused_flags, wasted_clicks
from minescope.coach.measures import measure, solved_by_click
from minescope.coach.measures_report import clicks_summary, figures
from minescope.coach.zini import greedy_zini
from minescope.formats.record_json import from_json
from minescope.formats.replays.write_rawvf import write_rawvf
from minescope.solver.budget import PAGE


def measures(request: Message) -> Message:
    """The measures in order, and where the time and the clicks went."""
    history = history_of(from_json(request["record"]))
    measured = measure(history)
    return {
        "figures": [figure._asdict() for figure in figures(measured, history.has_pointer)],
        "pauses": [_pause(pause) for pause in longest_pauses(history, PAGE)],
        "clicks": clicks_summary(history, measured),
        "wasted": wasted_clicks(history),
        "unusedFlags": [flag._asdict() for flag in unused_flags(history)],
    }


def _pause(pause: Pause) -> Message:
    return {
        "step": pause.step,
        "remark": remark(
            f"A pause of {pause.seconds:.2f} s, from {pause.at:.2f} s",
            pause.text,
            best=[pause.safe] if pause.safe else [],
            hint_clue=pause.clues,
        ),
    }


def playback(request: Message) -> Message:
    """The board at the start and the end, and three lists in order of time."""
    history = history_of(from_json(request["record"]))
    events = history.events
    return {
        "start": history.record.new_game().position.cells,
        "end": shown_marks(history.game, history.game.position),
        "ms": max(history.ms, events[-1][0] if events else 0),
        "square": history.mouse.square,
        "recorded": history.has_pointer,
        "pointer": {
            "ms": [ms for ms, _, _, _ in events],
            "x": [x for _, _, x, _ in events],
            "y": [y for _, _, _, y in events],
        },
        "pressed": list(_pressed(history)),
        "clicks": list(_clicks(history)),
    }


def _pressed(history: History) -> Iterator[tuple[int, list[int]]]:
    """Each time that the cells which look pressed change, and what they then are."""
    width, height, _ = history.record.level
    square, around = history.mouse.square, neighbours(width, height)
    game, buttons = history.record.new_game(), Buttons()
    clicks = {click.event: click for click in history.clicks}
    shown: list[int] = []
    for at, (ms, kind, x, y) in enumerate(history.events):
        buttons.click(kind)
        if (click := clicks.get(at)) and click.cell:
            game.play(click.action, *click.cell)
        row, col, pressed = y // square, x // square, []
        if buttons.pending and game.status == "playing" and 0 <= row < height and 0 <= col < width:
            cell = row * width + col
            on_number = history.mouse.super_click and game._marks[cell] not in (COVERED, FLAG)
            under = [cell, *around[cell]] if buttons.pending == "double" or on_number else [cell]
            pressed = [near for near in under if game._marks[near] == COVERED]
        if pressed != shown:
            yield ms, (shown := pressed)


def _clicks(history: History) -> Iterator[Message]:
    """Each click, what it changed, and the counters after it."""
    record, layout = history.record, history.game.layout
    solved = solved_by_click(history, Parts(layout)) if layout else [0] * len(history.clicks)
    counter = record.level.mines - record.new_game().position.cells.count("F")
    counts = {"left": 0, "right": 0, "double": 0}
    effective = accumulate(click.effective for click in history.clicks)
    steps = iter(history.steps)
    for click, bbbv, useful in zip(history.clicks, solved, effective, strict=True):
        counts[click.button] += click.counted
        if click.button == "right" and click.changed:
            counter += -1 if click.action == "flag" else 1
        yield {
            "ms": click.ms,
            "button": click.button,
            "cell": click.cell and click.cell[0] * record.level.width + click.cell[1],
            "step": next(steps) if click.changed else None,
            "wasted": click.counted and not click.effective,
            "cells": click.changed,
            "marks": _marks(click, layout),
            "counters": {**counts, "effective": int(useful), "solved": bbbv, "mines": counter},
        }


def _marks(click: Click, layout: Layout | None) -> str:
    if click.opens and layout:
        return bytes(layout._numbers[cell] for cell in click.changed).decode().replace("*", "X")
    return ("F" if click.action == "flag" else "H") * len(click.changed)


def zini(request: Message) -> Message:
    """Greedy ZiNi's clicks, from a covered board."""
    layout = from_json(request["record"]).replay().layout
    if layout is None:
        return {"steps": []}
    numbers = layout._numbers.replace(b"*", b"F")
    progress = Progress(Parts(layout), bytes([COVERED]) * len(numbers))
    steps = []
    for action, cell, changed in greedy_zini(layout):
        progress.open(changed)
        steps.append(
            {
                "action": action,
                "cell": cell,
                "cells": changed,
                "marks": bytes(numbers[each] for each in changed).decode(),
                "solved": progress.solved,
                "text": f"{action.capitalize()} {cell_name(*divmod(cell, layout.width))}.",
            }
        )
    return {"steps": steps}


def rawvf(request: Message) -> Message:
    return {"text": write_rawvf(from_json(request["record"]))}
