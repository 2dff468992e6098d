import re


def test_the_json_judges_every_move(cli, blunder):
    review = cli("review", blunder, "--json").json
    assert (review["won"], review["seconds"], review["layout"]) == (False, 1.5, ["..*.."])
    assert [(m["verdict"], m["risk"]) for m in review["moves"]] == [("free", 0), ("blunder", 1)]


def test_the_text_lists_only_the_moves_that_matter(cli, blunder):
    out = cli("review", blunder).out
    assert "Move 2 at 1.50 s, open row 1, column 3: Blunder" in out
    assert re.search("3BV +1 of 2", out)
    assert "Move 1" not in out


def test_a_loss_is_shown_on_the_board_that_the_last_move_faced(cli, blunder):
    assert "\n1  . 1[*]S S\n" in cli("review", blunder).out
