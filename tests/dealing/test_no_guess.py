import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brute import cells_of, mines_around
from minescope import Game, UnreadableBoard, analyse, explain, player
from minescope.board.layout import deal
from minescope.board.level import EASY, EXPERT, MEDIUM, Level
from minescope.dealing import no_guess
from minescope.dealing.no_guess import LOGICS, deal_no_guess


def by_count(position):
    return [("open", *cell) for cell in sorted(analyse(position).safe)]


def by_rules(position):
    moves = player("rules").moves(position)
    return [(move.action, move.row, move.col) for move in moves if not move.guess]


def by_named_patterns(position):
    def frontier_proofs():
        clues = set(cells_of(position, "12345678"))
        frontier = (cell for cell in cells_of(position, "H") if mines_around(cell, clues))
        return filter(None, (explain(position, *cell) for cell in frontier))

    return by_rules(position) or [
        ("flag" if proof.is_mine else "open", proof.row, proof.col)
        for proof in frontier_proofs()
        if proof.kind == "pattern"
    ]


def clears(layout, first, certain_moves):
    game = Game.from_layout(layout)
    moves = [("open", *first)]
    while moves:
        for move in moves:
            game.play(*move)
        assert game.status != "lost"
        moves = certain_moves(game.position) if game.status == "playing" else []
    return game.status == "won"


@st.composite
def requests(draw):
    width, height = draw(st.integers(4, 12)), draw(st.integers(4, 12))
    level = Level(width, height, draw(st.integers(0, width * height // 4)))
    first = draw(st.integers(0, height - 1)), draw(st.integers(0, width - 1))
    return level, draw(st.integers(0, 10**6)), first, draw(st.sampled_from(LOGICS))


@settings(max_examples=120)
@given(requests())
def test_proof_alone_clears_the_board_from_an_opening(request):
    level, _, first, allowed = request
    layout, hardest = deal_no_guess(*request)
    assert (layout.width, layout.height, len(layout.mines)) == level
    assert mines_around(first, layout.mines) == 0
    assert clears(layout, first, by_count)
    assert LOGICS.index(hardest) <= LOGICS.index(allowed)
    assert clears(layout, first, by_rules) == (hardest == "rules")


@pytest.mark.parametrize("level", [EXPERT, Level(30, 16, 130), Level(9, 9, 30), Level(60, 60, 740)])
def test_dense_and_large_boards_need_no_guess(level):
    assert clears(deal_no_guess(level, 1, (3, 3)).layout, (3, 3), by_count)


@pytest.mark.parametrize("seed", range(6))
def test_a_patterns_board_falls_to_the_patterns_that_proofs_name(seed):
    layout, _ = deal_no_guess(Level(9, 9, 16), seed, (4, 4), "patterns")
    assert clears(layout, (4, 4), by_named_patterns)


def test_every_kind_of_board_is_dealt():
    assert {deal_no_guess(MEDIUM, seed, (8, 8)).hardest for seed in range(30)} == set(LOGICS)


def test_a_deal_that_needs_no_guess_is_left_alone():
    dealt = {seed: deal(EASY, seed, "opening", (4, 4)) for seed in range(20)}
    kept = {seed for seed in dealt if deal_no_guess(EASY, seed, (4, 4)).layout == dealt[seed]}
    assert kept == {seed for seed in dealt if clears(dealt[seed], (4, 4), by_count)}


def test_a_seed_always_gives_the_same_board():
    rows = deal_no_guess(Level(8, 5, 12), 7, (0, 0)).layout.rows
    assert rows == ["..*..***", ".....***", ".......*", "*.......", ".*.**..."]


def test_an_impossible_request_is_refused(monkeypatch):
    # On a board two cells wide, an odd mine always has a row to itself, and is a 50/50.
    monkeypatch.setattr(no_guess, "WORK", 20_000)
    with pytest.raises(UnreadableBoard, match="No 2×9 board with 3 mines"):
        deal_no_guess(Level(2, 9, 3), 0, (0, 0))


def test_an_unknown_step_is_refused():
    with pytest.raises(UnreadableBoard, match="rules, patterns or any"):
        deal_no_guess(EASY, 0, (0, 0), "easy")
