"""Other people's bots in `bench`: programs, fair seeds, faults, and what mistakes cost."""

import json
import os
import shlex
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

from hosts import survivors
from minescope import Position
from minescope.bench.bots import fair_seed

BENCH = ("bench", "--level", "6x6x6", "--jobs", "1")
PYTHON = shlex.quote(sys.executable)
# Both open the first covered cell, until they come to the fifth game. The program forgets to flush.
PROGRAM = """
import json, os, subprocess, sys, time
print(os.getpid(), file=open("pids", "a"), flush=True)
for request in map(json.loads, sys.stdin):
    if request["game"] == {fifth}:
        print("chatter\\n" * 50_000 + "last words", file=sys.stderr, flush=True)
        {fault}
    row, col = divmod("".join(request["position"].split()[1:]).index("H"), 6)
    print(json.dumps({{"moves": [{{"action": "open", "row": row, "col": col}}]}}))
"""
FACTORY = """
import os, re
from types import SimpleNamespace as Own
from minescope import Game, Move

class Bot:
    def __init__(self, seed, start):
        self.seed = seed

    def moves(self, position):
        print("last words")
        row, col = divmod(position.cells.index("H"), 6)
        if self.seed == {fifth}:
            {fault}
        return [Own(action="open", row=row, col=col)]
"""
CHEAT = """
from minescope import Game, Move

class Bot:
    def __init__(self, seed, start):
        self.game = Game(6, 6, 6, seed, start)
        self.game.play("open", 0, 0)

    def moves(self, position):
        cells = [divmod(cell, 6) for cell in range(36)]
        return [Move("open", *cell) for cell in cells if cell not in self.game.layout.mines]
"""


def program(fault):
    Path("my bot.py").write_text(PROGRAM.format(fifth=fair_seed(4), fault=fault))
    return f"exec:{PYTHON} -S 'my bot.py'"


@pytest.fixture
def factory(cli):
    def write(fault="pass", code=FACTORY):
        Path("their_bot.py").write_text(code.format(fifth=fair_seed(4), fault=fault))
        return "their_bot:Bot"

    yield write
    sys.modules.pop("their_bot", None)


def started():
    return [int(pid) for pid in Path("pids").read_text().split()]


def left_behind():
    return survivors([psutil.Process(pid) for pid in started() if psutil.pid_exists(pid)])


def check_fault(ran, name, cause):
    result, message = ran.json, ran.json["error"]["message"]
    assert (ran.status, result["games"], result["interrupted"]) == (2, 4, True)
    assert result["error"]["kind"] == "play"
    assert f"seed 4, {name} " in message
    assert cause in message
    assert "6x6x6\nHHHHHH" in message
    assert "Interrupted after 4 games." in ran.err
    assert "last words" in ran.err


@pytest.mark.parametrize("start", ["classic", "opening"])
def test_the_engine_plays_the_games_that_best_plays(cli, start):
    engine = f"exec:{PYTHON} -m minescope engine"
    options = ("--level", "9x9x16", "--start", start, "--games", 6, "--json")
    result = cli(*BENCH, *options, "--player", engine, "--against", "best").json
    for key in ("won", "guesses_per_game", "efficiency"):
        assert result[key] == result["against"][key]
    assert 0 < result["wins"] < 6


def test_a_worker_keeps_one_process_and_ends_it(cli, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    assert cli(*BENCH, "--games", 30, "--player", program("pass"), "--json").json["games"] == 30
    assert len(started()) == 1
    assert not psutil.pid_exists(started()[0])


def test_autoplay_shows_what_a_program_prints(cli):
    ran = cli("autoplay", "--level", "6x6x6", "--seed", 4, "--player", program("sys.exit()"))
    assert (ran.status, ran.err.count("last words")) == (2, 2)


@pytest.mark.parametrize(
    ("reason", "shown"),
    [
        ("None", "1. Open row 1, column 1.\n"),
        ("chr(27) + '[2J'", r"1. Open row 1, column 1. \x1b[2J"),
        ("lambda: 1 / 0", "crashed: ZeroDivisionError"),
    ],
)
def test_a_bots_reason_stays_text_and_one_that_fails_is_its_crash(cli, factory, reason, shown):
    name = factory(f"return [Move('open', row, col, reason={reason})]")
    ran = cli("autoplay", "--level", "6x6x6", "--seed", 4, "--player", name)
    assert shown in ran.out + ran.err


def test_a_bots_own_moves_need_no_guess_and_no_reason(cli, factory):
    assert "guesses" not in cli(*BENCH, "--games", 1, "--player", factory()).out
    first = cli("autoplay", "--level", "6x6x6", "--player", factory(), "--json").json["moves"][0]
    assert first == {"action": "open", "row": 0, "col": 0, "guess": False, "reason": ""}


def test_a_bot_cannot_deal_its_own_board_from_its_seed(cli, factory):
    assert cli(*BENCH, "--games", 30, "--player", factory(code=CHEAT), "--json").json["wins"] == 0


def test_a_bots_seeds_never_change():
    assert [fair_seed(seed) for seed in (0, 1)] == [1872445471, 743221791]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("sys.exit(0)", "exited with status 0"),
        ("os.close(1); time.sleep(600)", "closed its input or output"),
        ("print('Hello', flush=True)", "printed 'Hello'"),
        ("print('x' * 11_000_000)", "limit of 10 MB"),
        ("print('{\"moves\": []}')", "stalled"),
        ("print('{\"moves\": [[0, 0]]}')", "illegal move: [0, 0]"),
        ('print(\'{"moves": [{"action": "open", "row": 6, "col": 0}]}\')', "(6, 0) is outside"),
        ('print(\'{"moves": [{"action": "open", "row": true, "col": 0}]}\')', "integers"),
        ('print(\'{"error": {"message": "No idea."}}\')', "error: No idea."),
    ],
)
def test_a_programs_fault_is_named_after_the_games_so_far(cli, fault, cause):
    name = program(fault)
    ran = cli(*BENCH, "--games", 6, "--player", name, "--json")
    check_fault(ran, name, cause)
    assert len(ran.err) < 3000
    assert left_behind() == []


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("position[99, 99]", "their_bot.py, line 14)"),
        ("exit('no')", "crashed: SystemExit"),
        ("return []", "stalled"),
        ("return None", "not a list of moves"),
        ("return [(0, 0)]", "(0, 0) is not like minescope.Move"),
        ("return [Move('unflag', 0, 0)]", "illegal move: 'unflag'"),
        ("return [Move('open', -1, 0)]", "illegal move: (-1, 0) is outside"),
        ("return [Move('open', 0.5, 0)]", "illegal move"),
    ],
)
def test_a_python_bots_fault_is_named_after_the_games_so_far(cli, factory, fault, cause):
    name = factory(fault)
    check_fault(cli(*BENCH, "--games", 6, "--player", name, "--json"), name, cause)


