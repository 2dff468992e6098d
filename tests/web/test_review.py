import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from playing import button, cell, choose_file, expect_cell, from_menu, lay_out, middle, stored
from replaying import CLICKS, evf, evfs

pytestmark = pytest.mark.transport("server")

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


def test_a_record_goes_in_and_out_a_bad_file_loses_nothing_and_several_go_to_games(
    page, base_url, open_file, tmp_path
):
    page.goto(f"{base_url}#review")
    expect(page.locator("#review-summary")).to_contain_text("choose a replay")
    open_file(page, "game.json", json.dumps(RECORD).encode())
    expect_move(page, "Move 4 of 4", "Blunder")
    for content, cause in [(b"", "empty"), (json.dumps(RECORD).encode()[:-9], "truncated")]:
        open_file(page, "bad", content)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    expect_move(page, "Move 4 of 4", "Blunder")
    page.reload()
    expect_move(page, "Move 4 of 4", "Blunder")
    with page.expect_download() as download:
        from_menu(page, "Download the record")
    assert RECORD.items() <= json.loads(Path(download.value.path()).read_bytes()).items()
    button(page, "Close").click()

    faultless = {
        "width": 3,
        "height": 1,
        "mines": 1,
        "layout": ["..*"],
        "moves": [["open", 0, 0, 0]],
    }
    open_file(page, "won", json.dumps(RECORD | faultless).encode())
    expect_move(page, "The end", "The game is won.")
    lost = [*CLICKS[:2], ("lc", 1400, 0, 0), ("lr", 1500, 0, 0)]
    open_file(page, "set", evfs(evf(), evf(summary=0, clicks=lost)))
    expect(page.locator("#importing")).to_contain_text("2 new")
    page.go_back()
    choose_file(page, "Choose a file", [tmp_path / "game.json", tmp_path / "set"])
    expect(page.locator("#importing")).to_contain_text("0 new, 3 already here")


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
