from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brute import cells_of, grids, layouts, positions
from minescope import Contradiction, Position, explain
from minescope.board.words import cell_name


def verdict(fitting, cell):
    """True for a mine in every layout, False for safe in every one, and otherwise None."""
    found = {cell in mines for mines in fitting}
    return found.pop() if len(found) == 1 else None


@settings(max_examples=160)
@given(positions(max_covered=8), st.sampled_from([True, True, True, False]))
def test_every_proven_cell_has_clues_that_force_it_with_none_spare(position, has_total):
    position = position if has_total else replace(position, mines=None)
    fitting = layouts(position, use_total=has_total)
    without_counter = layouts(position, use_total=False)
    for cell in cells_of(position, "H"):
        proof = explain(position, *cell)
        assert (proof and proof.is_mine) == verdict(fitting, cell)
        if proof is None:
            continue
        assert (proof.row, proof.col) == cell
        assert cell_name(*cell) in proof.text
        assert proof.uses_counter == (verdict(without_counter, cell) is None)
        assert proof.uses_counter == (proof.kind == "counter")
        assert verdict(layouts(position, proof.clues, proof.uses_counter), cell) == proof.is_mine
        for spare in proof.clues:
            fewer = layouts(position, proof.clues - {spare}, proof.uses_counter)
            assert verdict(fewer, cell) is None


@given(positions(max_covered=7))
def test_a_proof_has_one_clue_whenever_one_is_enough(position):
    for clue in cells_of(position, "012345678"):
        fitting = layouts(position, [clue], use_total=False)
        for cell in cells_of(position, "H"):
            if verdict(fitting, cell) is not None:
                proof = explain(position, *cell)
                assert (len(proof.clues), proof.kind, proof.pattern) == (1, "number", None)


@given(grids(max_side=3))
def test_an_impossible_position_is_a_contradiction_at_any_cell(position):
    if layouts(position):
        explain(position, 0, 0)
    else:
        with pytest.raises(Contradiction):
            explain(position, 0, 0)


@given(positions(max_covered=16))
def test_an_open_edge_is_a_covered_row_out_of_sight(position):
    width, height = position.width, position.height
    if height == 1:
        return
    shown = position.cells[width:]
    cropped = Position(width, height - 1, None, shown)
    whole = Position(width, height, None, "H" * width + shown)
    for row, col in product(range(height - 1), range(width)):
        proof, same = explain(cropped, row, col, open_edges=["top"]), explain(whole, row + 1, col)
        assert (proof and proof.is_mine) == (same and same.is_mine)
        if proof:
            assert {(r + 1, c) for r, c in proof.clues} == same.clues
            assert "row 0" not in proof.text
