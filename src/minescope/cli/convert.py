"""`minescope convert`."""

from dataclasses import replace
from pathlib import Path

from click import Choice, UsageError, argument, command, echo, option

from minescope.board.question import Question
from minescope.board.record import Record
from minescope.board.words import counted
from minescope.cli import options
from minescope.cli.progress import working
from minescope.cli.source import check_output, load_board, read_bytes, total_wanted


@command()
@argument("source")
@option(
    "--to",
    type=Choice(["mine", "jsminesweeper", "share", "mbf", "rawvf"]),
    default="mine",
    help="A .mine file, a link of either kind, MBF for a layout, or RAWVF for a game.",
)
@option("--output", type=Path, metavar="FILE", help="Write here, not to standard output.")
@options.mines
@options.left
@options.reading
@option("--game", type=options.whole(1), metavar="N", help="With --to rawvf, which game of a set.")
def convert(
    source: str,
    to: str,
    output: Path | None,
    mines: int | None,
    left: int | None,
    reading: int | None,
    game: int | None,
) -> None:
    """Write a board or a game in another format.

    SOURCE is whatever solve or review reads: a file, a link, or - for standard input.
    """
    check_output(output, source, "--output")
    if game and to != "rawvf":
        raise UsageError("--game goes only with --to rawvf.")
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
        raise UsageError(
            f"The file holds {counted(len(games), 'game')}. Choose with --game N, counting from 1."
        )
    return write_rawvf(games[(number or 1) - 1]).encode()


def _written(board: Question | Record, to: str) -> bytes:
    from minescope.formats.links import jsminesweeper_link
    from minescope.formats.mbf import write_mbf
    from minescope.formats.share import mine_file, share_link

    if isinstance(board, Record):
        if to != "mbf" or (layout := board.replay().layout) is None:
            raise UsageError("This is a layout, which only --to mbf can hold.")
        return write_mbf(layout)
    if to == "mbf":
        raise UsageError("MBF holds a layout, but this position hides its mines.")
    is_part = board.density or board.open_edges
    if is_part and to == "jsminesweeper":
        raise UsageError("A JSMinesweeper link cannot hold a density or open edges.")
    if board.position.mines is None and not is_part:
        raise total_wanted(board, with_density=False)
    if to == "mine":
        # Other programs read this file, and the total is the same wherever it came from.
        return mine_file(replace(board, from_counter=False)).encode()
    return f"{share_link(board) if to == 'share' else jsminesweeper_link(board)}\n".encode()
