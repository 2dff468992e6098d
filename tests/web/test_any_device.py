import pytest
from playwright.sync_api import expect

from analysing import expect_position
from playing import (
    HOLD,
    ai_moves,
    button,
    cell,
    centre,
    choose_level,
    expect_cell,
    labels,
    lay_out,
    middle,
    stored,
    touch,
)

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
    choose_level(phone, "Expert")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    corner = cell(phone, 0, 0)
    corner.scroll_into_view_if_needed()
    start = corner.bounding_box()
    y = start["y"] + 100
    touch(phone, *([(x, y)] for x in range(300, 100, -40)), HOLD)
    assert corner.bounding_box()["x"] < start["x"]
    touch(phone, *([(180 - gap, y), (180 + gap, y)] for gap in range(120, 40, -20)), HOLD)
    assert corner.bounding_box()["width"] < start["width"]
    touch(phone, [(180, y), middle(phone.get_by_role("timer"))], HOLD)
    assert all(label.endswith("covered") for label in labels(phone))


def test_a_reason_comes_only_when_tapped_for_and_keeps_no_touch_from_the_board(phone, base_url):
    phone.goto(f"{base_url}#analyse")
    reason = phone.locator("#analyse-screen .reason")
    button(phone, "Flag").tap()
    touch(phone, [centre(phone, 0, 1)], HOLD, [centre(phone, 5, 1)])
    phone.touchscreen.tap(*centre(phone, 5, 4))
    expect(phone.get_by_role("gridcell", name="flagged")).to_have_count(7)
    expect(phone.locator("#analyse-screen .note")).not_to_be_empty()
    expect(reason).to_be_empty()

    button(phone, "Explain").tap()
    for col in (6, 7):
        phone.touchscreen.tap(*centre(phone, 5, col))
        expect(reason).to_contain_text(f"Row 6, column {col + 1}")
    expect(phone.get_by_role("gridcell", name="flagged")).to_have_count(7)


def test_a_swipe_past_the_edge_of_a_board_does_not_go_back(phone, base_url):
    for width in (5, 30):  # One that fits, and one that pans.
        phone.goto(f"{base_url}#analyse?v=1&board={width}x1x1-{'H' * width}")
        expect_position(phone, "H" * width)
        cell(phone, 0, 0).scroll_into_view_if_needed()
        x, y = centre(phone, 0, 0)
        touch(phone, *([(x + step, y)] for step in range(0, 240, 20)), flick=True)
        phone.wait_for_timeout(GOING_BACK_MS)
        assert phone.url.endswith("#analyse")


def test_a_game_by_keyboard(page, base_url):
    page.goto(base_url)
    lay_out(page, "*..* .... ...*")
    page.keyboard.press("m")  # Enter opens a cell in Flag mode too.
    expect(page.get_by_text("Flag mode is on")).to_be_visible()
    button(page, "Menu").focus()
    for key in ["Tab", "f", "ArrowRight", "Enter", "c"]:
        page.keyboard.press(key)
    expect(cell(page, 0, 1)).to_be_focused()
    expect_cell(page, 1, 2, "open, 2")
    for key, size in [("+", "65px"), ("-", "52px")]:
        page.keyboard.press(key)
        expect(cell(page, 0, 0)).to_have_css("width", size)
    page.keyboard.press("p")
    expect_cell(page, 2, 0, "covered, 0%, proven safe")
    page.keyboard.press("s")
    expect(ai_moves(page)).to_have_count(1)
    page.keyboard.press("n")
    expect_cell(page, 0, 1, "covered")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_be_visible()
