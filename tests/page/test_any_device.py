import pytest
from playwright.sync_api import expect

from analysing import expect_position
from playing import HOLD, button, cell, centre, expect_cell, labels, lay_out, stored, touch

pytestmark = pytest.mark.transport("server")
GOING_BACK_MS = 1000  # The browser goes back a moment after the finger lifts.


def test_tap_long_press_flag_mode_and_explain(phone):
    lay_out(phone, "*..* .... ...*")
    cell(phone, 0, 1).tap()
    expect_cell(phone, 0, 1, "open, 1")
    touch(phone, [centre(phone, 0, 0)], HOLD)
    expect_cell(phone, 0, 0, "flagged")
    button(phone, "Flag mode").tap()
    cell(phone, 0, 3).tap()
    expect_cell(phone, 0, 3, "flagged")
    button(phone, "Show mine probabilities").tap()
    button(phone, "Explain").tap()
    cell(phone, 2, 3).tap()
    expect(phone.locator(".reason")).to_contain_text("Row 3, column 4")
    assert len(stored(phone, "game")["record"]["moves"]) == 3


def test_panning_and_pinching_expert_open_nothing(phone):
    button(phone, "Hard").tap()
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    corner = cell(phone, 0, 0)
    corner.scroll_into_view_if_needed()
    start = corner.bounding_box()
    y = start["y"] + 100
    touch(phone, *([(x, y)] for x in range(300, 100, -40)), HOLD)
    assert corner.bounding_box()["x"] < start["x"]
    touch(phone, *([(180 - gap, y), (180 + gap, y)] for gap in range(120, 40, -20)), HOLD)
    assert corner.bounding_box()["width"] < start["width"]
    assert all(label.endswith("covered") for label in labels(phone))


@pytest.mark.parametrize("width", [5, 30], ids=["a board that fits", "a board that pans"])
def test_a_swipe_past_the_edge_of_a_board_does_not_go_back(phone, base_url, width):
    phone.goto(f"{base_url}#analyse?v=1&board={width}x1x1-{'H' * width}")
    expect_position(phone, "H" * width)
    cell(phone, 0, 0).scroll_into_view_if_needed()
    x, y = centre(phone, 0, 0)
    touch(phone, *([(x + step, y)] for step in range(0, 240, 20)))
    phone.wait_for_timeout(GOING_BACK_MS)
    assert phone.url.endswith("#analyse")


def test_a_game_by_keyboard(page, base_url):
    page.goto(base_url)
    lay_out(page, "*..* .... ...*")
    button(page, "New game").focus()
    for key in ["Tab", "f", "ArrowRight", "Enter", "c"]:
        page.keyboard.press(key)
    expect(cell(page, 0, 1)).to_be_focused()
    expect_cell(page, 1, 2, "open, 2")
    page.keyboard.press("p")
    expect_cell(page, 2, 0, "covered, 0%, proven safe")
    page.keyboard.press("s")
    expect(page.get_by_role("log").get_by_role("listitem")).to_have_count(1)
    page.keyboard.press("n")
    expect_cell(page, 0, 1, "covered")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(new_page, base_url, serious_violations, scheme):
    page = new_page(color_scheme=scheme)
    page.goto(base_url)
    lay_out(page, "*.*.*. ...... ...*.* ......", "HHHHHH 122HHH 001HHH 001HHH")
    button(page, "Show mine probabilities").click()
    button(page, "Step").click()
    expect(page.get_by_role("log").get_by_role("listitem")).to_have_count(1)
    page.get_by_text("Options").click()
    button(page, "Hint").click()
    expect(page.locator(".hint")).not_to_be_empty()
    assert serious_violations(page) == []
    for dialog in ("Custom", "Statistics", "Shortcuts"):
        button(page, dialog).click()
        assert serious_violations(page) == []
        page.keyboard.press("Escape")


def test_a_phone_shows_the_nav_the_board_and_the_ai_button_together(phone):
    links = phone.get_by_role("navigation").get_by_role("link").all()
    assert len({link.bounding_box()["y"] for link in links}) == 1
    button(phone, "Hard").tap()
    expect(phone.locator(".viewport")).to_be_in_viewport(ratio=1)
    phone.evaluate("scrollTo(0, 0)")
    button(phone, "Start AI").tap()
    for part in (*links, phone.locator(".viewport"), button(phone, "Stop AI")):
        expect(part).to_be_in_viewport(ratio=1)
