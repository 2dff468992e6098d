"""Trends, weaknesses and drills."""

from pathlib import Path
from random import Random

from minescope import Position, analyse
from minescope.coach.digest import HABITS
from minescope.coach.drills import disguised, wait_ms
from minescope.coach.trends import charts, win_rate_text
from minescope.coach.weaknesses import Weaknesses

STRATEGY = Path(__file__).parents[2] / "src/minescope/web/guide/strategy.html"


def game(status="won", seconds=10.0, luck=0.0, mistakes=()):
    mistakes = [{"habit": habit, "move": 1, "cost": cost} for habit, cost in mistakes]
    figures = {"seconds": seconds, "speed": 20 / seconds, "cost": 0.0, "luck": luck}
    return {"status": status, "loss": None, "mistakes": mistakes, **figures}


def test_steady_gains_are_a_trend_but_not_in_a_few_games():
    games = [game(seconds=60 - day) for day in range(30)]
    time, speed, cost = charts(games)
    assert "Best 31.00 s" in time.text
    assert "Improving" in time.text
    assert "Improving" in speed.text
    assert "No clear trend" in cost.text
    assert "Getting worse" in charts(games[::-1])[0].text
    assert "over 19 wins. A trend needs 20" in charts(games[:19])[0].text


def test_noise_is_hardly_ever_called_a_trend():
    random = Random(1)
    players = [[game(seconds=random.uniform(20, 60)) for _ in range(40)] for _ in range(300)]
    assert sum("No clear trend" not in charts(games)[0].text for games in players) <= 8


def test_losing_every_even_guess_reads_as_bad_luck():
    text = win_rate_text([game("lost", luck=-0.5)] * 12)
    assert text.startswith("Won 0 of 12 games (0%). The decisions deserved about 50%")
    assert text.endswith("bad luck.")
    assert "few games" in win_rate_text([game("lost", luck=-0.5)] * 3)
    assert "about even" in win_rate_text([game("lost", luck=-0.5), game(luck=0.5)] * 6)


def test_weaknesses_rank_by_cost_and_not_by_count():
    found = Weaknesses()
    found.add("a", game(mistakes=[("other", 0.05)] * 4 + [("other", None)]))
    found.add("b", game(mistakes=[("1-2-1", 0.6)]))
    assert [(each.habit, each.text) for each in found.ranked()] == [
        ("1-2-1", "1 time, costing about 60 points."),
        ("other", "5 times, costing about 20 points, and 1 with no figure."),
    ]


def test_every_habit_has_its_lesson():
    assert all(f'id="{habit.lesson}"' in STRATEGY.read_text("utf-8") for habit in HABITS.values())


def test_a_drill_looks_new_each_time_and_is_the_same_puzzle():
    position = Position.parse("3x3x2\n12H\nHHH\nHHH")
    seen = [disguised(position, showing) for showing in range(7)]
    assert len({position, *seen}) == 8
    assert {analyse(each).layouts for each in seen} == {analyse(position).layouts}


def test_a_drill_returns_later_and_later():
    waits = [wait_ms(streak) for streak in range(7)]
    assert waits == sorted(set(waits))
    assert waits[0] < 600_000
