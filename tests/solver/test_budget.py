import pytest

from minescope.solver import budget


def test_a_meter_gives_way_now_and_then_and_allows_exactly_its_work(monkeypatch):
    turns = []
    monkeypatch.setattr(budget, "give_way", lambda: turns.append(meter.left))
    meter = budget.Meter(budget.FULL)
    for _ in range(budget.FULL // 1000):
        meter.charge(1000)
    assert 10 < len(turns) < 100
    with pytest.raises(budget.OverBudget):
        meter.charge(1)
