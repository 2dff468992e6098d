"""Screenshots in the page: reading them, putting a reading right, and the answer drawn on them."""

import re
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from analysing import drop, editor, expect_open_edges, expect_position, field, size_button, window
from cases import shared_files
from playing import button, cell, choose_file, go_to, middle, touch
from skins import SKINS, draw_board, draw_window, played, saved

pytestmark = pytest.mark.transport("server")
CLASSIC = SKINS["classic"]
ROWS = played(12, 9, 20, share=0.3).rows
COUNTER = f"{20 - ''.join(ROWS).count('F'):03}"
WINDOW = draw_window(ROWS, CLASSIC, counter=COUNTER)
LOST = ["01HHH*", "01*X*H", "012HHH", "001!HH", "001HHH"]


def give(page, picture):
    drop(page, saved(picture), "image/png")


def assumed(page):
    return page.locator("#analyse-screen .assumes")


def test_a_picture_is_read_a_bad_one_changes_nothing_and_cells_are_corrected(page, base_url):
    page.goto(base_url)
    drop(page, saved(WINDOW))  # With no type, as a file with no ending has.
    expect_position(page, " ".join(ROWS))
    expect(assumed(page)).to_contain_text("20 mines in all (the counter's")
    refusals = [
        (saved(WINDOW)[:2000], "damaged"),
        (saved(Image.new("1", (2, 60_000))), "too small or too thin"),
        (saved(WINDOW, "JPEG")[:9000], "damaged"),
        (saved(Image.new("1", (7000, 6000))), "the limit is 40 megapixels"),
        (saved(Image.new("RGB", (80, 80))), "No Minesweeper board was found"),
    ]
    for content, message in refusals:
        drop(page, content, "image/png")
        expect(page.locator("#notice")).to_contain_text(message)
        button(page, "Dismiss").click()
    expect_position(page, " ".join(ROWS))
    expect(page.locator("#loading")).to_be_hidden()

    cell(page, *divmod("".join(ROWS).index("1"), 12)).press("8")
    expect(page.locator("#analyse-screen .note")).to_contain_text("picture is doubtful")
    expect(page.locator("#analyse-screen .panel")).not_to_contain_text(
        re.compile("no layout", re.I)
    )
    expect(page.locator(".alike-offer")).to_contain_text(f"{''.join(ROWS).count('1') - 1} other")
    button(page, "Correct all").click()
    expect_position(page, " ".join(ROWS).replace("1", "8"))
    expect(button(page, "Correct all")).to_be_hidden()


def test_of_several_pictures_the_first_opens_and_the_page_says_so(phone):
    files = [
        {"name": name, "mimeType": "image/png", "buffer": saved(picture)}
        for name, picture in [("one.png", WINDOW), ("two.png", Image.new("RGB", (80, 80)))]
    ]
    phone.get_by_role("link", name="Bring a screenshot").click()
    choose_file(phone, "Open a screenshot", files)
    expect_position(phone, " ".join(ROWS))
    expect(phone.locator("#notice")).to_contain_text("one.png, the first of 2 pictures")


def test_a_loss_is_told_whatever_the_flags_and_a_reload_says_that_the_picture_is_gone(
    phone, tmp_path
):
    (tmp_path / "lost.png").write_bytes(window(LOST, counter="003"))
    go_to(phone, "Analyse")
    expect(phone.locator("#analyse-screen .panel .remark p")).to_have_count(0)
    choose_file(phone, "Open a screenshot", tmp_path / "lost.png")
    for is_reloaded in (False, True):
        expect_position(phone, "01HHHH 01HFHH 012HHH 001HHH 001HHH")
        expect(phone.locator(".loss")).to_contain_text("the fatal click, at row 4, column 4.")
        expect(phone.locator(".loss")).to_contain_text("2 cells were proven safe")
        expect(phone.get_by_text("a reload does not keep")).to_be_visible(visible=is_reloaded)
        if not is_reloaded:
            phone.reload()


@pytest.mark.parametrize("path", shared_files("faults/pointer-over-a-flag.jpg"))
def test_the_total_follows_a_flag_that_the_pointer_hides(page, base_url, path):
    page.goto(base_url)
    drop(page, path.read_bytes(), "image/jpeg")
    expect(cell(page, 5, 5)).to_have_attribute("aria-label", re.compile("doubtful"))
    cell(page, 5, 5).press("h")
    expect(assumed(page)).to_contain_text("98 mines")
    cell(page, 5, 5).press("f")
    expect(assumed(page)).to_contain_text("99 mines")


