from hypothesis import given

from brute import cells_of, layouts, positions
from minescope import analyse, explain
from minescope.board.position import with_covered
from minescope.proofs.describe import describe
from minescope.proofs.explain import easiest_in
from minescope.solver.budget import FULL
from sketch import board


def easiest(position):
    return easiest_in(analyse(position), FULL)


def plainest_proof(position, row, col):
    """With only the flags that the numbers prove, if those are enough."""
    always = frozenset.intersection(*layouts(position.without_flags()))
    firm = with_covered(position, set(cells_of(position, "F")) - always)
    return explain(firm, row, col) or explain(position, row, col)


def said(rows, mines, row, col):
    return describe(analyse(board(rows, mines)), row, col).text


@given(positions(max_covered=10))
def test_a_hint_is_a_safe_cell_else_a_mine_else_nothing(position):
    fitting, covered = layouts(position), set(cells_of(position, "H"))
    safe = covered - frozenset.union(*fitting)
    mines = covered & frozenset.intersection(*fitting)
    hint = easiest(position)
    if safe or mines:
        assert (hint.row, hint.col) in (safe or mines)
        assert hint == plainest_proof(position, hint.row, hint.col)
    else:
        assert hint is None


def test_a_hint_prefers_one_number_to_a_pattern():
    hint = easiest(board("HHHHHHF 11HHHH1", 4))
    assert (hint.kind, hint.clues) == ("number", {(1, 6)})


@given(positions(max_covered=10))
def test_every_covered_cell_is_described_by_its_proof_or_its_clues(position):
    analysis = analyse(position)
    for row, col in cells_of(position, "H"):
        text, clues, _ = describe(analysis, row, col)
        numbers = cells_of(position, "012345678")
        beside = {(r, c) for r, c in numbers if max(abs(r - row), abs(c - col)) == 1}
        if proof := plainest_proof(position, row, col):
            assert (text, clues) == (proof.text, proof.clues)
        else:
            assert beside <= clues <= set(numbers)
            assert ("It is interior" in text) == (not beside) == (not clues)


def test_the_interior_is_said_to_be_safer_only_when_it_is():
    assert "safer than the whole frontier" in said("HHHHHH H3HHHH HHHHHH", 4, 0, 5)
    assert "safer" not in said("HHHHHH H1HHHH HHHHHH", 4, 0, 5)


def test_a_true_fifty_fifty_is_told_from_an_even_chance():
    assert "no later clue can settle: row 1, columns 1 and 2." in said("HH 11", 1, 0, 0)
    assert "clear the rest" in said("01HH 13HH HHFH HHHH", 4, 0, 2)


def test_safe_cells_come_before_a_true_fifty_fifty():
    assert "once the safe cells are open" in said("HH 11 00 0H", 1, 0, 0)


def test_an_estimate_is_worded_as_one():
    lattice = board(" ".join(["H" * 15, "H2" * 7 + "H"] * 7 + ["H" * 15]), 55)
    text = describe(analyse(lattice, budget=100), 6, 6, budget=100_000).text
    assert "roughly" in text
    assert "estimate" in text
