import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cases import shared_files
from playing import button, cell, choose_file, expect_cell, from_menu, lay_out, middle, stored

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
    expect(page.locator("#move-heading")).to_have_text(heading)
    expect(page.locator("#review-screen .note")).to_contain_text(verdict)


@pytest.mark.transport("server")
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
    expect(review.locator(".chart .mistake")).to_have_count(2)

    button(page, "Next mistake").click()
    expect_move(page, "Move 2 of 4", "was proven safe")
    expect(review.locator(".cell.best")).to_have_text("0%")
    expect(review.locator(".in-proof")).not_to_have_count(0)
    button(page, "Next move").click()
    expect_move(page, "Move 3 of 4", "Proven safe")
    page.get_by_role("slider", name="Move").press("End")
    expect_cell(page, 1, 1, "exploded mine")
    expect(button(page, "Retry from here")).to_be_disabled()
    page.mouse.click(*middle(review.locator(".chart .mistake").first))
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
        from_menu(page, "Download the record")
    assert RECORD.items() <= json.loads(Path(download.value.path()).read_bytes()).items()


@pytest.mark.transport("worker")
@pytest.mark.parametrize("path", shared_files("replays/avf-expert-loss.avf"))
def test_a_replay_opened_from_play_shows_why_it_was_lost(page, base_url, path):
    page.goto(base_url)
    button(page, "Menu").click()
    choose_file(page, "Review a file", path)
    expect_move(page, "Move 15 of 15", "proven mine at row 7, column 3")


@pytest.mark.transport("server")
def test_play_hands_over_its_record_and_its_position(page, base_url):
    page.goto(base_url)
    lay_out(page, "*.* ... ...")
    cell(page, 2, 0).click()
    button(page, "Menu").click()
    with page.expect_download() as download:
        button(page, "Download").click()
    assert json.loads(Path(download.value.path()).read_bytes()) == stored(page, "game")["record"]
    button(page, "Analyse this position").click()
    expect_cell(page, 0, 1, "covered, 0%, proven safe")
    assert stored(page, "game")["record"]["assisted"]
