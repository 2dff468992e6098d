"""The story of a game: what the player's decisions cost, against what luck gave or took.

The first chance of winning, less every cost, plus every stroke of luck, is the result: 1 or 0.
"""

from typing import Final, NamedTuple

from minescope.board.words import cell_name
from minescope.coach.comparison import points_text
from minescope.coach.review import Review

# One move is named as where "nearly all" of the cost went past the first share, and "most" past
# the second.
_NEARLY_ALL: Final = 0.8
_MOST: Final = 0.5


class Story(NamedTuple):
    cost: float | None  # None when some guess has no figure.
    luck: float | None  # None when some move has no figure.
    cost_is_exact: bool
    luck_is_exact: bool
    move_luck: list[float | None]  # Per move: the chance after its result, less that before.


def story_of(review: Review) -> Story:
    judgements = [move.judgement for move in review.moves]
    results = [judgement.best_chance for judgement in judgements[1:]] + [review.last_chance]
    move_luck = [
        after.value - judgement.win_chance.value if after and judgement.win_chance else None
        for judgement, after in zip(judgements, results, strict=False)
    ]
    return Story(
        _total([each.cost for each in judgements]),
        _total(move_luck),
        all(each.is_exact for each in judgements if each.risk),
        all(each.is_exact for each in judgements) and all(each and each.exact for each in results),
        move_luck,
    )


def _total(parts: list[float | None]) -> float | None:
    """Added one by one, since `sum` rounds differently from one Python version to the next."""
    total = 0.0
    for part in parts:
        if part is None:
            return None
        total += part
    return total


def closing_sentence(review: Review, story: Story) -> str:
    if not review.moves:
        return "No cell was opened."
    return f"{_decisions(review, story)}; {_ending(review, story)}."


def _decisions(review: Review, story: Story) -> str:
    if story.cost is None:
        numbers = [at for at, move in enumerate(review.moves, 1) if move.is_mistake]
        if not numbers:
            return "No move was judged a mistake"
        return f"Your {'only' if len(numbers) == 1 else 'first'} mistake was at move {numbers[0]}"
    if not story.cost:
        return "You gave up nothing"
    costs = [move.judgement.cost or 0.0 for move in review.moves]
    share, worst = max(costs) / story.cost, costs.index(max(costs))
    total = f"You gave up {points_text(story.cost, story.cost_is_exact)}"
    if not any(move.is_mistake for move in review.moves):
        return f"{total}, with no real mistake"
    if share > _NEARLY_ALL:
        return f"{total}, {'all' if share == 1 else 'nearly all'} at move {worst + 1}"
    return f"{total}, {'most of them' if share > _MOST else 'the most'} at move {worst + 1}"


def _ending(review: Review, story: Story) -> str:
    last = review.moves[-1]
    if review.loss == "mistake" and last.wrong_flags:
        flag = last.wrong_flags[0]
        return f"the wrong flag at {cell_name(flag.row, flag.col)} lost the game"
    if review.loss:
        causes = {"luck": "was bad luck", "mistake": "was a mistake", "unjudged": "is not judged"}
        return f"the last click {causes[review.loss]}"
    if review.status == "playing":
        return "the game is not finished"
    if not story.luck:
        return "the game was won"
    return f"luck gave you {points_text(story.luck, story.luck_is_exact)}, and the win"
