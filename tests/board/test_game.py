from collections import Counter

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import brute
from minescope import Game, Layout, Position, UnreadableBoard, analyse
from minescope.board.level import EXPERT, parse_level
from minescope.board.words import percent


def game_on(*rows):
    return Game.from_layout(Layout.from_rows(rows))


@given(st.integers(0, 2**53 - 1), st.integers(0, 4), st.integers(0, 5))
def test_the_first_click_is_spared_on_the_fullest_board(seed, row, col):
    classic, opening = Game(6, 5, 29, seed), Game(6, 5, 21, seed, "opening")
    classic.play("open", row, col)
    opening.play("open", row, col)
    assert classic.status == "won"
    assert opening.position[row, col] == "0"
    assert len(opening.layout.mines) == 21


def test_a_seed_always_deals_the_same_board():
    game = Game(9, 9, 10, seed=1, start="opening")
    game.play("open", 4, 4)
    assert game.position.rows[:3] == ["HHH101HHH", "HH31011HH", "HH20001HH"]


def test_every_layout_is_dealt_equally_often():
    dealt = Counter()
    for seed in range(3000):
        game = Game(3, 2, 2, seed)
        game.play("open", 0, 0)
        dealt[game.layout] += 1
    assert len(dealt) == 10
    assert all(240 < times < 360 for times in dealt.values())


def test_zeros_flood_around_flags_and_a_flag_is_never_opened():
    game = game_on("....", "....", "...*")
    game.play("flag", 0, 3)
    assert not game.play("open", 0, 3)
    game.play("open", 0, 0)
    assert game.position.rows == ["000F", "0011", "001H"]
    assert game.status == "playing"
    game.play("unflag", 0, 3)
    game.play("open", 0, 3)
    assert game.status == "won"
    assert not game.play("open", 2, 3)


def test_a_chord_needs_its_flags_and_loses_on_a_wrong_one():
    game = game_on("*..", "...", "...")
    game.play("open", 1, 1)
    assert not game.play("chord", 1, 1)
    game.play("flag", 0, 1)
    game.play("flag", 0, 0)
    assert not game.play("chord", 1, 1)
    game.play("unflag", 0, 0)
    game.play("chord", 1, 1)
    assert (game.status, game.exploded) == ("lost", {(0, 0)})
    assert [move[0] for move in game.moves] == ["open", "flag", "flag", "unflag", "chord"]


@given(brute.positions())
def test_a_game_resumes_from_any_layout_that_fits(position):
    assume(position.mines < len(position.cells))
    mines = brute.layouts(position)[-1]
    game = Game.from_layout(Layout(position.width, position.height, mines), position)
    assert game.position == position
    for cell in brute.cells_of(position, "H"):
        if cell not in mines:
            game.play("open", *cell)
    assert game.status == "won"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ((201, 5, 1), "200×200"),
        ((0, 5, 1), "no cells"),
        ((3, 3, 9), "0 to 8 mines"),
        ((4, 4, 8, 0, "opening"), "0 to 7 mines"),
        ((2, 2, 1, 0, "opening"), "no room for a mine"),
        ((3, 3, 1, -1), "seed"),
        ((3, 3, 1, 2**53), "seed"),
        ((3, 3, 1, 0, "easy"), "'classic' or 'opening'"),
    ],
)
def test_impossible_settings_are_named(settings, cause):
    with pytest.raises(UnreadableBoard, match=cause):
        Game(*settings)


def test_numpy_integers_are_accepted():
    game = Game(*np.array([9, 9, 10, 1]))
    game.play("open", *np.array([0, 0]))
    assert analyse(game.position).probability(*np.array([0, 0])) is None
    assert analyse(Position(*np.array([2, 2, 1]), "HH11")).layouts == 2


def test_levels_have_two_names_and_a_size():
    assert parse_level("Expert") == parse_level("hard") == parse_level("30x16x99") == EXPERT


def test_only_a_certainty_reads_as_one():
    chances = [0, 5e-324, 0.004, 0.5, 0.996, 1]
    assert [percent(chance) for chance in chances] == ["0%", "<1%", "<1%", "50%", ">99%", "100%"]
    assert [percent(chance, 1) for chance in (0.0004, 0.9996)] == ["<0.1%", ">99.9%"]


def test_one_string_is_not_taken_for_a_column_of_rows():
    with pytest.raises(UnreadableBoard, match="list of strings"):
        Layout.from_rows("*..")
