import json
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from minescope import Layout
from minescope.board.level import Level
from minescope.board.record import Record, TimedMove
from minescope.cli import run
from minescope.formats.record_json import to_json


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capfd, monkeypatch, tmp_path):
    """Run a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)

    def run_command(*arguments):
        status = run([str(argument) for argument in arguments])
        return Ran(status, *capfd.readouterr())

    return run_command


@pytest.fixture
def solve(cli, tmp_path):
    """Solve the text of a board."""

    def solve_text(text, *options):
        (tmp_path / "board.txt").write_text(text, encoding="utf-8")
        return cli("solve", "board.txt", *options)

    return solve_text


@pytest.fixture
def blunder(cli):
    """The file of a game that is lost on its second move."""
    moves = (TimedMove("open", 0, 0, 0), TimedMove("open", 0, 2, 1500))
    record = Record(Level(5, 1, 1), layout=Layout.from_rows(["..*.."]), moves=moves)
    Path("game.json").write_text(json.dumps(to_json(record)))
    return "game.json"


@pytest.fixture
def terminal(monkeypatch, cli):
    """Pass for a colour terminal that is 60 columns wide."""
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm-256color", "COLUMNS": "60"}.items():
        monkeypatch.setenv(name, value)
