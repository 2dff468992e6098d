from statistics import fmean

import pytest

import compare
import first_click
import selfplay
from minescope.board.level import Level
from minescope.players.best import best_guess, whole_board
from minescope.solver.budget import FULL
from rollouts import Rollouts
from steps import Sequel
from survivor import QUICK, Survivor


def test_games_that_always_survive_score_the_exact_chance_of_winning():
    def games():
        for seed in range(700):
            game = Survivor(Level(4, 3, 3), seed, 0)
            if game.knowledge.marks[0] == ord("1"):
                yield game

    scores = []
    for game in games():
        chance, exact = 1.0, best_guess(game.odds()).figure
        while odds := game.next_guess():
            cell = best_guess(odds).cell
            chance *= 1 - odds.chance[cell]
            game.guess(cell)
        scores.append(chance)
    assert fmean(scores) == pytest.approx(exact, abs=0.025)


def test_self_play_ends_each_game_with_a_result():
    games = [[step for _, step in selfplay.play(seed)] for seed in range(12)]
    assert {step.sequel for steps in games for step in steps} == set(Sequel)
    for *steps, last in games:
        assert last.sequel != Sequel.NEXT
        assert all(step.sequel in (Sequel.NEXT, Sequel.STRAYED) for step in steps)


def test_a_comparison_finds_no_gain_over_the_same_settings_and_some_difference_from_another():
    def gains(rival):
        return [sum(compare.play(seed, QUICK, rival, 1).values()) for seed in range(12)]

    assert not any(gains(compare.settings_of("depth=0,most_layouts=600")))
    assert any(gains(compare.settings_of("depth=1")))


def test_rollouts_find_the_exact_worth_of_each_guess():
    games = (Survivor(Level(4, 3, 3), seed, 0) for seed in range(99))
    game = next(game for game in games if game.knowledge.marks[0] == ord("1"))
    odds, cells = game.odds(), [1, 2, 11]
    rollouts, endgame = Rollouts(game, odds, QUICK), whole_board(odds)
    results = [rollouts.results(cells, str(seed)) for seed in range(1000)]
    exact = [endgame.wins_among(endgame.sparing([cell]), FULL) / endgame.size for cell in cells]
    assert max(exact) - min(exact) > 0.05
    assert [fmean(each[cell] for each in results) for cell in cells] == pytest.approx(
        exact, abs=0.02
    )


def test_first_clicks_are_compared_over_nearly_the_same_mines():
    def gap(offset):
        return fmean(
            abs(first_click.play(seed, 93) - first_click.play(seed + offset, 94))
            for seed in range(20)
        )

    assert gap(0) < gap(100)
