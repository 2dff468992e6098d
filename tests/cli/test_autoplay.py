import re

import pytest

from minescope import Game


@pytest.mark.parametrize("player", ["best", "safest", "rules"])
def test_the_moves_replay_to_the_result(cli, player):
    result = cli("autoplay", "--level", "easy", "--player", player, "--seed", 1, "--json").json
    game = Game(9, 9, 10, 1)
    for move in result["moves"]:
        assert game.play(move["action"], move["row"], move["col"])
        assert move["reason"]
    assert game.status == ("won" if result["won"] else "lost")


def test_a_log_has_a_line_per_move_and_shows_the_fatal_mine(cli):
    options = ("autoplay", "--level", "6x6x20", "--player", "rules", "--seed", 1)
    moves = cli(*options, "--json").json["moves"]
    log, grid = cli(*options).out.split("\n\n")
    assert len(log.splitlines()) == len(moves)
    assert (grid.count("X"), grid.count("*") + grid.count("F")) == (1, 19)
    assert f"Game lost after {len(moves)} moves (6x6x20, seed 1)." in grid


def test_a_terminal_sees_each_move_marked_on_the_board(cli, terminal):
    options = ("autoplay", "--level", "5x5x3", "--seed", 1, "--delay", 0)
    assert cli(*options).out.count("]") >= len(cli(*options, "--json").json["moves"]) > 1


def test_a_wide_game_is_drawn_closer_before_it_is_cut_into_bands(cli, terminal):
    out = cli("autoplay", "--level", "26x2x0", "--delay", 0).out
    heading, *rows, _ = re.sub(r"\x1b\[[\d;]*m", "", out).splitlines()[-4:]
    assert heading.split() == [str(number) for number in range(2, 27, 2)]
    assert rows == [f"{row} " + " ." * 26 for row in (1, 2)]


def test_a_terminal_gets_every_line_of_a_game_too_large_to_draw_each_time(cli, terminal):
    options = ("autoplay", "--level", "40x26x30", "--start", "opening", "--seed", 1, "--delay", 0)
    out, moves = cli(*options).out, cli(*options, "--json").json["moves"]
    numbers = re.findall(r"(\d+)\. (?:Open|Flag|Guess) row", out)
    assert numbers == [str(number) for number in range(1, len(moves) + 1)]
