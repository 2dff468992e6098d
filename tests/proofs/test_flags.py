from dataclasses import replace
from itertools import combinations

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from brute import cells_of, grids, layouts, positions
from minescope import analyse
from minescope.board.edges import CLOSED
from minescope.board.position import with_covered
from minescope.proofs.diagnosis import diagnose
from minescope.solver.analysis import analysis_of, unproven_flags
from minescope.solver.budget import FULL
from sketch import board


@st.composite
def flagged_at_random(draw):
    position = draw(positions(max_covered=9, flags=False))
    marks = [draw(st.sampled_from("HF")) if mark == "H" else mark for mark in position.cells]
    total = draw(st.sampled_from([position.mines, position.mines, None]))
    return replace(position, cells="".join(marks), mines=total)


def fitting(position):
    return layouts(position, use_total=position.mines is not None)


@settings(max_examples=150)
@given(flagged_at_random())
def test_the_flags_blamed_are_a_smallest_set_whose_removal_is_enough(position):
    flags = set(cells_of(position, "F"))
    fewest = min(len(flags - mines) for mines in fitting(position.without_flags()))
    diagnosis = diagnose(position)
    assert len(diagnosis.flags) == fewest
    assert diagnosis.flags <= flags
    assert fitting(with_covered(position, diagnosis.flags))


@settings(max_examples=150)
@given(grids(max_side=3))
def test_when_flags_are_not_the_cause_the_numbers_or_the_total_are_named(position):
    bare = position.without_flags()
    if fitting(bare):
        return
    diagnosis = diagnose(position)
    assert not diagnosis.flags
    if layouts(bare, use_total=False):
        assert not diagnosis.clues
        assert f"mine total of {position.mines}" in diagnosis.text
    else:
        assert not layouts(bare, diagnosis.clues, use_total=False)
        for fewer in combinations(diagnosis.clues, len(diagnosis.clues) - 1):
            assert layouts(bare, fewer, use_total=False)


@given(flagged_at_random())
def test_a_flag_is_unproven_unless_every_layout_has_its_mine(position):
    assume(fitting(position))
    always = frozenset.intersection(*fitting(position.without_flags()))
    assert (
        unproven_flags(analysis_of(position, CLOSED, FULL)) == set(cells_of(position, "F")) - always
    )


def test_a_wrong_flag_is_named():
    assert diagnose(board("121 HFH", 2))[:4] == (
        "A flag must be wrong. Removing the flag at row 2, column 2 makes the position possible.",
        {(1, 1)},
        set(),
        CLOSED,
    )


def test_a_choice_between_flags_is_not_passed_off_as_certain():
    assert "may lie elsewhere" in diagnose(board("FF 11", 1)).text


def test_the_total_is_blamed_with_what_the_numbers_allow():
    assert "need at least 2 mines" in diagnose(board("121 HHH", 1)).text
    assert "at most 2 mines" in diagnose(board("121 HHH", 3)).text


def test_a_flag_can_be_right_because_of_an_open_edge():
    position = board("HHF 11H")
    assert diagnose(position).flags == {(0, 2)}
    assert not diagnose(position, open_edges=frozenset(["left"])).flags


def test_a_repair_found_past_the_budget_works_and_says_it_may_not_be_smallest():
    rows = ["FFF" + "H" * 12, "H2" * 7 + "H", *["H" * 15, "H2" * 7 + "H"] * 6, "H" * 14 + "F"]
    position = board(" ".join(rows), 55)
    diagnosis = diagnose(position, budget=2_000)
    assert "too tangled" in diagnosis.text
    assert diagnosis.flags == {(0, 0), (0, 1), (0, 2)}
    assert analyse(with_covered(position, diagnosis.flags), budget=2_000)


def test_a_long_list_of_wrong_flags_is_cut_short():
    text = diagnose(board("FFF\nF0F\nFFF", 0)).text
    assert "the flags at row 1, column 1; row 1, column 2; and 6 more makes" in text


def test_with_no_total_the_fewest_flags_are_blamed_however_many_mines_that_takes():
    assert diagnose(board("F1F1F")).flags == {(0, 2)}
    assert diagnose(board("H1F1HH0F")).flags == {(0, 7)}
