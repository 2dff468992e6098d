"""The page, the command line and the library lay out one answer, so they can never disagree."""

import json
from base64 import b64encode
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import brute
from asking import ask
from minescope import Game, Position, analyse, evaluate, explain, review
from minescope.board.level import Level
from minescope.board.question import Question
from minescope.board.record import Record, TimedMove
from minescope.board.words import percent
from minescope.coach.answer import Answer
from minescope.coach.judge import VERDICT_NAMES
from minescope.formats.record_json import to_json
from minescope.solver import analysis
from pinning import cases, command, solve, some_cells

FLAGGED = "5x2x3\n121HH\nFHHHH\n"
CASES = cases("positions.jsonl")
# A tangle is left out because the two have different budgets, and `solve` has no start rule.
COMPARABLE = [name for name in CASES if name != "tangle" and "start" not in CASES[name]]


def solved(position, *options, **fields):
    return json.loads(solve(position, *options, "--json", **fields)[1])


def assert_both_agree(position, cells, **fields):
    def page(name, **more):
        return ask(name, position=position, **fields, **more)

    terminal, odds = solved(position, **fields), page("odds")
    if "error" in terminal:
        assert odds["overlay"] is None
        assert terminal["error"]["message"].startswith(odds["note"]["lines"][0])
        return

    shades, places = odds["overlay"]["shades"], odds["overlay"]["cells"]
    assert [None if at is None else shades[at]["label"] for at in places] == [
        None if chance is None else percent(chance) + "?" * ([row, col] in terminal["conditional"])
        for row, chances in enumerate(terminal["probabilities"])
        for col, chance in enumerate(chances)
    ]

    assert odds["assumes"] == terminal["assumptions"]

    note, best = page("advice")["note"], terminal["best"]
    marks = note["highlights"]
    assert marks["fifty"] == sorted(cell for group in terminal["fifty_fifties"] for cell in group)
    assert marks["unproven"] == terminal["unproven_flags"]
    for line in note["lines"]:
        assert not line.startswith("A true 50/50") or line in " ".join(
            solve(position, **fields)[1].split()
        )
    if best and best["guess"]:
        assert marks["best"] == [[best["row"], best["col"]]]
        assert marks["safest"] == ([best["safest"]] if best["safest"] else [])
        assert note["lines"][1].startswith(best["reason"])
    else:
        assert marks["best"] == []

    for row, col in cells:
        why = solved(position, "--why", f"{row + 1},{col + 1}", **fields)["why"]
        reason = page("reason", cell=[row, col])["reason"]
        assert reason["highlights"] == {"clue": why["clues"], "asked": [[row, col]]}
        if why["steps"]:
            drawn = reason["walk"]["steps"]
            assert [step["text"] for step in drawn] == [step["text"] for step in why["steps"]]
        else:
            assert reason["lines"] == [why["text"]]

    (drawn,) = solve(position, "--svg", "board.svg", **fields)[3]
    assert page("write", format="svg")["text"] == drawn


@pytest.mark.parametrize("name", COMPARABLE)
def test_the_page_and_the_command_line_agree_on_the_pinned_positions(name):
    position = Position.parse(CASES[name]["position"])
    cells = some_cells(position, "H", 2) + some_cells(position, "F", 2)
    assert_both_agree(cells=cells, **CASES[name])


@given(brute.positions() | brute.grids(), st.sets(st.sampled_from(["top", "right"])), st.booleans())
def test_the_page_and_the_command_line_agree_on_any_small_board(position, edges, has_total):
    cells = some_cells(position, "H", 1) + some_cells(position, "F", 1)
    if has_total:
        assert_both_agree(str(position), cells)
    else:
        part = Position(position.width, position.height, None, position.cells)
        assert_both_agree(str(part), cells, density=0.3, openEdges=sorted(edges))


