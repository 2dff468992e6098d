import re
from decimal import Decimal
from functools import partial
from math import comb
from pathlib import Path
from xml.etree import ElementTree

from minescope import Position, analyse
from minescope.cli import solve as solve_command
from minescope.coach.answer import Answer

ONE_MINE = "5x3x1\nH1HHH\nHHHHH\nHHH1H\n"
WIDE = "30x2x5\n1" + "H" * 29 + "\n" + "H" * 30


def plain(text):
    return re.sub(r"\x1b\[[\d;]*m", "", text)


def test_the_grid_reads_without_colour(solve):
    ran = solve("5x2x3\n121HH\nHHHHH")
    assert ran.out.split("\n\n")[1].splitlines() == [
        "     1   2   3   4   5",
        "1    1   2   1  [S]50%",
        "2    *   S   *   S 50%",
    ]


def test_the_first_click_is_given_no_risk_and_the_legend_no_proof(solve):
    out = solve("3x2x2\nHHH\nHHH").out
    assert "open row 1, column 1 (safe as the first click)" in out
    assert "\n% chance of a mine   [ ] best move\n" in out


def test_a_finished_board_has_no_best_move(solve):
    assert solve("2x1x1\n1H", "--json").json["best"] is None
    assert "Nothing is left to open" in solve("2x1x1\n1H").out


def test_a_count_of_thousands_of_digits_is_printed_whole(solve):
    text = "150x150x9000\n" + ("H" * 150 + "\n") * 150
    assert Decimal(solve(text, "--json").json["layouts"]) == comb(22500, 9000)


def test_a_missing_total_is_asked_for_with_a_suggestion(solve):
    ran = solve(("?" * 9 + "\n") * 9)
    assert ran.status == 2
    assert all(words in ran.err for words in ("--mines 10", "--left", "--density"))


def test_left_counts_the_flags_even_when_they_are_ignored(solve):
    answer = solve("F1??", "--left", 1, "--ignore-flags", "--json").json
    assert answer["position"] == "4x1x2\nH1HH\n"


def test_a_wrong_flag_is_named(solve):
    ran = solve("3x2x2\n121\nHFH", "--json")
    assert (ran.status, ran.json["error"]["kind"]) == (3, "contradiction")
    assert "row 2, column 2" in ran.err
    assert "--ignore-flags" in ran.err


def test_an_unproven_flag_is_pointed_out(solve):
    assert "not proven: row 1, column 1" in solve("2x2x1\nFH\n11").out


def test_a_true_fifty_fifty_is_pointed_out(solve):
    assert solve("2x2x1\nHH\n11", "--json").json["fifty_fifties"] == [[[0, 0], [0, 1]]]
    toss = solve("2x2x1\nHH\n11").out
    assert "true 50/50" in toss
    assert "before any other guess" in toss
    assert "wins 50.0%" in toss


def test_why_counts_from_one(solve):
    why = solve(ONE_MINE, "--why", "2,3", "--json").json["why"]
    assert (why["row"], why["col"], why["clues"]) == (1, 2, [[0, 1], [2, 3]])
    steps = [step["text"] for step in why["steps"]]
    assert " ".join(steps) == why["text"]
    numbered = "\n".join(f"{number}. {text}" for number, text in enumerate(steps, 1))
    assert numbered in solve(ONE_MINE, "--why", "2,3").out
    assert solve("3x2x2\n121\nHHH", "--why", "2,2").out.count("1-2-1") == 1
    assert "is open" in solve(ONE_MINE, "--why", "1,2").out


def test_an_open_edge_takes_a_proof_away(solve):
    closed = solve("11?\n???", "--density", 0.2, "--json").json
    cropped = solve("11?\n???", "--density", 0.2, "--open-edges", "Top, left", "--json").json
    assert (closed["safe"], cropped["safe"], cropped["layouts"]) == ([[0, 2], [1, 2]], [], None)
    assert "density of 0.2" in solve("11?\n???", "--density", 0.2).out


def test_a_density_takes_the_place_of_a_stated_total_as_in_the_library(solve):
    ran = solve(ONE_MINE, "--density", 0.2, "--json")
    expected = analyse(Position.parse(ONE_MINE), density=0.2)
    assert 0 < ran.json["probabilities"][1][2] == expected.probability(1, 2) < 1
    assert "mine total, 1" in ran.err
    assert solve(ONE_MINE, "--density", 0.2, "--open-edges", "top").status == 2


def test_an_estimate_is_called_one_and_proves_nothing(solve, monkeypatch):
    monkeypatch.setattr(solve_command, "Answer", partial(Answer, budget=0))
    text = "7x5x8\nHHHHHHH\nH2H2H2H\nHHHHHHH\nH2H3H2H\nHHHHHHH"
    assert solve(text, "--json").json["exact"] is False
    out = solve(text).out
    assert "not a proof" in out
    assert not re.search(r"\bproven", out, re.I)
    flagged = "7x7x11\n3FHHHHH\nFFHHHHH\nHHHHHHH\nH2H2H2H\nHHHHHHH\nH2H3H2H\nHHHHHHF"
    answer = solve(flagged, "--json").json
    assert (answer["exact"], answer["unproven_flags"]) == (False, [[6, 6]])


def test_svg_is_written_beside_the_answer(solve):
    assert solve(ONE_MINE, "--svg", "board.svg", "--json").json["exact"]
    assert ElementTree.parse("board.svg").getroot().tag.endswith("svg")


def test_a_narrow_terminal_gets_the_board_in_bands(solve, terminal):
    bands = plain(solve(WIDE).out).split("\n\n")[1:4]
    headings = [int(number) for band in bands for number in band.splitlines()[0].split()]
    assert headings == list(range(1, 31))
    assert max(len(line) for band in bands for line in band.splitlines()) <= 60


def test_no_color_is_obeyed(solve, terminal, monkeypatch):
    def codes():
        return set(re.findall(r"\x1b\[([\d;]*)m", solve(ONE_MINE).out)) - {"0", "1", "2"}

    assert codes()
    monkeypatch.setenv("NO_COLOR", "1")
    assert not codes()


def test_a_layout_is_shown_untouched_with_the_way_to_play_it(cli):
    Path("board.mbf").write_bytes(bytes([3, 2, 0, 2, 0, 0, 2, 1]))
    ran = cli("solve", "board.mbf", "--json")
    assert ran.json["position"] == "3x2x2\nHHH\nHHH\n"
    assert "To play it" in ran.err


def test_a_guess_comes_with_the_best_few_candidates_and_the_chance_of_winning(solve):
    board = "5x2x2\nH11HH\nH1HH1"
    out, answer = solve(board).out, solve(board, "--json").json
    assert "Chance of winning: 40.0%." in out
    assert "row 1, column 5 20% 0% 20.0% safest" in " ".join(out.split())
    first = answer["candidates"][0]
    assert (first["row"], first["col"]) == (answer["best"]["row"], answer["best"]["col"])
    assert first["win_chance"] == answer["win_chance"] == 0.4
