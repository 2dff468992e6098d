"""Reading what a command is given: a file, standard input, or a link."""

import os
from dataclasses import replace
from typing import Annotated, Final, NamedTuple

from typer import Argument, BadParameter

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import Cell
from minescope.board.layout import Layout
from minescope.board.level import usual_total
from minescope.board.position import Position
from minescope.board.total import MissingTotal
from minescope.board.words import cell_name, counted, listed
from minescope.cli.output import notice

MAX_PICTURE_BYTES: Final = 200 * 2**20

BoardSource = Annotated[
    str,
    Argument(
        metavar="FILE|-|LINK",
        help="Text, a screenshot or another program's file; - for standard input; or a link.",
    ),
]


class Loaded(NamedTuple):
    board: Position | Layout  # A position has no total when nothing gave one.
    density: float | None = None  # A share link can carry these two,
    open_edges: tuple[str, ...] = ()
    doubtful: tuple[Cell, ...] = ()  # and a picture these.


def read_bytes(name: str) -> bytes:
    """The content of a file, or of standard input for `-`. Endless input is cut off."""
    from minescope.formats.read import MAX_REPLAY_BYTES, is_picture

    with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
        if file.isatty():
            notice("Paste the board, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
        # Just past the largest limit but a picture's, so that its reader refuses it by that limit.
        content = file.read(MAX_REPLAY_BYTES + 1)
        if is_picture(content):
            content += file.read(MAX_PICTURE_BYTES)
    if len(content) > MAX_PICTURE_BYTES:
        raise UnreadableBoard("The picture's file is too large: the limit is 200 MB.")
    return content


def load_board(
    source: str, mines: int | None, left: int | None, use_counter: bool = True
) -> Loaded:
    from minescope.formats.links import is_link
    from minescope.formats.read import is_picture, open_board

    if mines is not None and left is not None:
        raise BadParameter("give --mines or --left, not both.")
    content = source if is_link(source) and not os.path.exists(source) else read_bytes(source)
    try:
        if isinstance(content, bytes) and is_picture(content):
            return _load_picture(content, mines, left, use_counter)
        return Loaded(*open_board(content, mines, left))
    except MissingTotal as missing:
        return Loaded(missing.position)


def total_wanted(position: Position, with_density: bool) -> UnreadableBoard:
    """The error for a board that does not say how many mines it holds."""
    message = "The mine total is missing. Give it with --mines N, or the counter with --left N"
    message += ", or guess it with --density P." if with_density else "."
    if usual := usual_total(position.width, position.height):
        message += f" A {position.width}×{position.height} board usually has --mines {usual}."
    return UnreadableBoard(message)


def _load_picture(content: bytes, mines: int | None, left: int | None, use_counter: bool) -> Loaded:
    from minescope.vision.read import read_picture

    reading = read_picture(content, mines, left)
    position = reading.position
    if reading.from_counter and use_counter:
        notice(f"The picture's counter makes {position.mines} mines; --mines overrides it.")
    elif reading.from_counter:
        position = replace(position, mines=None)
    if doubtful := reading.doubtful:
        notice(
            f"Warning: {counted(len(doubtful), 'cell')} could not be read for certain: "
            f"{listed([cell_name(*cell) for cell in doubtful])}. Check the grid against the "
            "picture, since the answer is only as good as the reading."
        )
    return Loaded(position, doubtful=doubtful)
