"""What the commands make of typed boards."""

from pathlib import Path

import pytest

from minescope import Position

AMBIGUOUS = "x?F\n121"
CORNER = "Expert game (30x16, 99 mines), this is the corner:\n0 0 1 ?\n1 1 2 ?\n? ? ? 1"


def test_a_doubt_names_the_option_that_settles_it(solve):
    ran = solve(AMBIGUOUS, "--mines", 2)
    assert ran.status != 0
    assert "--reading 1: x is a covered cell" in ran.err
    assert "--reading 2: x is a flag" in ran.err


@pytest.mark.parametrize(("number", "rows"), [(1, "HHF\n121"), (2, "FHF\n121")])
def test_solve_and_convert_take_a_reading(cli, solve, number, rows):
    options = "--mines", 2, "--reading", number
    assert solve(AMBIGUOUS, *options, "--json").json["position"] == f"3x2x2\n{rows}\n"
    assert cli("convert", "board.txt", *options).out == f"3x2x2\n{rows}\n"


def test_skipped_lines_are_shown(cli, solve):
    ran = solve("Help me\n???\n121\n2 mines", "--json")
    assert ran.json["skipped"] == ["Help me", "2 mines"]
    for err in (ran.err, cli("convert", "board.txt").err):
        assert "Not read as cells:\n  Help me\n  2 mines" in err
    assert "Not read" not in solve("3x2x2\n???\n121").err


@pytest.mark.parametrize(
    ("text", "options", "from_counter"),
    [
        ("F1???\n11???", ["--left", 2], True),
        ("F1???\n11???\n2 mines left", [], True),
        ("F1???\n11???\n2 mines left", ["--mines", 3], False),
    ],
)
def test_a_total_from_the_counter_says_so(solve, text, options, from_counter):
    answer = solve(text, *options, "--json")
    assert ("the counter's 2 plus 1 flag" in answer.json["assumptions"]) == from_counter


@pytest.mark.parametrize(
    ("options", "density", "edges"),
    [
        ([], 99 / 480, "top bottom left right"),
        (["--mines", 99], 99 / 480, "top bottom left right"),
        (["--density", 0.1], 0.1, "top bottom left right"),
        (["--open-edges", "right,bottom"], 99 / 480, "bottom right"),
    ],
)
def test_a_corner_opens_as_part_of_a_board(solve, options, density, edges):
    answer = solve(CORNER, *options, "--json").json
    assert answer["position"] == "4x3\n001H\n112H\nHHH1\n"
    assert (answer["density"], answer["open_edges"]) == (density, edges.split())


def test_a_converted_corner_keeps_its_assumptions(cli, solve):
    before = solve(CORNER, "--json").json
    assert cli("convert", "board.txt", "--output", "corner.mine").status == 0
    assert cli("solve", "corner.mine", "--json").json == before | {"skipped": []}
    text = Path("corner.mine").read_text()
    assert "minescope assumes:" in text
    assert Position.parse(text) == Position(4, 3, None, "001H112HHHH1")
