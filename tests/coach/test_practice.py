import pytest

from brute import cells_of, mines_around
from minescope import UnreadableBoard, analyse
from minescope.coach.practice import MISS_NAMES, deal_puzzle, judge_for


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", MISS_NAMES)
def test_a_drill_can_be_got_right_and_can_be_missed_in_its_way(kind, seed):
    puzzle = deal_puzzle(seed, kind)
    judge = judge_for(puzzle.position)
    judgements = (judge.judgement([cell]) for cell in cells_of(puzzle.position, "H"))
    missed = next(judgement for judgement in judgements if judgement.kind == kind)
    assert puzzle.kind == kind
    assert missed.cost > 0
    assert not judge.judgement([missed.alternative[:2]]).is_mistake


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
