import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import brute
from cases import shared_files
from minescope import Game, Layout, Position
from minescope.board.level import EASY, Level
from minescope.board.record import Record, TimedMove
from minescope.coach.review import review
from minescope.coach.review_report import review_fields, summary
from minescope.coach.story import closing_sentence, story_of
from minescope.players.registry import player
from replaying import read_game


def reviewed(picture, *moves, **options):
    """Review moves from a picture: `*` is a covered mine, `!` a flagged one, `F` a wrong flag."""
    rows = picture.split()
    layout = Layout.from_rows(["".join(".*"[mark in "*!"] for mark in row) for row in rows])
    level = Level(layout.width, layout.height, len(layout.mines))
    initial = Position(*level, "".join(rows).translate(str.maketrans("*?!", "HHF")))
    timed = tuple(TimedMove(*move, 500 * at) for at, move in enumerate(moves))
    return review(Record(level, layout=layout, initial=initial, moves=timed), **options)


def review_of(game):
    moves = tuple(TimedMove(*move, 0) for move in game.moves)
    return review(Record(game._level, game.seed, moves=moves))


def played(name, level, seed):
    game, bot = Game(*level, seed), player(name, seed)
    while game.status == "playing":
        for move in bot.moves(game.position):
            game.play(move.action, move.row, move.col)
    return review_of(game)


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
    assert (game.status, game.survival, game.measures.seconds) == ("won", 1, 2)
    assert (game.measures.bbbv_per_second, game.measures.efficiency) == (1, 2 / 5)


def test_a_chord_is_judged_on_the_flags_that_stand_when_it_is_made():
    flags = [("flag", 0, 2), ("open", 0, 1), ("unflag", 0, 2), ("flag", 0, 0)]
    game = reviewed("*????", *flags, ("chord", 0, 1))
    assert game.moves[-1].cells == [(0, 2)]


def clicks(seed, *moves):
    """A game of Easy, with rows and columns counted from 1."""
    timed = [TimedMove(do, row - 1, col - 1, 500 * at) for at, (do, row, col) in enumerate(moves)]
    return review(Record(EASY, seed, moves=tuple(timed)))


def test_a_wrong_flag_that_lost_the_game_is_named_with_the_move_that_planted_it():
    opened = [("open", *cell) for cell in [(5, 5), (1, 1), (3, 7), (4, 1)]]
    report = review_fields(clicks(8, *opened, ("flag", 5, 1), ("chord", 4, 1)))
    chord = report["moves"][-1]
    assert (chord["verdict"], chord["kind"], chord["cost"]) == ("blunder", "wrong-flag", 1)
    assert chord["wrong_flags"] == [{"row": 4, "col": 0, "step": 4, "seconds": 2}]
    blame = "wrong flag at row 5, column 1, planted after move 4 by click 5, at 2.00 s."
    assert blame in report["summary"]
    assert blame in chord["text"]
    assert report["story"] == (
        "You gave up 100 points, all at move 5; the wrong flag at row 5, column 1 lost the game."
    )


def test_a_flag_is_blamed_on_its_last_planting():
    flags = [("flag", 1, 1), ("unflag", 1, 1), ("flag", 1, 1)]
    [flag] = reviewed("121 *?*", *flags, ("chord", 0, 0)).moves[0].wrong_flags
    [given] = reviewed("121 *F*", ("chord", 0, 0)).moves[0].wrong_flags
    assert (flag.step, given.step) == (2, None)


def test_a_chord_on_the_wrong_side_of_a_fifty_fifty_is_bad_luck():
    game = reviewed("11 *F", ("chord", 0, 0))
    assert (game.loss, game.moves[0].judgement.kind) == ("luck", None)
    assert "wrong flag at row 2, column 2" in summary(game)


