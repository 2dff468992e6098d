"""A grid that the player gives with a rectangle."""

import numpy as np
import pytest

from minescope.board.errors import UnreadableBoard
from minescope.vision.read import read_rectangle
from minescope.vision.reading import Rectangle
from skins import SKINS, draw_window, pixels_of, played

ROWS = played(12, 9, 20).rows
CELLS = Rectangle(18, 82, 306, 298)
WINDOW = pixels_of(draw_window(ROWS, SKINS["classic"]))


@pytest.mark.parametrize("skin", SKINS.values(), ids=SKINS)
@pytest.mark.parametrize("given", [{}, {"rows": 9, "columns": 12}])
def test_a_rough_rectangle_snaps_to_the_cells(skin, given):
    pixels = pixels_of(draw_window(ROWS, skin))
    reading = read_rectangle(pixels, Rectangle(11, 88, 313, 292), **given)
    assert reading.position.rows == ROWS
    assert reading.box == pytest.approx(CELLS, abs=2)


def test_a_rectangle_picks_one_of_two_boards_whichever_way_it_is_dragged():
    other = pixels_of(draw_window(played(16, 9, 30).rows, SKINS["classic"]))
    reading = read_rectangle(np.hstack([WINDOW, other]), Rectangle(306, 298, 18, 82))
    assert reading.position.rows == ROWS


def test_a_rectangle_around_part_of_a_board_leaves_it_open_there():
    reading = read_rectangle(WINDOW, CELLS._replace(right=18 + 7 * 24))
    assert reading.position.rows == [row[:7] for row in ROWS]
    assert reading.question.open_edges == {"right"}


def test_rows_and_columns_are_obeyed_even_when_wrong():
    reading = read_rectangle(WINDOW, CELLS, 7, 8)
    assert (reading.position.height, reading.position.width) == (7, 8)
    assert len(reading.doubtful) > 28


@pytest.mark.parametrize(
    "box", [(0, 0, 200, 150), (-50, -50, 900, 900), (3, 3, 4, 5), (0, 9, 200, 12)]
)
@pytest.mark.parametrize("given", [{}, {"rows": 1}, {"rows": 4, "columns": 5}])
def test_even_noise_is_read_and_doubted(box, given):
    noise = np.random.default_rng(1).integers(0, 256, (150, 200, 3), "u1")
    assert read_rectangle(noise, Rectangle(*box), **given).doubtful


@pytest.mark.parametrize(
    ("box", "rows", "said"),
    [
        ((900, 0, 950, 50), 3, "no part of the picture"),
        ((0, 0, float("nan"), 50), 3, "must be numbers"),
        (CELLS, 201, "too large"),
        (CELLS, 0, "no cells"),
    ],
)
def test_a_grid_that_cannot_exist_is_refused(box, rows, said):
    with pytest.raises(UnreadableBoard, match=said):
        read_rectangle(WINDOW, Rectangle(*box), rows)
