"""What release 0.1.0's own page stored, and the links that it shared, open whole."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from analysing import expect_open_edges, expect_position, field, size_button
from playing import button, cell, choose_file, expect_cell, go_to, lay_out, stored

pytestmark = pytest.mark.transport("server")

# Copied from a browser that had played on commit eedd7af, with every setting changed.
RELEASE = json.loads((Path(__file__).parent / "stored-by-0.1.0.json").read_text("utf-8"))
TOTALS = ["3×3, 2 mines", "1", "1", "1", "0.92 s", "3×3, 2 mines · Assisted", "1", "0", "0", "–"]


@pytest.fixture
def page(page, base_url):
    page.goto(f"{base_url}guide/index.html")
    for area in ("localStorage", "sessionStorage"):
        page.evaluate(f"items => Object.assign({area}, items)", RELEASE[area])
    return page


def expect_the_game_and_settings(page):
    expect_cell(page, 0, 2, "flagged")
    expect(page.locator("#facts")).to_contain_text("Seed 4 · No-guess, hardest step: patterns")
    minutes, seconds = map(int, page.get_by_role("timer").inner_text().split(":"))
    assert minutes * 60 + seconds >= 71
    play = page.locator("#play-screen")
    expect(play.locator("[data-setting]:checked")).to_have_count(3)
    for name, value in {"No-guess": "patterns", "AI player": "rules", "Delay": "120"}.items():
        expect(play.get_by_label(name)).to_have_value(value)
    expect(play.locator(".controls .main [aria-pressed=true]")).to_have_count(2)


def expect_the_part_of_a_board(page):
    expect_position(page, "121 FHH")
    expect_open_edges(page, "top")
    size_button(page).click()
    expect(field(page, "Density")).to_have_value("0.15")


def test_every_screen_opens_what_was_stored(page, base_url):
    page.goto(base_url)
    expect_the_game_and_settings(page)
    button(page, "Redo").click()
    expect_cell(page, 0, 4, "flagged")
    page.goto(f"{base_url}#review")
    expect(page.locator("#move-heading")).to_have_text("Move 2 of 2")
    go_to(page, "Practise")
    button(page, "0 of 1 right").click()
    expect(page.get_by_role("row", name="A missed pattern")).to_contain_text("1 of 1")
    page.goto(f"{base_url}#analyse")
    expect_the_part_of_a_board(page)
    expect(page.locator("#position :checked")).to_have_count(2)
    expect(page.locator("#notice")).to_be_hidden()


def test_its_share_links(new_page, base_url):
    page, (whole, part) = new_page(), RELEASE["links"]
    page.goto(base_url + whole)
    expect_position(page, "121 FHH")
    expect_cell(page, 1, 1, "covered, 0%, proven safe")
    page.goto(base_url + part)
    expect_the_part_of_a_board(page)


def test_its_game_and_totals_join_the_games_screen_and_an_export(page, new_page, base_url):
    page.goto(f"{base_url}#games")
    expect(page.locator("#game-list .game")).to_contain_text([re.compile("Unfinished.*No date")])
    assert page.evaluate("({ ...localStorage })") == RELEASE["localStorage"]
    button(page, "Progress").click()
    expect(page.locator("#totals tbody tr > *")).to_have_text(TOTALS)
    with page.expect_download() as download:
        button(page, "Export everything").click()

    other = new_page()
    other.goto(base_url)
    lay_out(other, "*.* ... ...")
    cell(other, 0, 0).click()
    expect(other.get_by_role("status")).to_contain_text("Game lost")
    go_to(other, "Games")
    for report in ("1 new", "0 new, 1 already here"):
        choose_file(other, "Import files", download.value.path())
        expect(other.locator("#importing p")).to_have_text(f"Imported: {report}.")
    assert stored(other, "tally") == stored(page, "tally")
    button(other, "Progress").click()
    expect(other.locator("#totals tbody tr:first-child td")).to_have_text(["2", "1", "0", "0.92 s"])
    button(other, "Games").click()
    other.locator("#game-list .game", has_text="Unfinished").click()
    expect_the_game_and_settings(other)
