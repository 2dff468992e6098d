import pytest
from hypothesis import given

import brute
from minescope import analyse
from sketch import board


def by_brute_force(cell, weights):
    numbers = [0] * 9
    for mines, weight in weights.items():
        if cell not in mines:
            numbers[brute.mines_around(cell, mines)] += weight / sum(weights.values())
    return pytest.approx(numbers, rel=1e-9, abs=0)


@given(brute.positions(max_covered=7))
def test_the_numbers_agree_with_brute_force(position):
    counted = dict.fromkeys(brute.layouts(position), 1)
    weighed = {mines: 0.25 ** len(mines) for mines in brute.layouts(position, use_total=False)}
    with_total, at_density = analyse(position), analyse(position, density=0.2)
    for cell in brute.cells_of(position, "H"):
        assert list(with_total.numbers(*cell)) == by_brute_force(cell, counted)
        assert list(at_density.numbers(*cell)) == by_brute_force(cell, weighed)


def test_a_cell_beside_an_open_edge_counts_the_cells_past_it():
    cropped = analyse(board("1H HH"), density=0.2, open_edges=["right"])
    assert cropped.numbers(0, 1) == analyse(board("1HH HHH"), density=0.2).numbers(0, 1)


def test_an_estimate_has_numbers_too_and_an_open_cell_has_none():
    analysis = analyse(board("HHHHHH H2HH1H HHHHHH HH1H2H HHHHHH", 6), budget=0)
    numbers = analysis.numbers(0, 0)
    assert not analysis.exact
    assert sum(numbers) == pytest.approx(1 - analysis.probability(0, 0))
    assert [chance > 0 for chance in numbers] == [True] * 3 + [False] * 6
    assert analysis.numbers(1, 1) is None
