import json
import re
from pathlib import Path

from replaying import evf, evfs


def test_the_text_lists_only_the_moves_that_matter(cli, blunder):
    out = cli("review", blunder).out
    assert "Move 2 at 1.50 s, open row 1, column 3: Blunder" in out
    assert re.search("3BV +1 of 2", out)
    assert "Move 1" not in out


def test_a_loss_is_shown_on_the_board_that_the_last_move_faced(cli, blunder):
    assert "\n1  . 1[*]S S\n" in cli("review", blunder).out


def test_the_other_measures_are_shown_on_request(cli, blunder):
    assert "ZiNi" not in cli("review", blunder).out
    out = cli("review", blunder, "--measures").out
    assert out.count("3BV/s") == 1
    assert re.search("Clicks +2: 2 left, 0 right, 0 double", out)
    assert "1.50 s, from 0.00 s: The mine counter showed that row 1, column 4 was safe." in out


def test_a_set_is_reviewed_and_converted_game_by_game(cli):
    Path("set").write_bytes(evfs(evf(3), evf(4)))
    games = [json.loads(line) for line in cli("review", "set", "--json").out.splitlines()]
    assert [(game.pop("file"), game.pop("game")) for game in games] == [("set", 1), ("set", 2)]
    assert "holds 2 games" in cli("convert", "set", "--to", "rawvf").err
    assert cli("convert", "set", "--to", "rawvf", "--game", 2, "--output", "two").status == 0
    assert cli("review", "two", "--json").json == games[1]
