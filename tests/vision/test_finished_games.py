import pytest

from minescope import Position, analyse
from minescope.proofs.describe import loss_text
from minescope.vision.read import read_pixels
from skins import SKINS, draw_window, pixels_of, played

LOST = ["001*HH*H", "001X2H*H", "0012!HHH", "0001F2H*", "000112HH", "000001*H"]
BEFORE = ["001HHHHH", "001F2HHH", "0012HHHH", "0001F2HH", "000112HH", "000001HH"]
every_skin = pytest.mark.parametrize("skin", SKINS.values(), ids=SKINS)


@every_skin
def test_a_lost_game_is_the_position_before_the_fatal_click(skin):
    reading = read_pixels(pixels_of(draw_window(LOST, skin, 32)))
    assert reading.position.rows == BEFORE
    assert (reading.ending, reading.exploded) == ("lost", (2, 4))


@every_skin
@pytest.mark.parametrize("flags", [0, 1])
def test_a_won_game_is_known_for_one(skin, flags):
    rows = played(9, 9, 10, share=1, flags=flags).rows
    reading = read_pixels(pixels_of(draw_window(rows, skin)))
    assert (reading.position.rows, reading.ending) == (rows, "won")


@pytest.mark.parametrize(
    ("board", "exploded", "said"),
    [
        ("HH\n11", (0, 1), "click, at row 1, column 2. No cell was proven safe."),
        ("HH\n11", None, "before the fatal click. No cell was proven safe."),
        ("HHH\n111", (0, 1), "a proven mine. 2 cells were proven safe, such as row 1, column 1."),
        ("1HH", (0, 2), "comes out as safe, so a cell, an edge or the total was misread."),
        ("1HH", (0, 1), "A cell was proven safe: row 1, column 3."),
    ],
)
def test_a_loss_says_whether_a_cell_was_proven_safe(board, exploded, said):
    assert loss_text(exploded, analyse(Position.parse(board, mines=1))).endswith(said)
