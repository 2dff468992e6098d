"""Reading what a command is given: a file, standard input, or a link."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from click import BadParameter, UsageError

from minescope.board.edges import CLOSED, OpenEdges, name_sides
from minescope.board.errors import UnreadableBoard
from minescope.board.level import usual_total
from minescope.board.question import Question
from minescope.board.record import Record
from minescope.cli.output import notice, notice_list
from minescope.cli.progress import hidden

if TYPE_CHECKING:
    from minescope.vision.reading import Reading


class Loaded(NamedTuple):
    board: Question | Record  # A position has no total when nothing gave one.
    skipped: tuple[str, ...] = ()  # Of a text, the lines that were not read as cells.
    picture: "Reading | None" = None


def read_bytes(name: str) -> bytes:
    """The content of a file, or of standard input for `-`. Endless input is cut off."""
    from minescope.formats.read import read_limited

    with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
        if not file.isatty():
            return read_limited(file)
        with hidden():
            notice("Paste the board, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
            return read_limited(file)


def load_board(
    source: str,
    mines: int | None,
    left: int | None,
    reading: int | None,
    open_edges: OpenEdges | None = None,
    use_counter: bool = True,
) -> Loaded:
    from minescope.formats.links import is_link
    from minescope.formats.read import is_game, is_picture, open_board
    from minescope.formats.text.read import SeveralReadings

    if mines is not None and left is not None:
        raise UsageError("Give --mines or --left, not both.")
    content = source if is_link(source) and not os.path.exists(source) else read_bytes(source)
    if isinstance(content, bytes) and is_picture(content):
        from minescope.cli.picture import question_in
        from minescope.vision.read import read_picture

        picture = read_picture(content)
        return Loaded(question_in(picture, mines, left, open_edges, use_counter), picture=picture)
    if isinstance(content, bytes) and is_game(content):
        raise UnreadableBoard(
            "This is a recorded game, not a board. 'minescope review' judges it, and "
            "'minescope convert --to rawvf' writes it as RAWVF."
        )
    try:
        board, skipped = open_board(
            content, mines, left, reading=reading, open_edges=open_edges or CLOSED
        )
    except SeveralReadings as several:
        choices = [f"  --reading {n}: {each.meaning}" for n, each in enumerate(several.readings, 1)]
        raise UnreadableBoard("\n".join([f"{several} Choose with", *choices])) from None
    notice_list("Not read as cells:", skipped)
    return Loaded(board, skipped)


def check_output(output: Path | None, source: str, option: str) -> None:
    """Refuse to write over the input, by whatever name or link the two are reached."""
    with suppress(OSError, ValueError):  # Then one of them is no file.
        if (
            output
            and output.is_file()
            and os.path.samestat(output.stat(), os.stat(0 if source == "-" else source))
        ):
            raise BadParameter(
                "it would overwrite the input. Name another file.", param_hint=option
            )


def total_wanted(question: Question, with_density: bool) -> UnreadableBoard:
    """The error for a board that does not say how many mines it holds."""
    position = question.position
    if question.open_edges and with_density:
        return UnreadableBoard(
            f"This is part of a board, which goes on at the {name_sides(question.open_edges)}. "
            "Give its share of mines with --density P, such as 0.2."
        )
    message = "The mine total is missing. Give it with --mines N, or the counter with --left N"
    message += ", or guess it with --density P." if with_density else "."
    if usual := usual_total(position.width, position.height):
        message += f" A {position.width}×{position.height} board usually has --mines {usual}."
    return UnreadableBoard(message)
