"""How a board looks and feels: its rulers, its labels, and cells that sink."""

import json
import re

import pytest
from playwright.sync_api import expect

from analysing import drop, paste
from minescope import Layout
from playing import button, cell, centre, expect_cell, lay_out

pytestmark = pytest.mark.transport("server")

# Gives one cell after another each look of the overlay, and measures its label.
LABELS = """async ([font, size]) => {
    const { shadeClasses } = await import("./board/words.js");
    document.body.style.fontFamily = font;
    document.querySelector(".viewport").style.setProperty("--cell", `${size}px`);
    const cell = document.querySelector(".cell");
    const looks = [["safe", "0%", 0], ["mine", "100%", 1], ["if-safe", "0%?", 0],
        ["if-mine", "100%?", 1]];
    for (const tone of ["risk", "interior"]) {
        looks.push([tone, "<1%", 0], [tone, ">99%", 1], [tone, "~88%", 0.88], [tone, "~8%", 0.08]);
        for (let at = 1; at < 100; at++) looks.push([tone, `${at}%`, at / 100]);
    }
    return looks.map(([tone, label, chance]) => {
        cell.className = `cell covered ${shadeClasses({ tone, label, chance })}`;
        cell.textContent = label;
        const range = new Range();
        range.selectNodeContents(cell);
        const [text, box] = [range, cell].map(part => part.getBoundingClientRect());
        const { color, backgroundColor } = getComputedStyle(cell);
        const clear = Math.min(text.left - box.left, box.right - text.right);
        return { name: `${tone} ${label}`, clear, color, backgroundColor };
    });
}"""


