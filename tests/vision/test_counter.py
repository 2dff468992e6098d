import pytest
from PIL import ImageDraw

from minescope.vision.read import read_picture
from skins import SKINS, draw_window, played, saved

CLASSIC = SKINS["classic"]
POSITION = played(12, 9, 20)
LEFT = 20 - POSITION.cells.count("F")


def counter_in(window):
    return read_picture(saved(window)).counter


@pytest.mark.parametrize("size", [13, 24])
@pytest.mark.parametrize("text", ["012", "345", "678", "099", "111", "-04", "0-4", "1250"])
def test_the_counter_is_read(text, size):
    window = draw_window(POSITION.rows, CLASSIC, size, text)
    assert counter_in(window) == int(text.lstrip("0"))


def test_the_timer_is_not_taken_for_the_counter():
    window = draw_window(POSITION.rows, CLASSIC, 24, "020")
    ImageDraw.Draw(window).rectangle((0, 0, 120, 60), CLASSIC.background)
    assert counter_in(window) is None


@pytest.mark.parametrize("cut", range(26, 70, 8))
def test_a_counter_that_is_partly_hidden_is_not_misread(cut):
    window = draw_window(POSITION.rows, CLASSIC, 24, "238")
    ImageDraw.Draw(window).rectangle((0, 0, cut, 60), "white")
    assert counter_in(window) in (238, None)


def test_the_total_is_the_counter_plus_the_flags():
    reading = read_picture(saved(draw_window(POSITION.rows, CLASSIC, 16, f"{LEFT:03}")))
    assert LEFT < 20
    assert (reading.position, reading.question.from_counter) == (POSITION, True)


@pytest.mark.parametrize("counter", [None, "100", "-01"])
def test_no_total_is_assumed_when_the_counter_is_absent_or_impossible(counter):
    reading = read_picture(saved(draw_window(POSITION.rows, CLASSIC, 16, counter)))
    assert (reading.position.mines, reading.question.from_counter) == (None, False)
