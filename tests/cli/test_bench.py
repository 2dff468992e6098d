import json
import sys
from pathlib import Path

import pytest

from minescope import Game, Layout
from minescope.bench.score import Score
from minescope.board.bbbv import Parts
from minescope.cli import bench_progress

QUICK = ("bench", "--level", "8x8x12", "--player", "safest", "--jobs", "2")
BOT = """
import os
from types import SimpleNamespace as Move
import minescope

def make(*, seed, start):
    print("chatter")
    ours = minescope.player("safest", seed=seed, start=start)
    return Move(moves=lambda position: {moves})
"""


@pytest.fixture
def bot(cli):
    def write(moves):
        Path("my_bot.py").write_text(BOT.format(moves=moves))
        return "my_bot:make"

    yield write
    sys.modules.pop("my_bot", None)


def test_the_json_adds_up(cli):
    result = cli(*QUICK, "--games", 30, "--json").json
    assert result["games"] == len(result["won"]) == 30
    assert 0 < result["wins"] == sum(result["won"]) == 30 - result["won"].count(0) < 30
    assert result["interval"][0] < result["wins"] / 30 < result["interval"][1]
    assert result["guesses_per_game"] > 0


def test_a_run_can_be_played_in_parts(cli):
    def won(seed, games):
        return cli(*QUICK, "--seed", seed, "--games", games, "--json").json["won"]

    assert won(5, 30) == won(5, 12) + won(17, 18)


def test_against_pairs_the_games(cli):
    paired = cli(*QUICK, "--games", 60, "--against", "rules", "--json").json
    alone = cli(*QUICK, "--games", 60, "--player", "rules", "--json").json
    assert paired["against"]["won"] == alone["won"]
    assert paired["difference"] == (paired["wins"] - alone["wins"]) / 60
    assert "safest is stronger" in cli(*QUICK, "--games", 100, "--against", "rules").out
    assert "do not tell them apart" in cli(*QUICK, "--games", 5, "--against", "safest").out


def test_each_side_plays_with_its_own_effort(cli):
    games = ("bench", "--level", "8x8x16", "--games", 8, "--jobs", 1)
    paired = (*games, "--effort", "high", "--against", "best", "--against-effort", "normal")
    high, normal = cli(*paired, "--json").json, cli(*games, "--json").json
    assert (high["effort"], high["against"]["effort"]) == ("high", "normal")
    assert high["against"]["guesses_per_game"] == normal["guesses_per_game"]
    assert high["guesses_per_game"] != normal["guesses_per_game"]
    assert "best at high effort won" in cli(*games, "--games", 1, "--effort", "high").out
    assert "--against too" in cli(*games, "--against-effort", "high").err


@pytest.mark.parametrize("start", ["classic", "opening"])
def test_generated_boards_are_the_games_that_bench_deals(cli, start):
    settings = ("--level", "8x8x12", "--start", start, "--seed", 3, "--json")
    lines = cli("generate", *settings, "--count", 12).out
    Path("boards.jsonl").write_text("\ufeff" + lines.replace("\n", "\r\n\r\n"), encoding="utf-8")
    given = cli("bench", *settings, "--boards", "boards.jsonl").json
    assert given["won"] == cli("bench", *settings, "--games", 12).json["won"]
    assert cli("bench", *settings, "--boards", "boards.jsonl", "--games", 4).json["games"] == 4


def test_no_guess_boards_are_all_won_without_a_guess(cli):
    lines = cli("generate", "--no-guess", "--level", "9x9x20", "--seed", 0, "--count", 9, "--json")
    Path("boards.jsonl").write_text(lines.out)
    result = cli(*QUICK, "--boards", "boards.jsonl", "--json").json
    assert (result["wins"], result["guesses_per_game"]) == (9, 0)


def test_boards_of_version_1_still_play(cli):
    Path("boards.jsonl").write_text('{"version": 1, "layout": ["...*", "...."], "start": [0, 0]}')
    assert cli(*QUICK, "--boards", "boards.jsonl", "--json").json["games"] == 1


