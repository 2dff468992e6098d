"""A claim that needs an unproven flag is never called proven. Brute force says which those are."""

import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from asking import ask
from brute import cells_of, layouts, positions
from minescope import Game, Position, analyse, player
from minescope.board.position import with_covered
from minescope.board.question import Question
from minescope.board.words import cell_name, flags_are_right, name_places
from minescope.coach.answer import Answer
from minescope.proofs.explain import trusted_flags
from minescope.solver import analysis as solver
from pinning import solve
from sketch import board


def whole(position, edges):
    """The position with a covered line past its open bottom or right."""
    rows = [row + "H" * ("right" in edges) for row in position.rows]
    return board(" ".join(rows + ["H" * len(rows[0])] * ("bottom" in edges)), position.mines)


def settled(position, edges=()):
    """Whether each cell is a mine, for the covered cells on which every layout agrees."""
    fitting = layouts(whole(position, edges), use_total=position.mines is not None)
    found = {cell: {cell in mines for mines in fitting} for cell in cells_of(position, "H")}
    return {cell: some.pop() for cell, some in found.items() if len(some) == 1}


@st.composite
def flagged(draw, crops=True):
    """A possible position whose flags may be right or wrong, and the fields that go with it."""
    edges = draw(st.sampled_from([None, None, [], ["right"], ["bottom"]] if crops else [None]))
    position = draw(positions(3 if edges else 4, 6 if edges else 8, flags=False))
    fields = {}
    if edges is not None:
        position, fields = replace(position, mines=None), {"density": 0.3, "openEdges": edges}
    # Any layout that fits will do, so the flags need not be where the mines were dealt.
    fitting = layouts(whole(position, edges or ()), use_total=edges is None)
    mines = draw(st.sampled_from(fitting)) & set(cells_of(position, "H"))
    assume(mines)
    marks = list(position.cells)
    for row, col in draw(st.sets(st.sampled_from(sorted(mines)), min_size=1, max_size=3)):
        marks[row * position.width + col] = "F"
    return replace(position, cells="".join(marks)), fields


def truth(position, fields):
    """What is settled with the flags, and the part of it that needs none of them."""
    edges = fields.get("openEdges", ())
    trusting, bare = settled(position, edges), settled(position.without_flags(), edges)
    return trusting, {cell: is_mine for cell, is_mine in trusting.items() if cell in bare}


def safe_in(claims):
    return {cell for cell, is_mine in claims.items() if not is_mine}


def answer_to(position, fields):
    return Answer(Question(position, fields.get("density"), frozenset(fields.get("openEdges", ()))))


@settings(max_examples=150)
@given(flagged())
def test_conditional_cells_are_those_that_need_a_flag_and_the_flags_named_suffice(case):
    position, fields = case
    edges, answer = fields.get("openEdges", ()), answer_to(*case)
    trusting, firm = truth(*case)
    analysis = analyse(position, density=fields.get("density"), open_edges=edges)
    assert analysis.conditional == trusting.keys() - firm.keys() == answer.conditions.keys()
    flags = set(cells_of(position, "F"))
    for cell, condition in answer.conditions.items():
        steps = answer.why(*cell).proof.steps
        in_proof = frozenset().union(
            *(part.cells for part in steps[-1]._parts if getattr(part, "role", "") == "flag")
        )
        in_overlay = trusted_flags(answer.analysis, cell)
        assert condition == f"if {flags_are_right(in_overlay)}"
        assert steps[-1].text.endswith(f"if {flags_are_right(in_proof)}.")
        # The flags that the numbers prove may go too, since they come back by themselves.
        for named in in_proof, in_overlay:
            assert named <= answer.unproven_flags
            assert settled(with_covered(position, flags - named), edges)[cell] == trusting[cell]


@settings(max_examples=80)
@given(flagged())
def test_the_page_calls_nothing_conditional_proven(case):
    position, fields = case
    trusting, firm = truth(*case)

    def page(name, **more):
        return ask(name, position=str(position), **fields, **more)

    odds, advice = page("odds"), page("advice")
    for note in odds["note"], advice["note"]:
        counts = re.findall(r"(\d+) cells? \w+ proven safe", " ".join(note["lines"]))
        assert sum(map(int, counts)) == len(safe_in(firm))
    if safe_in(trusting):
        assert tuple(advice["meant"]) in (safe_in(firm) or safe_in(trusting))

    drawing = ElementTree.fromstring(page("write", format="svg")["text"])
    titles = [title.text for title in drawing.iterfind(".//{*}g/{*}title")]
    for row, col in trusting:
        shade = odds["overlay"]["shades"][odds["overlay"]["cells"][row * position.width + col]]
        (line,) = page("reason", cell=[row, col])["reason"]["lines"]
        (title,) = [each for each in titles if each.startswith(f"{cell_name(row, col)} ")]
        is_firm = (row, col) in firm
        assert (shade["tone"] in ("safe", "mine")) == is_firm == (" if " not in title)
        for words in shade["spoken"], line:
            assert ("proven" in words) == is_firm == ("if your flag" not in words)

    stages = page("hint")["stages"]
    hinted = [(at, tuple(*s["highlights"]["hinted"])) for at, s in enumerate(stages) if "walk" in s]
    if position._has_clues and trusting:
        assert hinted[0][1] in (safe_in(firm) or firm or safe_in(trusting) or trusting)
    for at, cell in hinted:
        for stage in stages[at - 2], stages[at]:
            assert ("prove" in stage["lines"][0]) == (cell in firm)
            assert ("if your flag" in stage["lines"][0]) == (cell not in firm)


