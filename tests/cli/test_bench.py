import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from minescope import Game, Layout, player
from minescope.bench import bots, workers
from minescope.bench.score import Score
from minescope.board.bbbv import Parts
from minescope.cli import bench_progress

QUICK = ("bench", "--level", "8x8x12", "--player", "safest", "--jobs", "2")


@contextmanager
def in_this_process(*_):
    with ThreadPoolExecutor(1) as executor:
        yield workers.Workers(executor, 1)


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


def test_only_the_first_player_thinks_longer(cli, monkeypatch):
    made = []
    monkeypatch.setattr(bots, "player", lambda _, effort, **__: made.append(effort) or player())
    monkeypatch.setattr(workers, "local_workers", in_this_process)
    ran = cli("bench", "--level", "3x3x1", "--games", 1, "--effort", "high", "--against", "best")
    assert made == ["high", "normal"]
    assert "best at high effort alone won 0, and best alone 0" in ran.out


@pytest.mark.parametrize("start", ["classic", "opening"])
def test_generated_boards_are_the_games_that_bench_deals(cli, start):
    settings = ("--level", "8x8x12", "--start", start, "--seed", 3, "--json")
    lines = cli("generate", *settings, "--count", 6).out
    Path("boards.jsonl").write_text("\ufeff" + lines.replace("\n", "\r\n\r\n"), encoding="utf-8")
    given = cli("bench", *settings, "--boards", "boards.jsonl").json
    assert given["won"] == cli("bench", *settings, "--games", 6).json["won"]
    assert cli("bench", *settings, "--boards", "boards.jsonl", "--games", 1).json["games"] == 1


def test_no_guess_boards_are_all_won_without_a_guess(cli):
    lines = cli("generate", "--no-guess", "--level", "9x9x20", "--seed", 0, "--count", 9, "--json")
    Path("boards.jsonl").write_text(lines.out)
    result = cli(*QUICK, "--boards", "boards.jsonl", "--json").json
    assert (result["wins"], result["guesses_per_game"]) == (9, 0)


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


def test_a_run_that_stands_still_names_its_seed_once(capfd, monkeypatch):
    monkeypatch.setattr(bench_progress, "PATIENCE_SECONDS", -1)
    bench_progress.follow(iter([0, 0, 0]), [Score()], games=5, seed=7)
    assert capfd.readouterr().err.count("the game with seed 7") == 1


def test_efficiency_is_the_mean_3bv_per_click_of_the_games_won(cli):
    settings = ("--level", "6x6x5", "--player", "efficient", "--json")
    shares = []
    for seed in range(6):
        played, game = cli("autoplay", *settings, "--seed", seed).json, Game(6, 6, 5, seed)
        game.play("open", 0, 0)
        shares += [Parts(game.layout).bbbv / len(played["moves"])] * played["won"]
    result = cli("bench", *settings, "--games", 6, "--jobs", 1).json
    assert result["efficiency"] == pytest.approx(sum(shares) / len(shares))
