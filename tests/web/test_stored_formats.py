"""What a browser holds from version 1, to the letter. Every later release must open it."""

import pytest
from playwright.sync_api import expect

from analysing import expect_open_edges, expect_position, field, size_button
from playing import button, cell, expect_cell, from_menu, go_to

pytestmark = pytest.mark.transport("server")

RECORD = """{"format": "minescope-game", "version": 1, "width": 3, "height": 3, "mines": 2,
    "seed": 0, "start": "classic", "layout": ["*.*", "...", "..."], "assisted": false,
    "moves": [["open", 2, 0, 0], ["flag", 0, 0, 900]]}"""
SAMPLES = {
    "game": """{"id": "1-2", "record": RECORD, "undone": [["flag", 0, 2, 1500]], "noGuess": null,
        "scene": {"marks": "FHH121000", "counter": 1, "begun": true, "status": "playing"}}""",
    "clock": """{"id": "1-2", "ms": 7000000}""",
    "settings": """{"level": {"width": 4, "height": 5, "mines": 6}, "opening": true,
        "noGuess": true, "hardest": "patterns", "overlay": true, "ignoreFlags": true,
        "flagMode": true, "callFirst": true, "player": "rules", "delay": 120}""",
    "statistics": """{"counted": ["3-4"],
        "unassisted": {"9x9x10": {"games": 5, "wins": 3, "streak": 2, "bestMs": 12340}},
        "assisted": {"4x5x6:no-guess": {"games": 1, "wins": 0, "streak": 0, "bestMs": null}}}""",
    "tally": """{"all": {"calls": 7, "misses": 2},
        "kinds": {"interior": {"calls": 3, "misses": 2}}}""",
    "position": """{"width": 3, "height": 2, "marks": "121FHH", "mines": 2, "density": 0.15,
        "openEdges": ["top"], "ignoreFlags": true, "doubtful": [[0, 1]]}""",
    "review": "RECORD",
}


@pytest.fixture
def visit(page, base_url):
    def with_samples(screen, *names, area="localStorage", version=1):
        page.goto(f"{base_url}guide/index.html")
        for name in names:
            text = f'{{"version": {version}, "value": {SAMPLES[name].replace("RECORD", RECORD)}}}'
            page.evaluate(f"text => {area}.setItem('minescope.{name}', text)", text)
        page.goto(f"{base_url}#{screen}")

    return with_samples


def test_a_game_and_its_clock(page, visit):
    visit("play", "game", "clock")
    expect_cell(page, 0, 0, "flagged")
    minutes, seconds = map(int, page.get_by_role("timer").inner_text().split(":"))
    assert minutes * 60 + seconds >= 7000
    button(page, "Redo").click()
    expect_cell(page, 0, 2, "flagged")
    cell(page, 0, 1).click()
    expect(page.get_by_role("status")).to_contain_text("Game won")


def test_settings_and_statistics(page, visit):
    visit("play", "settings", "statistics")
    expect(page.locator("#facts")).to_contain_text("4×5, 6 mines")
    expect(page.locator("[data-setting]:checked")).to_have_count(4)
    for name, value in {"Hardest step": "patterns", "AI player": "rules", "Delay": "120"}.items():
        expect(page.get_by_label(name)).to_have_value(value)
    expect(page.locator(".controls .main [aria-pressed=true]")).to_have_count(2)
    go_to(page, "Games")
    expect(page.locator("#totals tbody tr > *")).to_have_text(
        ["Easy", "5", "3", "2", "12.34 s", "4×5, 6 mines, no-guess", "1", "0", "0", "–"]
    )


def test_a_tally(page, visit):
    visit("practise", "tally")
    expect(page.locator("#calls-right")).to_have_text("5 of 7 right")
    from_menu(page, "Your misses")
    expect(page.get_by_role("row", name="The interior undervalued")).to_contain_text("2 of 3")


def test_a_position(page, visit):
    visit("analyse", "position")
    expect_position(page, "121 FHH")
    expect_cell(page, 0, 1, "open, 2, doubtful")
    expect_open_edges(page, "top")
    size_button(page).click()
    expect(field(page, "Density")).to_have_value("0.15")
    expect(page.locator("#position :checked")).to_have_count(2)


def test_a_game_under_review(page, visit):
    visit("review", "review", area="sessionStorage")
    expect(page.locator("#move-heading")).to_have_text("Move 1 of 1")


def test_another_version_is_not_taken_for_this_one(page, visit):
    visit("play", "game", version=2)
    expect(page.get_by_role("alert")).to_contain_text("saved game could not be read")
    expect(page.get_by_role("gridcell")).to_have_count(100)
