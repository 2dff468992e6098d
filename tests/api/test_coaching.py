import json
from base64 import b64encode

import pytest

from asking import ask
from minescope.coach.practice_judge import MISS_NAMES

BLUNDER = {
    "format": "minescope-game",
    "version": 1,
    "width": 3,
    "height": 3,
    "mines": 2,
    "layout": ["*.*", "...", "..."],
    "moves": [["open", 2, 0, 0], ["flag", 0, 2, 500], ["open", 0, 0, 2000]],
}


def test_a_file_gives_its_record_or_names_its_fault():
    content = json.dumps(BLUNDER).encode()
    assert BLUNDER.items() <= ask("game", content=b64encode(content).decode())["record"].items()
    error = ask("game", content=b64encode(content[:-9]).decode())["error"]
    assert error["kind"] == "unreadable"
    assert "truncated" in error["message"]


def test_a_mistake_comes_with_its_alternative_and_the_clues_that_prove_it():
    review = ask("review", record=BLUNDER)
    free, blunder = review["moves"]
    assert review["summary"].startswith("Lost by a mistake")
    assert review["measures"]["Time"] == "2.00 s"
    assert (free["mistake"], free["risk"]) == (False, 0)
    assert (blunder["mistake"], blunder["step"], blunder["label"]) == (True, 2, "Blunder, 100%")
    highlights = blunder["remark"]["highlights"]
    assert (highlights["picked"], highlights["best"]) == ([[0, 0]], [[0, 1]])
    assert highlights["hint-clue"]


def test_a_game_with_no_moves_has_no_measure_that_divides_by_zero():
    review = ask("review", record={**BLUNDER, "moves": []})
    assert (review["moves"], list(review["measures"])) == ([], ["Board", "Time", "3BV"])


@pytest.mark.parametrize("kind", MISS_NAMES)
def test_any_pick_in_a_drill_counts_for_its_kind(kind):
    puzzle = ask("puzzle", seed=3, kind=kind)
    assert puzzle.keys() == {"position", "board", "counter"}
    cell = divmod(puzzle["board"]["marks"].index("H"), puzzle["board"]["width"])
    assert kind in ask("call", position=puzzle["position"], cell=cell)["score"]["invited"]


def test_a_miss_says_how_far_off_it_was():
    call = ask("call", position="6x3x4\nHHHHHH\nH3HHHH\nHHHHHH", cell=[0, 0])
    assert call["score"]["miss"] == "interior"
    assert "26.4 percentage points" in call["verdict"]["lines"][1]  # 3/8 against 1/9.


@pytest.mark.parametrize(
    ("position", "cell", "judged"),
    [
        ("2x2x1\nHH\nHH", [0, 0], False),
        ("5x2x2\nHHHHH\n11211", [1, 0], False),
        ("5x2x2\nHHHHH\n11211", [0, 2], True),
        ("5x1x2\n1H1HH", [0, 3], False),
        ("5x1x2\n1H1HH", [0, 1], True),
        ("5x1x2\n1H1FH", [0, 1], True),
    ],
    ids=["first click", "number", "pattern", "simple rule", "rule ignored", "wrong flag"],
)
def test_only_a_move_that_takes_judgement_is_a_call(position, cell, judged):
    assert (ask("call", position=position, cell=cell)["verdict"] is not None) == judged
