"""A recorded game, click by click: from its mouse events, or else from its moves."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from minescope.board.clicks import Click, timed_clicks
from minescope.board.flood import COVERED, FLAG
from minescope.board.game import Game
from minescope.board.mouse import USUAL_SQUARE, Event, Kind, Mouse, unpack
from minescope.board.record import Record


class History(NamedTuple):
    record: Record  # With its layout, once the mines are dealt.
    game: Game  # After the last click.
    mouse: Mouse
    events: list[Event]  # Up to the one that ends the game, and timed from the first opening.
    clicks: list[Click]
    steps: list[int]  # Of each click that changed the board, its place among the record's moves.
    ms: int  # From the first opening to the record's last move.
    has_pointer: bool  # False when the events were made up from the moves.


def history_of(record: Record) -> History:
    """The moves have the last word: events that make another game, as after Undo, are set aside."""
    game = record.new_game()
    steps = [at for at, (do, row, col, _) in enumerate(record.moves) if game.play(do, row, col)]
    changes = (record.moves[step] for step in steps)
    began = next((move.ms for move in changes if move.action in ("open", "chord")), None)
    ms = 0 if began is None else record.moves[-1].ms - began
    record = replace(record, layout=game.layout)
    if mouse := record.mouse:
        events, clicks = timed_clicks(record.new_game(), mouse, unpack(mouse.events))
        if game.moves == tuple((c.action, *c.cell) for c in clicks if c.cell and c.changed):
            return History(record, game, mouse, events, clicks, steps, ms, has_pointer=True)
    events, clicks = timed_clicks(record.new_game(), Mouse(), list(events_for(record)))
    return History(record, game, Mouse(), events, clicks, steps, ms, has_pointer=False)


def events_for(record: Record) -> Iterator[Event]:
    """Mouse events that make the record's moves, at the centres of their cells."""
    game = record.new_game()
    moves = record.moves
    right_held = False
    for at, move in enumerate(moves):
        action, row, col, ms = move
        mark = game._marks[row * record.level.width + col]
        changed = game.play(action, row, col)
        kinds: tuple[Kind, ...]
        if action == "open":
            kinds = ("lc", "lr")
        elif action == "chord":
            kinds, right_held = ("lc", "lr", "rr") if right_held else ("mc", "mr"), False
        elif mark not in (COVERED, FLAG):
            # Just before a chord, this is how a two-button chord begins.
            right_held = any(later.action == "chord" for later in moves[at + 1 : at + 2])
            kinds = ("rc",) if right_held else ("rc", "rr")
        else:
            kinds = ("rc", "rr")
            if not changed:  # On its own cell the click would do what the move did not.
                row = col = -1
        x, y = (USUAL_SQUARE * place + USUAL_SQUARE // 2 for place in (col, row))
        yield from ((ms, kind, x, y) for kind in kinds)
