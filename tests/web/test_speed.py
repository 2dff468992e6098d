"""What speed players get: games recorded click by click, measures, playback, ZiNi and RAWVF."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from minescope.board.history import history_of
from minescope.coach.measures import measure
from minescope.formats.record_json import from_json
from playing import (
    HOLD,
    ai_moves,
    button,
    cell,
    centre,
    choose_file,
    choose_in_menu,
    expect_cell,
    from_menu,
    lay_out,
    stored,
    touch,
)
from replaying import CLICKS, rawvf, read_game

pytestmark = pytest.mark.transport("server")
LAYOUT = "*.*.* ..... *...*"
NAME = "<b>Zoë</b>"
# An opening, a flag that no chord uses, a click on an open cell, a pause, and the last two cells.
WASTEFUL = [
    *CLICKS[:2],
    *[("rc", 200, 0, 0), ("rr", 250, 0, 0), ("lc", 400, 1, 0), ("lr", 500, 1, 0)],
    *[("mv", 2000, 1, 1), ("lc", 3000, 0, 2), ("lr", 4000, 0, 2)],
]


def clicks_of(record):
    """Left, right and double, provided that the record's events make its moves."""
    history = history_of(from_json(record))
    assert history.has_pointer
    measures = measure(history)
    return measures.left, measures.right, measures.double


def review(page, base_url, path, content):
    page.goto(f"{base_url}#review")
    path.write_bytes(content)
    choose_file(page, "Choose a file", path)
    expect(button(page, "Measures")).to_be_enabled()


def shown(page, name):
    return page.locator(f"[data-shows={name}]")


def test_a_mouse_game_keeps_every_click_through_a_reload_and_as_rawvf(page, base_url):
    page.goto(base_url)
    lay_out(page, LAYOUT)
    mouse = page.mouse
    cell(page, 1, 0).click()
    expect_cell(page, 1, 0, "open, 2")
    cell(page, 1, 0).click()  # A chord that lacks its flags.
    cell(page, 1, 0).click(button="right")  # A right click on a number.
    mouse.down()
    mouse.move(1, 1, steps=3)
    mouse.up()  # A left click beside the board.
    cell(page, 0, 0).click(button="right")
    expect_cell(page, 0, 0, "flagged")
    page.reload()
    cell(page, 2, 0).click(button="right")
    mouse.move(*centre(page, 1, 0), steps=5)
    for act, name in [(mouse.down, "right"), (mouse.down, "left"), (mouse.up, "left")]:
        act(button=name)  # This right press is half of a chord, and does not count.
    mouse.up(button="right")
    expect_cell(page, 1, 1, "open, 3")
    record = stored(page, "game")["record"]
    assert (record["source"], clicks_of(record)) == ("minescope", (2, 3, 2))
    assert "mv" in record["mouse"]["events"]

    with page.expect_download() as download:
        from_menu(page, "Save as RAWVF")
    ours = measure(history_of(from_json(record)))
    theirs = measure(history_of(read_game(Path(download.value.path()).read_bytes())))
    assert (theirs.clicks, theirs.path, theirs.seconds) == (ours.clicks, ours.path, ours.seconds)


def test_taps_and_keys_are_clicks_and_undo_takes_its_own_back(phone):
    lay_out(phone, LAYOUT)
    cell(phone, 1, 0).tap()
    touch(phone, [centre(phone, 0, 0)], HOLD)
    cell(phone, 2, 0).press("f")
    cell(phone, 1, 0).press("c")
    expect_cell(phone, 1, 1, "open, 3")
    assert clicks_of(stored(phone, "game")["record"]) == (1, 2, 1)
    button(phone, "Undo").click()
    cell(phone, 2, 2).press("Enter")
    expect_cell(phone, 2, 2, "open, 0")
    assert clicks_of(stored(phone, "game")["record"]) == (2, 2, 0)


def test_endless_pointing_and_clicking_take_bounded_room(page, base_url):
    page.goto(base_url)
    script = """async () => {
        const { MouseLog } = await import("./play/mouse-log.js");
        const record = { width: 9, height: 9, moves: [] }, log = new MouseLog(record), sizes = [];
        const move = (_, at) => ({ at: 16 * at - 960, x: at, y: at, kind: at ? "move" : "press" });
        for (let second = 1; second <= 40_000; second++) {
            log.click("left", [0, 0], 1000 * second, Array.from({ length: 60 }, move));
            sizes.push(record.mouse?.events.length ?? 0);
        }
        return [sizes[59], sizes[599], Math.max(...sizes)];
    }"""
    minute, ten_minutes, most = page.evaluate(script)
    assert 20_000 < minute < ten_minutes < 5 * minute
    assert most <= 400_000


