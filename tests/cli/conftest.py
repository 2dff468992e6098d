import json
import sys
from typing import NamedTuple

import pytest

from minescope.cli import run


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
def terminal(monkeypatch, cli):
    """Pass for a colour terminal that is 60 columns wide."""
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm-256color", "COLUMNS": "60"}.items():
        monkeypatch.setenv(name, value)
