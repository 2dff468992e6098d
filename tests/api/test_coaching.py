import pytest

from asking import ask
from minescope import Position, explain
from minescope.coach.practice import MISS_NAMES

BLUNDER = {
    "format": "minescope-game",
    "version": 1,
    "width": 3,
    "height": 3,
    "mines": 2,
    "layout": ["*.*", "...", "..."],
    "moves": [["open", 2, 0, 0], ["flag", 0, 2, 500], ["open", 0, 0, 2000]],
}


def test_a_mistake_comes_with_its_alternative_and_its_proof():
    review = ask("review", record=BLUNDER)
    free, blunder = review["moves"]
    assert review["summary"].startswith("Lost by a mistake")
    assert review["measures"]["Time"] == "2.00 s"
    assert (free["mistake"], free["risk"]) == (False, 0)
    assert (blunder["mistake"], blunder["step"], blunder["label"]) == (True, 2, "Blunder, 100%")
    highlights = blunder["remark"]["highlights"]
    assert (highlights["picked"], highlights["best"]) == ([[0, 0]], [[0, 1]])
    assert blunder["remark"]["walk"]["steps"][-1]["roles"]["mine"] == [[0, 0]]


def test_a_game_with_no_moves_has_no_measure_that_divides_by_zero():
    review = ask("review", record={**BLUNDER, "moves": []})
    assert (review["moves"], list(review["measures"])) == ([], ["Board", "Time", "3BV"])


@pytest.mark.parametrize("kind", MISS_NAMES)
def test_any_pick_in_a_drill_counts_for_its_kind(kind):
    puzzle = ask("puzzle", seed=3, kind=kind)
    assert puzzle.keys() == {"position", "board", "counter"}
    cell = divmod(puzzle["board"]["marks"].index("H"), puzzle["board"]["width"])
    assert kind in ask("call", position=puzzle["position"], cell=cell)["score"]["invited"]


def test_a_miss_says_what_it_cost():
    call = ask("call", position="5x2x2\nH11HH\nH1HH1", cell=[0, 4])
    assert call["score"]["miss"] == "other"
    assert call["verdict"]["lines"][0] == "A poor guess."
    assert call["verdict"]["lines"][1] == (
        "Safer than row 1, column 1 (20.0% against 40.0%), but it tells you "
        "something new 0% of the time, against 20%. It wins 20.0% of the time, against 40.0%. "
        "That gives up 20 points."
    )


def test_a_pick_that_is_a_proven_mine_is_explained_by_its_own_proof():
    position = Position.parse("5x2x2\nHHHHH\n11211")
    verdict, proof = (
        ask("call", position=str(position), cell=[0, 1])["verdict"],
        explain(position, 0, 1),
    )
    assert [step["text"] for step in verdict["walk"]["steps"]] == list(map(str, proof.steps))
    assert proof.text not in " ".join(verdict["lines"])


def test_the_graph_has_a_point_before_each_move_and_one_for_the_end():
    story = ask("review", record=BLUNDER)["story"]
    assert [point["chance"] for point in story["points"][1:]] == [1, 0]
    assert story["points"][1]["text"] == "Move 2: 100% to win. The move cost 100 points."
    assert story["cost"] == {"value": 1, "text": "Your decisions cost 100 points."}
    assert story["luck"]["text"].startswith("Luck gave")
    assert story["sentence"].startswith("You gave up 100 points, all at move 2;")


def test_retry_starts_with_no_flag_on_the_recommended_cell():
    moves = [["open", 2, 0, 0], ["flag", 0, 1, 500], ["chord", 1, 0, 900]]
    chord = ask("review", record={**BLUNDER, "moves": moves})["moves"][-1]
    assert chord["retry"] == {"step": 2, "unflag": [[0, 1]]}
    assert chord["remark"]["highlights"]["best"] == [[0, 1]]
    assert chord["remark"]["highlights"]["suspect"] == [[0, 1]]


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
