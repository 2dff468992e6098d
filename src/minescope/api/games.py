"""Requests about the games that a player keeps: importing, judging, trends and drills."""

from base64 import b64decode

from minescope.api.coaching import puzzle_fields
from minescope.api.messages import Message
from minescope.board.position import Position
from minescope.coach.digest import HABITS, Digest, digest_of, fingerprint
from minescope.coach.drills import disguised, position_before, wait_ms
from minescope.coach.review import review
from minescope.coach.trends import charts, win_rate_text
from minescope.coach.weaknesses import Weaknesses
from minescope.formats.read import read_games
from minescope.formats.record_json import from_json, to_json
from minescope.solver.budget import PAGE


def import_games(request: Message) -> Message:
    """Each game in a file, with what it takes to list it and to tell it from the others."""
    games = [(record, record.replay()) for record in read_games(b64decode(request["content"]))]
    return {
        "games": [
            {"record": to_json(record), "status": game.status, "fingerprint": fingerprint(game)}
            for record, game in games
        ]
    }


def digest(request: Message) -> Message:
    """What is remembered of a game, and the position before each of its mistakes."""
    record = from_json(request["record"])
    reviewed = review(record, PAGE)
    mistakes = [move for move in reviewed.moves if move.is_mistake]
    return {
        "digest": digest_of(reviewed),
        "fingerprint": fingerprint(reviewed.history.game),
        "positions": [str(position_before(record, move)) for move in mistakes],
    }


def trends(request: Message) -> Message:
    """For each of the `groups` of finished games, oldest first, its win rate and its charts."""
    groups: list[list[Digest]] = request["groups"]
    return {
        "groups": [
            {"winRate": win_rate_text(games), "charts": [each._asdict() for each in charts(games)]}
            for games in groups
        ]
    }


def weaknesses(request: Message) -> Message:
    found = Weaknesses()
    for name, game in request["games"]:
        found.add(name, game)
    return {
        "headline": found.headline,
        "weaknesses": [
            {
                **HABITS[each.habit]._asdict(),
                "habit": each.habit,
                "cost": each.cost,
                "text": each.text,
                "examples": [{"id": name, "move": move} for _, name, move in each.examples],
            }
            for each in found.ranked()
        ],
    }


def drill(request: Message) -> Message:
    """A puzzle from a stored position, and how long it will rest if it is solved or missed."""
    position = disguised(Position.parse(request["position"]), request["showings"])
    waits = {"solved": wait_ms(request["streak"] + 1), "missed": wait_ms(0)}
    return {**puzzle_fields(position), "waits": waits}
