from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minescope.bench.score import Score, paired_difference, win_rate, won_alone


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 0.1611),
        (1, 29, 0.0061, 0.1718),
    ],
)
def test_the_interval_is_wilsons(wins, games, low, high):
    assert win_rate(wins, games) == pytest.approx((wins / games, low, high), abs=1e-4)


@given(st.integers(0, 10**7), st.integers(0, 10**7), st.integers(1, 10**7))
def test_intervals_hold_their_value_and_stay_in_range(ahead, behind, level):
    games = ahead + behind + level
    for wins in (0, ahead, games):
        rate = win_rate(wins, games)
        assert 0 <= rate.low <= rate.value <= rate.high <= 1
    lead = paired_difference(ahead, behind, games)
    assert -1 <= lead.low < lead.value < lead.high <= 1


def test_the_paired_interval_covers_the_true_lead_19_times_in_20():
    random, covered = Random(1), 0
    for _ in range(1000):
        draws = [random.random() for _ in range(300)]
        ours = Score(bytearray(draw < 0.45 for draw in draws))
        theirs = Score(bytearray(0.10 < draw < 0.50 for draw in draws))
        lead = paired_difference(won_alone(ours, theirs), won_alone(theirs, ours), 300)
        covered += lead.low <= 0.05 <= lead.high
    assert 930 <= covered <= 970
