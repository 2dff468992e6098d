import pytest

from asking import ask

DEAD_CORNER = "5x2x2\nH11HH\nH1HH1"
EASY = "9x9x10\n" + "HHHHHHHHH\n" * 4 + "HHHH1HHHH\n" + "HHHHHHHHH\n" * 4


def test_an_exact_position_lists_the_best_guess_first_and_the_safest_too():
    reply = ask("candidates", position=DEAD_CORNER)
    best, *_, safest = reply["candidates"]
    assert reply["headline"] == "40.0%"
    assert list(best.values()) == ["A", "best", [0, 0], "40%", "20%", "40.0%"]
    assert list(safest.values()) == ["D", "safest", [0, 4], "20%", "0%", "20.0%"]
    assert reply["tradeoff"].startswith("D: Safer than row 1, column 1")


def test_an_estimate_looks_like_one_and_says_what_it_assumes():
    reply = ask("candidates", position=EASY)
    assert reply["headline"].startswith("about ")
    assert reply["candidates"][0]["win"].startswith("~")
    assert "our best play" in reply["assumes"]


def test_a_position_with_a_safe_cell_has_a_chance_and_no_candidates():
    reply = ask("candidates", position="3x2x2\n121\nHHH")
    assert (reply["headline"], reply["candidates"]) == ("100%", [])


def test_a_flag_that_is_not_proven_is_said_to_be_left_out():
    reply = ask("candidates", position="2x2x1\n11\nFH")
    assert (reply["headline"], reply["candidates"][0]["tag"]) == ("50.0%", "by your flags")
    assert "flags that are not proven" in reply["assumes"]


def test_part_of_a_board_has_no_figure():
    reply = ask("candidates", position="2x2\n1H\nHH", density=0.2)
    assert (reply["chance"], reply["headline"], reply["candidates"]) == (None, None, [])


@pytest.mark.parametrize(
    ("position", "cell", "words"),
    [
        (EASY, [1, 7], "As safe as row 1, column 1 (a risk of 12.5%), but it tells you something"),
        (EASY, [0, 0], "The best guess, at a risk of 12.5%."),
        ("3x3x1\n1HH\nHHH\nHHH", [1, 1], "is proven safe. It wins 66.7% of the time"),
        ("3x2x2\n121\nFHH", [1, 0], "a proven mine at row 2, column 1"),
        ("3x2x2\n121\nHHH", [1, 1], "Proven safe."),
    ],
)
def test_any_cell_is_set_beside_the_best(position, cell, words):
    [line] = ask("compare", position=position, cell=cell)["comparison"]["lines"]
    assert words in line


def test_a_number_is_not_compared():
    assert ask("compare", position=EASY, cell=[4, 4])["comparison"]["lines"] == []