@pytest.mark.parametrize("path", shared_files("screenshots/crops/clean-one-corner.jpg"))
def test_a_misread_flag_goes_in_one_tap_and_a_double_tap_closes_no_edge(phone, path):
    drop(phone, path.read_bytes(), "image/jpeg")
    for name in ("Remove the marked flag", "The ringed cells are right"):
        expect(button(phone, name)).to_be_in_viewport(ratio=1)
        button(phone, name).dblclick()
    expect_open_edges(phone, "bottom", "left", "right")
    expect(phone.get_by_text("cells are proven safe")).to_be_in_viewport()


@pytest.mark.parametrize(("doubtful", "total"), [([], 3), ([[0, 1]], 2)])
def test_a_wrong_flag_stays_in_the_total_unless_it_was_misread(page, base_url, doubtful, total):
    reading = {"position": "5x2x3\nHFHHH\n121HH", "fromCounter": True, "doubtful": doubtful}
    page.goto(base_url)
    page.evaluate("async it => (await import('/router.js')).go('analyse', it)", reading)
    button(page, "Remove the marked flag").click()
    size_button(page).click()
    expect(field(page, "Mines")).to_have_value(str(total))


def test_a_part_can_be_called_whole_and_its_answer_lies_on_the_picture(page, base_url):
    page.goto(base_url)
    give(page, WINDOW.crop((0, 0, WINDOW.width, WINDOW.height - 18)))
    expect_open_edges(page, "bottom")
    expect(assumed(page)).to_contain_text("density")
    button(page, "It is the whole board").click()
    expect(assumed(page)).to_contain_text("20 mines in all (the counter's")
    expect(assumed(page)).to_contain_text("walls at all four edges")

    safe = editor(page).get_by_role("gridcell", name="proven safe").first
    row, col = (int(n) - 1 for n in re.findall(r"\d+", safe.get_attribute("aria-label"))[:2])
    assert page.locator(".backdrop").bounding_box() == editor(page).bounding_box()
    zero = cell(page, *divmod("".join(ROWS).index("0"), 12))
    assert Image.open(BytesIO(zero.screenshot())).getpixel((20, 20))[:3] == (192, 192, 192)
    button(page, "Show my picture").click()
    assert Image.open(BytesIO(zero.screenshot())).getpixel((20, 20))[:3] == (255, 255, 255)

    with page.expect_download() as download:
        button(page, "Download the answer").click()
    answer = np.asarray(Image.open(download.value.path()).convert("RGB"))
    # Cells are 44 pixels wide there, and the board has half of one to its left and three above.
    assert tuple(answer[(3 + row) * 44 + 7, 22 + col * 44 + 7]) == (0x14, 0x80, 0x3C)
    assert (answer[13 * 44 :] < 100).any()  # The words below it.


def spot(page, x, y, picture):
    box = page.get_by_role("img", name="Your picture", exact=True).bounding_box()
    scale = box["width"] / picture.width
    return box["x"] + x * scale, box["y"] + y * scale


def test_a_finger_marks_a_board_that_was_not_found(phone):
    rows, picture = ["1HH1", "1221"], Image.new("RGB", (240, 200), "teal")
    picture.paste(draw_board(rows, CLASSIC, 40), (40, 60))
    give(phone, picture)
    button(phone, "Mark the board").tap()
    touch(phone, *([spot(phone, x, y, picture)] for x, y in ((40, 60), (120, 100), (200, 140))))
    expect(phone.get_by_role("dialog")).to_contain_text("Set its rows and columns")
    field(phone, "Rows").fill("1")
    button(phone, "More rows").tap()
    field(phone, "Columns").fill("4")
    button(phone, "Read these cells").tap()
    expect_position(phone, " ".join(rows))


def test_the_mouse_and_the_keys_choose_another_board(page, base_url, serious_violations):
    other, picture = played(8, 7, 9, share=0.4, seed=3).rows, Image.new("RGB", (600, 330), "teal")
    picture.paste(WINDOW, (0, 0))
    picture.paste(draw_board(other, CLASSIC), (380, 100))
    page.goto(base_url)
    give(page, picture)
    expect_position(page, " ".join(other))
    button(page, "Adjust the grid").click()
    expect(field(page, "Columns")).to_have_value("8")
    assert serious_violations(page) == []
    page.mouse.move(*spot(page, 12, 87, picture))
    page.mouse.down()
    page.mouse.move(*spot(page, 312, 292, picture), steps=3)
    page.mouse.up()
    expect(field(page, "Columns")).to_have_value("12")
    assert middle(button(page, "Top left corner")) == pytest.approx(
        spot(page, 18, 82, picture), abs=2
    )
    for _ in range(2):
        button(page, "Bottom right corner").press("Shift+ArrowUp")
    expect(field(page, "Rows")).to_have_value("8")
    field(page, "Rows").press("Enter")
    expect_position(page, " ".join(ROWS[:8]))
    button(page, "Undo").click()
    expect_position(page, " ".join(other))
