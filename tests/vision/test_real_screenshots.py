import pytest

from cases import shared_files
from minescope.board.position import Position
from minescope.vision.read import read_picture


@pytest.mark.parametrize("path", shared_files("screenshots/*.png", "screenshots/*.jpg"))
def test_a_real_screenshot_reads_cell_for_cell(path):
    truth = Position.parse(path.with_suffix(".mine").read_text())
    reading = read_picture(path.read_bytes())
    assert reading.position.rows == truth.rows
    assert reading.position.mines in (truth.mines, None)
    assert len(reading.doubtful) < 0.02 * len(truth.cells)
