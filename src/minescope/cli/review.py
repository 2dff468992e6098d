"""`minescope review`."""

import os
from collections.abc import Iterator
from dataclasses import replace

from click import UsageError, argument, command, option

from minescope.board.edges import CLOSED
from minescope.board.record import Record
from minescope.board.words import cell_name
from minescope.cli import options
from minescope.cli.grid import show_odds
from minescope.cli.output import say, say_json
from minescope.cli.progress import working
from minescope.cli.source import read_bytes
from minescope.coach import review as coach
from minescope.coach.costs import longest_pauses, unused_flags, wasted_clicks
from minescope.coach.judge import VERDICT_NAMES
from minescope.coach.measures_report import clicks_summary, figures
from minescope.coach.review_report import measures, move_text, review_fields, summary
from minescope.coach.story import closing_sentence, story_of
from minescope.formats.read import read_games
from minescope.solver.analysis import analysis_of
from minescope.solver.budget import FULL


@command()
@argument("paths", nargs=-1, required=True, metavar="PATH...")
@options.as_json
@option("--csv", "as_csv", is_flag=True, help="Print a table, with a row a game.")
@option(
    "--measures",
    "every_measure",
    is_flag=True,
    help="Explain every measure, and where the time and clicks went.",
)
def review(paths: tuple[str, ...], as_json: bool, as_csv: bool, every_measure: bool) -> int:
    """Judge each move of recorded games: mistakes against luck.

    Each PATH is a record, a replay (AVF, RMV, EVF, EVFS, MVF or RAWVF), or a folder of them.
    """
    if as_json and as_csv:
        raise UsageError("Give --json or --csv, not both.")
    file = paths[0]
    if as_csv or paths[1:] or os.path.isdir(file):
        from minescope.cli.review_many import review_many

        if every_measure and not (as_json or as_csv):
            raise UsageError("--measures is for one file. For many, use --csv or --json.")
        all_read = review_many(paths, "json" if as_json else "csv" if as_csv else "text")
        return 0 if all_read else 2
    _review_file(file, as_json, every_measure)
    return 0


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
            _say_review(record, game, every_measure)


def _say_review(record: Record, game: coach.Review, every_measure: bool) -> None:
    say(f"{summary(game)}\n{closing_sentence(game, story_of(game))}\n")
    shown = measures(game)
    if every_measure:
        # A name's line breaks must not pass for lines of ours.
        for each in figures(game.measures, game.history.has_pointer):
            shown[each.name] = f"{' '.join(each.text.split())}\n  {each.explanation}"
    for name, figure in shown.items():
        say(f"{name:18}{figure}")
    if every_measure:
        say("\n".join(_time_and_clicks(game)))
    for number, move in enumerate(game.moves, 1):
        if move.judgement.verdict not in ("free", "proven"):
            say(f"\n{_entry(game, number, move)}")
    if game.loss:
        _show_last_move(record, game.moves[-1])


def _time_and_clicks(game: coach.Review) -> Iterator[str]:
    history = game.history
    if pauses := longest_pauses(history, FULL):
        yield "\nThe longest pauses:"
    for pause in pauses:
        yield f"  {pause.seconds:.2f} s, from {pause.at:.2f} s: {pause.text}"
    yield f"\n{clicks_summary(history, game.measures)}"
    for click in wasted_clicks(history):
        where = f" on {cell_name(*click['cell'])}" if click["cell"] else ""
        yield f"  At {click['at']:.2f} s, a {click['button']} click{where}: {click['text']}"
    for flag in unused_flags(history):
        yield f"  At {flag.at:.2f} s, a flag on {cell_name(*flag.cell)}: No chord used it."


def _entry(game: coach.Review, number: int, move: coach.ReviewedMove) -> str:
    verdict, better = move.judgement.verdict, move.judgement.alternative
    text = move_text(game, move)
    what = f"{move.action} {cell_name(move.row, move.col)}"
    lines = [f"Move {number} at {move.seconds:.2f} s, {what}: {VERDICT_NAMES[verdict]}", text]
    if better:
        lines.append(f"Instead, {cell_name(better.row, better.col)}: {better.reason}")
    return "\n  ".join(lines)


def _show_last_move(record: Record, move: coach.ReviewedMove) -> None:
    before = replace(record, moves=record.moves[: move.step]).replay().position
    say("\nThe board before the last move, without its flags:\n")
    show_odds(analysis_of(before.without_flags(), CLOSED, FULL), (move.row, move.col), "last move")
