"""Dealt boards as lines of JSON: what `generate` writes and `bench --boards` reads."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Final, NamedTuple, TextIO

from minescope.board.errors import UnreadableBoard
from minescope.board.game import Game
from minescope.board.grid import Cell
from minescope.board.layout import Layout

VERSION: Final = 1
MAX_LINE: Final = 2**20


class BoardLine(NamedTuple):
    """One line, still unread: parsing is left to the worker that plays it."""

    number: int
    text: str

    def opened_game(self) -> Game:
        """The game on this board, after its `start` is opened."""
        try:
            return _opened_game(json.loads(self.text))
        except UnreadableBoard as error:
            raise UnreadableBoard(f"Line {self.number} of the boards: {error}") from error
        except (ValueError, RecursionError) as error:
            raise UnreadableBoard(
                f"Line {self.number} of the boards is not JSON in UTF-8. "
                "Give one board a line, as `minescope generate --json` writes them."
            ) from error


def board_fields(layout: Layout, start: Cell) -> dict[str, object]:
    return {"version": VERSION, "layout": layout.rows, "start": start}


def board_lines(file: TextIO) -> Iterator[BoardLine]:
    """The lines that are not blank, read as they are needed."""
    for number, text in enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), 1):
        if len(text) > MAX_LINE:
            raise UnreadableBoard(f"Line {number} of the boards is over the limit of 1 MB.")
        if text.strip():
            yield BoardLine(number, text)


def _opened_game(fields: object) -> Game:
    match fields:
        case {"version": version} if version != VERSION:
            raise UnreadableBoard(f"Only version {VERSION} is read, not {version!r:.40}.")
        case {"layout": list(rows), "start": [row, col]} if type(row) is type(col) is int and all(
            isinstance(marks, str) for marks in rows
        ):
            layout = Layout.from_rows(rows)
        case _:
            raise UnreadableBoard('It needs "layout" (rows of * and .) and "start" ([row, col]).')
    if not (0 <= row < layout.height and 0 <= col < layout.width):
        raise UnreadableBoard(f"The start [{row}, {col}] is outside the board.")
    if (row, col) in layout.mines:
        raise UnreadableBoard(f"The start [{row}, {col}] is a mine. It counts from 0, row first.")
    game = Game.from_layout(layout)
    game.play("open", row, col)
    return game
