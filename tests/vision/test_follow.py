import pytest
from PIL import Image, ImageDraw

from minescope.vision import follow
from minescope.vision.follow import Follower
from skins import SKINS, draw_window, pixels_of, played, with_pointer

CLASSIC = SKINS["classic"]
NEW = ["H" * 12] * 9
EARLY, LATER = played(12, 9, 20, share=0.3).rows, played(12, 9, 20, share=0.5).rows


def screen(rows, skin=CLASSIC, at=(40, 20), counter=None):
    desktop = Image.new("RGB", (520, 420), "teal")
    desktop.paste(draw_window(rows, skin, counter=counter), at)
    return desktop


def pointing(rows, row, col):
    return with_pointer(screen(rows), 58 + 24 * col + 7, 102 + 24 * row + 3, 20)


def first(rows, mark):
    return divmod("".join(rows).index(mark), len(rows[0]))


def marked(rows, row, col, mark):
    return [*rows[:row], rows[row][:col] + mark + rows[row][col + 1 :], *rows[row + 1 :]]


def watch(*frames):
    """What is said of each frame, and the last position."""
    follower = Follower()
    updates = [follower.see(pixels_of(frame)) for frame in frames]
    readings = [update.reading for update in updates if update.reading]
    return [update.change for update in updates], readings[-1].position


@pytest.mark.parametrize("skin", SKINS.values(), ids=SKINS)
def test_moves_are_followed(skin):
    changes, position = watch(*(screen(rows, skin) for rows in (EARLY, EARLY, LATER, LATER)))
    assert changes == ["new game", "unchanged", "position", "unchanged"]
    assert position.rows == LATER


def test_only_the_cells_that_changed_are_read_again(monkeypatch):
    follower, shown, scores_of = Follower(), [], follow.scores_of
    follower.see(pixels_of(screen(EARLY)))
    monkeypatch.setattr(follow, "find_and_read", None)
    monkeypatch.setattr(
        follow, "scores_of", lambda tiles: shown.append(len(tiles)) or scores_of(tiles)
    )
    flagged = marked(EARLY, 0, 0, "F")
    assert follower.see(pixels_of(screen(flagged))).reading.position.rows == flagged
    assert shown == [1]


@pytest.mark.parametrize(
    "fresh", [NEW, played(12, 9, 20, 0, seed=5).rows, ["H" * 16] * 11, ["H" * 8] * 8]
)
def test_a_new_game_is_noticed(fresh):
    changes, position = watch(screen(LATER), screen(fresh))
    assert (changes[1], position.rows) == ("new game", fresh)


def test_a_new_game_keeps_no_number_under_the_pointer():
    changes, position = watch(screen(LATER), pointing(NEW, *first(LATER, "2")))
    assert (changes[1], position.rows) == ("new game", NEW)


def test_a_window_that_moves_is_the_same_game():
    changes, position = watch(screen(EARLY), screen(LATER, at=(88, 44)), screen(LATER, at=(95, 51)))
    assert (changes, position.rows) == (["new game", "position", "position"], LATER)


@pytest.mark.parametrize("cover", [(0, 0, 520, 420), (230, 0, 520, 420)])
def test_a_board_goes_out_of_sight_and_comes_back(cover):
    hidden = screen(EARLY)
    ImageDraw.Draw(hidden).rectangle(cover, "ivory")
    changes, _ = watch(screen(EARLY), hidden, hidden, screen(EARLY))
    assert changes == ["new game", "out of sight", "out of sight", "position"]


def test_a_pressed_cell_is_skipped_and_never_taken_for_a_zero():
    pressed = screen(marked(EARLY, 0, 0, "0"))
    changes, position = watch(screen(EARLY), *[pressed] * 4)
    assert (changes[1], changes[-1], position.rows) == ("skip", "unchanged", EARLY)


def test_an_opening_caught_half_way_is_skipped():
    whole = played(12, 9, 10, share=0).rows
    changes, position = watch(screen(NEW), screen(whole[:5] + NEW[5:]), screen(whole))
    assert (changes, position.rows) == (["new game", "skip", "position"], whole)


def test_the_pointer_over_an_open_cell_holds_nothing_up():
    cell = first(EARLY, "2")
    changes, position = watch(screen(EARLY), pointing(EARLY, *cell), pointing(LATER, *cell))
    assert (changes, position.rows) == (["new game", "unchanged", "position"], LATER)


def test_the_pointer_over_a_covered_cell_is_skipped_until_it_rests():
    frames = [screen(EARLY), *[pointing(EARLY, 0, 0)] * 3, pointing(LATER, 0, 0)]
    changes, position = watch(*frames)
    assert changes == ["new game", "skip", "skip", "unchanged", "position"]
    assert position.rows == LATER


def test_a_pointer_that_never_rests_does_not_stall_the_game():
    _, position = watch(screen(EARLY), *(pointing(LATER, 0, col) for col in range(3)))
    assert position.rows == LATER


def test_the_total_holds_while_the_counter_lags_behind_a_flag():
    left = f"{20 - ''.join(EARLY).count('F'):03}"
    _, position = watch(screen(EARLY, counter=left), screen(marked(EARLY, 0, 0, "F"), counter=left))
    assert (position[0, 0], position.mines) == ("F", 20)
