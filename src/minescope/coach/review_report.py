"""A review in words and as JSON, the same for the terminal and the page."""

from typing import Any, Final

from minescope.board.words import counted, percent
from minescope.coach.review import Loss, Review, ReviewedMove
from minescope.coach.review_verdict import MARGIN

_LOSSES: Final[dict[Loss, str]] = {
    "luck": "Lost to bad luck: the last move was as good as any.",
    "mistake": "Lost by a mistake: another cell was a better choice than the last one.",
    "unjudged": "Lost on a move that could not be judged: its risk is only an estimate.",
}


def summary(review: Review) -> str:
    """The result, the mistakes and the luck, in three sentences."""
    result = "Won." if review.status == "won" else "Not finished."
    mistakes = sum(move.is_mistake for move in review.moves)
    tally = counted(mistakes, "mistake") if mistakes else "No mistakes"
    chance = ("" if review.exact else "about ") + percent(review.survival, 1)
    luck = f"The chance of surviving all the risks taken was {chance}."
    return " ".join(
        [
            _LOSSES[review.loss] if review.loss else result,
            f"{tally} in {counted(len(review.moves), 'move')}.",
            "No risk was taken." if review.survival == 1 else luck,
        ]
    )


def measures(review: Review) -> dict[str, str]:
    """The figures of a game by name, without those that would divide by zero."""
    width, height, mines = review.level
    accuracy, pace, efficiency = review.accuracy, review.bbbv_per_second, review.efficiency
    figures = {
        "Board": f"{width}×{height}, {counted(mines, 'mine')}",
        "Accuracy": "" if accuracy is None else percent(accuracy, 1),
        "Time": f"{review.seconds:.2f} s",
        "3BV": f"{review.bbbv_solved} of {review.bbbv}",
        "3BV/s": "" if pace is None else f"{pace:.2f}",
        "Click efficiency": "" if efficiency is None else f"{efficiency:.0%}",
    }
    return {name: figure for name, figure in figures.items() if figure}


def review_fields(review: Review) -> dict[str, Any]:
    """The review as a value for `json.dumps`. docs/coach.md lists the keys."""
    return {
        **review.level._asdict(),
        "won": review.status == "won",
        "status": review.status,
        "loss": review.loss,
        "summary": summary(review),
        "exact": review.exact,
        "survival": review.survival,
        "accuracy": review.accuracy,
        "margin": MARGIN,
        "seconds": review.seconds,
        "bbbv": review.bbbv,
        "bbbv_solved": review.bbbv_solved,
        "bbbv_per_second": review.bbbv_per_second,
        "clicks": review.clicks,
        "efficiency": review.efficiency,
        "layout": review.layout and review.layout.rows,
        "moves": [_move_fields(move) for move in review.moves],
    }


def _move_fields(move: ReviewedMove) -> dict[str, Any]:
    verdict, risk, text, better = move.judgement
    return {
        "step": move.step,
        "action": move.action,
        "row": move.row,
        "col": move.col,
        "seconds": move.seconds,
        "cells": move.cells,
        "risk": risk,
        "verdict": verdict,
        "mistake": move.is_mistake,
        "text": text,
        "alternative": better and {**better._asdict(), "clues": sorted(better.clues)},
    }
