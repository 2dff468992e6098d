import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import brute
from cases import shared_files
from minescope import Game, Layout, Position
from minescope.board.level import EASY, Level
from minescope.board.record import Record, TimedMove
from minescope.coach.bbbv import bbbv_left
from minescope.coach.review import review
from minescope.coach.review_report import review_fields, summary
from minescope.formats.read import read_game
from minescope.players.registry import player


def reviewed(picture, *moves, **options):
    """Review moves from a picture: `*` is a covered mine, `!` a flagged one, `F` a wrong flag."""
    rows = picture.split()
    layout = Layout.from_rows(["".join(".*"[mark in "*!"] for mark in row) for row in rows])
    level = Level(layout.width, layout.height, len(layout.mines))
    initial = Position(*level, "".join(rows).translate(str.maketrans("*?!", "HHF")))
    timed = tuple(TimedMove(*move, 500 * at) for at, move in enumerate(moves))
    return review(Record(level, layout=layout, initial=initial, moves=timed), **options)


@pytest.mark.parametrize(
    ("picture", "move", "verdict", "risk"),
    [
        ("*?? ???", ("open", 1, 1), "free", 0),
        ("121 *?*", ("open", 1, 1), "proven", 0),
        ("121 *?*", ("open", 1, 0), "blunder", 1),
        ("1*? ??? ???", ("open", 1, 1), "needless-guess", 1 / 3),
        ("11 *? ??", ("open", 1, 1), "best-guess", 1 / 2),  # A true 50/50, with safe cells left.
        ("1*?? ???? ???? ???*", ("open", 0, 3), "best-guess", 1 / 12),
        ("1*?? ???? ???? ???*", ("open", 1, 1), "poor-guess", 1 / 3),
        ("1!?? ???? ???? ???*", ("chord", 0, 0), "poor-guess", 2 / 3),
        ("1!?? ???? ???? ???*", ("open", 1, 0), "poor-guess", 1 / 3),
        ("F*? ?1? ???", ("chord", 1, 1), "poor-guess", 7 / 8),
        ("*?? 11F", ("chord", 1, 1), "blunder", 1),
    ],
)
def test_verdicts(picture, move, verdict, risk):
    [judged] = reviewed(picture, move).moves
    assert (judged.judgement.verdict, judged.judgement.risk) == (verdict, pytest.approx(risk))


@pytest.mark.parametrize(("cell", "verdict"), [((0, 3), "best-guess"), ((3, 3), "poor-guess")])
def test_a_guess_may_fall_short_of_the_best_by_the_margin(cell, verdict):
    """Beside a corner, the edge is rated 2% lower and the middle 5%, though all are as safe."""
    [move] = reviewed("1*???? ?????? ?????? ?????? ?????? ?****?", ("open", *cell)).moves
    assert (move.judgement.verdict, move.judgement.risk) == (verdict, 1 / 8)


def test_a_needless_guess_is_shown_the_safe_cell_and_its_proof():
    better = reviewed("1*? ??? ???", ("open", 1, 1)).moves[0].judgement.alternative
    assert 2 in (better.row, better.col)
    assert (better.risk, better.clues) == (0, {(0, 0)})
    assert "safe" in better.reason


def test_a_move_is_unjudged_when_only_an_estimate_exists():
    game = reviewed("?*??*? ?2??1? *????? ??1?2* ??*?*?", ("open", 0, 1), budget=0)
    [move] = game.moves
    assert (move.judgement.verdict, game.loss, game.accuracy) == ("unjudged", "unjudged", None)
    assert 0 < move.judgement.risk < 1
    assert "about" in summary(game)


def test_a_loss_is_luck_or_a_mistake():
    unlucky, careless = reviewed("11 *?", ("open", 1, 0)), reviewed("121 *?*", ("open", 1, 0))
    assert (unlucky.loss, unlucky.survival, unlucky.accuracy) == ("luck", 0.5, 1)
    assert (careless.loss, careless.survival, careless.accuracy) == ("mistake", 0, 0)
    assert "bad luck" in summary(unlucky)


def test_idle_clicks_and_flags_cost_efficiency_and_are_not_judged():
    moves = [("open", 0, 0), ("open", 0, 0), ("flag", 0, 1), ("unflag", 0, 1), ("open", 0, 3)]
    game = reviewed("?*??", *moves)
    assert [move.step for move in game.moves] == [0, 4]
    assert (game.status, game.seconds, game.bbbv) == ("won", 2, 2)
    assert (game.bbbv_per_second, game.efficiency, game.survival) == (1, 2 / 5, 1)


def test_a_chord_is_judged_on_the_flags_that_stand_when_it_is_made():
    flags = [("flag", 0, 2), ("open", 0, 1), ("unflag", 0, 2), ("flag", 0, 0)]
    game = reviewed("*????", *flags, ("chord", 0, 1))
    assert game.moves[-1].cells == [(0, 2)]


def test_3bv_counts_openings_and_the_numbers_that_touch_none():
    layout = Layout.from_rows(["..*.*.."])
    assert bbbv_left(layout) == 3
    assert bbbv_left(layout, Position.parse("7x1x2\n01FHHHH")) == 2


def test_a_game_with_no_opening_has_nothing_to_judge():
    report = review_fields(review(Record(EASY)))
    assert (report["moves"], report["layout"], report["won"]) == ([], None, False)


@pytest.mark.parametrize("seed", range(8))
def test_the_best_player_makes_no_mistakes(seed):
    level = Level(8, 8, 14)
    game, best = Game(*level, seed), player("best", seed)
    while game.status == "playing":
        for move in best.moves(game.position):
            game.play(move.action, move.row, move.col)
    report = review(Record(level, seed, moves=tuple(TimedMove(*move, 0) for move in game.moves)))
    assert report.moves[0].judgement.verdict == "free"
    assert not any(move.is_mistake for move in report.moves)


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.data())
def test_risks_agree_with_brute_force(seed, data):
    level = Level(4, 3, 3)
    game, faced = Game(*level, seed), []
    actions = st.sampled_from(["open", "flag", "chord", "chord"])
    clicks = st.tuples(actions, st.integers(0, 2), st.integers(0, 3))
    for click in [("open", 1, 1), *data.draw(st.lists(clicks, min_size=20, max_size=40))]:
        before = game.position.without_flags()
        if game.play(*click) and click[0] != "flag":
            faced.append(before)
    assume(len(faced) > 1)
    record = Record(level, seed, moves=tuple(TimedMove(*move, 0) for move in game.moves))
    for position, move in list(zip(faced, review(record).moves, strict=True))[1:]:
        layouts = brute.layouts(position)
        fatal = sum(not mines.isdisjoint(move.cells) for mines in layouts)
        assert move.judgement.risk == pytest.approx(fatal / len(layouts))
        assert (move.judgement.verdict == "proven") == (fatal == 0)
        assert (move.judgement.verdict == "blunder") == (fatal == len(layouts))


@pytest.mark.parametrize("path", shared_files("replays/*beginner*", "replays/*loss*"))
def test_real_games_are_reported_as_expected(path):
    report = json.loads(json.dumps(review_fields(review(read_game(path.read_bytes())))))
    expected = json.loads(path.with_name("expected.json").read_text())[path.name]
    assert {key: report[key] for key in expected} == expected
