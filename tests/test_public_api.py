"""The library's public names. They are promised for ever: add with care, and never change one."""

import inspect
import re
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

import minescope
from minescope import Game, Layout, Move, Position, analyse, evaluate, explain

REFERENCE = (Path(__file__).parents[1] / "docs/library.md").read_text("utf-8")
POSITION = Position.parse("3x2x2\n121\nHHH")
CHALLENGE = "#play?v=1&level=9x9x10&seed=0&start=classic&first=0,0&check=abf421c3"

NAMES = """Analysis Candidate Contradiction Evaluation Game Layout Move Position Proof Record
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


def test_the_promised_members_of_a_record():
    record = minescope.read(CHALLENGE)
    assert (record.level, record.date, record.player) == ((9, 9, 10), None, None)
    assert record.level._fields == ("width", "height", "mines")
    assert record.moves[0]._asdict() == {"action": "open", "row": 0, "col": 0, "ms": 0}
    assert record.replay().moves == (("open", 0, 0),)
    assert all(map(is_documented, ["level", "moves", "date", "player", "replay"]))


def test_the_arguments_of_the_environment():
    from minescope.gym.environment import Minesweeper

    defaults = {
        name: each.default for name, each in inspect.signature(Minesweeper).parameters.items()
    }
    assert defaults == {
        "level": "expert",
        "start": "classic",
        "probabilities": False,
        "render_mode": None,
    }
    assert all(map(is_documented, defaults))


def test_importing_loads_no_library_and_no_reader():
    code = "import minescope, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    late = ("numpy", "PIL", "gymnasium", "minescope.library", "minescope.formats")
    assert [name for name in loaded if name.startswith(late)] == []
    assert set(minescope.__all__) <= set(dir(minescope))


@pytest.mark.parametrize("call", CALLS)
def test_the_arguments_of_each_call(call):
    name = call.partition("(")[0]
    parameters = inspect.signature(resolve_name(f"minescope:{name}")).parameters.values()
    untyped = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert name + re.sub(r"budget=\d+", "budget=...", str(untyped)) == call
    assert call.replace("'", '"') in REFERENCE
