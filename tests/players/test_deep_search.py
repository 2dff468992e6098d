import hashlib
from itertools import islice
from statistics import fmean

import pytest
from hypothesis import given

import brute
from minescope import Position
from minescope.board.level import EXPERT, Level
from minescope.players.best import HIGH, Settings, best_guess, whole_board
from minescope.players.deep_search import GameTree, deep_choice
from minescope.players.guess import LOOKAHEAD
from minescope.players.lookahead import Lookahead
from minescope.players.runoff import entrants
from minescope.players.value.network import NETWORK
from minescope.solver.analysis import knowledge_of
from minescope.solver.budget import FULL, Meter
from minescope.solver.deduce import settled_odds
from minescope.solver.knowledge import UNKNOWN
from minescope.solver.what_if import WhatIf
from survivor import QUICK, Survivor


def odds_of(position):
    return settled_odds(knowledge_of(position), position.mines, FULL)


def lookahead_guesses(level):
    for seed in range(1000):
        game = Survivor(level, seed, 0)
        while odds := game.next_guess():
            guess = best_guess(odds, QUICK)
            if guess.kind == LOOKAHEAD:
                yield odds, guess.cell
            game.guess(guess.cell)


@given(brute.stuck_positions())
def test_a_tree_that_ends_in_small_endgames_is_exact(position):
    layouts, covered = brute.layouts(position), frozenset(brute.cells_of(position, "H"))
    if len(layouts) > 300:  # Past this, a rare number may be left out.
        return
    odds = odds_of(position)
    tree = GameTree(WhatIf(odds, Meter(FULL)), NETWORK)
    for row, col in covered:
        if odds.knowledge.state[cell := row * position.width + col] == UNKNOWN:
            wins = brute.wins_by_opening((row, col), layouts, covered)
            assert tree.win_chance(cell, 0.001) == pytest.approx(wins / len(layouts))


def test_following_less_likely_lines_comes_nearer_to_the_truth():
    def errors():
        for odds, cell in lookahead_guesses(Level(9, 9, 18)):
            if odds.weights.layouts() > 3000 and (endgame := whole_board(odds, 10_000)):
                truth = endgame.wins_among(endgame.sparing([cell]), 10 * FULL) / endgame.size
                tree = GameTree(WhatIf(odds, Meter(FULL)), NETWORK)
                yield [abs(tree.win_chance(cell, least) - truth) for least in (3.0, 0.01)]

    shallow, deep = map(fmean, zip(*islice(errors(), 8), strict=True))
    assert deep < shallow / 2


@pytest.mark.parametrize("work", [0, 3000, 60_000])
def test_with_too_little_work_the_choice_stays_as_it_was(work):
    odds = odds_of(Position(30, 16, 99, "1" + "H" * 479))
    poor = entrants(Lookahead(WhatIf(odds, Meter(FULL))), 16, 0.9)[-1]
    assert deep_choice(WhatIf(odds, Meter(work)), poor, NETWORK) is poor
    assert deep_choice(WhatIf(odds, Meter(FULL // 10)), poor, NETWORK) is not poor


def test_a_mirror_image_does_not_unseat_the_normal_guess():
    odds = odds_of(Position(30, 16, 99, "2" + "H" * 479))
    assert best_guess(odds, HIGH).cell == best_guess(odds).cell == 29


def test_the_signature_of_a_few_deep_guesses():
    """Only a change to the search may change this, on any build or Python version."""
    brief = Settings(deep_work=1_500_000)
    cells, changed = [], 0
    for odds, _ in islice(lookahead_guesses(EXPERT), 14):
        before = odds.knowledge.state.copy(), odds.chance.copy()
        cells.append(best_guess(odds, brief).cell)
        assert (odds.knowledge.state, odds.chance) == before
        changed += cells[-1] != best_guess(odds).cell
    assert changed
    assert hashlib.sha256(repr(cells).encode()).hexdigest()[:12] == "74a1e9b810e1"
