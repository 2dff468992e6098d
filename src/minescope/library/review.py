"""The public `review`."""

from types import SimpleNamespace
from typing import Any

from minescope.board.errors import UnreadableBoard
from minescope.board.record import Record
from minescope.coach import review as coach
from minescope.coach.review_report import review_fields


class Review(SimpleNamespace):
    """A reviewed game. Its attributes are the keys of `minescope review --json`."""

    def __repr__(self) -> str:
        return f"<Review: {self.summary}>"


def review(record: Record) -> Review:
    """Judge each move of a recorded game, as `minescope review` does.

    The result has an attribute for each key of `review --json`, and so has each of its `moves`.
    """
    if not isinstance(record, Record):
        raise UnreadableBoard(
            "Only a Record can be reviewed: give what minescope.read makes of a replay or a game "
            f"record, not a {type(record).__name__}."
        )
    return Review(**vars(_as_attributes(review_fields(coach.review(record)))))


def _as_attributes(value: Any) -> Any:
    if isinstance(value, dict):
        return SimpleNamespace(**{key: _as_attributes(inner) for key, inner in value.items()})
    return [_as_attributes(inner) for inner in value] if isinstance(value, list) else value
