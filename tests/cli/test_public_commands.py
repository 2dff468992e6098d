"""The flags and JSON keys. They are promised for ever: add with care, and never change one."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from minescope.cli import COMMANDS, app_with

REFERENCE = (Path(__file__).parents[2] / "docs/cli.md").read_text("utf-8")

FLAGS = {
    "serve": "port no-browser",
    "solve": "mines left density open-edges ignore-flags why svg reading json",
    "autoplay": "seed level player start delay json",
    "bench": """level player against effort against-effort start games seed jobs boards scheduler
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
    "review game.json": {
        "": """width height mines won status loss summary exact survival accuracy margin seconds
            bbbv bbbv_solved bbbv_per_second clicks efficiency layout story cost luck moves date
            player estimated_seconds left right double effective correctness throughput stnb path
            no_flags openings islands zini human_zini pauses wasted_clicks unused_flags""",
        "moves": """step action row col seconds cells risk win_chance cost luck verdict mistake kind
            pattern wrong_flags text alternative""",
        "pauses": "step at seconds sight pattern text safe clues",
        "wasted_clicks": "at button cell text",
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
    assert list(get_command(app_with(COMMANDS)).commands) == list(FLAGS)


@pytest.mark.parametrize("command", FLAGS)
def test_the_flags_of_each_command(command):
    parameters = get_command(app_with([command])).commands[command].params
    flags = [name for each in parameters for name in each.opts if name.startswith("-")]
    assert flags == [f"--{name}" for name in FLAGS[command].split()]
    assert set(flags) <= set(re.findall(r"--[\w-]+", section(command)))


@pytest.mark.parametrize("line", KEYS)
def test_the_keys_of_each_result(cli, blunder, line):
    Path("board").write_text("3x2x2\n121\nHHH")
    found = dict(objects_in(cli(*line.split(), "--json").json))
    assert found == {name: set(keys.split()) for name, keys in KEYS[line].items()}
    assert set().union(*found.values()) <= set(re.findall(r"`(\w+)`", section(line.split()[0])))
