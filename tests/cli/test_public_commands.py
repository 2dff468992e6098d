"""The flags and JSON keys. They are promised for ever: add with care, and never change one."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from minescope.cli import app

REFERENCE = (Path(__file__).parents[2] / "docs/cli.md").read_text("utf-8")

FLAGS = {
    "serve": "port no-browser",
    "solve": "mines left density open-edges ignore-flags why svg json",
    "autoplay": "seed level player start delay json",
    "bench": "level player against start games seed jobs boards scheduler json",
    "generate": "seed level start no-guess hardest count json",
    "review": "json",
    "convert": "to output mines left",
    "site": "",
}
SCORE = "player games wins win_rate interval guesses_per_game cpu_ms_per_game won"
# By command line, the keys of each object in the JSON. The outermost has no name.
KEYS = {
    "solve board --why 2,2": {
        "": """position exact layouts density probabilities safe proven_mines best fifty_fifties
            unproven_flags why doubtful""",
        "best": "row col probability reason guess safest win_chance",
        "why": "row col text clues",
    },
    "autoplay --level 3x3x1": {
        "": "level player start seed won moves",
        "moves": "action row col guess reason",
    },
    "bench --level 3x3x1 --games 1 --against rules": {
        "": f"level start seed {SCORE} against difference difference_interval interrupted",
        "against": SCORE,
    },
    "generate": {"": "version layout start seed hardest"},
    "review game.json": {
        "": """width height mines won status loss summary exact survival accuracy margin seconds
            bbbv bbbv_solved bbbv_per_second clicks efficiency layout moves""",
        "moves": "step action row col seconds cells risk verdict mistake text alternative",
        "alternative": "row col risk reason clues",
    },
}


def section(command):
    return re.search(rf"^## {command}\n.*?(?=^## |\Z)", REFERENCE, re.M | re.S)[0]


def objects_in(value, name=""):
    if isinstance(value, dict):
        yield name, set(value)
        for key, inner in value.items():
            yield from objects_in(inner, key)
    elif isinstance(value, list):
        for inner in value:
            yield from objects_in(inner, name)


def test_the_commands():
    assert list(get_command(app).commands) == list(FLAGS)


@pytest.mark.parametrize("command", FLAGS)
def test_the_flags_of_each_command(command):
    parameters = get_command(app).commands[command].params
    flags = [name for each in parameters for name in each.opts if name.startswith("-")]
    assert flags == [f"--{name}" for name in FLAGS[command].split()]
    assert set(flags) <= set(re.findall(r"--[\w-]+", section(command)))


@pytest.mark.parametrize("line", KEYS)
def test_the_keys_of_each_result(cli, blunder, line):
    Path("board").write_text("3x2x2\n121\nHHH")
    found = dict(objects_in(cli(*line.split(), "--json").json))
    assert found == {name: set(keys.split()) for name, keys in KEYS[line].items()}
    assert set().union(*found.values()) <= set(re.findall(r"`(\w+)`", section(line.split()[0])))
