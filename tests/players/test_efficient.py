import hashlib

import pytest
from hypothesis import given

import brute
from asking import ask
from minescope import Game, Move, Position, player
from minescope.board.bbbv import Parts


def moves_of(name, game):
    bot, made = player(name), []
    while game.status == "playing":
        made += [
            move for move in bot.moves(game.position) if game.play(move.action, move.row, move.col)
        ]
    return made


@pytest.mark.parametrize(("level", "games"), [((16, 16, 45), 8), ((40, 26, 170), 2)])
def test_it_makes_the_best_players_guesses_and_beats_the_3bv(level, games):
    clicks = bbbv = 0
    for seed in range(games):
        ours, theirs = Game(*level, seed), Game(*level, seed)
        made = moves_of("efficient", ours)
        guesses = [move for move in moves_of("best", theirs) if move.guess]
        assert ([move for move in made if move.guess], ours.status) == (guesses, theirs.status)
        if ours.status == "won":
            clicks, bbbv = clicks + len(made), bbbv + Parts(ours.layout).bbbv
    assert bbbv / clicks > 1.1


@given(brute.positions() | brute.grids())
def test_a_move_that_is_no_guess_is_safe_in_every_layout(position):
    layouts = brute.layouts(position)
    for move in player("efficient").moves(position) if layouts else []:
        cells = {(move.row, move.col)}
        if move.action == "chord":
            covered = brute.cells_of(position, "H")
            cells = {(r, c) for r, c in covered if max(abs(r - move.row), abs(c - move.col)) == 1}
            assert cells
        if move.action == "flag":
            assert all(cells <= set(mines) for mines in layouts)
        else:
            assert move.guess == any(cells & set(mines) for mines in layouts) or (
                not position.cells.strip("H")
            )
        assert move.reason.endswith(".")


def test_it_flags_and_then_chords_and_the_page_can_watch():
    position = Position.parse("4x3x3\n1HHH\n11HH\nHHHH")
    for _ in range(2):
        move = ask("step", position=str(position), player="efficient", seed=0)["move"]
        assert [Move(move["action"], *move["cell"])] == player("efficient").moves(position)
        position = Position.parse(str(position).replace("1HHH", "1FHH"))
    assert move["action"] == "chord"


def test_the_signature_of_a_few_games():
    """Only a change to how it plays may change this, on any build or Python version."""
    made = [moves_of("efficient", Game(16, 16, 45, seed)) for seed in range(5)]
    assert hashlib.sha256(repr(made).encode()).hexdigest()[:12] == "d580b589d98f"
