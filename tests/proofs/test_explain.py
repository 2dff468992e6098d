import doctest

import pytest

from cases import shared_lines
from minescope import Position, analyse, explain
from minescope.proofs import explain as explain_module
from minescope.proofs.explain import prove
from sketch import board


def turns(rows, cell):
    """A board and a cell on it, in all eight orientations."""
    rows = rows.split()
    for _ in range(4):
        yield " ".join(rows), cell
        rows, cell = ["".join(line) for line in zip(*rows, strict=True)], cell[::-1]
        yield " ".join(rows), cell
        rows, cell = rows[::-1], (len(rows) - 1 - cell[0], cell[1])


def test_the_docstring_example():
    results = doctest.testmod(explain_module)
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize(
    ("rows", "cell", "is_mine", "pattern", "clues"),
    [
        ("HHHH 11HH", (0, 2), False, "1-1", 2),
        ("HHHHHH 112221", (0, 3), True, "1-2", 2),
        ("121 HHH", (1, 0), True, "1-2-1", 2),
        ("121 HHH", (1, 1), False, "1-2-1", 3),
        ("1221 HHHH", (1, 1), True, "1-2-2-1", 2),
        ("1221 HHHH", (1, 0), False, "1-2-2-1", 3),
        ("HHH 232 1F1", (0, 0), True, "1-2-1", 2),
        ("HHH 232 1H1 111", (0, 0), True, "1-2-1", 2),
        ("HHHHH H121H HHHHH", (0, 2), False, "1-2-1", 3),
    ],
)
def test_patterns_are_named_in_any_direction(rows, cell, is_mine, pattern, clues):
    for turned, at in turns(rows, cell):
        proof = explain(board(turned), *at)
        assert (proof.is_mine, proof.pattern, len(proof.clues)) == (is_mine, pattern, clues)
        assert proof.kind == "pattern"
        assert pattern in proof.text


def test_two_other_numbers_are_an_overlap():
    proof = explain(board("HH1HH HH4HH HHHHH", 5), 2, 2)
    assert (proof.kind, proof.pattern, proof.clues) == ("overlap", None, {(0, 2), (1, 2)})


def test_a_step_can_rest_on_a_mine_that_was_never_flagged():
    assert explain(board("1H1H"), 0, 3).text == (
        "The 1 at row 1, column 1 has only 1 neighbour that can hold a mine, so row 1, "
        "column 2 is a mine. The 1 at row 1, column 3 already has its mine, so row 1, "
        "column 4 is safe."
    )


def test_three_numbers_at_once_are_argued_by_supposing():
    proof = explain(board("HHHHHHH H1H4H1H HHHHHHH"), 0, 0)
    assert (proof.is_mine, proof.kind, len(proof.clues)) == (False, "chain", 3)
    assert proof.text.endswith("So row 1, column 1 is safe.")


def test_a_supposition_that_leads_nowhere_is_split_into_two_cases():
    proof = explain(board("F4F HHH H4H F5H FFH"), 4, 2)
    assert (proof.is_mine, proof.kind, len(proof.clues)) == (True, "chain", 3)
    assert proof.text.startswith("Take row 2, column 1 both ways.")
    assert proof.text.count("Suppose that row 5, column 3 were safe and row 2, column 1") == 2
    assert proof.text.count("But then") == 2


def test_the_counter_is_named_when_it_settles_a_cell():
    position = board("H1HHH HHHHH HHH1H", 1)
    centre, corner = explain(position, 1, 2), explain(position, 2, 0)
    assert (centre.is_mine, centre.uses_counter, len(centre.clues)) == (True, True, 2)
    assert "holds at least 2 mines, but only 1 is left" in centre.text
    assert (corner.is_mine, corner.uses_counter, len(corner.clues)) == (False, True, 1)


def test_open_flagged_and_uncertain_cells_have_no_proof():
    position = board("HHHF 11HH", 2)
    for cell in (0, 0), (0, 3), (1, 0):
        assert explain(position, *cell) is None


@pytest.mark.parametrize("cell", [(-1, 0), (0, 2)])
def test_a_cell_off_the_board_is_refused(cell):
    with pytest.raises(IndexError):
        explain(board("HH 11", 1), *cell)


def test_an_open_edge_undoes_a_wall_pattern():
    position = board("HHHH 11HH")
    assert explain(position, 0, 2, open_edges=["top", "right"]).pattern == "1-1"
    assert explain(position, 0, 2, open_edges="left") is None


def test_local_proofs_hold_when_the_analysis_is_an_estimate():
    lattice = ["H" * 15, "H2" * 7 + "H"] * 7 + ["H" * 15] * 2 + ["H" * 12 + "121"]
    analysis = analyse(board(" ".join(lattice), 50), budget=100)
    assert not analysis.exact
    assert prove(analysis, (15, 12), 100_000).pattern == "1-2-1"
    assert prove(analysis, (6, 6), 100_000) is None


@pytest.mark.parametrize("case", shared_lines("positions.jsonl"))
def test_shared_positions_have_a_proof_for_exactly_their_proven_cells(case):
    position = Position.parse(case["position"])
    for row, chances in enumerate(case["probabilities"] or []):
        for col, chance in enumerate(chances):
            proof = explain(position, row, col)
            assert (proof and proof.is_mine) == {0: False, 1: True}.get(chance)
