"""The library's public names. They are promised for ever: add with care, and never change one."""

import inspect
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

import minescope
from minescope import Game, Layout, Move, Position, analyse, explain

REFERENCE = (Path(__file__).parents[1] / "docs/library.md").read_text("utf-8")
POSITION = Position.parse("3x2x2\n121\nHHH")

NAMES = (
    "Analysis Contradiction Game Layout Move Position Proof UnreadableBoard analyse explain player"
)
MEMBERS = [
    (POSITION, "cells height mines parse rows width without_flags"),
    (analyse(POSITION), "density exact interior layouts position probability proven_mines safe"),
    (explain(POSITION, 1, 1), "clues col is_mine kind pattern row text uses_counter"),
    (Game(9, 9, 10), "exploded from_layout layout moves play position seed status"),
    (Layout(1, 1, []), "from_rows height mines rows width"),
    (Move("open", 0, 0), "action col guess reason row"),
]
CALLS = [
    "Position(width, height, mines, cells)",
    "Position.parse(text, mines=None, left=None)",
    "analyse(position, *, density=None, open_edges=(), budget=...)",
    "explain(position, row, col, *, open_edges=())",
    "Game(width, height, mines, seed=None, start='classic')",
    "Game.from_layout(layout, position=None)",
    "Layout(width, height, mines)",
    "Layout.from_rows(rows)",
    "Move(action, row, col, guess=False, reason='')",
    "player(name='best', seed=0, start='classic', *, budget=...)",
]


def is_documented(name):
    return any(re.search(rf"\b{name}\b", code) for code in re.findall("`([^`\n]+)`", REFERENCE))


def test_the_top_level_names():
    assert minescope.__all__ == NAMES.split()
    for name in NAMES.split():
        assert getattr(minescope, name).__doc__
        assert is_documented(name)


@pytest.mark.parametrize(("value", "members"), MEMBERS, ids=[type(v).__name__ for v, _ in MEMBERS])
def test_the_members_of_each_class(value, members):
    assert [name for name in dir(value) if not name.startswith("_")] == members.split()
    assert [name for name in members.split() if not is_documented(name)] == []


@pytest.mark.parametrize("call", CALLS)
def test_the_arguments_of_each_call(call):
    name = call.partition("(")[0]
    parameters = inspect.signature(resolve_name(f"minescope:{name}")).parameters.values()
    untyped = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert name + re.sub(r"budget=\d+", "budget=...", str(untyped)) == call
    assert call.replace("'", '"') in REFERENCE