def contrast(*colours):
    """As WCAG 2 defines it, of two colours written `rgb(r, g, b)`."""

    def luminance(colour):
        shares = [int(part) / 255 for part in colour.removeprefix("rgb(")[:-1].split(",")]
        linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return sum(w * s for w, s in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_every_label_keeps_clear_of_its_cells_edge_and_has_aa_contrast(page, base_url):
    page.goto(base_url)
    for font in ("serif", "sans-serif", "monospace", "Inter, system-ui"):
        for size in (20, 24, 30, 52):
            looks = page.evaluate(LABELS, [font, size])
            # At each size, this is more than the pixel of gap between cells.
            tight = {look["name"]: look["clear"] for look in looks if look["clear"] < size / 16}
            assert tight == {}, (font, size)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        looks = page.evaluate(LABELS, ["serif", 24])
        ratios = {look["name"]: contrast(look["color"], look["backgroundColor"]) for look in looks}
        assert {name: ratio for name, ratio in ratios.items() if ratio < 4.5} == {}, scheme


def test_every_covered_cell_has_its_percentage_and_the_interior_is_quiet(page, base_url):
    page.goto(f"{base_url}#analyse?v=1&board=4x2x2-1HHH-HHHH")
    expect(page.get_by_role("gridcell")).to_have_text(
        ["1", "33%", "25%", "25%", "33%", "33%", "25%", "25%"]
    )
    expect(cell(page, 0, 1)).to_have_css("font-weight", "600")
    expect(cell(page, 0, 3)).to_have_css("font-weight", "400")


def test_the_rulers_stay_in_sight_and_light_up_for_the_cell_meant(phone):
    paste(phone, "\n".join(["30x16x99", *["H" * 30] * 15, "H" * 29 + "0"]))
    expect(cell(phone, 14, 28)).to_be_in_viewport(ratio=1)
    phone.touchscreen.tap(*centre(phone, 14, 28))
    lit = phone.locator("#analyse-screen .lit")
    expect(lit).to_have_text(["15", "29"])
    x, y = centre(phone, 14, 28)
    for number, axis, size, place in [(lit.first, "y", "height", y), (lit.last, "x", "width", x)]:
        expect(number).to_be_in_viewport(ratio=0.95)
        box = number.bounding_box()
        assert box[axis] + box[size] / 2 == pytest.approx(place, abs=1)
    expect(cell(phone, 0, 0)).not_to_be_in_viewport()


def test_the_board_pans_to_a_hint(phone):
    mines = [(13, 27), (13, 29), (14, 26), (15, 26), (12, 26), (0, 0)]
    lay_out(phone, " ".join(Layout(30, 16, mines).rows))
    cell(phone, 15, 29).tap()
    expect_cell(phone, 15, 29, "open, 0")
    cell(phone, 0, 0).scroll_into_view_if_needed()
    for _ in range(3):
        button(phone, "Hint").tap()
    for meant in (".cell.hinted", ".cell.as-number"):
        expect(phone.locator(meant).first).to_be_in_viewport(ratio=0.95)


def sunken(page):
    """The places, in reading order, of the covered cells that look pressed."""
    return page.locator("[role=gridcell]").evaluate_all("""all => all.flatMap((cell, at) =>
        getComputedStyle(cell).boxShadow.includes("1px 3px") ? [at] : [])""")


def test_a_pressed_cell_sinks_and_so_do_those_that_a_chord_would_open(page, base_url):
    page.goto(base_url)
    lay_out(page, "*..* .... ...*")
    cell(page, 0, 2).hover()
    page.mouse.down()
    assert sunken(page) == [2]
    cell(page, 0, 1).hover()
    assert sunken(page) == [1]
    page.mouse.up()
    expect_cell(page, 0, 1, "open, 1")
    cell(page, 0, 0).click(button="right")
    expect_cell(page, 0, 0, "flagged")
    cell(page, 0, 1).hover()
    page.mouse.down()
    assert sunken(page) == [2, 4, 5, 6]
    page.mouse.move(0, 0)
    page.mouse.up()
    assert sunken(page) == []
    expect_cell(page, 0, 2, "covered")


def test_a_cell_sinks_under_a_finger(phone):
    phone.clock.install()
    phone.clock.pause_at(4e9)  # Or a slow machine would make it a long press.
    x, y = centre(phone, 1, 1)
    screen = phone.context.new_cdp_session(phone)
    touch = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    screen.send("Input.dispatchTouchEvent", touch)
    expect(phone.locator(".pressed")).to_have_count(1)
    assert sunken(phone) == [11]
    screen.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    expect(phone.locator(".pressed")).to_have_count(0)


def test_an_ending_shows_the_mines_the_time_and_whether_it_was_luck(page, base_url):
    page.goto(base_url)
    lay_out(page, "*.* ... ...", "HHH 121 000")
    cell(page, 0, 0).click()
    expect(page.get_by_role("status")).to_contain_text(re.compile(r"Game lost after \d+\.\d\d s"))
    expect(page.locator("#ending-verdict")).to_contain_text("1 mistake")
    expect_cell(page, 0, 2, "mine")
    expect(cell(page, 0, 2)).not_to_have_css("animation-name", "none")
    page.emulate_media(reduced_motion="reduce")
    expect(cell(page, 0, 2)).to_have_css("animation-name", "none")
    lay_out(page, "*. ..", "HH 11")
    cell(page, 0, 0).click()
    expect(page.locator("#ending-verdict")).to_contain_text("luck")


def test_review_on_a_phone_reaches_a_far_off_cell_and_retry_shows_the_numbers(phone):
    # Logic is left in the bottom right corner, and the player guesses at the top left.
    mines = [(row, col) for row in range(5) for col in range(30)]
    layout = Layout(30, 16, [*mines, (12, 26), (13, 27), (13, 29), (14, 26), (15, 26)])
    moves = [["open", 15, 29, 0], ["open", 0, 0, 900]]
    record = {"format": "minescope-game", "version": 1, "width": 30, "height": 16}
    record |= {"mines": len(layout.mines), "layout": layout.rows, "moves": moves}
    drop(phone, json.dumps(record).encode())
    picked, better = phone.locator(".cell.picked"), phone.locator(".cell.best")
    jumps = [("Go to the better one", better, picked), ("Go to your cell", picked, better)]
    for name, shown, far_off in jumps:
        button(phone, name).tap()
        expect(shown).to_be_in_viewport(ratio=0.95)
        expect(far_off).not_to_be_in_viewport()
    button(phone, "Show the whole board").tap()
    for shown in (picked, better):
        expect(shown).to_be_in_viewport(ratio=0.95)
    button(phone, "Retry from here").tap()
    expect(phone.locator("#play-screen .open").first).to_be_in_viewport(ratio=0.95)
