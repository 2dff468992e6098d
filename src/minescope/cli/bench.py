"""`minescope bench`, and its result as text and as JSON."""

from collections.abc import Iterable
from itertools import count, islice
from typing import Annotated, Final, TextIO

from typer import BadParameter, Exit, FileText, Option

from minescope.bench import BenchError
from minescope.bench.batch import Deal, Match
from minescope.bench.bots import Entrant
from minescope.bench.score import Score, paired_difference, win_rate, won_alone
from minescope.board.errors import UnreadableBoard
from minescope.board.layout import MAX_SEED, check_deal
from minescope.board.level import parse_level
from minescope.board.words import counted, percent
from minescope.cli.bench_regret import regret_fields, regret_text
from minescope.cli.options import AsJson, LevelName, PlayerName, StartRule, check_player
from minescope.cli.output import error_fields, notice, report, say, say_json
from minescope.formats.board_lines import board_lines
from minescope.players.effort import Effort

DEFAULT_GAMES: Final = 1000
MAX_JOBS: Final = 1024
SIGNALLED: Final = 128  # Plus the number of the signal: the exit status, as a shell gives it.


def bench(
    level: LevelName = "expert",
    player: PlayerName = "best",
    against: Annotated[
        str | None, Option(metavar="PLAYER", help="Compare with this player on the same boards.")
    ] = None,
    effort: Annotated[
        Effort, Option(help="How long best and efficient think about a guess.")
    ] = "normal",
    against_effort: Annotated[
        Effort | None, Option(show_default="as --effort", help="Another effort for --against.")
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
    regret: Annotated[
        bool, Option("--regret", help="Judge each move, and show where the winning chance went.")
    ] = False,
    move_time: Annotated[
        float | None,
        Option(metavar="SECONDS", help="Stop the run when a bot takes longer over a move."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure a player's win rate over many games."""
    from minescope.bench.run import play_run
    from minescope.bench.workers import cluster_workers, local_workers, usable_cores
    from minescope.cli.bench_progress import follow

    if move_time is not None and not move_time > 0:
        raise BadParameter("give a number of seconds above 0.", param_hint="--move-time")
    if against_effort and against is None:
        raise BadParameter("name a player with --against too.", param_hint="--against-effort")
    players = (player,) if against is None else (player, against)
    match = Match(
        players, parse_level(level), start, move_time, regret, (effort, against_effort or effort)
    )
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
    workplace = (
        cluster_workers(scheduler, match.run) if scheduler else local_workers(jobs, match.run)
    )
    stopped_by, fault = None, None
    try:
        with workplace as workers:
            stopped_by = follow(play_run(match, deals, workers, scores), scores, games, seed)
    except BenchError as error:
        if not scores[0].games:
            raise
        fault = error
    except Exception:
        if scores[0].games:
            notice(f"Played before the error: {_score_text(match, scores, seed, dealt)}\n")
        raise

    interrupted = bool(stopped_by or fault)
    if scores[0].games and as_json:
        ending = {"interrupted": interrupted, **(error_fields(fault) if fault else {})}
        say_json(_score_fields(match, scores, seed, dealt) | ending)
    elif scores[0].games:
        say(_score_text(match, scores, seed, dealt))
    elif not interrupted:
        raise UnreadableBoard("There are no boards to play. 'generate --json' writes some.")
    if interrupted:
        notice(f"Interrupted after {counted(scores[0].games, 'game')}.")
    if fault:
        raise Exit(report(fault, as_json=False))
    if stopped_by:
        raise Exit(SIGNALLED + stopped_by)


def _boards_to_play(boards: TextIO, wanted: int | None) -> int | None:
    """A pipe can be read only once, so its boards are not counted."""
    if not boards.seekable():
        return wanted
    present = sum(1 for _ in islice(board_lines(boards), wanted))
    boards.seek(0)
    if wanted and 0 < present < wanted:
        notice(f"The file ends after board {present:,}, so fewer games are played than asked.")
    return present


def _score_fields(match: Match, scores: list[Score], seed: int, dealt: bool) -> dict[str, object]:
    fields = {
        "level": str(match.level) if dealt else None,
        "start": match.start,
        "seed": seed,
        **_player_fields(match.entrants[0], scores[0]),
    }
    if len(scores) > 1:
        ours, theirs = scores
        lead = paired_difference(won_alone(ours, theirs), won_alone(theirs, ours), ours.games)
        fields["against"] = _player_fields(match.entrants[1], theirs)
        fields["difference"] = lead.value
        fields["difference_interval"] = [lead.low, lead.high]
    if regret := scores[0].regret:
        fields["regret"] = regret_fields(regret, scores[0].games, match.start)
    return fields


def _score_text(match: Match, scores: list[Score], seed: int, dealt: bool) -> str:
    games = scores[0].games
    boards = f"of {match.level}, {match.start} start" if dealt else "on the boards given"
    paragraphs = [
        f"{counted(games, 'game')} {boards}, seeds {seed} to {seed + games - 1}",
        *map(_player_text, match.entrants, scores),
    ]
    if len(scores) > 1:
        paragraphs.append(_comparison([entrant.title for entrant in match.entrants], scores))
    if regret := scores[0].regret:
        paragraphs.append(regret_text(match.entrants[0].title, regret, games, match.start))
    return "\n\n".join(paragraphs)


def _player_fields(entrant: Entrant, score: Score) -> dict[str, object]:
    rate = win_rate(score.wins, score.games)
    return {
        "player": entrant.name,
        "effort": entrant.effort,
        "games": score.games,
        "wins": score.wins,
        "win_rate": rate.value,
        "interval": [rate.low, rate.high],
        "guesses_per_game": score.guesses_per_game,
        "cpu_ms_per_game": score.cpu_ms_per_game,
        "efficiency": score.efficiency,
        "won": list(score.won),
    }


def _player_text(entrant: Entrant, score: Score) -> str:
    time = "by the clock" if entrant.is_program else "of CPU"
    rate, low, high = (percent(share, 2) for share in win_rate(score.wins, score.games))
    return (
        f"{entrant.title} won {score.wins:,}: {rate} (95% interval {low} to {high})\n"
        f"{score.guesses_per_game:.2f} guesses and {score.cpu_ms_per_game:.2f} ms {time} a game"
        + (
            f"\n{score.efficiency:.1%} click efficiency in the games won"
            if score.efficiency
            else ""
        )
    )


def _comparison(names: list[str], scores: list[Score]) -> str:
    (player, rival), (ours, theirs) = names, scores
    ahead, behind = won_alone(ours, theirs), won_alone(theirs, ours)
    lead, low, high = (100 * share for share in paired_difference(ahead, behind, ours.games))
    verdict = (
        "These games do not tell them apart."
        if low <= 0 <= high
        else f"{player if lead > 0 else rival} is stronger."
    )
    return (
        f"Paired difference: {lead:+.2f} points (95% interval {low:+.2f} to {high:+.2f})\n"
        f"{player} alone won {ahead:,}, and {rival} alone {behind:,}. {verdict}"
    )
