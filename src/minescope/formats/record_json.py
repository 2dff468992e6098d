"""The game record as JSON. docs/records.md describes the format."""

from dataclasses import asdict, replace
from datetime import datetime
from typing import Any, Final, TypeVar, get_args

from minescope.board.errors import UnreadableBoard
from minescope.board.game import Action
from minescope.board.grid import Cell, check_size
from minescope.board.layout import Layout, check_deal
from minescope.board.level import Level
from minescope.board.mouse import MAX_SQUARE, Mouse
from minescope.board.position import Position
from minescope.board.record import Record, TimedMove, date_text

FORMAT: Final = "minescope-game"
VERSION: Final = 1
MAX_MS: Final = 2**53 - 1

Value = TypeVar("Value")

_ACTIONS: Final = get_args(Action)
_TYPE_NAMES: Final = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def to_json(record: Record) -> dict[str, Any]:
    """The record as a value for `json.dumps`."""
    optional = {
        "layout": record.layout and record.layout.rows,
        "initial": record.initial and record.initial.rows,
        "first": record.first and list(record.first),
        "hardest": record.hardest,
        "date": record.date,
        "player": record.player,
        "source": record.source,
        "mouse": record.mouse and asdict(record.mouse),
    }
    return {
        "format": FORMAT,
        "version": VERSION,
        **record.level._asdict(),
        "seed": record.seed,
        "start": record.start,
        **{name: value for name, value in optional.items() if value is not None},
        "assisted": record.assisted,
        "moves": [list(move) for move in record.moves],
    }


def from_json(value: object) -> Record:
    """The record in a value from `json.loads`. Whatever it returns can be replayed."""
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise UnreadableBoard(f'This is not a game record: its "format" is not "{FORMAT}".')
    if (version := _required(value, "version", int)) != VERSION:
        raise UnreadableBoard(
            f"The game record has version {version}, and this minescope reads version {VERSION}."
        )
    level = Level(*(_required(value, name, int) for name in Level._fields))
    check_size(level.width, level.height)
    layout = _layout(value, level)
    if layout is None:
        _required(value, "seed", int)
    record = Record(
        level,
        seed=_optional(value, "seed", int) or 0,
        start="classic" if _optional(value, "start", str) is None else value["start"],
        layout=layout,
        initial=_initial(value, level),
        assisted=_optional(value, "assisted", bool) or False,
        first=_first(value, level),
        hardest=_optional(value, "hardest", str),
        date=_date(value),
        player=_optional(value, "player", str),
        source=_optional(value, "source", str),
        mouse=_mouse(value),
    )
    _check_mines(record)
    return replace(record, moves=_moves(value, level))  # Last, as there may be a great many.


def _check_mines(record: Record) -> None:
    if record.layout is None:
        check_deal(record.level, record.seed, record.start)
        if record.initial or record.first:
            raise UnreadableBoard('A game record with "initial" or "first" needs a "layout".')
        return
    # A fixed layout spares no first click, so its mines need leave no room for an opening.
    check_deal(record.level._replace(mines=0), record.seed, record.start)
    if record.first in record.layout.mines:
        raise UnreadableBoard('The game record\'s "first" cell holds a mine.')
    record.new_game()  # Refuses numbers that do not fit the layout.


def _optional(fields: dict[str, Any], name: str, kind: type[Value]) -> Value | None:
    return None if fields.get(name) is None else _required(fields, name, kind)


def _required(fields: dict[str, Any], name: str, kind: type[Value]) -> Value:
    value = fields.get(name)
    if type(value) is not kind:  # Not isinstance, which takes true for a number.
        raise UnreadableBoard(f'The game record needs {_TYPE_NAMES[kind]} for "{name}".')
    return value


def _rows(fields: dict[str, Any], name: str, level: Level) -> list[str] | None:
    rows = _optional(fields, name, list)
    if rows is not None and (
        len(rows) != level.height
        or any(not isinstance(row, str) or len(row) != level.width for row in rows)
    ):
        raise UnreadableBoard(
            f'The game record\'s "{name}" is not {level.height} rows of {level.width} marks.'
        )
    return rows


def _layout(fields: dict[str, Any], level: Level) -> Layout | None:
    if (rows := _rows(fields, "layout", level)) is None:
        return None
    layout = Layout.from_rows(rows)
    if len(layout.mines) != level.mines:
        raise UnreadableBoard(
            f'The game record\'s "mines" is {level.mines}, but its layout has {len(layout.mines)}.'
        )
    return layout


def _initial(fields: dict[str, Any], level: Level) -> Position | None:
    rows = _rows(fields, "initial", level)
    return None if rows is None else Position(*level, "".join(rows))


def _first(fields: dict[str, Any], level: Level) -> Cell | None:
    match fields.get("first"):
        case None:
            return None
        case [row, col] if _on_board(row, col, level):
            return row, col
    raise UnreadableBoard('The game record\'s "first" is not a [row, col] on the board.')


def _date(fields: dict[str, Any]) -> str | None:
    text = _optional(fields, "date", str)
    try:
        return None if text is None else date_text(datetime.fromisoformat(text))
    except (ValueError, OverflowError):
        raise UnreadableBoard('The game record\'s "date" is not an ISO 8601 date.') from None


def _mouse(fields: dict[str, Any]) -> Mouse | None:
    """The events are left as text: playing a move must not wait for them."""
    if (mouse := _optional(fields, "mouse", dict)) is None:
        return None
    if not 1 <= (square := _required(mouse, "square", int)) <= MAX_SQUARE:
        raise UnreadableBoard(f'The game record\'s "square" is not from 1 to {MAX_SQUARE}.')
    return Mouse(
        _required(mouse, "events", str),
        square,
        question_marks=_optional(mouse, "question_marks", bool) or False,
        super_click=_optional(mouse, "super_click", bool) or False,
    )


def _moves(fields: dict[str, Any], level: Level) -> tuple[TimedMove, ...]:
    entries, earliest = _required(fields, "moves", list), 0
    for number, entry in enumerate(entries, 1):
        if fault := _move_fault(entry, level, earliest):
            raise UnreadableBoard(f"Move {number} of the game record {fault}.")
        earliest = entry[3]
    return tuple(map(TimedMove._make, entries))


def _move_fault(entry: object, level: Level, earliest: int) -> str | None:
    if not isinstance(entry, list) or len(entry) != len(TimedMove._fields):
        return "is not [action, row, col, ms]"
    action, row, col, ms = entry
    if action not in _ACTIONS:
        return "is not open, flag, unflag or chord"
    if not _on_board(row, col, level):
        return f"is not on a cell of the {level.width}×{level.height} board"
    if type(ms) is not int or not 0 <= ms <= MAX_MS:
        return "has no time in whole milliseconds"
    return "is timed before the move that it follows" if ms < earliest else None


def _on_board(row: object, col: object, level: Level) -> bool:
    if type(row) is not int or type(col) is not int:
        return False
    return 0 <= row < level.height and 0 <= col < level.width
