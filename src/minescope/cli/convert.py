"""`minescope convert`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import BadParameter, Option, echo

from minescope.board.question import Question
from minescope.board.record import Record
from minescope.board.words import counted
from minescope.cli.options import Left, Mines, ReadingNumber
from minescope.cli.progress import working
from minescope.cli.source import BoardSource, check_output, load_board, read_bytes, total_wanted

Format = Literal["mine", "jsminesweeper", "share", "mbf", "rawvf"]


def convert(
    source: BoardSource,
    to: Annotated[
        Format,
        Option(help="A .mine file, a link of either kind, MBF for a layout, or RAWVF for a game."),
    ] = "mine",
    output: Annotated[
        Path | None, Option(metavar="FILE", help="Write here, not to standard output.")
    ] = None,
    mines: Mines = None,
    left: Left = None,
    reading: ReadingNumber = None,
    game: Annotated[
        int | None,
        Option(metavar="N", min=1, help="With --to rawvf, which game of a set, counting from 1."),
    ] = None,
) -> None:
    """Write a board or a game in another format."""
    check_output(output, source, "--output")
    if game and to != "rawvf":
        raise BadParameter("it goes only with --to rawvf.", param_hint="--game")
    with working("Converting"):
        if to == "rawvf":
            content = _replay(source, game)
        else:
            content = _written(load_board(source, mines, left, reading).board, to)
    if output:
        output.write_bytes(content)
    else:
        echo(content, nl=False)


def _replay(source: str, number: int | None) -> bytes:
    from minescope.formats.read import read_games
    from minescope.formats.replays.write_rawvf import write_rawvf

    games = read_games(read_bytes(source))
    if (number is None and len(games) > 1) or (number or 1) > len(games):
        raise BadParameter(
            f"the file holds {counted(len(games), 'game')}. Choose with --game N, counting from 1."
        )
    return write_rawvf(games[(number or 1) - 1]).encode()


def _written(board: Question | Record, to: Format) -> bytes:
    from minescope.formats.links import jsminesweeper_link
    from minescope.formats.mbf import write_mbf
    from minescope.formats.share import mine_file, share_link

    if isinstance(board, Record):
        if to != "mbf" or (layout := board.replay().layout) is None:
            raise BadParameter("this is a layout, which only --to mbf can hold.")
        return write_mbf(layout)
    if to == "mbf":
        raise BadParameter("MBF holds a layout, but this position hides its mines.")
    is_part = board.density or board.open_edges
    if is_part and to == "jsminesweeper":
        raise BadParameter("a JSMinesweeper link cannot hold a density or open edges.")
    if board.position.mines is None and not is_part:
        raise total_wanted(board, with_density=False)
    if to == "mine":
        return mine_file(board).encode()
    return f"{share_link(board) if to == 'share' else jsminesweeper_link(board)}\n".encode()
