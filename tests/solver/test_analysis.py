import math
import pickle
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import brute
from cases import shared_lines
from minescope import Contradiction, Position, UnreadableBoard, analyse
from minescope.solver.analysis import chance_all_safe
from minescope.solver.odds import share


def probabilities(analysis):
    rows, cols = range(analysis.position.height), range(analysis.position.width)
    return [analysis.probability(row, col) for row in rows for col in cols]


@pytest.mark.parametrize(
    ("header", "options"),
    [("4x2x2", {}), ("4x2x2", {"budget": 0}), ("4x2", {"density": 0.2, "open_edges": ["left"]})],
)
def test_an_analysis_can_be_sent_to_another_process(header, options):
    analysis = analyse(Position.parse(f"{header}\n11H1\nHHHH"), **options)
    copy = pickle.loads(pickle.dumps(analysis))
    assert probabilities(copy) == probabilities(analysis)
    assert (copy.exact, copy.layouts) == (analysis.exact, analysis.layouts)


def test_the_mine_counter_settles_two_ones():
    analysis = analyse(Position.parse("?1???\n?????\n???1?", mines=1))
    assert analysis.proven_mines == {(1, 2)}
    assert len(analysis.safe) == 12


def test_one_two_one_is_no_coin_flip():
    assert probabilities(analyse(Position.parse("121\n???", mines=2)))[3:] == [1, 0, 1]
    with pytest.raises(Contradiction):
        analyse(Position.parse("121\n???", mines=1))


@settings(max_examples=400)
@given(brute.positions() | brute.grids())
def test_agrees_with_brute_force(position):
    layouts = brute.layouts(position)
    if not layouts:
        with pytest.raises(Contradiction):
            analyse(position)
        return
    analysis = analyse(position)
    assert analysis.exact
    assert analysis.layouts == len(layouts)
    for cell in brute.cells_of(position, "H"):
        mined = sum(cell in layout for layout in layouts)
        assert analysis.probability(*cell) == mined / len(layouts)
        assert (cell in analysis.safe) == (mined == 0)
        assert (cell in analysis.proven_mines) == (mined == len(layouts))


@given(brute.positions(max_side=9, max_covered=60))
def test_mirroring_and_transposing_change_nothing(position):
    cells = "".join(map("".join, zip(*position.rows[::-1], strict=True)))
    turned = analyse(Position(position.height, position.width, position.mines, cells))
    analysis = analyse(position)
    assert turned.layouts == analysis.layouts
    for row, col in brute.cells_of(position, "H"):
        assert turned.probability(col, position.height - 1 - row) == analysis.probability(row, col)


@given(st.integers(1, 14), st.integers(1, 14), st.randoms(), st.sampled_from([0, 500, 10**6]))
def test_any_grid_gives_an_answer_or_a_contradiction(width, height, random, budget):
    marks = "H" * random.choice([5, 40, 200]) + "F0111222334678"
    cells = "".join(random.choices(marks, k=width * height))
    position = Position(width, height, random.randint(0, len(cells) // 2), cells)
    try:
        analysis = analyse(position, budget=budget)
    except Contradiction:
        with pytest.raises(Contradiction):
            analyse(position)
        return
    chances = [chance for chance in probabilities(analysis) if chance is not None]
    if analysis.exact:
        assert math.fsum(chances) == pytest.approx(position.mines - cells.count("F"))
    else:
        assert all(0 < chance < 1 for chance in chances)


@pytest.mark.parametrize("case", shared_lines("positions.jsonl") + shared_lines("hard.jsonl")[:-1])
def test_shared_positions(case):
    position = Position.parse(case["position"])
    if case["probabilities"] is None:
        with pytest.raises(Contradiction):
            analyse(position)
        return
    analysis = analyse(position)
    assert analysis.layouts == int(case["layouts"], 0)
    expected = [chance for row in case["probabilities"] for chance in row]
    assert probabilities(analysis) == pytest.approx(expected, abs=1e-6)


def test_rounding_never_makes_a_proof():
    assert 0 < share(1, 10**400) < share(10**400 - 1, 10**400) < 1


@given(brute.positions(), st.data())
def test_the_joint_chance_that_cells_are_safe(position, data):
    covered = brute.cells_of(position, "H")
    cells = {cell for cell in covered if data.draw(st.booleans())}
    layouts = brute.layouts(position)
    expected = sum(not cells & layout for layout in layouts) / len(layouts)
    assert chance_all_safe(analyse(position), cells) == expected


@given(brute.positions(max_side=3, max_covered=5), st.sets(st.sampled_from(["top", "right"])))
def test_a_density_weighs_each_mine_and_open_edges_add_hidden_cells(position, edges):
    top, right = "top" in edges, "right" in edges
    rows = ["H" * (position.width + right)] * top + [row + "H" * right for row in position.rows]
    whole = Position(len(rows[0]), len(rows), 0, "".join(rows))
    weights = {m: Fraction(1, 3) ** len(m) for m in brute.layouts(whole, use_total=False)}
    part = Position(position.width, position.height, None, position.cells)
    analysis = analyse(part, density=0.25, open_edges=edges)
    assert analysis.exact
    assert analysis.layouts is None
    for row, col in brute.cells_of(position, "H"):
        mined = sum(weight for mines, weight in weights.items() if (row + top, col) in mines)
        assert analysis.probability(row, col) == float(mined / sum(weights.values()))


@pytest.mark.parametrize(
    ("mines", "options", "cause"),
    [
        (None, {}, "no mine total"),
        (None, {"open_edges": ["top"]}, "density"),
        (1, {"open_edges": ["top"], "density": 0.2}, "open edges"),
        (None, {"open_edges": ["up"], "density": 0.2}, "'up'"),
        (None, {"density": 20}, "between 0 and 1"),
        (None, {"density": math.nan}, "between 0 and 1"),
    ],
)
def test_a_total_is_never_assumed(mines, options, cause):
    with pytest.raises(UnreadableBoard, match=cause):
        analyse(Position(2, 2, mines, "HH11"), **options)


def test_cells_outside_the_board_do_not_wrap_round():
    with pytest.raises(IndexError):
        analyse(Position(2, 2, 1, "HH11")).probability(-1, 0)


def test_a_board_of_another_shape_with_the_same_marks_is_not_taken_for_the_last():
    assert analyse(Position(4, 1, 1, "1HHH")).probability(0, 1) == 1
    assert analyse(Position(2, 2, 1, "1HHH")).probability(0, 1) == 1 / 3


def test_many_components_whose_weights_are_cut_short_still_give_the_exact_chance():
    """Each `?1?1?` holds one mine in its middle, or two at its ends."""
    rows = ["H1H1HF" * 10, "F" * 60] * 12 + ["H" * 60] * 100
    marks = "".join(rows)
    flags = {divmod(at, 60) for at, mark in enumerate(marks) if mark == "F"}
    shown = [
        str(1 + brute.mines_around(divmod(at, 60), flags)) if mark == "1" else mark
        for at, mark in enumerate(marks)
    ]
    parts, interior, left = 120, 6000, 2000

    def layouts(parts, left):
        ways = (
            math.comb(parts, k) * math.comb(interior, left - parts - k) for k in range(parts + 1)
        )
        return sum(ways)

    analysis = analyse(Position(60, len(rows), len(flags) + left, "".join(shown)))
    assert analysis.layouts == layouts(parts, left)
    expected = layouts(parts - 1, left - 1) / layouts(parts, left)
    assert {analysis.probability(row, 2) for row in range(0, 24, 2)} == {expected}