def test_generate_prints_the_board_that_its_seed_deals(cli):
    title, *rows = cli("generate", "--level", "easy", "--seed", 4).out.strip().splitlines()
    game = Game(9, 9, 10, seed=4)
    game.play("open", 0, 0)
    assert title == "Seed 4: start at row 1, column 1."
    assert Layout.from_rows(rows) == game.layout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("..*", "not JSON"),
        ("[" * 5000, "not JSON"),
        ({"layout": ["..*"]}, '"start"'),
        ({"layout": [[0, 1]], "start": [0, 0]}, "rows of * and ."),
        ({"layout": ["..*", ".."], "start": [0, 0]}, "Row 2"),
        ({"layout": ["..*"], "start": [0, 2]}, "is a mine"),
        ({"layout": ["..*"], "start": [0, -1]}, "outside"),
        ({"layout": ["..*"], "start": [0, 0], "version": 2}, "version 1"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_board_is_named_by_its_line(cli, line, cause):
    text = line if isinstance(line, str) else json.dumps(line)
    Path("boards.jsonl").write_text('{"layout": ["..*"], "start": [0, 0]}\n\n' + text)
    ran = cli(*QUICK, "--boards", "boards.jsonl")
    assert (ran.status, ran.out) == (2, "")
    assert "Played before the error: 1 game" in ran.err
    assert "Line 3" in ran.err
    assert cause in ran.err


def test_someone_elses_bot_plays_the_same_boards(cli, bot):
    options = ("--games", 20, "--start", "opening", "--json")
    theirs = cli(*QUICK, *options, "--player", bot("ours.moves(position)")).json
    assert theirs["won"] == cli(*QUICK, *options).json["won"]


def test_a_run_that_stands_still_names_its_seed_once(capfd, monkeypatch):
    monkeypatch.setattr(bench_progress, "PATIENCE_SECONDS", -1)
    bench_progress.follow(iter([0, 0, 0]), [Score()], games=5, seed=7)
    assert capfd.readouterr().err.count("the game with seed 7") == 1


def test_a_bots_own_moves_need_no_guess_and_no_reason(cli, bot):
    bare = bot("[Move(action=m.action, row=m.row, col=m.col) for m in ours.moves(position)]")
    assert cli(*QUICK, "--games", 3, "--player", bare, "--json").json["guesses_per_game"] == 0
    first = cli("autoplay", "--level", "easy", "--player", bare, "--json").json["moves"][0]
    assert first == {"action": "open", "row": 0, "col": 0, "guess": False, "reason": ""}


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("1 / 0", "seed 7, my_bot:make crashed: ZeroDivisionError"),
        ("position[99, 99]", "my_bot.py, line 9)"),
        ("exit('no')", "crashed: SystemExit"),
        ("os._exit(1)", "A worker died"),
        ("[]", "stalled"),
        ("[Move(action='flag', row=0, col=0)]", "stalled"),
        ("None", "not a list of moves"),
        ("[(0, 0)]", "(0, 0) is not like minescope.Move"),
        ("[Move(action='unflag', row=0, col=0)]", "illegal move: 'unflag'"),
        ("[Move(action='open', row=-1, col=0)]", "illegal move: (-1, 0) is outside"),
        ("[Move(action='open', row=0.5, col=0)]", "illegal move"),
    ],
)
def test_a_faulty_bot_gets_a_message(cli, bot, moves, message):
    ran = cli(*QUICK, "--player", bot(moves), "--seed", 7, "--json")
    assert (ran.status, ran.json["error"]["kind"]) == (2, "play")
    assert message in ran.json["error"]["message"]


@pytest.mark.parametrize(("reason", "status"), [("None", 0), ("lambda: 1 / 0", 2)])
def test_a_bots_reason_may_be_none_and_one_that_fails_is_its_crash(cli, bot, reason, status):
    move = f"__import__('minescope').Move(m.action, m.row, m.col, reason={reason})"
    player = bot(f"[{move} for m in ours.moves(position)]")
    ran = cli("autoplay", "--level", "easy", "--player", player)
    assert ran.status == status
    assert ("crashed: ZeroDivisionError" in ran.err) == bool(status)


def test_efficiency_is_the_mean_3bv_per_click_of_the_games_won(cli):
    settings = ("--level", "8x8x12", "--player", "efficient", "--json")
    shares = []
    for seed in range(6):
        played, game = cli("autoplay", *settings, "--seed", seed).json, Game(8, 8, 12, seed)
        game.play("open", 0, 0)
        shares += [Parts(game.layout).bbbv / len(played["moves"])] * played["won"]
    result = cli("bench", *settings, "--games", 6, "--jobs", 1).json
    assert result["efficiency"] == pytest.approx(sum(shares) / len(shares))