def test_a_time_limit_stops_a_program(cli):
    name = program("time.sleep(600)")
    ran = cli(*BENCH, "--games", 6, "--player", name, "--move-time", 2, "--json")
    check_fault(ran, name, "limit of 2 s")
    assert left_behind() == []


def test_a_time_limit_stops_a_python_bot_even_in_compiled_code(cli, factory):
    name = factory("re.match('(a*)*b', 'a' * 99)")
    ran = cli(*BENCH, "--games", 6, "--player", name, "--move-time", 2, "--json")
    check_fault(ran, name, "limit of 2 s")


def test_a_bot_that_takes_its_worker_with_it_is_named(cli, factory, monkeypatch):
    def reap_and_dawdle(pid, flags, reap=os.waitpid):
        """The worst order: the pool's thread takes the exit status, and is slow to store it."""
        is_main = threading.current_thread() is threading.main_thread()
        time.sleep(0.1 if is_main else 0)
        reaped = reap(pid, flags)
        time.sleep(0 if is_main else 0.5)
        return reaped

    monkeypatch.setattr(os, "waitpid", reap_and_dawdle)
    message = cli(*BENCH, "--player", factory("os._exit(7)"), "--json").json["error"]["message"]
    assert "seed 4, their_bot:Bot was playing when the worker exited with status 7" in message
    assert "6x6x6\nHHHHHH" in message


@pytest.mark.parametrize(
    ("code", "options", "ending"),
    [
        ("import absent", [], "their_bot.py, line 1)"),
        ("class Bot: pass", [], "keywords seed and start, but Bot() takes no arguments.\n"),
        (FACTORY, ["--move-time", 60], "last words\nIt crashed: ZeroDivisionError"),
    ],
    ids=["import", "arguments", "timed crash"],
)
def test_a_python_bots_fault_points_at_its_own_code(cli, factory, code, options, ending):
    ran = cli(*BENCH, "--player", factory("1 / 0", code), *options)
    assert ending in ran.err
    assert "Traceback" not in ran.err
    assert "The form is" not in ran.err


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize(
    ("victim", "sent", "status"),
    [("bench", signal.SIGTERM, 143), ("worker", 9, 2), ("bench", 9, -9)],
)
def test_a_run_that_is_ended_leaves_no_program_nor_its_children(cli, victim, sent, status):
    hang = (
        "print(subprocess.Popen(['sleep', '600']).pid, file=open('pids', 'a'), flush=True); "
        "time.sleep(600)"
    )
    command = [sys.executable, "-m", "minescope", *BENCH, "--player", program(hang), "--json"]
    Path("pids").touch()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bench:
        while len(started()) < 2 and bench.poll() is None:
            time.sleep(0.05)
        time.sleep(0.5)  # For the results of the earlier batches to arrive.
        family = psutil.Process(bench.pid).children(recursive=True)
        (bench if victim == "bench" else psutil.Process(started()[0]).parent()).send_signal(sent)
        out, _ = bench.communicate(timeout=60)
    assert (bench.returncode, survivors(family)) == (status, [])
    if status > 0:
        assert (json.loads(out)["games"], json.loads(out)["interrupted"]) == (3, True)


def test_regret_changes_no_game_and_its_positions_open_in_solve(cli):
    options = (*BENCH, "--player", "rules", "--games", 40, "--json")
    result = cli(*options, "--regret").json
    regret = result["regret"]
    assert result["won"] == cli(*options).json["won"]
    assert regret == cli(*options, "--regret", "--jobs", 2).json["regret"]
    assert regret["cost"] == pytest.approx(sum(kind["cost"] for kind in regret["kinds"]))
    assert regret["interval"][0] < regret["cost"] < regret["interval"][1]
    [needless] = [kind for kind in regret["kinds"] if kind["kind"] == "needless_guess"]
    assert len(needless["worst"]) == 3
    for slip in needless["worst"]:
        solved = cli("solve", slip["link"], "--json").json
        assert Position.parse(solved["position"]) == Position.parse(slip["position"])
        assert solved["safe"]
        assert solved["probabilities"][slip["row"]][slip["col"]] > 0


def test_regret_counts_the_moves_that_it_cannot_price(cli):
    ran = cli(*BENCH, "--level", "40x40x300", "--player", "rules", "--games", 2, "--regret")
    assert "no trustworthy figure" in ran.out
