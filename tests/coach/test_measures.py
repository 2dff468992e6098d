import json
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cases import CASES, shared_files, shared_lines
from minescope import Game, Layout, Position
from minescope.board.bbbv import Parts
from minescope.board.history import history_of
from minescope.board.level import Level
from minescope.board.record import Record, TimedMove
from minescope.coach.costs import longest_pauses, unused_flags, wasted_clicks
from minescope.coach.measures import measure
from minescope.coach.measures_report import figures
from minescope.coach.zini import greedy_zini, human_zini
from minescope.solver.budget import FULL
from replaying import read_game


def played(rows, *moves, initial=None):
    layout = Layout.from_rows(rows.split())
    level = Level(layout.width, layout.height, len(layout.mines))
    start = initial and Position(*level, "".join(initial.split()))
    timed = tuple(TimedMove(*move) for move in moves)
    return history_of(Record(level, layout=layout, initial=start, moves=timed))


@pytest.mark.parametrize("path", shared_files("replays/*.[aer][vm][fv]", "replays/more/*.[em]vf*"))
def test_real_replays_have_the_figures_of_ms_toollib(path):
    listed = json.loads((CASES / "replays/measures.json").read_text("utf-8"))
    theirs = listed[path.relative_to(CASES / "replays").as_posix()]
    theirs |= theirs.pop("corrected", {})
    theirs.pop("note", None)
    ours = asdict(measure(history_of(read_game(path.read_bytes()))))
    ours |= {"hzini": ours["human_zini"], "ioe": round(ours["efficiency"], 4)}
    ours |= {"stnb": round(ours["stnb"] or 0, 3), "path": round(ours["path"], 2)}
    assert {key: ours[key] for key in theirs} == theirs


@pytest.mark.parametrize("case", shared_lines("zini.jsonl"))
def test_layouts_have_the_figures_of_ms_toollib(case):
    layout = Layout.from_rows(case["layout"])
    parts = Parts(layout)
    assert case == {
        "layout": layout.rows,
        "bbbv": parts.bbbv,
        "openings": len(parts.openings),
        "islands": parts.islands,
        "zini": len(greedy_zini(layout)),
        "hzini": len(human_zini(layout)),
    }


@pytest.mark.parametrize("zini", [greedy_zini, human_zini])
@given(st.sets(st.tuples(st.integers(0, 4), st.integers(0, 5)), max_size=9))
def test_zini_wins_in_no_more_clicks_than_the_3bv(zini, mines):
    layout = Layout(6, 5, mines)
    game, steps = Game.from_layout(layout), zini(layout)
    for action, cell, changed in steps:
        before = game.position.cells
        assert game.play(action, *divmod(cell, 6))
        assert sorted(changed) == [at for at in range(30) if before[at] != game.position.cells[at]]
    assert game.status == "won"
    assert len(steps) <= Parts(layout).bbbv


def test_a_lost_game_with_only_moves_has_its_measures():
    moves = [("open", 0, 0, 0), ("flag", 0, 1, 500), ("chord", 0, 1, 500), ("open", 0, 2, 2000)]
    measures = measure(played("..*.*..", *moves))
    assert (measures.bbbv, measures.bbbv_solved, measures.estimated_seconds) == (3, 1, 6)
    assert (measures.left, measures.right, measures.double, measures.effective) == (2, 0, 1, 1)
    assert (measures.openings, measures.islands, measures.path) == (2, 1, 32)
    assert (measures.stnb, measures.no_flags) == (None, True)


def test_a_game_that_has_not_begun_divides_by_nothing():
    shown = figures(measure(history_of(Record(Level(30, 16, 99)))), has_pointer=False)
    assert [(each.name, each.text) for each in shown if each.main] == [
        ("Time", "0.00 s"),
        ("3BV", "0 of 0"),
    ]


@pytest.mark.parametrize(
    ("layout", "initial", "flag", "sight", "text"),
    [
        ("..*.", "H1HH", (0, 2), "guess", "nothing but a guess"),
        (".*..", "1H1H", (0, 1), "rule", "A simple rule showed that row 1, column 4 was safe."),
        ("... *.*", "121 HHH", (1, 0), "pattern", "A 1-2-1 pattern showed that row 2, column 2"),
        ("*....", "H1HHH", (0, 0), "counter", "The mine counter"),
    ],
)
def test_a_pause_says_what_there_was_to_see(layout, initial, flag, sight, text):
    layout = layout + "*" * (sight == "guess")
    initial = initial + "H" * (sight == "guess")
    moves = [("flag", *flag, 0), ("unflag", *flag, 100), ("flag", *flag, 3100)]
    longest, shorter = longest_pauses(played(layout, *moves, initial=initial), FULL)
    assert (longest.step, longest.at, longest.seconds, shorter.seconds) == (2, 0.1, 3, 0.1)
    assert longest.sight == shorter.sight == sight
    assert text in longest.text


@pytest.mark.parametrize(
    ("move", "ending"),
    [
        (("open", 0, 4), "row 1, column 5 was safe."),
        (("flag", 1, 2), "The next move, at row 2, column 3, needed a 1-2-1 pattern."),
        (("open", 1, 2), "The next move, at row 2, column 3, was not proven."),
    ],
)
def test_a_pause_says_when_the_next_move_was_not_the_easiest(move, ending):
    history = played("...... *.*...", ("flag", 1, 0, 0), (*move, 900), initial="121HH0 HHHHHH")
    [pause] = longest_pauses(history, FULL)
    assert pause.text.startswith("A simple rule showed")
    assert pause.text.endswith(ending)


def test_wasted_clicks_and_unused_flags_are_marked():
    moves = [
        ("open", 1, 0), ("open", 1, 0), ("chord", 1, 0), ("flag", 0, 1), ("unflag", 0, 1),
        ("flag", 0, 0), ("flag", 0, 3), ("chord", 1, 0), ("chord", 1, 0),
    ]  # fmt: skip
    history = played("*..* ....", *((*move, 1000 * at) for at, move in enumerate(moves)))
    assert [(click["at"], click["text"]) for click in wasted_clicks(history)] == [
        (1, "The cell was already open."),
        (2, "The flags around it did not match its number."),
        (3, "It flagged a safe cell."),
        (4, "It took a flag off."),
        (8, "There was nothing left around it to open."),
    ]
    assert unused_flags(history) == [(6, (0, 3))]
