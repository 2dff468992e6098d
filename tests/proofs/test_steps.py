"""A proof's steps: their shape, and by brute force the truth of what they say."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asking import ask
from brute import cells_of, grids, layouts, positions
from minescope import Contradiction, analyse, explain
from minescope.board.edges import SIDES
from minescope.proofs.diagnosis import diagnose
from minescope.proofs.explain import prove
from minescope.proofs.phrases import LOOKS, pointing
from minescope.proofs.proof import Mention
from sketch import board


def mentions(step, *roles):
    return [p for p in step._parts if isinstance(p, Mention) and p.role.startswith(roles or "")]


def check_shape(position, steps):
    assert steps
    for step in steps:
        assert step.clues <= set(cells_of(position, "012345678"))
        assert step.cells <= set(cells_of(position, "HF"))
        assert {each.role for each in mentions(step)} <= LOOKS.keys()
        for text in step.text, "".join(words for words, _ in pointing(step)):
            assert re.fullmatch(r"[A-Z0-9][^{}]*[^ .]\.", text)
            assert not re.search(r"  |\b1 mines|None|row 0|column 0", text)


def check_proof(position, proof):
    check_shape(position, proof.steps)
    assert (proof.row, proof.col) in proof.steps[-1].cells
    assert frozenset().union(*(step.clues for step in proof.steps)) == proof.clues


def check_truth(position, proof):
    """Each claim holds in all layouts that fit the clues read so far, and any supposition."""
    check_proof(position, proof)
    read, supposed = set(), {}
    left = (position.mines or 0) - position.cells.count("F")
    figures = {}
    for step in proof.steps:
        text = step.text
        read |= step.clues
        if re.search("[Ss]uppose that", text):
            supposed = {c: m.role == "if-mine" for m in mentions(step, "if-") for c in m.cells}
            continue
        if step is proof.steps[-1] and proof.kind in ("chain", "counter"):
            break
        fitting = layouts(position, read, use_total=False)
        fitting = [m for m in fitting if all((c in m) == mine for c, mine in supposed.items())]
        if "would fit" in text or "But then" in text:
            assert not [m for m in fitting if not proof.uses_counter or len(m) == position.mines]
            supposed = {}
            continue
        for claim in mentions(step, "safe", "mine", "if-") * (not figures):
            is_mine = claim.role.endswith("mine")
            assert all((cell in mines) == is_mine for cell in claim.cells for mines in fitting)
        if found := re.search(r"counter leaves (\w+) mines? for the (\d*)", text):
            assert found[1] == str(left or "no")
            assert int(found[2] or 1) == position.cells.count("H")
        if found := re.search(r"down (\d+) of them.* That leaves (\w+)", text):
            left -= len(mentions(step, "mine", "if-mine")[0].cells)
            assert found[2] == str(left or "none")
        if found := re.search(r"holds (at least |at most )?([\d or]+) mine", text):
            (group,) = mentions(step, "group")
            held = sorted({len(group.cells & mines) for mines in fitting})
            assert not any(group.cells & other for other in figures)
            figures[group.cells] = {"at least ": held[:1], "at most ": held[-1:]}.get(
                found[1], held
            )
            assert list(map(int, found[2].split(" or "))) == figures[group.cells]
        if found := re.search(
            r"(?:makes at least|hold at most) ([\d +]+?)(?: = (\d+))? mine", text
        ):
            terms = list(map(int, found[1].split(" + ")))
            others = [len(each.cells) for each in mentions(step, "if-mine", "rest")]
            assert terms == [figure for (figure,) in figures.values()] + others
            assert sum(terms) == int(found[2] or found[1])
            assert sum(terms) < left if "at most" in text else sum(terms) >= left + bool(supposed)
        if found := re.search(r"(\d+) (?:is|are) left|makes exactly (\d+)", text):
            assert int(found[1] or found[2]) == left
        if "No choice" in text:
            sums = set(range(sum(len(each.cells) for each in mentions(step, "rest")) + 1))
            for held in [*figures.values(), [len(mentions(step, "if-mine"))]]:
                sums = {total + mines for total in sums for mines in held}
            assert left not in sums


def proofs_in(position, **options):
    return list(filter(None, (explain(position, *c, **options) for c in cells_of(position, "H"))))


@settings(max_examples=100)
@given(positions(max_covered=8))
def test_every_step_is_true(position):
    for proof in proofs_in(position):
        check_truth(position, proof)


COUNTED = ["H1HHH1HH", "H1H1HHH1H", "HH1H1H1HH1HH", "H1HH1HH2HH", "HHH H2H HHH H1H", "H1H1H1H1H1HH"]


@pytest.mark.parametrize("rows", COUNTED)
def test_the_groups_and_sums_of_a_counter_proof_are_true(rows):
    possible = {len(mines) for mines in layouts(board(rows), use_total=False)}
    counted = 0
    for position in (board(rows, total) for total in sorted(possible)):
        for proof in proofs_in(position):
            check_truth(position, proof)
            counted += proof.uses_counter
    assert counted


def test_more_groups_than_letters_are_told_as_one():
    position = board("H1H" * 6 + "H", 6)
    proof = explain(position, 0, 18)
    check_proof(position, proof)
    assert len(proof.clues) == 6
    (group,) = mentions(proof.steps[1], "group")
    assert len(group.cells) == 12
    assert "holds at least 6 mines" in proof.steps[1].text


@pytest.mark.parametrize("rows", ["H1H1HHH1H", "HHH H2H HHH H1H"])
@pytest.mark.parametrize("budget", [0, 60, 200, 600])
def test_a_proof_stays_true_when_its_budget_is_spent(rows, budget):
    for total in {len(mines) for mines in layouts(board(rows), use_total=False)}:
        analysis = analyse(board(rows, total))
        for cell in analysis.safe | analysis.proven_mines:
            proof = prove(analysis, cell, budget)
            check_truth(analysis.position, proof)


@settings(max_examples=60)
@given(positions(max_covered=10), st.sets(st.sampled_from(SIDES), min_size=1, max_size=2))
def test_the_steps_of_a_crop_stay_on_the_board(position, edges):
    crop = replace(position, mines=None)
    for proof in proofs_in(crop, open_edges=edges):
        check_proof(crop, proof)
        certain = analyse(crop, density=0.2, open_edges=edges)
        for step in proof.steps:
            assert all(each.cells <= certain.safe for each in mentions(step, "safe"))
            assert all(each.cells <= certain.proven_mines for each in mentions(step, "mine"))


def test_a_long_proof_sums_up_its_middle():
    position = board("1H" * 100)
    proof = explain(position, 0, 199)
    check_proof(position, proof)
    assert (proof.is_mine, len(proof.clues), len(proof.steps)) == (False, 100, 4)
    assert len(proof.text) < 700


@settings(max_examples=200)
@given(grids(max_side=3))
def test_wrong_flags_and_clashing_numbers_have_steps(position):
    if layouts(position):
        return
    diagnosis = diagnose(position)
    if diagnosis.flags or diagnosis.clues:
        check_shape(position, diagnosis.steps)
        drawn = ask("odds", position=str(position))["note"]["walk"]["steps"]
        assert [step["text"] for step in drawn] == [step.text for step in diagnosis.steps]
    if diagnosis.clues:
        assert frozenset().union(*(step.clues for step in diagnosis.steps)) == diagnosis.clues
    if diagnosis.flags:
        (blamed,) = mentions(diagnosis.steps[-1], "flag")
        assert blamed.cells <= diagnosis.flags
        if diagnosis.steps[-1].text.endswith("is wrong."):
            assert not any(blamed.cells & mines for mines in layouts(position.without_flags()))


def fits(position, edges):
    try:
        return bool(analyse(position, density=0.2, open_edges=edges))
    except Contradiction:
        return False


@given(grids(max_side=3))
def test_a_crop_with_no_layout_is_offered_the_edges_that_give_it_one(position):
    crop = replace(position, mines=None)
    if fits(crop, ()):
        return
    diagnosis = diagnose(crop)
    assert bool(diagnosis.edges) == fits(crop, SIDES)
    if diagnosis.edges:
        assert fits(crop, diagnosis.edges)
        assert not diagnosis.clues
        assert diagnosis.text.startswith("No layout fits with a wall")
        if enough := {side for side in SIDES if fits(crop, [side])}:
            assert diagnosis.edges == enough