@pytest.mark.parametrize(
    ("picture", "cell", "cost", "luck", "sentence"),
    [
        ("11 *?", (1, 0), 0, -0.5, "You gave up nothing; the last click was bad luck."),
        ("11 *?", (1, 1), 0, 0.5, "You gave up nothing; luck gave you 50 points, and the win."),
        ("121 *?*", (1, 1), 0, 0, "You gave up nothing; the game was won."),
        # The safest cell wins one of the five layouts, and the best two.
        (
            "?11?* ?1*?1",
            (0, 4),
            0.2,
            -0.2,
            "You gave up 20 points, all at move 1; the last click was a mistake.",
        ),
    ],
)
def test_the_story_sets_decisions_against_luck(picture, cell, cost, luck, sentence):
    game = reviewed(picture, ("open", *cell))
    story = story_of(game)
    assert (story.cost, story.luck) == pytest.approx((cost, luck))
    assert closing_sentence(game, story) == sentence


@pytest.mark.parametrize("seed", range(4))
def test_the_first_chance_less_the_cost_plus_the_luck_is_the_result(seed):
    report = review_fields(played("rules", EASY, seed))
    result = report["moves"][0]["win_chance"] - report["cost"] + report["luck"]
    assert result == pytest.approx(int(report["won"]))


def test_an_unusual_board_has_a_story_with_no_figures():
    moves = (TimedMove("open", 0, 0, 0), TimedMove("open", 0, 1, 0))
    layout = Layout(40, 40, [(row, col) for row in range(0, 40, 2) for col in range(1, 40, 4)])
    report = review_fields(review(Record(Level(40, 40, 200), layout=layout, moves=moves)))
    assert (report["cost"], report["luck"], report["moves"][1]["win_chance"]) == (None, None, None)
    assert report["story"] == "Your only mistake was at move 2; the last click was a mistake."


def test_a_large_game_past_its_budget_calls_nothing_proven_or_a_mistake_without_proof(monkeypatch):
    game = Game(40, 26, 230, seed=1)
    game.play("open", 0, 0)
    mines = game.layout.mines
    safe = [cell for cell in brute.cells_of(game.position, "H") if cell not in mines]
    for cell in [*safe[:300], min(mines)]:
        game.play("open", *cell)
    whole = review_of(game)
    monkeypatch.setattr("minescope.coach.review._GAME_WORK", 100_000)
    cut = review_of(game)
    left_out = [b for a, b in zip(whole.moves, cut.moves, strict=True) if a != b]
    assert {move.judgement.verdict for move in left_out} == {"unjudged"}
    assert f"with {len(left_out)} not judged" in summary(cut)
    assert (whole.exact, cut.exact, cut.loss) == (True, False, "mistake")
    shown = [move.judgement.alternative for move in whole.moves if move.is_mistake]
    assert mines.isdisjoint(better[:2] for better in shown if not better.risk)


def test_a_game_with_no_opening_has_nothing_to_judge():
    report = review_fields(review(Record(EASY)))
    assert (report["moves"], report["layout"], report["won"]) == ([], None, False)


@pytest.mark.parametrize("seed", range(8))
def test_the_best_player_makes_no_mistakes(seed):
    report = played("best", Level(8, 8, 14), seed)
    assert report.moves[0].judgement.verdict == "free"
    assert not any(move.is_mistake for move in report.moves)


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.data())
def test_risks_agree_with_brute_force(seed, data):
    game, faced = Game(4, 3, 3, seed), []
    actions = st.sampled_from(["open", "flag", "chord", "chord"])
    clicks = st.tuples(actions, st.integers(0, 2), st.integers(0, 3))
    for click in [("open", 1, 1), *data.draw(st.lists(clicks, min_size=20, max_size=40))]:
        before = game.position.without_flags()
        if game.play(*click) and click[0] != "flag":
            faced.append(before)
    assume(len(faced) > 1)
    for position, move in list(zip(faced, review_of(game).moves, strict=True))[1:]:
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


def test_a_first_click_that_hits_a_fixed_mine_is_not_called_free():
    report = review_fields(reviewed("*???", ("open", 0, 0)))
    [move] = report["moves"]
    assert (move["verdict"], move["risk"], report["survival"]) == ("best-guess", 0.25, 0.75)
    assert "free" not in move["text"]


def test_a_game_from_a_position_has_one_time():
    report = review_fields(reviewed("1211 *?*?", ("flag", 1, 0), ("open", 1, 1), ("open", 1, 3)))
    assert report["seconds"] == report["moves"][-1]["seconds"] == 0.5
