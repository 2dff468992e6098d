import pytest
from PIL import ImageDraw

from minescope.board.edges import parse_edges
from minescope.vision.read import read_pixels
from skins import SKINS, draw_board, draw_window, pixels_of, played

POSITION = played(14, 12, 34, share=0.7)
SIZE, LEFT, TOP = 32, 24, 109  # Of a cell, and where `draw_window` puts the first.
every_skin = pytest.mark.parametrize("skin", SKINS.values(), ids=SKINS)


def read_part(window, left, top, right, bottom):
    """Cut at these lines of the grid. None keeps the window's frame."""
    lines = zip((left, top, right, bottom), (LEFT, TOP) * 2, (0, 0, *window.size), strict=True)
    box = [end if line is None else round(start + line * SIZE) for line, start, end in lines]
    return read_pixels(pixels_of(window.crop(box)))


@every_skin
@pytest.mark.parametrize("past", [0, 0.4])
def test_a_corner_has_two_borders_and_two_open_edges(skin, past):
    reading = read_part(draw_window(POSITION.rows, skin, SIZE), None, None, 8 + past, 7 + past)
    assert reading.position.rows == [row[:8] for row in POSITION.rows[:7]]
    assert reading.question.open_edges == parse_edges("right bottom")


@every_skin
def test_the_middle_of_a_board_is_open_all_round(skin):
    reading = read_part(draw_window(POSITION.rows, skin, SIZE), 2.5, 1.7, 11.3, 9.6)
    assert reading.position.rows == [row[3:11] for row in POSITION.rows[2:9]]
    assert len(reading.question.open_edges) == 4


@every_skin
def test_a_whole_board_in_its_frame_has_no_open_edge(skin):
    assert not read_pixels(pixels_of(draw_window(POSITION.rows, skin))).question.open_edges


def test_the_counter_gives_a_crop_no_total():
    window = draw_window(POSITION.rows, SKINS["classic"], SIZE, "012")
    reading = read_part(window, None, None, 9, None)
    assert (reading.position.mines, reading.question.from_counter) == (None, False)
    assert reading.counter == 12


def test_a_side_with_no_border_in_sight_is_open_but_not_surely_cut():
    reading = read_pixels(pixels_of(draw_board(POSITION.rows, SKINS["classic"])))
    assert (len(reading.question.open_edges), reading.cut) == (4, frozenset())


def test_a_tight_picture_of_an_expert_board_is_whole():
    board = draw_board(played(30, 16, 99).rows, SKINS["classic"], 16)
    assert not read_pixels(pixels_of(board)).question.open_edges


def test_a_board_that_runs_under_a_toolbar_is_open_there():
    window = draw_window(POSITION.rows, SKINS["classic"], SIZE)
    ImageDraw.Draw(window).rectangle((0, TOP + 7 * SIZE, *window.size), "navy")
    reading = read_pixels(pixels_of(window))
    assert reading.position.rows == POSITION.rows[:7]
    assert (reading.question.open_edges, reading.clashing) == ({"bottom"}, ())
