import re

import pytest
from playwright.sync_api import expect

from analysing import editor, expect_position, field, open_editor, paste, size_button
from playing import HOLD, button, cell, centre, choose, expect_cell, touch

pytestmark = pytest.mark.transport("server")


def test_a_damaged_saved_position_gives_way_and_typing_is_analysed_live_and_kept(page, base_url):
    page.add_init_script("""localStorage["minescope.position"] ??= '{"version": 1, "value": {}}'""")
    page.goto(f"{base_url}#analyse")
    expect(page.get_by_role("alert")).to_contain_text("saved position could not be read")
    expect_position(page, " ".join(["H" * 9] * 9))
    open_editor(page, base_url)
    cell(page, 0, 0).click()
    page.keyboard.type("121f")
    page.keyboard.press("Backspace")
    expect_cell(page, 1, 0, "covered, 100%, proven mine")
    cell(page, 1, 1).hover()
    expect(page.locator("#analyse-screen .reason")).to_contain_text("the 1-2-1 pattern")
    page.reload()
    expect_position(page, "121 HHH")


def test_a_stroke_is_undone_whole_and_a_clash_is_marked_and_kept(page, base_url):
    open_editor(page, base_url, "5x2x2-HHHHH-HHHHH")
    button(page, "3").click()
    page.mouse.move(*centre(page, 0, 0))
    page.mouse.down()
    page.mouse.move(*centre(page, 0, 4))
    page.mouse.up()
    expect_position(page, "33333 HHHHH")
    expect(editor(page).get_by_role("gridcell", name="open, 3, suspect")).to_have_count(1)
    cell(page, 1, 0).click(button="right")
    expect_position(page, "33333 FHHHH")
    for key, rows in [("Control+z", "33333 HHHHH"), ("u", "HHHHH HHHHH"), ("r", "33333 HHHHH")]:
        page.keyboard.press(key)
        expect_position(page, rows)


def test_a_size_on_its_way_cuts_nothing_off_and_a_density_can_replace_the_total(page, base_url):
    open_editor(page, base_url, "3x2x2-121-HHH")
    size_button(page).click()
    field(page, "Width").select_text()
    page.keyboard.type("10")
    expect_position(page, "121HHHHHHH HHHHHHHHHH")
    field(page, "Height").select_text()
    page.keyboard.type("300\n")
    expect(page.get_by_role("dialog")).to_contain_text("from 1 to 200")
    expect(field(page, "Height")).to_have_value("2")
    expect_position(page, "121HHHHHHH HHHHHHHHHH")

    page.get_by_label("Total unknown").check()
    field(page, "Density").fill("0.15")
    button(page, "Close").click()
    expect(page.locator("#analyse-screen .assumes")).to_contain_text("density of 0.15")
    expect(button(page, "Play from here")).to_be_disabled()
    choose(page, size_button(page), {"Total unknown": False})
    expect_cell(page, 1, 1, "covered, 0%, proven safe")


def test_a_finger_taps_or_holds_to_paint_and_drags_to_pan(phone, base_url):
    open_editor(phone, base_url, "4x3x2-HHHH-HHHH-HHHH")
    button(phone, "1").tap()
    cell(phone, 0, 0).tap()
    touch(phone, [centre(phone, 1, 0)], [centre(phone, 1, 3)])
    touch(phone, [centre(phone, 2, 0)], HOLD, [centre(phone, 2, 3)])
    expect_position(phone, "1HHH HHHH 1111")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_phone_is_shown_the_answer_however_far_off_it_lies_also_after_a_reload(phone):
    paste(phone, "\n".join(["30x16x99", *["H" * 30] * 15, "H" * 29 + "0"]))
    safe = editor(phone).get_by_role("gridcell", name="proven safe").first
    expect(safe).to_be_in_viewport()
    phone.reload()
    expect(safe).to_be_in_viewport()
    safe.tap()
    expect(phone.locator("#analyse-screen .reason p").first).to_be_in_viewport(ratio=1)


def test_a_guide_board_opens_exports_and_plays_on(page, base_url):
    page.goto(f"{base_url}guide/index.html")
    page.locator("a[href*='board=5x3x2']").click()
    expect_position(page, "HHHHH 11211 00000")
    button(page, "Share").click()
    for name, start in [("Download .mine", "5x3x2\nHHHHH\n11211\n"), ("Download SVG", "<svg")]:
        with page.expect_download() as saving:
            button(page, name).click()
        assert saving.value.path().read_text("utf-8").startswith(start)
    button(page, "Copy JSMinesweeper link").click()
    expect(page.get_by_role("textbox", name="Link")).to_have_value(re.compile("&analysis="))
    button(page, "Close").click()
    button(page, "Play from here").click()
    game = page.get_by_role("grid", name="Minesweeper board")
    game.get_by_role("gridcell", name="Row 1, column 3: covered").click()
    expect(game.get_by_role("gridcell", name="Row 1, column 3: open, 2")).to_be_visible()
