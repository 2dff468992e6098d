"""A review in words and as JSON, the same for the terminal and the page."""

from typing import Any, Final

from minescope.board.words import cell_name, counted, percent
from minescope.coach.judge import MARGIN
from minescope.coach.measures_report import figures, measure_fields
from minescope.coach.review import Loss, Review, ReviewedMove, WrongFlag
from minescope.coach.story import closing_sentence, story_of

_LOSSES: Final[dict[Loss, str]] = {
    "luck": "Lost to bad luck: the last move was no mistake.",
    "mistake": "Lost by a mistake: another cell was a better choice than the last one.",
    "unjudged": "Lost on a move that could not be judged: its risk is only an estimate.",
}


def summary(review: Review) -> str:
    """The result, the mistakes and the luck."""
    result = "Won." if review.status == "won" else "Not finished."
    mistakes = sum(move.is_mistake for move in review.moves)
    tally = counted(mistakes, "mistake") if mistakes else "No mistakes"
    unjudged = sum(move.judgement.verdict == "unjudged" for move in review.moves)
    left_out = f", with {unjudged:,} not judged" if unjudged else ""
    chance = percent(review.survival, 1)
    chance = chance if review.exact or chance[0] in "<>" else f"about {chance}"
    luck = f"The chance of surviving all the risks taken was {chance}."
    return " ".join(
        [
            _loss(review, review.loss) if review.loss else result,
            f"{tally} in {counted(len(review.moves), 'move')}{left_out}.",
            "No risk was taken." if review.survival == 1 else luck,
        ]
    )


def _loss(review: Review, loss: Loss) -> str:
    blame = wrong_flags_text(review, review.moves[-1])
    if blame and loss == "mistake":
        return f"Lost by a mistake. {blame}"
    return f"{_LOSSES[loss]} {blame}".strip()


def wrong_flags_text(review: Review, move: ReviewedMove) -> str:
    """Names each flag that made this chord open a mine, and when it was planted."""
    return " ".join(
        f"The chord trusted a wrong flag at {cell_name(flag.row, flag.col)}, {_when(review, flag)}."
        for flag in move.wrong_flags
    )


def move_text(review: Review, move: ReviewedMove) -> str:
    return f"{wrong_flags_text(review, move)} {move.judgement.text}".strip()


def _when(review: Review, flag: WrongFlag) -> str:
    """A review numbers only the moves that open something, so a flag has a click's number."""
    if flag.step is None:
        return "which was there from the start"
    earlier = sum(move.step < flag.step for move in review.moves)
    place = f"after move {earlier}" if earlier else "before move 1"
    return f"planted {place} by click {flag.step + 1}, at {flag.seconds:.2f} s"


def measures(review: Review) -> dict[str, str]:
    """The few figures that every player is shown, without those that would divide by zero."""
    width, height, mines = review.level
    speed = figures(review.measures, review.history.has_pointer)
    return {
        "Board": f"{width}×{height}, {counted(mines, 'mine')}",
        **({} if review.accuracy is None else {"Accuracy": percent(review.accuracy, 1)}),
        **{figure.name: figure.text for figure in speed if figure.main},
    }


def review_fields(review: Review) -> dict[str, Any]:
    """The review as a value for `json.dumps`. docs/cli.md lists the keys."""
    story = story_of(review)
    moves = zip(review.moves, story.move_luck, strict=True)
    return {
        **review.level._asdict(),
        "won": review.status == "won",
        "status": review.status,
        "loss": review.loss,
        "summary": summary(review),
        "story": closing_sentence(review, story),
        "cost": story.cost,
        "luck": story.luck,
        "exact": review.exact,
        "survival": review.survival,
        "accuracy": review.accuracy,
        "margin": MARGIN,
        **measure_fields(review.history, review.measures),
        "layout": review.layout and review.layout.rows,
        "moves": [_move_fields(review, move, luck) for move, luck in moves],
    }


def _move_fields(review: Review, move: ReviewedMove, luck: float | None) -> dict[str, Any]:
    judgement, better = move.judgement, move.judgement.alternative
    return {
        "step": move.step,
        "action": move.action,
        "row": move.row,
        "col": move.col,
        "seconds": move.seconds,
        "cells": move.cells,
        "risk": judgement.risk,
        "win_chance": judgement.win_chance.value if judgement.win_chance else None,
        "cost": judgement.cost,
        "luck": luck,
        "verdict": judgement.verdict,
        "mistake": move.is_mistake,
        "kind": judgement.kind,
        "pattern": judgement.pattern,
        "wrong_flags": [flag._asdict() for flag in move.wrong_flags],
        "text": move_text(review, move),
        "alternative": better and {**better._asdict(), "clues": sorted(better.clues)},
    }
