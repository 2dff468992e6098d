import re

import pytest

from minescope import Game

SHOUTING_BOT = """
from minescope import Move

class Bot:
    def __init__(self, seed, start): pass
    def moves(self, position): return [Move("open", 0, 0, reason=chr(27) + "[2J")]
"""


@pytest.mark.parametrize("player", ["best", "safest", "rules"])
@pytest.mark.parametrize("seed", [1, 2])
def test_the_moves_replay_to_the_result(cli, player, seed):
    result = cli("autoplay", "--level", "easy", "--player", player, "--seed", seed, "--json").json
    game = Game(9, 9, 10, seed)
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


def test_a_terminal_gets_every_line_of_a_game_too_large_to_draw_each_time(cli, terminal):
    options = ("autoplay", "--level", "40x30x60", "--start", "opening", "--seed", 1, "--delay", 0)
    out, moves = cli(*options).out, cli(*options, "--json").json["moves"]
    numbers = re.findall(r"(\d+)\. (?:Open|Flag|Guess) row", out)
    assert numbers == [str(number) for number in range(1, len(moves) + 1)]


def test_a_bots_reason_cannot_drive_the_terminal(cli, tmp_path):
    (tmp_path / "shouting.py").write_text(SHOUTING_BOT)
    out = cli("autoplay", "--level", "2x1x1", "--player", "shouting:Bot").out
    assert r"Open row 1, column 1. \x1b[2J" in out
    assert "\x1b" not in out
