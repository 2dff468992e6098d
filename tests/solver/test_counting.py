from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

import brute
from cases import shared_lines
from minescope import Contradiction, Game, Position, analyse
from minescope.board.layout import deal
from minescope.board.level import EXPERT
from minescope.solver import counting
from minescope.solver.analysis import knowledge_of, risks_of
from minescope.solver.budget import FULL, Meter
from minescope.solver.circuit import unpack
from minescope.solver.component import Box
from minescope.solver.knowledge import MINE
from minescope.solver.layouts import list_layouts
from minescope.solver.odds import share
from minescope.solver.sampling import sample_layout
from minescope.solver.sweep import sweep
from minescope.solver.tree import merge_along_tree


def lattice(side, seed=0):
    """Every other cell of every other row is a number: the widest kind of frontier."""
    random = Random(seed)
    every = [(row, col) for row in range(side) for col in range(side)]
    clues = {(row, col) for row, col in every if row % 2 and col % 2}
    mines = {cell for cell in every if cell not in clues and random.random() < 0.35}
    marks = [str(brute.mines_around(cell, mines)) if cell in clues else "H" for cell in every]
    return Position(side, side, len(mines), "".join(marks))


def scattered(seed):
    """An Expert board with a quarter of its safe cells open, chosen at random."""
    random = Random(seed)
    mines = deal(EXPERT, seed, "classic", (0, 0)).mines
    marks = [
        "H" if cell in mines or random.random() > 0.25 else str(brute.mines_around(cell, mines))
        for cell in product(range(EXPERT.height), range(EXPERT.width))
    ]
    return Position(*EXPERT, "".join(marks))


def tallies(build, component):
    count = build(component.boxes, component.needs, Meter(FULL)).count(Meter(FULL))
    return count.least, count.layouts, [unpack(tally, count.width) for tally in count.tallies]


@given(brute.positions(max_side=9, max_covered=60))
def test_a_tree_counts_what_a_sweep_counts(position):
    for component in knowledge_of(position).components():
        assert tallies(merge_along_tree, component) == tallies(sweep, component)


def test_a_sweep_may_have_more_half_finished_clues_than_fit_a_machine_word():
    """Each of twenty clues has two cells, and all are begun before any is finished."""
    boxes = [Box([cell], [cell % 20]) for cell in range(40)]
    needs = [1] * 3 + [0] * 16 + [1]
    count = sweep(boxes, needs, Meter(FULL)).count(Meter(FULL))
    assert (count.least, count.layouts) == (4, [16])


@given(brute.positions(max_side=9, max_covered=60))
def test_a_count_that_is_found_by_its_shape_is_the_one_that_a_sweep_gives(position):
    for component in knowledge_of(position).components() + knowledge_of(position).components():
        meter, afresh = Meter(FULL), Meter(FULL)
        found = counting.count_component(component, meter)
        counted = counting.circuit_of(component, afresh).count(afresh)
        assert (found.least, found.layouts) == (counted.least, counted.layouts)
        assert (found.tallies, meter.left) == (counted.tallies, afresh.left)


@given(brute.positions(), st.randoms())
def test_knowledge_that_starts_again_keeps_nothing_of_its_past(position, random):
    def facts(knowledge):
        boxes = [[box.cells for box in each.boxes] for each in knowledge.components()]
        return boxes, knowledge.interior(), knowledge.state, knowledge.room, knowledge.settled(MINE)

    knowledge = knowledge_of(position)
    facts(knowledge)
    other = replace(position, cells="".join(random.choice([mark, "H"]) for mark in position.cells))
    knowledge.start_from(other.cells.encode())
    assert facts(knowledge) == facts(knowledge_of(other))


@given(brute.positions())
def test_the_layouts_listed_are_those_that_fit(position):
    knowledge = knowledge_of(position)
    components = knowledge.components()
    left = position.mines - knowledge.mines
    cells, listed = list_layouts(components, knowledge.interior(), left, Meter(FULL))
    places = [divmod(cell, position.width) for cell in cells]
    fitting = brute.layouts(position)
    expected = [sum(1 << bit for bit, cell in enumerate(places) if cell in m) for m in fitting]
    assert sorted(listed) == sorted(expected)


def test_layouts_are_drawn_uniformly():
    position = Position.parse("H1HHHH\nHHH2HH", mines=3)
    random = Random(0)
    fitting = brute.layouts(position)
    drawn = Counter(sample_layout(position, random).mines for _ in range(100 * len(fitting)))
    assert set(drawn) == set(fitting)
    assert all(60 < times < 140 for times in drawn.values())


def test_a_layout_drawn_for_a_tangle_fits_it():
    position = lattice(15)
    layout = sample_layout(position, Random(0))
    assert len(layout.mines) == position.mines
    assert Game.from_layout(layout, position).position == position


def test_a_move_keeps_the_counts_of_untouched_components():
    knowledge = knowledge_of(Position.parse("1HHHHH1\nHHHHHHH", mines=3))
    near, far = knowledge.components()
    count = counting.count_component(far, Meter(FULL))
    assert knowledge.see(b"1HHHHH1" + b"1HHHHHH")
    assert near not in knowledge.components()
    assert knowledge.components()[1].count is count


def test_a_kept_count_is_charged_again():
    position = lattice(11)
    assert analyse(position).exact
    assert not analyse(position, budget=100).exact


@pytest.mark.parametrize("case", shared_lines("hard.jsonl")[:-1])
def test_an_estimate_is_close_and_never_certain(case):
    position = Position.parse(case["position"])
    analysis = analyse(position, budget=0)
    assert (analysis.exact, analysis.layouts) == (False, None)
    assert not analysis.safe | analysis.proven_mines
    pairs = [
        (analysis.probability(row, col), truth)
        for row, truths in enumerate(case["probabilities"])
        for col, truth in enumerate(truths)
        if truth is not None
    ]
    assert all(0 < estimate < 1 for estimate, _ in pairs)
    assert sum(abs(estimate - truth) for estimate, truth in pairs) / len(pairs) < 0.01


@pytest.mark.parametrize("position", [lattice(15), scattered(1)], ids=["lattice", "scattered"])
def test_an_estimate_of_our_own_tangles_is_close_to_the_exact_count(position):
    counted, estimated = analyse(position), analyse(position, budget=0)
    assert (counted.exact, estimated.exact) == (True, False)
    truths, estimates = risks_of(counted), risks_of(estimated)
    errors = [abs(estimates[cell] - truths[cell]) for cell in truths]
    assert fmean(errors) < 0.007
    assert max(errors) < 0.12
    assert sum(estimates.values()) == pytest.approx(position.mines, abs=0.5)
    assert all(0 < estimate < 1 for estimate in estimates.values())


@pytest.mark.parametrize("mines", [3, 160])
def test_an_estimate_still_reports_an_impossible_total(mines):
    with pytest.raises(Contradiction):
        analyse(Position(15, 15, mines, lattice(15).cells), budget=0)


def test_an_estimate_still_reports_clashing_numbers():
    with pytest.raises(Contradiction):
        analyse(Position.parse("HHHH\nH15H\nHHHH", mines=5), budget=0)


@pytest.mark.parametrize("bits", range(50, 66))
def test_a_share_of_long_counts_is_rounded_once_on_every_build(bits):
    assert {share(2**bits + odd, 3 * (2**bits + odd)) for odd in range(1, 999, 2)} == {1 / 3}
