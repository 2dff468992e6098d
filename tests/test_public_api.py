"""The public names, flags and JSON keys, each of which is in the docs.

They are promised for ever: add with care, and never change one.
"""

import inspect
import json
import re
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

import minescope
from minescope import Game, Layout, Move, Position, analyse, evaluate, explain
from minescope.cli import COMMANDS
from release import command

DOCS = Path(__file__).parents[1] / "docs"
REFERENCE = (DOCS / "library.md").read_text("utf-8")
POSITION = Position.parse("3x2x2\n121\nHHH")
CHALLENGE = "#play?v=1&level=9x9x10&seed=0&start=classic&first=0,0&check=abf421c3"

NAMES = """Analysis Contradiction Evaluation Game Layout Move Position Proof Record
    UnreadableBoard analyse evaluate explain player read review"""
MEMBERS = [
    (POSITION, "cells from_array height mines parse rows width without_flags"),
    (
        analyse(POSITION),
        """conditional density exact interior layouts numbers position probabilities probability
        proven_mines safe""",
    ),
    (evaluate(POSITION), "candidates exact of position win_chance"),
    (evaluate(POSITION).of(1, 1), "col exact mistake probability progress row verdict win_chance"),
    (explain(POSITION, 1, 1), "clues col is_mine kind pattern row steps text uses_counter"),
    (explain(POSITION, 1, 1).steps[0], "cells clues text"),
    (Game(9, 9, 10), "exploded from_layout layout moves play position seed status"),
    (Layout(1, 1, []), "from_rows height mines rows width"),
    (Move("open", 0, 0), "action col guess reason row"),
]
CALLS = [
    "Position(width, height, mines, cells)",
    "Position.parse(text, mines=None, left=None)",
    "Position.from_array(array, mines)",
    "read(source)",
    "review(record)",
    "analyse(position, *, density=None, open_edges=(), budget=...)",
    "evaluate(position, start='classic', effort='normal')",
    "explain(position, row, col, *, open_edges=())",
    "Game(width, height, mines, seed=None, start='classic')",
    "Game.from_layout(layout, position=None)",
    "Layout(width, height, mines)",
    "Layout.from_rows(rows)",
    "Move(action, row, col, guess=False, reason='')",
    "player(name='best', seed=0, start='classic', *, effort='normal', budget=...)",
    "Analysis.probability(self, row, col)",
    "Analysis.numbers(self, row, col)",
    "Evaluation.of(self, row, col)",
    "Game.play(self, action, row, col)",
    "Record.replay(self)",
    "gym.environment.Minesweeper(level='expert', start='classic', probabilities=False, "
    "render_mode=None)",
]
FLAGS = {
    "serve": "port no-browser",
    "solve": "mines left density open-edges ignore-flags why svg reading json",
    "autoplay": "seed level player start delay json",
    "bench": """level player against effort start games seed jobs boards scheduler
        regret move-time json""",
    "engine": "",
    "generate": "seed level start no-guess hardest count json",
    "review": "json csv measures",
    "convert": "to output mines left reading game",
    "site": "",
}
SCORE = "player effort games wins win_rate interval guesses_per_game cpu_ms_per_game efficiency won"
# By command line, the keys of each object in the JSON. The outermost has no name.
KEYS = {
    "solve board --why 2,2": {
        "": """position exact layouts density probabilities safe proven_mines best fifty_fifties
            unproven_flags why doubtful conditional open_edges assumptions skipped win_chance
            win_chance_exact candidates""",
        "candidates": "row col probability progress win_chance exact verdict mistake",
        "best": "row col probability reason guess safest win_chance",
        "why": "row col text clues steps",
        "steps": "text clues cells",
    },
    "autoplay --level 3x3x1": {
        "": "level player start seed won moves",
        "moves": "action row col guess reason",
    },
    "bench --level 3x3x1 --games 1 --against rules": {
        "": f"level start seed {SCORE} against difference difference_interval interrupted",
        "against": SCORE,
    },
    "bench --level easy --games 1 --player rules --regret": {
        "": f"level start seed {SCORE} regret interrupted",
        "regret": "cost interval moves unpriced kinds",
        "kinds": "kind cost interval moves unpriced worst",
        "worst": "seed position link action row col cost text",
    },
    "generate": {"": "version layout start seed hardest"},
    "review game": {
        "": """width height mines won status loss summary exact survival accuracy margin seconds
            bbbv bbbv_solved bbbv_per_second clicks efficiency layout story cost luck moves date
            player estimated_seconds left right double effective correctness throughput stnb path
            no_flags openings islands zini human_zini pauses wasted_clicks unused_flags""",
        "moves": """step action row col seconds cells risk win_chance cost luck verdict mistake kind
            pattern wrong_flags text alternative""",
        "pauses": "step at seconds sight pattern text safe clues",
        "wasted_clicks": "at button cell text",
        "unused_flags": "at cell",
        "wrong_flags": "row col step seconds",
        "alternative": "row col risk reason clues",
    },
}
COLUMNS = """file game date player width height mines status loss seconds bbbv bbbv_solved
    bbbv_per_second clicks efficiency zini stnb accuracy mistakes cost luck"""
