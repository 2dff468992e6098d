from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import brute
from asking import ask
from minescope import Game, Position, evaluate, player
from minescope.board.level import EASY, Level
from minescope.board.record import Record, TimedMove
from minescope.coach.judge import MARGIN
from minescope.coach.practice import deal_puzzle, judge_for
from minescope.coach.review import review
from sketch import board


def assert_all_agree(level, seed, moves, pick):
    """Review against `evaluate`, and against the request that Practise and a call both make."""
    before = Record(level, seed, moves=tuple(TimedMove(*move, 0) for move in moves))
    position = before.replay().position
    after = replace(before, moves=(*before.moves, TimedMove("open", *pick, 0)))
    reviewed = review(after).moves[-1].judgement
    evaluated = evaluate(position).of(*pick)
    assert (evaluated.verdict, evaluated.mistake) == (reviewed.verdict, reviewed.is_mistake)
    assert evaluated.win_chance == (reviewed.win_chance and reviewed.win_chance.value)
    call = ask("call", position=str(position), cell=pick)
    if call["score"] is None:
        assert reviewed.verdict == "proven"
    else:
        assert (call["score"]["miss"] is not None) == reviewed.is_mistake
        if reviewed.verdict in ("best-guess", "poor-guess"):
            assert call["verdict"]["lines"][1] == reviewed.text
    return reviewed


@settings(max_examples=40)
@given(st.sampled_from([Level(4, 4, 4), Level(6, 6, 10), Level(8, 8, 14)]), st.data())
def test_review_practise_and_a_call_agree(level, data):
    seed = data.draw(st.integers(0, 10**6))
    game, bot = Game(*level, seed), player("safest")
    for _ in range(data.draw(st.integers(1, 8))):
        for move in bot.moves(game.position):
            game.play(move.action, move.row, move.col)
    assume(game.status == "playing")
    covered = data.draw(st.permutations(brute.cells_of(game.position, "H")))
    for cell in covered[1 : data.draw(st.integers(1, 3))]:  # Flags that may well be wrong.
        game.play("flag", *cell)
    assert_all_agree(level, seed, game.moves, covered[0])


@pytest.mark.parametrize(
    ("seed", "opened", "pick"), [(3, [(4, 4)], (1, 7)), (51, [(4, 4), (0, 0), (2, 2)], (4, 2))]
)
def test_a_guess_that_is_nearly_as_good_is_called_good_and_shows_its_figures(seed, opened, pick):
    judgement = assert_all_agree(EASY, seed, [("open", *cell) for cell in opened], pick)
    assert judgement.verdict == "best-guess"
    assert "something new" in judgement.text
    assert "It wins about" in judgement.text


@given(brute.positions(max_covered=8))
def test_a_mistake_is_a_move_that_gives_up_more_than_the_margin(position):
    assume(position.cells.strip("HF"))
    numbers, judge = position.without_flags(), judge_for(position)
    layouts, wins = brute.layouts(numbers), brute.wins_by_cell(numbers)
    assume(any(wins.values()))
    for cell in brute.cells_of(position, "H"):
        judgement, cost = judge.judgement([cell]), (max(wins.values()) - wins[cell]) / len(layouts)
        assert judgement.cost == pytest.approx(cost)
        if cost != MARGIN:
            assert judgement.is_mistake == (cost > MARGIN or not wins[cell])
        assert (judgement.kind is not None) == judgement.is_mistake


@pytest.mark.parametrize(
    ("rows", "mines", "pick", "kind"),
    [
        ("HHHHH 11211", 2, (0, 2), None),
        ("HHHHH 11211", 2, (0, 1), "pattern"),
        ("HH10 HH21 12F1 0111", 2, (1, 1), "counter"),
        ("HH10 HH21 12F1 0111", 3, (1, 1), None),
        ("HHHHHH H3HHHH HHHHHH", 4, (0, 0), "interior"),
        ("01HH 13HH HHHH HHHH", 4, (0, 2), "fifty-fifty"),
        ("H11HH H1HH1", 2, (0, 4), "other"),
    ],
)
def test_a_mistake_is_sorted_by_kind(rows, mines, pick, kind):
    assert judge_for(board(rows, mines)).judgement([pick]).kind == kind


def test_a_missed_pattern_is_named():
    assert judge_for(board("121 HHH", 2)).judgement([(1, 0)]).pattern == "1-2-1"


@pytest.mark.parametrize("seed", range(3))
def test_only_an_even_chance_is_a_fake_fifty_fifty(seed):
    position = deal_puzzle(seed, "fifty-fifty").position
    judgements = [judge_for(position).judgement([cell]) for cell in brute.cells_of(position, "H")]
    assert {each.risk for each in judgements if each.kind == "fifty-fifty"} == {0.5}


def test_a_wrong_flag_does_not_sway_the_judge():
    judgement = judge_for(board("121 HFH", 2)).judgement([(1, 0)])
    assert (judgement.risk, judgement.alternative[:2], judgement.cost) == (1, (1, 1), 1)


def test_with_no_chance_of_winning_a_guess_is_judged_by_its_outlook():
    judge = judge_for(Position(40, 40, 200, "1" + "H" * 1599))
    corner, beside = judge.judgement([(39, 39)]), judge.judgement([(1, 1)])
    assert (corner.verdict, beside.verdict, beside.cost) == ("best-guess", "poor-guess", None)
    assert "33.3% against 12.5%" in beside.text
