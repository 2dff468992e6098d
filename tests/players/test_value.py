import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pkgutil import get_data
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import brute
from minescope import Position
from minescope.board.level import EXPERT
from minescope.players.best import Settings, best_guess
from minescope.players.guess import ENDGAME, LOOKAHEAD
from minescope.players.lookahead import Lookahead
from minescope.players.runoff import WinEstimator, runoff
from minescope.players.value.estimates import FiftyFiftyRisk, ProgressEstimate
from minescope.players.value.features import Features
from minescope.players.value.network import NETWORK, Network, is_familiar
from minescope.players.value.view import Terrain, View
from minescope.solver.analysis import knowledge_of
from minescope.solver.budget import FULL, Meter
from minescope.solver.deduce import settled_odds
from minescope.solver.knowledge import MINE
from minescope.solver.what_if import WhatIf
from survivor import QUICK, Survivor

LAYERS = ("context", "front", "rating", "board", "cost")


def odds_of(position):
    return settled_odds(knowledge_of(position), position.mines, FULL)


def guesses(seeds):
    """The odds at each guess of some Expert games, with the quick method's choice."""
    for seed in seeds:
        game = Survivor(EXPERT, seed, 0)
        while odds := game.next_guess():
            guess = best_guess(odds, QUICK)
            yield odds, guess
            if guess.kind == ENDGAME:
                break
            game.guess(guess.cell)


def test_the_network_is_the_one_that_its_weights_describe():
    layers = json.loads(get_data("minescope.players.value", "weights.json"))

    def apply(name, inputs):
        return np.array(layers[name]) @ [*inputs, 1]

    for odds, _ in islice(guesses(range(9)), 12):
        features = Features(View(Terrain(odds)))
        context = apply("context", features.board)
        hidden = [(apply("front", front) + context).clip(0) for front in features.fronts]
        summary = [*sum(apply("rating", each).clip(0) for each in hidden), *features.board]
        (cost,) = apply("cost", [*apply("board", summary).clip(0), *summary]).clip(-1)
        assert NETWORK.value(features) == pytest.approx(features.safety * (1 + cost / 8) ** -8)


def test_threads_do_not_share_a_view():
    first, second = (odds for odds, _ in islice(guesses([3, 4]), 2))
    view = View(Terrain(first))
    before = Features(view).fronts
    with ThreadPoolExecutor(1) as other_thread:
        other_thread.submit(NETWORK.value_of, second).result()
    assert Features(view).fronts == before


@given(brute.positions(), st.data())
def test_the_view_after_a_number_has_the_chances_that_brute_force_gives(position, data):
    odds, layouts = odds_of(position), brute.layouts(position)
    width, covered = position.width, brute.cells_of(position, "H")
    choices = [c for c in covered if odds.knowledge.state[c[0] * width + c[1]] != MINE]
    if not choices:
        return
    cell = data.draw(st.sampled_from(choices))
    by_number = {}
    for mines in layouts:
        if cell not in mines:
            by_number.setdefault(brute.mines_around(cell, mines), []).append(mines)
    place, found = cell[0] * width + cell[1], {}
    for case in WhatIf(odds, Meter(FULL)).outcomes(place):
        view = View(Terrain(odds), place, case)
        chances = [view.spots[row * width + col].chance for row, col in covered]
        found[view.number(place)] = [case.chance, *chances]
        assert 0 < NETWORK.value(Features(view)) < 3
    assert found.keys() == by_number.keys()
    for number, fits in by_number.items():
        chances = [fmean(other in mines for mines in fits) for other in covered]
        assert found[number] == pytest.approx([len(fits) / len(layouts), *chances])


def test_a_cell_beside_a_one_promises_progress_when_its_other_neighbours_are_safe():
    view = View(Terrain(odds_of(Position.parse("1????\n?????\n?????", mines=3))))
    estimate = ProgressEstimate(view.spots[1])
    assert estimate.living
    assert estimate.low == pytest.approx((1 - view.density) ** 2)


