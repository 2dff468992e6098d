"""`minescope solve`."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from minescope.board.edges import OpenEdges, parse_edges
from minescope.board.errors import Contradiction
from minescope.board.game import Game
from minescope.board.grid import Cell
from minescope.board.layout import Layout
from minescope.board.position import Position
from minescope.board.words import counted
from minescope.cli.answer import answer_fields, show_answer
from minescope.cli.options import AsJson, Left, Mines
from minescope.cli.output import notice, say_json
from minescope.cli.source import BoardSource, load_board, total_wanted
from minescope.coach.answer import Answer


def solve(
    source: BoardSource,
    mines: Mines = None,
    left: Left = None,
    density: Annotated[
        float | None,
        Option(metavar="P", help="In place of a total: the share of mines, such as 0.2."),
    ] = None,
    open_edges: Annotated[
        str,
        Option(metavar="SIDES", help="The board goes on past these: top, bottom, left, right."),
    ] = "",
    ignore_flags: Annotated[
        bool, Option("--ignore-flags", help="Treat flagged cells as covered.")
    ] = False,
    why: Annotated[
        str | None, Option(metavar="ROW,COL", help="Explain this cell, counting from 1.")
    ] = None,
    svg: Annotated[
        Path | None, Option(metavar="FILE", help="Also draw the analysed board to this file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show each cell's chance of a mine, and the best move."""
    total_given = mines is not None or left is not None
    if density is not None and total_given:
        raise BadParameter("give a mine total or --density, not both.")
    loaded = load_board(source, mines, left, use_counter=density is None)
    board = loaded.board
    position = _untouched(board) if isinstance(board, Layout) else board
    if ignore_flags:
        position = position.without_flags()
    asked = None if why is None else _cell(why, position)
    edges = parse_edges(open_edges or loaded.open_edges)
    if density is None and not total_given:
        density = loaded.density
    _check_total(position, density, edges)
    if density is not None and position.mines is not None:
        notice(f"The density takes the place of the board's mine total, {position.mines}.")
        position = replace(position, mines=None)
    answer = Answer(position, density, edges)
    _check_possible(answer)
    if svg:
        svg.write_text(answer.picture(), encoding="utf-8")
    if as_json:
        say_json(answer_fields(answer, asked) | {"doubtful": loaded.doubtful})
    else:
        show_answer(answer, asked)


def _untouched(layout: Layout) -> Position:
    notice(
        f"This is a layout of {counted(len(layout.mines), 'mine')}, not a game in progress, so "
        "here it is before the first click. To play it, run 'minescope' and paste it or drop it "
        "on the page."
    )
    return Game.from_layout(layout).position


def _cell(text: str, position: Position) -> Cell:
    if numbers := re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text):
        row, col = map(int, numbers.groups())
        if 1 <= row <= position.height and 1 <= col <= position.width:
            return row - 1, col - 1
    raise BadParameter(
        f"give ROW,COL, from 1,1 at the top left to {position.height},{position.width}.",
        param_hint="--why",
    )


def _check_total(position: Position, density: float | None, edges: OpenEdges) -> None:
    if edges and (position.mines is not None or density is None):
        raise BadParameter(
            "part of a board has no mine total, so give --density and no total.",
            param_hint="--open-edges",
        )
    if density is None and position.mines is None:
        raise total_wanted(position, with_density=True)


def _check_possible(answer: Answer) -> None:
    try:
        _ = answer.analysis
    except Contradiction as error:
        diagnosis = answer.diagnosis
        advice = " To solve it without flags, add --ignore-flags." if diagnosis.flags else ""
        raise Contradiction(diagnosis.text + advice) from error
