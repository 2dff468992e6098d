"""`minescope bench`."""

from collections.abc import Iterable
from itertools import count, islice
from typing import Annotated, Final, TextIO

from typer import Exit, FileText, Option

from minescope.bench.batch import Deal, Match
from minescope.bench.boards import board_lines
from minescope.bench.score import Score
from minescope.board.deal import MAX_SEED, check_deal
from minescope.board.errors import UnreadableBoard
from minescope.board.level import parse_level
from minescope.board.words import counted
from minescope.cli.bench_report import score_fields, score_text
from minescope.cli.failure import INTERRUPTED
from minescope.cli.options import AsJson, LevelName, PlayerName, StartRule, check_player
from minescope.cli.output import notice, say, say_json

DEFAULT_GAMES: Final = 1000
MAX_JOBS: Final = 1024


def bench(
    level: LevelName = "expert",
    player: PlayerName = "best",
    against: Annotated[
        str | None, Option(metavar="PLAYER", help="Compare with this player on the same boards.")
    ] = None,
    start: StartRule = "classic",
    games: Annotated[
        int | None,
        Option(
            metavar="N",
            min=1,
            max=10**9,
            show_default="1000, or all of --boards",
            help="How many games.",
        ),
    ] = None,
    seed: Annotated[
        int,
        Option(
            metavar="S", min=0, max=MAX_SEED, help="The first game's seed; each later game adds 1."
        ),
    ] = 0,
    jobs: Annotated[
        int | None,
        Option(
            metavar="J", min=1, max=MAX_JOBS, show_default="all cores", help="Worker processes."
        ),
    ] = None,
    boards: Annotated[
        FileText | None,
        Option(
            metavar="FILE",
            encoding="utf-8-sig",
            errors="replace",
            help="Play the boards that 'generate --json' wrote, in place of --level.",
        ),
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure a player's win rate over many games."""
    from minescope.bench.run import play_run
    from minescope.bench.workers import cluster_workers, local_workers, usable_cores
    from minescope.cli.bench_progress import follow

    match = Match((player,) if against is None else (player, against), parse_level(level), start)
    for name in match.players:
        check_player(name)
    deals: Iterable[Deal]
    if boards is None:
        games = games or DEFAULT_GAMES
        check_deal(match.level, seed + games - 1, start)
        deals = map(Deal, range(seed, seed + games))
    else:
        games = _boards_to_play(boards, games)
        deals = islice(map(Deal, count(seed), board_lines(boards)), games)

    dealt, scores = boards is None, [Score() for _ in match.players]
    jobs = min(jobs or usable_cores(), games or MAX_JOBS)
    with cluster_workers(scheduler) if scheduler else local_workers(jobs) as workers:
        try:
            interrupted = follow(play_run(match, deals, workers, scores), scores, games, seed)
        except Exception:
            if scores[0].games:
                notice(f"Played before the error: {score_text(match, scores, seed, dealt)}\n")
            raise

    if scores[0].games and as_json:
        say_json(score_fields(match, scores, seed, dealt) | {"interrupted": interrupted})
    elif scores[0].games:
        say(score_text(match, scores, seed, dealt))
    elif not interrupted:
        raise UnreadableBoard("There are no boards to play. 'generate --json' writes some.")
    if interrupted:
        notice(f"Interrupted after {counted(scores[0].games, 'game')}.")
        raise Exit(INTERRUPTED)


def _boards_to_play(boards: TextIO, wanted: int | None) -> int | None:
    """A pipe can be read only once, so its boards are not counted."""
    if not boards.seekable():
        return wanted
    present = sum(1 for _ in islice(board_lines(boards), wanted))
    boards.seek(0)
    if wanted and 0 < present < wanted:
        notice(f"The file ends after board {present:,}, so fewer games are played than asked.")
    return present
