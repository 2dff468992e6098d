"""`minescope review`."""

from dataclasses import replace
from typing import Annotated

from typer import Argument

from minescope.board.edges import CLOSED
from minescope.board.record import Record
from minescope.board.words import cell_name
from minescope.cli.options import AsJson
from minescope.cli.output import say, say_json
from minescope.cli.source import read_bytes
from minescope.coach import review as coach
from minescope.coach.review_report import measures, review_fields, summary
from minescope.coach.review_verdict import VERDICT_NAMES
from minescope.solver.analysis import analysis_of
from minescope.solver.budget import FULL


def review(
    file: Annotated[
        str,
        Argument(metavar="FILE", help="A minescope record, or an AVF, RMV, EVF or RAWVF replay."),
    ],
    as_json: AsJson = False,
) -> None:
    """Judge each move of a recorded game: mistakes against luck."""
    from minescope.formats.read import read_game

    record = read_game(read_bytes(file))
    game = coach.review(record)
    if as_json:
        say_json(review_fields(game))
        return
    say(f"{summary(game)}\n")
    for name, figure in measures(game).items():
        say(f"{name:18}{figure}")
    for number, move in enumerate(game.moves, 1):
        if move.judgement.verdict not in ("free", "proven"):
            say(f"\n{_move_text(number, move)}")
    if game.loss:
        _show_last_move(record, game.moves[-1])


def _move_text(number: int, move: coach.ReviewedMove) -> str:
    verdict, _, text, better = move.judgement
    what = f"{move.action} {cell_name(move.row, move.col)}"
    lines = [f"Move {number} at {move.seconds:.2f} s, {what}: {VERDICT_NAMES[verdict]}", text]
    if better:
        lines.append(f"Instead, {cell_name(better.row, better.col)}: {better.reason}")
    return "\n  ".join(lines)


def _show_last_move(record: Record, move: coach.ReviewedMove) -> None:
    from minescope.cli.grid import show_odds

    before = replace(record, moves=record.moves[: move.step]).replay().position
    say("\nThe board before the last move, without its flags:\n")
    show_odds(analysis_of(before.without_flags(), CLOSED, FULL), (move.row, move.col), "last move")
