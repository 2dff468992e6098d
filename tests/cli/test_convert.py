import subprocess
import sys
from pathlib import Path

import pytest

POSITION = "3x2x2\n121\nFHH\n"


@pytest.mark.parametrize("to", ["mine", "jsminesweeper", "share"])
def test_a_position_reads_back_equal(cli, to):
    Path("typed").write_text("1 2 1\nF ? ?")
    assert cli("convert", "typed", "--left", 1, "--to", to, "--output", "written").status == 0
    assert cli("convert", "written").out == POSITION


def test_a_total_given_with_a_share_link_replaces_its_density(cli):
    ran = cli("convert", "#analyse?v=1&board=3x2-121-HHH&density=0.2", "--mines", 2, "--to=share")
    assert ran.out == "#analyse?v=1&board=3x2x2-121-HHH\n"


@pytest.mark.parametrize("to", ["mine", "jsminesweeper", "share"])
def test_open_edges_are_never_traded_for_a_total(cli, to):
    link = "#analyse?v=1&board=3x2-111-HHH&density=0.2&edges=left,right"
    ran = cli("convert", link, "--mines", 1, "--to", to)
    assert (ran.status, ran.out) == (2, "")
    assert "open edges" in ran.err


def test_a_total_given_with_a_layout_must_be_its_own(cli):
    Path("board.mbf").write_bytes(bytes([3, 2, 0, 1, 0, 0]))
    assert cli("solve", "board.mbf", "--mines", 1).status == 0
    for option in ("--mines", "--left"):
        assert "disagree" in cli("solve", "board.mbf", option, 2).err


@pytest.mark.parametrize(
    ("text", "to", "cause"),
    [(POSITION, "mbf", "hides its mines"), ("*..\n...", "mine", "mbf"), ("1?", "share", "--mines")],
)
def test_a_format_that_cannot_hold_the_board_is_refused(cli, text, to, cause):
    Path("board").write_text(text)
    Path("kept").write_text("as it was")
    ran = cli("convert", "board", "--to", to, "--output", "kept")
    assert (ran.status, Path("kept").read_text()) == (2, "as it was")
    assert cause in ran.err


@pytest.mark.parametrize(("command", "option"), [("convert", "--output"), ("solve", "--svg")])
def test_no_command_overwrites_its_input(cli, command, option):
    Path("board").write_text(POSITION)
    Path("soft").symlink_to("board")
    Path("hard").hardlink_to("board")
    for output in "board", Path("board").resolve(), "soft", "hard":
        ran = cli(command, "board", option, output)
        assert (ran.status, "overwrite" in ran.err) == (2, True)
    with open("board") as stdin:
        line = [sys.executable, "-m", "minescope", command, "-", option, "board"]
        assert b"overwrite" in subprocess.run(line, stdin=stdin, capture_output=True).stderr
    assert Path("board").read_text() == POSITION
