"""`minescope convert`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import BadParameter, Option, echo

from minescope.board.layout import Layout
from minescope.board.position import Position
from minescope.cli.options import Left, Mines
from minescope.cli.source import BoardSource, Loaded, load_board, total_wanted

Format = Literal["mine", "jsminesweeper", "share", "mbf"]


def convert(
    source: BoardSource,
    to: Annotated[
        Format, Option(help="A .mine file, a link of either kind, or (for a layout) an MBF file.")
    ] = "mine",
    output: Annotated[
        Path | None, Option(metavar="FILE", help="Write here, not to standard output.")
    ] = None,
    mines: Mines = None,
    left: Left = None,
) -> None:
    """Write a board in another format."""
    content = _written(load_board(source, mines, left), to)
    if output:
        output.write_bytes(content)
    else:
        echo(content, nl=False)


def _written(loaded: Loaded, to: Format) -> bytes:
    from minescope.formats.links import jsminesweeper_link, share_link
    from minescope.formats.mbf import write_mbf

    match loaded.board, to:
        case Layout() as layout, "mbf":
            return write_mbf(layout)
        case Position(mines=None) as position, "share" if loaded.density or loaded.open_edges:
            return f"{share_link(position, loaded.density, loaded.open_edges)}\n".encode()
        case Position(), "mbf":
            raise BadParameter("MBF holds a layout, but this position hides its mines.")
        case Position(), _ if loaded.open_edges:
            raise BadParameter("only --to share, with no mine total, can hold open edges.")
        case Position(mines=None) as position, _:
            raise total_wanted(position, with_density=False)
        case Position() as position, "share":
            return f"{share_link(position)}\n".encode()
        case Position() as position, "jsminesweeper":
            return f"{jsminesweeper_link(position)}\n".encode()
        case Position() as position, _:
            return str(position).encode()
    raise BadParameter("this is a layout, which only --to mbf can hold.")
