import pytest
from playwright.sync_api import expect

from minescope.vision.read import read_picture
from playing import button, lay_out

LAYOUT = ".......* ..*..... .*....*. ......** *...*... ........"
ROWS = ["0111001F", "12F1012H", "HF2102HH", "HH1113HH", "HHHHHHHH", "HHHHHHHH"]


@pytest.mark.transport("server")
def test_a_screenshot_of_the_page_reads_with_and_without_the_overlay(page, base_url):
    page.goto(base_url)
    lay_out(page, LAYOUT, " ".join(ROWS))
    expect(page.locator(".cell.flag")).to_have_count(3)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        plain = read_picture(page.screenshot(animations="disabled"))
        assert (plain.position.rows, plain.doubtful) == (ROWS, ())

    button(page, "Show mine probabilities").click()
    expect(page.locator(".cell.tone-safe")).not_to_have_count(0)
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert read_picture(page.screenshot(animations="disabled")).position.rows == ROWS