def test_a_sealed_pair_is_dead_and_loses_half_of_the_games():
    view = View(Terrain(odds_of(Position.parse("??\n11\n00", mines=1))))
    (front,) = view.fronts
    assert not ProgressEstimate(view.spots[0]).living
    assert FiftyFiftyRisk(view, front).pairs == 0.5


def test_the_network_is_close_to_the_exact_chance_of_winning_an_endgame():
    errors = [
        NETWORK.value_of(odds) - guess.figure
        for odds, guess in guesses(range(40))
        if guess.kind == ENDGAME
    ]
    assert len(errors) > 15
    assert fmean(map(abs, errors)) < 0.05


def test_a_win_estimate_multiplies_the_safeties_of_the_moves_that_follow():
    # A network with no weights values a position at the safety of its next move.
    plain = Network(json.dumps({layer: [[0.0] * 99] for layer in LAYERS}))
    odds = odds_of(Position.parse("1?" + "?" * 28, mines=5))
    estimator = WinEstimator(WhatIf(odds, Meter(FULL)), plain)
    # The far end is one of 28 cells with 4 mines. A zero there gives a safe cell; a one does not.
    zero, one = 24 / 28 * 23 / 27, 24 / 28 * 4 / 27
    assert estimator.one_move_on(29) == pytest.approx(zero + one * 23 / 26)
    after_zero = 22 / 26 + 4 / 26 * 22 / 25
    # After a one, the lookahead guesses between two unknown cells, which hold 0, 1 or 2 mines.
    after_one = 23 / 26 * (231 + 66 * 21 / 23 + 3 * 22 / 23) / 300
    assert estimator.two_moves_on(29) == pytest.approx(zero * after_zero + one * after_one)


def test_the_runoff_often_overrules_the_lookahead_and_leaves_the_position_as_it_was():
    overruled = 0
    for odds, guess in guesses(range(8)):
        before = odds.knowledge.state.copy(), odds.chance.copy()
        overruled += guess.kind == LOOKAHEAD and best_guess(odds).cell != guess.cell
        assert (odds.knowledge.state, odds.chance) == before
        assert best_guess(odds, Settings(QUICK.most_layouts, depth=0)).cell == guess.cell
    assert overruled > 1


def test_a_shortlist_is_the_top_of_the_full_ratings():
    for odds, _ in islice(guesses(range(99)), 25):
        lookahead = Lookahead(WhatIf(odds, Meter(FULL)))
        cells = lookahead.candidates(however_risky=False)
        ratings = [lookahead.rate(cell, 0.0) for cell in cells]
        scores = sorted((each.score for each in ratings if each.living), reverse=True)
        expected = [score for score in scores[:4] if score > 0.97 * scores[0]]
        shortlist = [each.score for each in lookahead.shortlist(cells, 4, 0.97) if each.living]
        assert shortlist == pytest.approx(expected)


@pytest.mark.parametrize("work", [0, 3000, 30000])
def test_a_runoff_that_runs_out_of_work_still_names_an_entrant(work):
    odds = odds_of(Position(30, 16, 99, "1" + "H" * 479))
    lookahead = Lookahead(WhatIf(odds, Meter(FULL)))
    entrants = lookahead.shortlist(lookahead.candidates(however_risky=False), 5, 0.9)
    assert runoff(WinEstimator(WhatIf(odds, Meter(work)), NETWORK), entrants, 2) in entrants


@pytest.mark.parametrize(
    ("level", "familiar"),
    [((9, 9, 10), 1), ((30, 16, 99), 1), ((30, 16, 170), 0), ((50, 3, 30), 0), ((50, 50, 500), 0)],
)
def test_the_network_is_asked_only_about_boards_like_those_it_was_fitted_to(level, familiar):
    position = Position(*level, "1" + "H" * (level[0] * level[1] - 1))
    assert is_familiar(odds_of(position)) == familiar
