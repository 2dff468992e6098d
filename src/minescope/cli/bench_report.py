"""The result of `minescope bench`, as text and as JSON."""

from minescope.bench.batch import Match
from minescope.bench.score import Score, paired_difference, win_rate, won_alone
from minescope.board.words import counted, percent


def score_fields(match: Match, scores: list[Score], seed: int, dealt: bool) -> dict[str, object]:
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


def score_text(match: Match, scores: list[Score], seed: int, dealt: bool) -> str:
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
