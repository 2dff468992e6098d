import pytest
from PIL import Image
from playwright.sync_api import expect

from analysing import drop, editor, expect_position, field, open_text_box, paste, size_button
from playing import button, cell, choose_file, expect_cell, from_menu, level_button
from skins import SKINS, draw_board, saved

pytestmark = pytest.mark.transport("server")
NO_BOARD = saved(Image.new("RGB", (80, 80)))


def test_text_pasted_on_a_game_is_asked_for_its_total_and_bad_input_loses_nothing(page, base_url):
    page.goto(base_url)
    level_button(page).click()
    field(page, "Width").focus()
    assert not paste(page, "12")
    assert paste(page, "1F???????\n" + "?????????\n" * 8)
    rows = "1FHHHHHHH" + " HHHHHHHHH" * 8
    expect(field(page, "Mine total")).to_have_value("10")
    expect(page.get_by_role("heading", name="9×9 usually has 10")).to_be_visible()
    expect(page.locator("#analyse-screen [class*=tone-]")).to_have_count(0)
    field(page, "Or what the counter shows").fill("11")
    button(page, "Use this total").click()
    size_button(page).click()
    expect(field(page, "Mines")).to_have_value("12")
    button(page, "Close").click()
    expect(editor(page).get_by_role("gridcell", name="safe if your flag")).to_have_count(2)

    paste(page, "3x2x1\n121\nH<b>")
    expect(page.get_by_role("alert")).to_contain_text("2 rows of 3")
    expect_position(page, rows)

    paste(page, "3x2x2\n121\nHHH" + " " * 300_000)
    expect_position(page, "121 HHH")
    button(page, "Undo").click()
    expect_position(page, rows)


def test_oversize_input_is_never_sent_and_the_text_box_keeps_what_it_cannot_read(
    page, base_url, tmp_path
):
    page.goto(f"{base_url}#analyse")
    sent = []
    page.on("request", lambda request: sent.append(request.post_data or ""))
    paste(page, "H" * (2**20 + 1))
    expect(page.get_by_role("alert")).to_contain_text("1 MB for text")
    button(page, "Dismiss").click()
    (tmp_path / "long.avf").write_bytes(bytes(10 * 2**20 + 1))
    open_text_box(page)
    choose_file(page, "Choose a file", tmp_path / "long.avf")
    expect(page.get_by_role("alert")).to_contain_text("10 MB for a replay")
    assert [request for request in sent if '"open"' in request] == []

    box = open_text_box(page)
    box.fill("3x2x2\n121\nHH")
    button(page, "Open").click()
    expect(page.get_by_role("dialog")).to_contain_text("Row 2")
    box.press("Control+End")
    box.press("H")
    button(page, "Open").click()
    expect_position(page, "121 HHH")
    expect(open_text_box(page)).to_be_empty()


def test_a_game_goes_on_while_a_picture_is_read_and_a_board_outlasts_an_outage(page, base_url):
    page.goto(base_url)
    held = []
    page.route("**/lanes/analysis", lambda route: held.append(route))
    with page.expect_request("**/lanes/analysis"):
        drop(page, NO_BOARD, "image/png")
    cell(page, 0, 0).click(button="right")
    expect_cell(page, 0, 0, "flagged")
    held[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text("No Minesweeper board was found")

    page.unroute("**/lanes/analysis")
    page.route("**/lanes/moves", lambda route: route.abort())
    paste(page, "3x2x2\n121\nHHH")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    page.unroute("**/lanes/moves")
    expect_position(page, "121 HHH")


def test_a_picture_opens_beside_the_editor_with_its_doubts_marked(
    page, base_url, serious_violations
):
    rows = "HHHHH 13111 00000 00000"
    page.goto(base_url)
    drop(page, saved(draw_board(rows.split(), SKINS["classic"])), "image/png")
    expect_position(page, rows)
    expect(page.get_by_role("img", name="The board in your picture")).to_be_visible()
    assert serious_violations(page) == []
    page.reload()
    button(page, "Row 2, column 2").click()
    expect_cell(page, 1, 1, "open, 3, doubtful, suspect")
    expect(page.locator("#analyse-screen .note")).to_contain_text("picture is doubtful")
    expect(cell(page, 1, 1)).to_be_focused()
    page.keyboard.press("1")
    expect_cell(page, 1, 1, "open, 1")
    button(page, "Undo").click()
    button(page, "The ringed cells are right").click()
    expect(editor(page).get_by_role("gridcell", name="doubtful")).to_have_count(0)


def test_the_real_clipboard_brings_text_and_a_picture(new_page, base_url):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(base_url)
    page.evaluate("text => navigator.clipboard.writeText(text)", "3x2x2\n121\nHHH")
    page.keyboard.press("Control+v")
    expect_position(page, "121 HHH")
    button(page, "Share").click()
    button(page, "Copy link").click()
    expect(page.get_by_role("dialog")).to_contain_text("has been copied")
    from_clipboard = page.evaluate("navigator.clipboard.readText()")
    assert from_clipboard == f"{base_url}#analyse?v=1&board=3x2x2-121-HHH"
    button(page, "Close").click()
    from_menu(page, "Easy")
    open_text_box(page)
    page.keyboard.press("Control+v")
    expect_position(page, "121 HHH")

    rows = "HHHHH 12321 00000 00000"
    page.evaluate(
        """bytes => navigator.clipboard.write([new ClipboardItem(
            {"image/png": new Blob([new Uint8Array(bytes)], {type: "image/png"})})])""",
        list(saved(draw_board(rows.split(), SKINS["classic"]))),
    )
    page.keyboard.press("Control+v")
    expect_position(page, rows)


def test_a_real_drop_opens_a_file_or_text_and_never_leaves_the_page(page, base_url, tmp_path):
    def drag_in(**data):
        browser = page.context.new_cdp_session(page)
        event = {"x": 300, "y": 300, "data": {"items": [], "dragOperationsMask": 1, **data}}
        for kind in ("dragEnter", "dragOver", "drop"):
            browser.send("Input.dispatchDragEvent", {"type": kind, **event})

    page.goto(base_url)
    (tmp_path / "board.mine").write_text("3x2x2\n121\nHHH\n")
    drag_in(files=[str(tmp_path / "board.mine")])
    expect_position(page, "121 HHH")
    drag_in(items=[{"mimeType": "text/plain", "data": "3x2x2\nHHH\n121"}])
    expect_position(page, "HHH 121")
    drag_in(files=[str(tmp_path)])
    expect(page.locator("#importing li")).to_contain_text("board.mine: This is not")
    assert page.url == f"{base_url}#games"
