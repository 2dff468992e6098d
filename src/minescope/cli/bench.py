"""`minescope bench`, and its result as text and as JSON."""

from collections.abc import Iterable
from itertools import count, islice
from typing import Annotated, Final, TextIO

from typer import Exit, FileText, Option

from minescope.bench.batch import Deal, Match
from minescope.bench.score import Score, paired_difference, win_rate, won_alone
from minescope.board.errors import UnreadableBoard
from minescope.board.layout import MAX_SEED, check_deal
from minescope.board.level import parse_level
from minescope.board.words import counted, percent
from minescope.cli.options import AsJson, LevelName, PlayerName, StartRule, check_player
from minescope.cli.output import INTERRUPTED, notice, say, say_json
from minescope.formats.board_lines import board_lines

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
                notice(f"Played before the error: {_score_text(match, scores, seed, dealt)}\n")
            raise

    if scores[0].games and as_json:
        say_json(_score_fields(match, scores, seed, dealt) | {"interrupted": interrupted})
    elif scores[0].games:
        say(_score_text(match, scores, seed, dealt))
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


def _score_fields(match: Match, scores: list[Score], seed: int, dealt: bool) -> dict[str, object]:
    fields = {
        "level": str(match.level) if dealt else None,
        "start": match.start,
        "seed": seed,
        **_player_fields(match.players[0], scores[0]),
    }
    if len(scores) > 1:
        ours, theirs = scores
        lead = paired_difference(won_alone(ours, theirs), won_alone(theirs, ours), ours.games)
        fields["against"] = _player_fields(match.players[1], theirs)
        fields["difference"] = lead.value
        fields["difference_interval"] = [lead.low, lead.high]
    return fields


def _score_text(match: Match, scores: list[Score], seed: int, dealt: bool) -> str:
    games = scores[0].games
    boards = f"of {match.level}, {match.start} start" if dealt else "on the boards given"
    paragraphs = [
        f"{counted(games, 'game')} {boards}, seeds {seed} to {seed + games - 1}",
        *map(_player_text, match.players, scores),
    ]
    if len(scores) > 1:
        paragraphs.append(_comparison(match.players, scores))
    return "\n\n".join(paragraphs)


def _player_fields(name: str, score: Score) -> dict[str, object]:
    rate = win_rate(score.wins, score.games)
    return {
        "player": name,
        "games": score.games,
        "wins": score.wins,
        "win_rate": rate.value,
        "interval": [rate.low, rate.high],
        "guesses_per_game": score.guesses_per_game,
        "cpu_ms_per_game": score.cpu_ms_per_game,
        "won": list(score.won),
    }


def _player_text(name: str, score: Score) -> str:
    rate, low, high = (percent(share, 2) for share in win_rate(score.wins, score.games))
    return (
        f"{name} won {score.wins:,}: {rate} (95% interval {low} to {high})\n"
        f"{score.guesses_per_game:.2f} guesses and {score.cpu_ms_per_game:.2f} ms of CPU a game"
    )


def _comparison(names: tuple[str, ...], scores: list[Score]) -> str:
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
