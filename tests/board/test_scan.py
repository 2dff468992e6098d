from hypothesis import given
from hypothesis import strategies as st

from brute import cells_of, grids
from minescope.board.position import with_covered
from minescope.board.scan import differences, marked


@given(grids(6), st.sampled_from(["H", "F", "HF", "012345678"]))
def test_marked_cells_come_in_reading_order(position, marks):
    assert marked(position, marks) == cells_of(position, marks)


@given(grids(12))
def test_differences_are_the_cells_that_changed(position):
    changed = cells_of(position, "F1")
    indexes = [row * position.width + col for row, col in changed]
    assert differences(position, with_covered(position, changed)) == indexes