def test_a_replay_is_watched_and_scrubbed(page, base_url, tmp_path):
    review(page, base_url, tmp_path / "game", rawvf(WASTEFUL))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    button(page, "Watch in real time").click()
    expect(button(page, "Pause")).to_be_visible()
    expect_cell(page, 1, 0, "covered")
    page.clock.run_for(1400)
    assert float(shown(page, "time").inner_text()) == pytest.approx(1, abs=0.05)
    expect_cell(page, 0, 0, "flagged, unused flag")
    expect_cell(page, 1, 0, "open, 1, wasted click")
    expect(shown(page, "buttons")).to_have_text("2 left, 1 right, 0 double")
    expect(shown(page, "headline")).to_contain_text("open row 1, column 3")
    expect(page.locator("#move-heading")).to_have_text("Move 2 of 2")

    page.get_by_label("Speed").select_option("4")
    page.clock.run_for(600)
    page.keyboard.press("Tab")
    page.keyboard.press("w")
    page.clock.run_for(1000)
    assert float(shown(page, "time").inner_text()) == pytest.approx(3.4, abs=0.15)
    expect(page.locator(".cell.pressed")).to_have_attribute(
        "aria-label", "Row 1, column 3: covered"
    )
    page.get_by_role("slider", name="Time").fill("2000")
    expect(page.locator(".trace .pointer")).to_have_attribute("transform", "translate(1.5,1.5)")
    expect(page.locator(".cell.pressed")).to_have_count(0)
    button(page, "Watch in real time").click()
    page.clock.run_for(1000)
    expect(shown(page, "headline")).to_have_text("The game is won.")
    expect(shown(page, "efficiency")).to_have_text("50%")

    page.clock.resume()
    button(page, "Previous move").click()
    expect(page.locator("#review-screen .note")).to_contain_text("open row 1, column 3")
    expect(page.locator(".trace, .cell.wasted")).to_have_count(0)


def test_the_measures_lead_to_pauses_waste_and_zini(
    new_page, base_url, tmp_path, serious_violations
):
    page = new_page(viewport={"width": 640, "height": 360})
    review(page, base_url, tmp_path / "game", rawvf(WASTEFUL, f"Player: {NAME}"))
    main, note = page.locator("#measures"), page.locator("#review-screen .note")
    expect(main.locator("dt")).to_contain_text(["Time", "3BV", "3BV/s", "Click efficiency"])
    expect(page.get_by_text("Throughput")).to_be_hidden()
    places = [each.bounding_box() for each in page.locator("#review-screen .controls button").all()]

    button(page, "Measures").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text(NAME)
    expect(dialog).to_contain_text("4 clicks, with 1 wasted and 1 unused flag")
    expect(dialog.get_by_text("usual gauge")).to_be_hidden()
    dialog.get_by_text("3BV/s", exact=True).click()
    expect(dialog.get_by_text("usual gauge")).to_be_visible()
    assert serious_violations(page) == []
    button(page, "A pause of 3.80 s, from 0.20 s").click()
    expect(note).to_contain_text("showed that")
    expect(shown(page, "time")).to_have_text("0.20")
    assert serious_violations(page) == []
    button(page, "Measures").click()
    dialog.get_by_text("Wasted clicks and unused flags").click()
    button(page, "A wasted left click at 0.50 s").click()
    expect(note).to_contain_text("Row 2, column 1. The cell was already open.")

    button(page, "Measures").click()
    button(page, "Step through ZiNi").click()
    expect(page.locator("#move-heading")).to_have_text("ZiNi 1 of 2")
    button(page, "Next move").click()
    expect(page.locator("#zini-pace")).to_contain_text("ZiNi took 2 clicks and you took 4")
    expect(page.locator("#review-screen .cell.open")).to_have_count(5)
    controls = page.locator("#review-screen .controls button").all()
    assert [each.bounding_box() for each in controls] == places
    button(page, "Back to the moves").click()
    expect(main).to_be_visible()
    with page.expect_download() as download:
        from_menu(page, "Save as RAWVF")
    assert read_game(Path(download.value.path()).read_bytes()).player == NAME


def test_the_ai_can_play_for_the_fewest_clicks(page, base_url):
    page.goto(base_url)
    lay_out(page, "*.... ..... .*.*. ..... *...*", "H1000 22211 HHHHH HHHHH HHHHH")
    choose_in_menu(page, {"AI player": "Fewest clicks"})
    page.get_by_role("slider", name="Delay").fill("50")
    button(page, "Start AI").click()
    expect(page.locator("#status")).to_contain_text("Game")
    expect(ai_moves(page).filter(has_text="With all its mines flagged")).not_to_have_count(0)
    assert clicks_of(stored(page, "game")["record"])[2] > 0