# A wasted click, a flag that no chord uses, and a chord on a wrong flag.
MOVES = [["open", 0, 0, 0], ["open", 0, 0, 9], ["flag", 2, 2, 99], ["flag", 2, 1, 999]]
GAME = {"format": "minescope-game", "version": 1, "width": 3, "height": 4, "mines": 2, "seed": 0}
GAME |= {"layout": ["...", "...", "*.*", "..."], "moves": [*MOVES, ["chord", 1, 0, 2000]]}
FILES = {"board": str(POSITION), "game": json.dumps(GAME)}


def is_documented(name):
    return any(re.search(rf"\b{name}\b", code) for code in re.findall("`([^`\n]+)`", REFERENCE))


def section(name):
    page = (DOCS / "cli.md").read_text("utf-8")
    return re.search(rf"^## {name}\n.*?(?=^## |\Z)", page, re.M | re.S)[0]


def objects_in(value, name=""):
    if isinstance(value, dict):
        yield name, set(value)
        for key, inner in value.items():
            yield from objects_in(inner, key)
    elif isinstance(value, list):
        for inner in value:
            yield from objects_in(inner, name)


def test_the_top_level_names():
    assert minescope.__all__ == NAMES.split()
    for name in NAMES.split():
        assert getattr(minescope, name).__doc__
        assert is_documented(name)


@pytest.mark.parametrize(("value", "members"), MEMBERS, ids=[type(v).__name__ for v, _ in MEMBERS])
def test_the_members_of_each_class(value, members):
    assert [name for name in dir(value) if not name.startswith("_")] == members.split()
    assert [name for name in members.split() if not is_documented(name)] == []


def test_the_promised_members_of_a_record():
    record = minescope.read(CHALLENGE)
    assert (record.level, record.date, record.player) == ((9, 9, 10), None, None)
    assert record.level._fields == ("width", "height", "mines")
    assert record.moves[0]._asdict() == {"action": "open", "row": 0, "col": 0, "ms": 0}
    assert record.replay().moves == (("open", 0, 0),)
    assert all(map(is_documented, ["level", "moves", "date", "player", "replay"]))


def test_importing_loads_no_library_and_no_reader():
    code = "import minescope, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    late = ("numpy", "PIL", "gymnasium", "minescope.library", "minescope.formats")
    assert [name for name in loaded if name.startswith(late)] == []
    assert set(minescope.__all__) <= set(dir(minescope))


@pytest.mark.parametrize("call", CALLS)
def test_the_arguments_of_each_call(call):
    name = call.partition("(")[0]
    parameters = inspect.signature(resolve_name(f"minescope.{name}")).parameters.values()
    untyped = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert name + re.sub(r"budget=\d+", "budget=...", str(untyped)) == call
    assert all(is_documented(each.name) for each in parameters if each.name != "self")


@pytest.mark.parametrize("name", sorted({*COMMANDS, *FLAGS}))
def test_the_flags_of_each_command(name):
    _, shown, *_ = command([name, "--help"], {})
    flags = set(re.findall(r"^  (--[\w-]+)", shown, re.M))
    assert flags == {f"--{flag}" for flag in FLAGS[name].split()}
    assert flags <= set(re.findall(r"--[\w-]+", section(name)))


@pytest.mark.parametrize("line", KEYS)
def test_the_keys_of_each_result(line):
    _, out, *_ = command([*line.split(), "--json"], FILES)
    found = dict(objects_in(json.loads(out)))
    assert found == {name: set(keys.split()) for name, keys in KEYS[line].items()}
    assert set().union(*found.values()) <= set(re.findall(r"`(\w+)`", section(line.split()[0])))


def test_the_columns_of_a_table_of_reviews():
    _, out, *_ = command(["review", "game", "--csv"], FILES)
    assert out.splitlines()[0].split(",") == COLUMNS.split()
