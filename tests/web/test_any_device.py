import time

import pytest
from playwright.sync_api import expect

from analysing import expect_position
from playing import (
    HOLD,
    button,
    cell,
    centre,
    expect_cell,
    labels,
    lay_out,
    lay_out_a_long_game,
    middle,
    stored,
    tap_at,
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
    touch(phone, [(180, y), middle(phone.get_by_role("timer"))], HOLD)
    assert all(label.endswith("covered") for label in labels(phone))


def test_a_reason_comes_only_when_tapped_for_and_keeps_no_touch_from_the_board(phone, base_url):
    phone.set_viewport_size({"width": 390, "height": 664})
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
        assert (
            phone.locator("#analyse-screen .solver-panel").bounding_box()["y"]
            < centre(phone, 5, 0)[1]
        )

    button(phone, "Undo").evaluate("undo => undo.scrollIntoView({block: 'end'})")
    phone.touchscreen.tap(*middle(button(phone, "Undo")))  # Hidden by the panel.
    expect(reason).to_be_empty()
    expect(phone.get_by_role("gridcell", name="flagged")).to_have_count(7)


@pytest.mark.parametrize(("width", "height"), [(1280, 900), (412, 839)])
def test_the_zoom_buttons_stay_under_the_pointer(page, base_url, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.goto(base_url)
    button(page, "Easy").click()
    for name in ("Zoom in", "Zoom out", "Zoom in"):
        point = middle(button(page, name))
        for _ in range(2 if name == "Zoom in" else 4):
            size = cell(page, 0, 0).bounding_box()["width"]
            page.mouse.click(*point)
            assert cell(page, 0, 0).bounding_box()["width"] != size
            assert middle(button(page, name)) == pytest.approx(point, abs=1)


def test_a_hint_and_a_verdict_come_into_sight(phone):
    phone.set_viewport_size({"width": 740, "height": 320})
    lay_out(phone, "*.*.*. ...... ...*.* ......", "HHHHHH 122HHH 001HHH 001HHH")
    button(phone, "Hint").evaluate("hint => hint.scrollIntoView({block: 'end'})")
    button(phone, "Hint").tap()
    expect(phone.locator(".hint p").last).to_be_in_viewport(ratio=1)
    phone.get_by_role("link", name="Practise").tap()
    phone.locator("#practise-screen .covered").first.tap()
    expect(phone.locator("#practise-screen .picked")).to_have_count(1)
    expect(phone.locator("#practise-screen .note p").first).to_be_in_viewport(ratio=1)


def test_a_double_tap_does_not_reach_what_the_first_tap_brought(phone):
    def tap_twice(name, landing):
        """With the button scrolled to where `landing` is about to be."""
        button(phone, name).evaluate(
            "(it, y) => scrollBy(0, it.getBoundingClientRect().y + it.offsetHeight / 2 - y)",
            landing,
        )
        point, now = middle(button(phone, name)), time.time()
        tap_at(phone, point, now)
        tap_at(phone, point, now + 0.15)
        return point, now

    button(phone, "Custom").tap()
    _, start = middle(button(phone, "Start"))
    phone.keyboard.press("Escape")
    tap_twice("Custom", start)
    button(phone, "Cancel").tap()

    (x, y), now = tap_twice("Hard", 400)
    tap_at(phone, (x - 64, y), now + 0.2)
    expect(phone.get_by_role("gridcell", name="open").first).to_be_attached()
    [(_, row, col, _)] = stored(phone, "game")["record"]["moves"]
    assert centre(phone, row, col) == pytest.approx((x - 64, y), abs=17)


def test_the_controls_wrap_when_the_text_is_twice_the_size(phone):
    sizes = {"fontSizes": {"standard": 32}}
    phone.context.new_cdp_session(phone).send("Page.setFontSizes", sizes)
    button(phone, "Custom").tap()
    assert phone.get_by_role("dialog").evaluate("it => it.scrollWidth === it.clientWidth")
    phone.keyboard.press("Escape")
    for name in ("Play", "Analyse", "Practise"):
        phone.get_by_role("link", name=name).tap()
        expect(phone.locator(f"#{name.lower()}-screen .cell").first).to_be_visible()
        assert phone.evaluate("document.documentElement.scrollWidth") == 360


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
    lay_out_a_long_game(phone)
    phone.evaluate("scrollTo(0, 0)")
    button(phone, "Start AI").tap()
    for part in (*links, phone.locator(".viewport"), button(phone, "Stop AI")):
        expect(part).to_be_in_viewport(ratio=1)