@pytest.mark.parametrize("seed", range(4))
def test_a_move_gets_one_verdict_figure_and_sentence_everywhere(seed):
    """Play and Analyse make the same requests. A lucky player makes good and bad guesses."""
    game, random = Game(6, 6, 8, seed), Random(seed)
    before = []
    while game.status == "playing":
        before.append(game.position)
        mines = game.layout.mines if game.layout else ()
        safe = [cell for cell in brute.cells_of(game.position, "H") if cell not in mines]
        game.play("open", *random.choice(safe))
    record = Record(Level(6, 6, 8), seed, moves=tuple(TimedMove(*move, 0) for move in game.moves))
    text = json.dumps(to_json(record))
    terminal, page = (
        json.loads(command("review", text, "--json")[1]),
        ask("review", record=to_json(record)),
    )
    assert (page["summary"], page["story"]["sentence"]) == (terminal["summary"], terminal["story"])
    assert review(record).summary == terminal["summary"]

    rows = zip(before, terminal["moves"], page["moves"], page["story"]["points"], strict=False)
    for position, move, shown, point in list(rows)[1:]:
        cell, library = (move["row"], move["col"]), evaluate(position)
        answer, panel = solved(str(position)), ask("candidates", position=str(position))
        assert library.win_chance == answer["win_chance"] == panel["chance"] == point["chance"]
        picked = library.of(*cell)
        assert (picked.verdict, picked.win_chance) == (move["verdict"], move["win_chance"])
        assert picked.probability == move["risk"] == shown["risk"]
        assert move["risk"] == pytest.approx(answer["probabilities"][cell[0]][cell[1]])
        assert shown["remark"]["lines"][0].startswith(VERDICT_NAMES[picked.verdict])
        assert shown["remark"]["lines"][1] == move["text"]
        (beside,) = ask("compare", position=str(position), cell=cell)["comparison"]["lines"]
        if not answer["fifty_fifties"]:  # Review says of one only that it had to be taken.
            assert move["text"].startswith(beside.replace(" is proven safe", " was proven safe"))


def test_the_first_move_follows_the_start_rule():
    untouched = Position(9, 9, 10, "H" * 81)
    assert Answer(Question(untouched)).best.cell == (0, 0)
    assert Answer(Question(untouched), start="opening").best.cell == (2, 2)


def test_a_true_fifty_fifty_is_no_chance_that_more_play_may_settle():
    assert Answer(Question(Position.parse("??\n11", mines=1))).even_chances == set()
    open_ended = Question(Position.parse("1??\n1??\n???", mines=2))
    assert Answer(open_ended).even_chances >= {(0, 1), (1, 1)}


def test_a_flag_is_explained_by_the_numbers_alone():
    proof = explain(Position.parse(FLAGGED).without_flags(), 1, 0)
    why = solved(FLAGGED, "--why", "2,1")["why"]
    assert why["text"] == f"Flagged. Going by the numbers alone: {proof.text}"
    assert why["clues"] == [[0, 1], [0, 2]]
    assert "mine risk of 50.0%" in solve("2x2x1\nFH\n11", "--why", "1,1")[1]


def test_a_side_may_be_named_in_capitals_everywhere():
    crop = Position.parse("3x2\n11H\nHHH")
    assert analyse(crop, density=0.2).safe
    assert not analyse(crop, density=0.2, open_edges=["TOP", "Left"]).safe
    assert explain(crop, 1, 2, open_edges="TOP, Left") is None
    assert solved(str(crop), density=0.2, openEdges=["TOP", "Left"])["safe"] == []
    link = b"#analyse?v=1&board=3x2-11H-HHH&density=0.2&edges=TOP,Left"
    assert ask("open", content=b64encode(link).decode())["openEdges"] == ["top", "left"]


@pytest.mark.parametrize(
    "fields", [{"position": FLAGGED}, {"position": "5x2\n121HH\nFHHHH", "density": 0.3}]
)
def test_a_position_is_analysed_once_with_its_flags_and_once_without(fields, monkeypatch):
    counted = []
    count = analysis.work_out
    monkeypatch.setattr(analysis, "work_out", lambda *on: counted.append(on) or count(*on))
    analysis.cached_analyse.cache_clear()
    for name in ("odds", "advice", "hint"):
        assert "error" not in ask(name, **fields)
    for cell in ([1, 0], [1, 4]):
        assert ask("reason", cell=cell, **fields)["reason"]["lines"]
    assert len(counted) == 2
