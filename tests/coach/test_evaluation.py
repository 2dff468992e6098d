import pickle

import pytest
from hypothesis import assume, given

import brute
from cases import shared_lines
from minescope import Contradiction, Game, Position, UnreadableBoard, analyse, evaluate, player
from minescope.board.level import EASY, EXPERT
from minescope.board.question import Question
from minescope.coach.answer import Answer
from minescope.coach.comparison import chance_text
from minescope.players.prospects import WinChance
from sketch import board


@pytest.mark.parametrize("case", shared_lines("endgames.jsonl"))
def test_every_cell_of_a_shared_endgame_is_exact(case):
    evaluation, layouts = evaluate(Position.parse(case["position"])), case["layouts"]
    assert (evaluation.exact, evaluation.win_chance) == (True, max(case["wins"].values()) / layouts)
    for cell, wins in case["wins"].items():
        assert evaluation.of(*map(int, cell.split(","))).win_chance == wins / layouts


@given(brute.positions(max_covered=8))
def test_small_positions_agree_with_brute_force_on_their_numbers_alone(position):
    assume(position.cells.strip("HF"))
    numbers, evaluation = position.without_flags(), evaluate(position)
    layouts, wins = brute.layouts(numbers), brute.wins_by_cell(numbers)
    assert (evaluation.exact, evaluation.win_chance) == (
        True,
        max(1, *wins.values()) / len(layouts),
    )
    for cell in wins:
        figures = evaluation.of(*cell)
        assert figures.probability == sum(cell in mines for mines in layouts) / len(layouts)
        assert figures.win_chance == wins[cell] / len(layouts)
        assert 0 <= figures.progress <= 1 - figures.probability
    advice = Answer(Question(position)).best
    assert [(c.row, c.col) for c in evaluation.candidates[:1]] == ([advice.cell] if advice else [])


@pytest.mark.parametrize("seed", range(3))
def test_the_first_candidate_is_the_best_players_guess_and_the_rest_follow_in_order(seed):
    game, best = Game(12, 10, 26, seed), player("best")
    while game.status == "playing":
        moves = best.moves(game.position)
        if moves[0].guess:
            evaluation = evaluate(game.position)
            first, chances = evaluation.candidates[0], [c.win_chance for c in evaluation.candidates]
            assert (first.row, first.col, first.mistake) == (moves[0].row, moves[0].col, False)
            assert chances == sorted(chances, reverse=True)
            assert chances[0] == evaluation.win_chance
            assert all(0 < c.win_chance <= 1 - c.probability for c in evaluation.candidates)
            if game.moves:
                risks = [evaluation.of(*c).probability for c in brute.cells_of(game.position, "H")]
                assert min(risks) == min(c.probability for c in evaluation.candidates)
        for move in moves:
            game.play(move.action, move.row, move.col)


@pytest.mark.parametrize(
    ("level", "start", "win_rate"),
    [(EASY, "classic", 0.9186), (EXPERT, "classic", 0.4147), (EXPERT, "opening", 0.543)],
)
def test_a_new_game_is_given_about_the_best_players_win_rate(level, start, win_rate):
    evaluation = evaluate(Game(*level).position, start)
    assert (evaluation.exact, evaluation.of(4, 4).verdict) == (False, "free")
    assert evaluation.win_chance == pytest.approx(win_rate, abs=0.02)


def test_the_first_click_is_spared():
    """Next to the mine, an end shows where it is and the middle does not."""
    evaluation = evaluate(board("HHH", 1))
    assert [evaluation.of(0, col).win_chance for col in range(3)] == [1, 0.5, 1]
    assert evaluation.of(0, 1).probability == 0


@pytest.mark.parametrize("level", [(50, 50, 500), (30, 16, 170), (30, 16, 20), (60, 4, 45)])
def test_an_unusual_board_has_no_figure(level):
    evaluation = evaluate(Position(*level, "1".ljust(level[0] * level[1], "H")))
    assert (evaluation.win_chance, evaluation.exact) == (None, False)
    assert {candidate.win_chance for candidate in evaluation.candidates} == {None}
    assert evaluation.candidates[0].progress > 0


def test_a_flag_on_a_fifty_fifty_makes_nothing_certain():
    position = board("11 FH", 1)
    assert analyse(position).safe == {(1, 1)}
    [advised] = evaluate(position).candidates
    assert (advised.row, advised.col, advised.probability, advised.win_chance) == (1, 1, 0.5, 0.5)


def test_impossible_flags_are_ignored_but_impossible_numbers_are_not():
    assert evaluate(board("11 FF", 1)).win_chance == 0.5
    with pytest.raises(Contradiction):
        evaluate(board("12 HH", 1))


def test_more_effort_searches_more():
    position = board("00001HHH 00113HHH 001F3FHH 00124HHH 0012FHHH 013F43HH 23FF3HHH FF322HHH", 16)
    normal, high = evaluate(position), evaluate(position, effort="high")
    assert (normal.exact, high.exact) == (False, True)
    assert normal.win_chance == pytest.approx(high.win_chance, abs=0.03)


def test_an_evaluation_can_be_pickled():
    evaluation = evaluate(board("H11HH H1HH1", 2))
    assert pickle.loads(pickle.dumps(evaluation)).candidates == evaluation.candidates


def test_a_tangle_gets_no_figure_and_no_verdict():
    position = board("HHHHHH H2HH1H HHHHHH HH1H2H HHHHHH", 6)
    evaluation = Answer(Question(position), budget=0).evaluation
    first = evaluation.candidates[0]
    assert (evaluation.win_chance, first.win_chance, first.verdict) == (None, None, "unjudged")


def test_bad_arguments_are_refused():
    position = board("11 HH", 1)
    with pytest.raises(UnreadableBoard, match="effort"):
        evaluate(position, effort="most")
    with pytest.raises(UnreadableBoard, match="start"):
        evaluate(position, "corner")
    with pytest.raises(UnreadableBoard, match="total"):
        evaluate(board("11 HH"))
    with pytest.raises(UnreadableBoard, match="row 1, column 1 is open"):
        evaluate(position).of(0, 0)


@pytest.mark.parametrize(("value", "text"), [(0.999, "about 99%"), (0.001, "about 1%")])
def test_an_estimate_never_reads_as_certain(value, text):
    assert chance_text(WinChance(value, exact=False)) == text
