"""What is remembered of a reviewed game: enough for its row, the trends and the weaknesses."""

from hashlib import sha256
from typing import Final, NamedTuple, TypedDict

from minescope.board.game import Game, Status
from minescope.coach.judge import Judgement
from minescope.coach.review import Loss, Review
from minescope.coach.story import story_of


class Habit(NamedTuple):
    name: str
    lesson: str  # The section of the strategy guide that teaches it.
    practice: str  # The kind of generated position that comes closest.


# The keys are stored with each game, so they never change.
HABITS: Final = {
    "1-1": Habit("The 1-1 pattern missed", "patterns", "pattern"),
    "1-2": Habit("The 1-2 pattern missed", "patterns", "pattern"),
    "1-2-1": Habit("The 1-2-1 pattern missed", "patterns", "pattern"),
    "1-2-2-1": Habit("The 1-2-2-1 pattern missed", "patterns", "pattern"),
    "counter": Habit("The mine counter forgotten", "counter", "counter"),
    "blunder": Habit("A proven mine opened", "rules", "pattern"),
    "needless-guess": Habit("A needless guess", "rules", "pattern"),
    "wrong-flag": Habit("A wrong flag chorded", "rules", "pattern"),
    "interior": Habit("The interior undervalued", "interior", "interior"),
    "fifty-fifty": Habit("A fake 50/50", "guessing", "fifty-fifty"),
    "other": Habit("A poor guess", "guessing", "other"),
}


class Mistake(TypedDict):
    habit: str
    move: int  # Its index among the review's moves.
    cost: float | None


class Digest(TypedDict):
    status: Status
    loss: Loss | None
    seconds: float
    speed: float | None  # 3BV/s.
    cost: float | None
    luck: float | None
    mistakes: list[Mistake]


def digest_of(review: Review) -> Digest:
    story = story_of(review)
    return Digest(
        status=review.status,
        loss=review.loss,
        seconds=review.measures.seconds,
        speed=review.measures.bbbv_per_second,
        cost=story.cost,
        luck=story.luck,
        mistakes=[
            Mistake(habit=_habit(move.judgement), move=at, cost=move.judgement.cost)
            for at, move in enumerate(review.moves)
            if move.is_mistake
        ],
    )


def _habit(mistake: Judgement) -> str:
    if mistake.kind != "pattern":
        return mistake.kind or "other"
    return mistake.pattern if mistake.pattern in HABITS else mistake.verdict


def fingerprint(game: Game) -> str:
    """The same for a game in any file format: its mines, and the moves that changed the board."""
    moves = [list(move) for move in game.moves]
    return sha256(repr((game.layout and list(game.layout.rows), moves)).encode()).hexdigest()[:24]
