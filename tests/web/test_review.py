import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cases import shared_files
from playing import button, cell, choose_file, expect_cell, lay_out, stored

# A needless guess that survives, a proven move, then a blunder.
RECORD = {
    "format": "minescope-game",
    "version": 1,
    "width": 5,
    "height": 4,
    "mines": 3,
    "layout": ["*....", ".*.*.", ".....", "....."],
    "moves": [["open", 3, 0, 0], ["open", 0, 4, 900], ["open", 1, 2, 1500], ["open", 1, 1, 2000]],
}


@pytest.fixture
def open_file(tmp_path):
    def choose(page, name, content):
        (tmp_path / name).write_bytes(content)
        choose_file(page, "Choose a file", tmp_path / name)

    return choose


def expect_move(page, heading, verdict):
    expect(page.locator("#verdict")).to_contain_text(heading)
    expect(page.locator("#verdict .note")).to_contain_text(verdict)


def test_a_lost_game_is_reviewed_and_retried(page, base_url):
    page.goto(base_url)
    lay_out(page, " ".join(RECORD["layout"]))
    expect(button(page, "Review")).to_be_hidden()
    for _, row, col, _ in RECORD["moves"]:
        cell(page, row, col).click()
    button(page, "Review").click()
    review = page.locator("#review-screen")
    expect(review).to_contain_text("2 mistakes in 4 moves")
    expect_move(page, "Move 4 of 4", "Blunder")
    expect_cell(page, 1, 1, "covered, 100%, proven mine, picked")
    expect(review.locator(".bar.mistake")).to_have_count(2)

    button(page, "Next mistake").click()
    expect_move(page, "Move 2 of 4", "was proven safe")
    expect(review.locator(".cell.best")).to_have_text("0%")
    expect(review.locator(".hint-clue")).not_to_have_count(0)
    button(page, "Next move").click()
    expect_move(page, "Move 3 of 4", "Proven safe")
    page.get_by_role("slider", name="Move").press("End")
    expect_cell(page, 1, 1, "exploded mine")
    expect(button(page, "Retry from here")).to_be_disabled()
    review.locator(".bar").first.click()
    expect_move(page, "Move 2 of 4", "Needless guess")

    button(page, "Retry from here").click()
    expect(page.locator("#facts")).to_contain_text("Assisted")
    expect_cell(page, 2, 2, "open, 2")
    expect_cell(page, 0, 4, "covered")


@pytest.mark.transport("server")
def test_a_record_goes_in_and_out_and_a_bad_file_loses_nothing(page, base_url, open_file):
    page.goto(f"{base_url}#review")
    expect(page.locator("#review-summary")).to_contain_text("choose a file")
    open_file(page, "game.json", json.dumps(RECORD).encode())
    expect_move(page, "Move 4 of 4", "Blunder")
    for content, cause in [(b"", "empty"), (b"{", "truncated"), (bytes(2**20 * 10 + 1), "10 MB")]:
        open_file(page, "<b>bad", content)
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(page.get_by_role("alert")).to_contain_text("<b>bad")
    expect_move(page, "Move 4 of 4", "Blunder")
    page.reload()
    expect_move(page, "Move 4 of 4", "Blunder")
    with page.expect_download() as download:
        button(page, "Download the record").click()
    assert RECORD.items() <= json.loads(Path(download.value.path()).read_bytes()).items()


@pytest.mark.transport("worker")
@pytest.mark.parametrize("path", shared_files("replays/avf-expert-loss.avf"))
def test_a_replay_opened_from_play_shows_why_it_was_lost(page, base_url, path):
    page.goto(base_url)
    page.get_by_text("Records and replays").click()
    choose_file(page, "Review a file", path)
    expect_move(page, "Move 15 of 15", "proven mine at row 7, column 3")


@pytest.mark.transport("server")
def test_play_hands_over_its_record_and_its_position(page, base_url):
    page.goto(base_url)
    lay_out(page, "*.* ... ...")
    cell(page, 2, 0).click()
    page.get_by_text("Records and replays").click()
    with page.expect_download() as download:
        button(page, "Download").click()
    assert json.loads(Path(download.value.path()).read_bytes()) == stored(page, "game")["record"]
    button(page, "Analyse this position").click()
    expect_cell(page, 0, 1, "covered, 0%, proven safe")
    assert stored(page, "game")["record"]["assisted"]


@pytest.mark.transport("server")
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_coach_fits_a_phone_and_passes_axe(
    new_page, base_url, open_file, serious_violations, scheme
):
    page = new_page(color_scheme=scheme, viewport={"width": 360, "height": 740})
    page.goto(f"{base_url}#review")
    open_file(page, "game.json", json.dumps(RECORD).encode())
    expect(page.locator(".tone-safe")).not_to_have_count(0)
    expect(page.get_by_text("There was a proven mine")).to_be_in_viewport(ratio=1)
    assert serious_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("link", name="Practise").click()
    page.locator("#practise-screen .covered").first.click()
    expect(
        page.locator("#practise-screen .tone-risk, #practise-screen .tone-mine").first
    ).to_be_visible()
    assert serious_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
