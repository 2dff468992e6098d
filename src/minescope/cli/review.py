"""`minescope review`."""

from collections.abc import Iterator
from typing import Annotated

from typer import Argument

from minescope.board.words import cell_name, counted, percent
from minescope.cli.options import AsJson
from minescope.cli.output import say, say_json
from minescope.cli.source import read_bytes
from minescope.coach import review as coach
from minescope.coach.review_report import summary, to_json


def review(
    file: Annotated[
        str,
        Argument(metavar="FILE", help="A minescope record, or an AVF, RMV, EVF or RAWVF replay."),
    ],
    as_json: AsJson = False,
) -> None:
    """Judge each move of a recorded game: mistakes against luck."""
    from minescope.formats.read import read_game

    game = coach.review(read_game(read_bytes(file)))
    if as_json:
        say_json(to_json(game))
        return
    say(summary(game))
    say(", ".join(_figures(game)))
    for number, move in enumerate(game.moves, 1):
        if move.judgement.verdict not in ("free", "proven"):
            say(f"\n{_move_text(number, move)}")


def _figures(game: coach.Review) -> Iterator[str]:
    width, height, mines = game.level
    yield f"{width}×{height} with {counted(mines, 'mine')}"
    yield f"{game.seconds:.2f} s"
    yield f"3BV {game.bbbv}" if game.status == "won" else f"3BV {game.bbbv_solved} of {game.bbbv}"
    if game.bbbv_per_second is not None:
        yield f"{game.bbbv_per_second:.2f} 3BV/s"
    if game.efficiency is not None:
        yield f"efficiency {game.efficiency:.0%}"
    if game.accuracy is not None:
        yield f"accuracy {percent(game.accuracy, 1)}"


def _move_text(number: int, move: coach.ReviewedMove) -> str:
    verdict, _, text, better = move.judgement
    what = f"{move.action} {cell_name(move.row, move.col)}"
    lines = [f"Move {number} at {move.seconds:.2f} s, {what}: {verdict}", text]
    if better:
        lines.append(f"Instead, {cell_name(better.row, better.col)}: {better.reason}")
    return "\n".join(lines).replace("\n", "\n  ")
