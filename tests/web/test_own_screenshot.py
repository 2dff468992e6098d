import pytest
from playwright.sync_api import expect

from minescope.vision.read import read_picture
from playing import button, lay_out

LAYOUT = ".......* ..*..... .*....*. ......** *...*... ........"
ROWS = ["0111001F", "12F1012H", "HF2102HH", "HH1113HH", "HHHHHHHH", "HHHHHHHH"]


@pytest.mark.transport("server")
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_screenshot_of_the_page_reads_with_and_without_the_overlay(new_page, base_url, scheme):
    page = new_page(color_scheme=scheme)
    page.goto(base_url)
    lay_out(page, LAYOUT, " ".join(ROWS))
    expect(page.locator(".cell.flag")).to_have_count(3)
    plain = read_picture(page.screenshot())
    assert (plain.position.rows, plain.doubtful) == (ROWS, ())

    button(page, "Show mine probabilities").click()
    expect(page.locator(".cell.tone-safe")).not_to_have_count(0)
    assert read_picture(page.screenshot()).position.rows == ROWS
