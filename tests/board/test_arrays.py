import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from minescope import Position, UnreadableBoard, analyse

POSITION = Position.parse("4x2x2\n01FH\n012H")
CODES = [[0, 1, -2, -1], [0, 1, 2, -1]]


def test_a_position_is_an_array_of_its_own():
    array = np.asarray(POSITION)
    assert (array.dtype, array.tolist()) == (np.int8, CODES)
    array[0, 0] = 5
    assert np.array([POSITION, POSITION], dtype=np.float32).tolist() == [CODES, CODES]


def test_an_analysis_has_no_number_for_an_open_or_flagged_cell():
    analysis = analyse(POSITION)
    assert analysis.probabilities == ((None, None, None, 0.5),) * 2
    assert np.asarray(analysis).dtype == np.float64
    np.testing.assert_array_equal(np.asarray(analysis), [[np.nan, np.nan, np.nan, 0.5]] * 2)


@given(st.integers(1, 5), st.integers(1, 5), st.data())
def test_a_position_comes_back_from_any_kind_of_array(width, height, data):
    size = width * height
    cells = data.draw(st.text("012345678HF", min_size=size, max_size=size))
    position = Position(width, height, 1, cells)
    array = np.asarray(position)
    for form in (array, array.astype(float), np.asfortranarray(array), array.tolist(), list(array)):
        assert Position.from_array(form, np.int64(1)) == position


@pytest.mark.parametrize("value", [9, -3, 255, 0.5, np.nan, np.inf, None, "1", True, [1]])
def test_an_unknown_value_is_named_by_its_cell(value):
    with pytest.raises(UnreadableBoard, match=re.escape("row 2, column 3 (index [1, 2])")):
        Position.from_array([[0, 0, 0], [0, 0, value]], 0)


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.zeros(4), "not (4,)"),
        (np.zeros((2, 2, 1)), "not (2, 2, 1)"),
        (np.zeros((2, 2), bool), "False at row 1, column 1"),
        (np.broadcast_to(0, (10**5, 10**5)), "200"),
        ([[0, 0], [0]], "row 2, column 2"),
        ([0, 0], "row 1, column 1"),
        ([], "at least one cell"),
        (None, "(height, width)"),
    ],
)
def test_a_wrong_shape_is_refused(array, cause):
    with pytest.raises(UnreadableBoard, match=re.escape(cause)):
        Position.from_array(array, 0)
