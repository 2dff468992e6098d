import pytest
from hypothesis import given

from brute import cells_of, layouts, mines_around, positions
from minescope import Position, UnreadableBoard, analyse
from minescope.coach.practice import deal_puzzle
from minescope.coach.practice_judge import MISS_NAMES, judge_call
from sketch import board


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", MISS_NAMES)
def test_a_drill_can_be_got_right_and_can_be_missed_in_its_way(kind, seed):
    puzzle = deal_puzzle(seed, kind)
    judgements = (judge_call(puzzle.position, *cell) for cell in cells_of(puzzle.position, "H"))
    missed = next(judgement for judgement in judgements if judgement.miss == kind)
    assert puzzle.kind == kind
    assert missed.gap > 0
    assert judge_call(puzzle.position, *missed.best).miss is None


@pytest.mark.parametrize("seed", range(10))
def test_the_simple_rules_have_run_out(seed):
    position = deal_puzzle(seed).position
    flags, covered = cells_of(position, "F"), cells_of(position, "H")
    assert set(flags) <= analyse(position.without_flags()).proven_mines
    for clue in cells_of(position, "012345678"):
        if room := mines_around(clue, covered):
            assert 0 < int(position[clue]) - mines_around(clue, flags) < room


def test_a_seed_always_deals_the_same_puzzle():
    assert deal_puzzle(7) == deal_puzzle(7) != deal_puzzle(8)


def test_an_unknown_kind_is_refused():
    with pytest.raises(UnreadableBoard, match="pattern, counter"):
        deal_puzzle(0, "luck")


@pytest.mark.parametrize(
    ("rows", "mines", "pick", "miss"),
    [
        ("HHHHH 11211", 2, (0, 2), None),
        ("HHHHH 11211", 2, (0, 1), "pattern"),
        ("HH10 HH21 12F1 0111", 2, (1, 1), "counter"),
        ("HH10 HH21 12F1 0111", 3, (1, 1), None),
        ("HHHHHH H3HHHH HHHHHH", 4, (0, 0), "interior"),
        ("01HH 13HH HHHH HHHH", 4, (0, 2), "fifty-fifty"),
        ("HHHHHH H1HHHH HHHHHH", 6, (1, 4), "other"),
    ],
)
def test_a_miss_is_sorted_by_kind(rows, mines, pick, miss):
    assert judge_call(board(rows, mines), *pick).miss == miss


@pytest.mark.parametrize(("mines", "miss"), [(41, None), (42, "other")])
def test_a_pick_within_one_point_of_the_safest_is_close_enough(mines, miss):
    """The cells beside the 1 risk 33.3%, and the interior 34.2% or 35.0%."""
    assert judge_call(Position(11, 11, mines, "1" + "H" * 120), 5, 5).miss == miss


def test_a_wrong_flag_does_not_sway_the_judge():
    judgement = judge_call(board("121 HFH", 2), 1, 0)
    assert (judgement.risk, judgement.best, judgement.gap) == (1, (1, 1), 1)


def test_only_a_covered_cell_can_be_picked():
    with pytest.raises(UnreadableBoard, match="row 1, column 1"):
        judge_call(board("121 HHH", 2), 0, 0)


@given(positions(max_covered=8, flags=False))
def test_the_risks_are_the_true_ones_and_the_safest_cell_is_never_a_miss(position):
    fitting = layouts(position)
    risks = {
        c: sum(c in mines for mines in fitting) / len(fitting) for c in cells_of(position, "H")
    }
    least = min(risks.values())
    for cell, risk in risks.items():
        judgement = judge_call(position, *cell)
        assert (judgement.risk, judgement.best_risk) == pytest.approx((risk, least))
        assert risks[judgement.best] == least
        if risk == least:
            assert judgement.miss is None
        elif risk == 1:
            assert judgement.miss
