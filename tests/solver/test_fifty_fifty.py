from itertools import combinations

from hypothesis import given, settings

import brute
from minescope import Position, analyse
from minescope.solver.analysis import knowledge_of
from minescope.solver.budget import FULL, Meter
from minescope.solver.deduce import settled_odds
from minescope.solver.fifty_fifty import fifty_fifties, true_fifty_fifties
from minescope.solver.what_if import WhatIf


def groups(text, mines):
    return fifty_fifties(analyse(Position.parse(text, mines=mines)))


def test_a_pair():
    assert groups("??\n11", 1) == [((0, 0), (0, 1))]


def test_a_block():
    assert groups("??1\n??2\n12F", 3) == [((0, 0), (0, 1), (1, 0), (1, 1))]


def test_a_chain():
    assert groups("??3?\n12??\n01?2", 4) == [((0, 0), (0, 1), (1, 2), (2, 2))]


def test_one_two_one_is_none():
    assert groups("121\n???", 2) == []


def test_an_even_chance_that_a_later_number_can_settle_is_none():
    position = Position.parse("1??\n1??\n???", mines=2)
    assert analyse(position).probability(0, 1) == 0.5
    assert fifty_fifties(analyse(position)) == []


def test_a_walled_in_cell_is_none_by_itself_since_the_counter_would_show_its_flip():
    assert ((0, 0),) not in groups("?FF?", 3)


def inseparable(group, position):
    """Every layout has a twin, flipped on the group, with the same number on every other cell."""
    layouts = set(brute.layouts(position))
    outside = [cell for cell in brute.cells_of(position, "H") if cell not in group]
    return len({mines & set(group) for mines in layouts}) == 2 and all(
        (twin := mines ^ frozenset(group)) in layouts
        and all(
            brute.mines_around(cell, mines) == brute.mines_around(cell, twin)
            for cell in outside
            if cell not in mines
        )
        for mines in layouts
    )


@settings(max_examples=300)
@given(brute.positions(max_covered=9))
def test_the_claim_holds_and_no_pair_or_block_is_missed(position):
    analysis = analyse(position)
    found = fifty_fifties(analysis)
    assert all(inseparable(group, position) for group in found)
    even = [cell for cell in brute.cells_of(position, "H") if analysis.probability(*cell) == 0.5]
    for group in [*combinations(even, 2), *combinations(even, 4)]:
        assert inseparable(group, position) == (group in found)


@given(brute.stuck_positions())
def test_taking_one_first_loses_nothing(position):
    wins = brute.wins_by_cell(position)
    for group in fifty_fifties(analyse(position)):
        assert max(wins[cell] for cell in group) == max(wins.values())


@given(brute.positions(max_side=6, max_covered=14))
def test_the_quick_test_loses_no_fifty_fifty(position):
    odds = settled_odds(knowledge_of(position), position.mines, FULL)
    groups = true_fifty_fifties(WhatIf(odds, Meter(FULL)))
    cells = [tuple(divmod(cell, position.width) for cell in group) for group in groups]
    assert fifty_fifties(analyse(position)) == cells
