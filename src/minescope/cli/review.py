"""`minescope review`."""

import os
from dataclasses import replace
from typing import Annotated

from typer import Argument, BadParameter, Exit, Option

from minescope.board.edges import CLOSED
from minescope.board.record import Record
from minescope.board.words import cell_name
from minescope.cli.measures import say_measures
from minescope.cli.options import AsJson
from minescope.cli.output import say, say_json
from minescope.cli.progress import working
from minescope.cli.source import read_bytes
from minescope.coach import review as coach
from minescope.coach.judge import VERDICT_NAMES
from minescope.coach.review_report import measures, move_text, review_fields, summary
from minescope.coach.story import closing_sentence, story_of
from minescope.formats.read import read_games
from minescope.solver.analysis import analysis_of
from minescope.solver.budget import FULL


def review(
    paths: Annotated[
        list[str],
        Argument(
            metavar="PATH...",
            help="Records, replays (AVF, RMV, EVF, EVFS, MVF or RAWVF), or folders of them.",
        ),
    ],
    as_json: AsJson = False,
    as_csv: Annotated[bool, Option("--csv", help="Print a table, with a row a game.")] = False,
    every_measure: Annotated[
        bool, Option("--measures", help="Add every measure, and where the time and clicks went.")
    ] = False,
) -> None:
    """Judge each move of recorded games: mistakes against luck."""
    if as_json and as_csv:
        raise BadParameter("give --json or --csv, not both.")
    file = paths[0]
    if as_csv or paths[1:] or os.path.isdir(file):
        from minescope.cli.review_many import review_many

        if every_measure and not (as_json or as_csv):
            raise BadParameter("--measures is for one file. For many, use --csv or --json.")
        all_read = review_many(paths, "json" if as_json else "csv" if as_csv else "text")
        raise Exit(0 if all_read else 2)
    _review_file(file, as_json, every_measure)


def _review_file(file: str, as_json: bool, every_measure: bool) -> None:
    how_far = ""

    def note(step: int, steps: int) -> None:
        nonlocal how_far
        how_far = f"click {step + 1:,} of {steps:,}"

    with working("Reviewing", lambda: how_far):
        records = read_games(read_bytes(file))
        for number, record in enumerate(records, 1):
            game = coach.review(record, on_move=note)
            if as_json:
                place = {"file": file, "game": number} if records[1:] else {}
                say_json(place | review_fields(game))
                continue
            if records[1:]:
                say("\n" * (number > 1) + f"Game {number} of {len(records)}")
            _say_review(record, game)
            if every_measure:
                say_measures(game.history, game.measures)


def _say_review(record: Record, game: coach.Review) -> None:
    say(f"{summary(game)}\n{closing_sentence(game, story_of(game))}\n")
    for name, figure in measures(game).items():
        say(f"{name:18}{figure}")
    for number, move in enumerate(game.moves, 1):
        if move.judgement.verdict not in ("free", "proven"):
            say(f"\n{_entry(game, number, move)}")
    if game.loss:
        _show_last_move(record, game.moves[-1])


def _entry(game: coach.Review, number: int, move: coach.ReviewedMove) -> str:
    verdict, better = move.judgement.verdict, move.judgement.alternative
    text = move_text(game, move)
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
