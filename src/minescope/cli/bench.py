"""`minescope bench`, and its result as text and as JSON."""

from collections.abc import Iterable
from itertools import count, islice
from typing import Final, TextIO, get_args

from click import BadParameter, Choice, File, command, option

from minescope.bench import BenchError
from minescope.bench.batch import Deal, Match
from minescope.bench.bots import Entrant
from minescope.bench.score import Score, paired_difference, win_rate, won_alone
from minescope.board.errors import UnreadableBoard
from minescope.board.layout import MAX_SEED, Start, check_deal
from minescope.board.level import parse_level
from minescope.board.words import counted, percent
from minescope.cli import options
from minescope.cli.bench_progress import follow
from minescope.cli.bench_regret import regret_fields, regret_text
from minescope.cli.output import SIGNALLED, error_fields, notice, report, say, say_json
from minescope.formats.board_lines import board_lines
from minescope.players.effort import Effort
from minescope.players.registry import NAMES

DEFAULT_GAMES: Final = 1000
MAX_JOBS: Final = 1024


@command()
@options.level
@options.player
@option(
    "--against",
    metavar="PLAYER",
    callback=options.checked_player,
    help="Compare with this player, at normal effort, on the same boards.",
)
@option(
    "--effort",
    type=Choice(get_args(Effort)),
    default="normal",
    help="How long --player thinks about a guess, if it is best or efficient.",
)
@options.start
@option(
    "--games",
    type=options.whole(1, 10**9),
    metavar="N",
    help="1,000 by default, or all of --boards.",
)
@option(
    "--seed",
    type=options.whole(0, MAX_SEED),
    default=0,
    metavar="S",
    help="The first game's seed; each later game adds 1.",
)
@option(
    "--jobs",
    type=options.whole(1, MAX_JOBS),
    metavar="J",
    help="Worker processes; all cores by default.",
)
@option(
    "--boards",
    type=File(encoding="utf-8-sig", errors="replace"),
    metavar="FILE",
    help="Play the boards that 'generate --json' wrote, in place of --level.",
)
@option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
@option("--regret", is_flag=True, help="Show where --player lost its chance of winning.")
@option("--move-time", type=float, metavar="SECONDS", help="Stop when a bot takes longer to reply.")
@options.as_json
def bench(
    level: str,
    player: str,
    against: str | None,
    effort: Effort,
    start: Start,
    games: int | None,
    seed: int,
    jobs: int | None,
    boards: TextIO | None,
    scheduler: str | None,
    regret: bool,
    move_time: float | None,
    as_json: bool,
) -> int:
    """Measure a player's win rate over many games."""
    from minescope.bench.run import play_run
    from minescope.bench.workers import cluster_workers, local_workers, usable_cores

    if move_time is not None and not move_time > 0:
        raise BadParameter("give a number of seconds above 0.", param_hint="--move-time")
    players = (player,) if against is None else (player, against)
    match = Match(players, parse_level(level), start, move_time, regret, effort)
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
        return report(fault, as_json=False)
    return SIGNALLED + stopped_by if stopped_by else 0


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
    cost = f"{score.cpu_ms_per_game:.2f} ms {time} a game"
    if score.guesses or entrant.name in NAMES:  # A bot need not say which moves are guesses.
        cost = f"{score.guesses_per_game:.2f} guesses and {cost}"
    lines = [f"{entrant.title} won {score.wins:,}: {rate} (95% interval {low} to {high})", cost]
    if score.efficiency:
        lines.append(f"{score.efficiency:.1%} click efficiency in the games won")
    return "\n".join(lines)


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
