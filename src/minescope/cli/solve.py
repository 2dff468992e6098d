"""`minescope solve`."""

import re
from dataclasses import replace
from pathlib import Path

from click import BadParameter, UsageError, argument, command, option

from minescope.board.edges import CLOSED, OpenEdges, in_order, parse_edges
from minescope.board.errors import Contradiction
from minescope.board.grid import Cell
from minescope.board.position import Position
from minescope.board.question import Question
from minescope.board.record import Record
from minescope.board.words import counted
from minescope.cli import options
from minescope.cli.answer import answer_fields, show_answer
from minescope.cli.output import notice, say_json
from minescope.cli.progress import working
from minescope.cli.source import check_output, load_board, total_wanted
from minescope.coach.answer import Answer
from minescope.proofs.describe import loss_text


@command()
@argument("source", metavar="BOARD")
@options.mines
@options.left
@option("--density", type=float, metavar="P", help="With no total: the share of mines, as in 0.2.")
@option(
    "--open-edges",
    metavar="SIDES",
    help="The board goes on past these: top, bottom, left, right. Or none.",
)
@option("--ignore-flags", is_flag=True, help="Treat flagged cells as covered.")
@option("--why", metavar="ROW,COL", help="Explain this cell, counting from 1.")
@option("--svg", type=Path, metavar="FILE", help="Also draw the analysed board to this file.")
@options.reading
@options.as_json
@working("Solving")
def solve(
    source: str,
    mines: int | None,
    left: int | None,
    density: float | None,
    open_edges: str | None,
    ignore_flags: bool,
    why: str | None,
    svg: Path | None,
    reading: int | None,
    as_json: bool,
) -> None:
    """Show each cell's chance of a mine, and the best move.

    BOARD is a file (typed text, a screenshot or another program's), a link, or - to paste one.
    """
    if density is not None and (mines is not None or left is not None):
        raise UsageError("Give a mine total or --density, not both.")
    check_output(svg, source, "--svg")
    edges = _edges(open_edges)
    loaded = load_board(source, mines, left, reading, edges, use_counter=density is None)
    question = _begun(loaded.board) if isinstance(loaded.board, Record) else loaded.board
    if picture := loaded.picture:
        from minescope.cli.picture import check_solvable

        check_solvable(picture, question)
    question = _with_options(question, density, edges, ignore_flags)
    asked = None if why is None else _cell(why, question.position)
    answer = Answer(question)
    _check_possible(answer)
    if picture and picture.ending == "lost":
        notice(loss_text(picture.exploded, answer.analysis))
    if svg:
        svg.write_text(answer.picture(), encoding="utf-8")
    if as_json:
        say_json(
            answer_fields(answer, asked)
            | {"doubtful": picture.doubtful if picture else (), "skipped": loaded.skipped}
        )
    else:
        show_answer(answer, asked)
    if question.position.mines is None and edges is None and not (question.open_edges or picture):
        notice(
            "A board with no total is usually part of a larger one, but its edges were taken as "
            "walls. If it goes on, name those sides, as in --open-edges right,bottom."
        )


def _edges(text: str | None) -> OpenEdges | None:
    """None leaves them as the board has them."""
    if not text:
        return None
    return CLOSED if text.strip().lower() == "none" else parse_edges(text)


def _begun(record: Record) -> Question:
    when = "after" if record.moves else "before"
    notice(
        f"This is a layout of {counted(record.level.mines, 'mine')}, not a game in progress, so "
        f"here it is {when} the first click. To play it, run 'minescope' and paste it or drop it "
        "on the page."
    )
    return Question(record.replay().position)


def _with_options(
    question: Question, density: float | None, edges: OpenEdges | None, ignore_flags: bool
) -> Question:
    """An option takes the place of what came with the board."""
    position = question.position
    density = question.density if density is None else density
    if edges and (position.mines is not None or density is None):
        raise BadParameter(
            "part of a board has no mine total, so give --density and no total.",
            param_hint="--open-edges",
        )
    if density is None and position.mines is None:
        raise total_wanted(question, with_density=True)
    if density is not None and position.mines is not None:
        notice(f"The density takes the place of the board's mine total, {position.mines}.")
        position = replace(position, mines=None)
    return Question(
        position,
        density,
        question.open_edges if edges is None else edges,
        question.ignore_flags or ignore_flags,
        question.from_counter and position.mines is not None,
    )


def _cell(text: str, position: Position) -> Cell:
    if numbers := re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text):
        row, col = map(int, numbers.groups())
        if 1 <= row <= position.height and 1 <= col <= position.width:
            return row - 1, col - 1
    raise BadParameter(
        f"give ROW,COL, from 1,1 at the top left to {position.height},{position.width}.",
        param_hint="--why",
    )


def _check_possible(answer: Answer) -> None:
    try:
        _ = answer.analysis
    except Contradiction as error:
        diagnosis, advice = answer.diagnosis, ""
        if diagnosis.edges:
            sides = ",".join(in_order(answer.question.open_edges | diagnosis.edges))
            total = "" if answer.position.mines is None else ", with --density P and no total"
            advice = f" For part of a board, give --open-edges {sides}{total}."
        if diagnosis.flags:
            advice += " To solve it without flags, add --ignore-flags."
        raise Contradiction(diagnosis.text + advice) from error