@settings(max_examples=60)
@given(flagged())
def test_solve_calls_nothing_conditional_proven(case):
    position, fields = case
    trusting, firm = truth(*case)
    text = " ".join(solve(str(position), **fields)[1].split())
    result = json.loads(solve(str(position), "--json", **fields)[1])
    assert set(map(tuple, result["conditional"])) == trusting.keys() - firm.keys()
    listed = [name_places(safe_in(firm))] if safe_in(firm) else []
    assert re.findall(r"Proven safe: (.*?)\.", text) == listed
    assert ("(proven safe)" in text) == bool(listed)
    grid = text.partition("% chance")[0].partition("S? *?")[0]
    assert grid.count("?") == len(result["conditional"])
    if safe_in(trusting):
        best = result["best"]
        assert (best["row"], best["col"]) in (safe_in(firm) or safe_in(trusting))
        assert ("if your flag" in best["reason"]) == (not listed)


@pytest.mark.parametrize("name", ["rules", "safest", "best"])
@settings(max_examples=80)
@given(case=flagged(crops=False))
def test_a_player_takes_a_cell_that_needs_no_flag_or_names_the_flag(name, case):
    position, _ = case
    trusting, firm = truth(*case)
    move = ask("step", position=str(position), player=name, seed=0, start="classic").get("move")
    if not move or move["title"].startswith("Guess"):
        assert name == "rules" or not safe_in(trusting)
        return
    cell, names_a_flag = tuple(move["cell"]), "if your flag" in move["reason"]
    assert trusting[cell] == (move["action"] == "flag")
    assert names_a_flag or cell in firm
    if name != "rules":
        assert (cell in firm) == bool(firm) != names_a_flag
    elif names_a_flag:
        unproven = answer_to(*case).unproven_flags
        assert all(each.guess for each in player(name).moves(with_covered(position, unproven)))


@settings(max_examples=60)
@given(flagged())
def test_a_flag_that_the_numbers_prove_changes_nothing(case):
    position, fields = case
    proven = settled(position.without_flags(), fields.get("openEdges", ())).keys()
    lifted = with_covered(position, proven & set(cells_of(position, "F")))
    one, other = answer_to(position, fields), answer_to(lifted, fields)
    assert one.analysis.safe == other.analysis.safe
    assert one.analysis.conditional == other.analysis.conditional
    assert (one.unproven_flags, one.assumptions) == (other.unproven_flags, other.assumptions)


def test_a_position_with_no_flags_is_not_searched_again(monkeypatch):
    for module in "solver.analysis", "players.prover", "players.rules":
        monkeypatch.delattr(f"minescope.{module}.unproven_without_flags")
    solver.cached_analyse.cache_clear()
    position = "5x2x3\n121HH\nHHHHH"
    fields = {"position": position, "cell": [1, 1], "format": "svg", "seed": 0}
    for name in "odds", "advice", "hint", "reason", "write":
        assert "error" not in ask(name, **fields)
    for name in "rules", "safest", "best":
        assert "move" in ask("step", player=name, **fields)
    assert solve(position, "--json")[0] == 0


def test_a_wrong_flag_that_no_number_contradicts():
    game = Game(9, 9, 10, seed=42)
    game.play("open", 4, 4)
    game.play("flag", 5, 5)
    assert (3, 3) in game.layout.mines & analyse(game.position).conditional
    claim = "Row 4, column 4 is safe if your flag at row 6, column 6 is right."
    assert ask("reason", position=str(game.position), cell=[3, 3])["reason"]["lines"] == [claim]
    for name in "odds", "advice", "hint":
        assert "proven safe" not in json.dumps(ask(name, position=str(game.position)))
    assert "proven safe" not in solve(str(game.position))[1].lower()


@pytest.mark.parametrize("density", [None, 0.3])
def test_an_estimate_prefers_a_cell_that_needs_no_flag_and_else_names_it(density, monkeypatch):
    monkeypatch.setattr("minescope.api.messages.PAGE", 3000)
    lattice = ["H" * 15, "H2" * 7 + "H"] * 7 + ["H" * 15] * 2

    def lead(last_row):
        position = board(" ".join([*lattice, last_row]), None if density else 55)
        answer = Answer(Question(position, density), budget=3000)
        assert not answer.analysis.exact
        return answer.best, ask("advice", position=str(position), density=density)["note"]["lines"]

    best, _ = lead("F1" + "H" * 10 + "121")
    assert best.col > 10
    best, lines = lead("F1" + "H" * 13)
    assert "if your flag at row 17, column 1 is right" in best.reason
    assert "proven" not in " ".join(lines).lower()


def test_a_crop_is_told_that_its_edges_were_taken_as_walls():
    crop = "0 0 1 ?\n1 1 2 ?\n? ? ? 1"
    _, out, err, _ = solve(crop, density=0.2)
    assert "walls at all four edges" in " ".join(out.split())
    assert "--open-edges" in err
    assert solve(crop, density=0.2, openEdges=["none"])[2] == ""
    _, out, err, _ = solve(crop, "--json", density=0.2, openEdges=["right", "bottom"])
    result = json.loads(out)
    assert (result["open_edges"], err) == (["bottom", "right"], "")
    assert 0.5 < result["probabilities"][0][3] < 0.6
    assert Position.parse(result["position"]).mines is None
