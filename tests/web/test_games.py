"""The Games screen, and the storage behind it."""

import json
import re

import pytest
from playwright.sync_api import expect

from playing import button, cell, choose_file, expect_cell, from_menu, go_to, lay_out

pytestmark = pytest.mark.transport("server")

BOARD = "*..* .... ...*"
IN_DATABASE = """async ([store, change]) => {
    const { result, transact } = await import("./games/database.js");
    return transact("readwrite", async (stores) => {
        const all = await result(stores[store].getAll());
        if (change) stores[store].put({ ...all[0], ...change });
        return all;
    });
}"""


def blunder(day, **fields):
    """The file of a game that is lost on a proven mine."""
    record = {"format": "minescope-game", "version": 1, "width": 4, "height": 3, "mines": 2}
    record |= {"layout": ["*.*.", "....", "...."], "date": f"2020-01-{day:02}T12:00:00Z", **fields}
    record["moves"] = [["open", 2, 0, 0], ["open", 0, 0, 1000 * day]]
    return file(f"{day}.json", json.dumps(record))


def file(name, text):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": text.encode()}


def rows(page):
    return page.locator("#game-list .game")


def bring(page, files, report):
    choose_file(page, "Import files", files)
    expect(page.locator("#importing p")).to_have_text(f"Imported: {report}.")


def begin(page, layout=BOARD):
    lay_out(page, layout)
    cell(page, 0, 1).click()
    expect_cell(page, 0, 1, "open, 1")


def test_games_are_kept_and_one_tap_resumes_or_reviews(page, base_url):
    page.goto(f"{base_url}#games")
    expect(page.get_by_text("No games yet", exact=True).first).to_be_visible()
    go_to(page, "Play")
    begin(page)
    lay_out(page, "*.*. .... ....")
    cell(page, 2, 0).click()
    cell(page, 0, 0).click()
    expect(page.get_by_role("status")).to_contain_text("Game lost")
    button(page, "New game").click()
    go_to(page, "Games")
    expect(rows(page)).to_have_count(2)
    rows(page).filter(has_text="Lost: mistake").click()
    expect(page.locator("#move-heading")).to_have_text("Move 2 of 2")
    page.go_back()
    rows(page).filter(has_text="Unfinished").click()
    cell(page, 0, 0).click(button="right")
    expect_cell(page, 0, 0, "flagged")
    expect(page.locator("#facts")).not_to_contain_text("Assisted")
    go_to(page, "Games")
    expect(rows(page)).to_have_count(2)


def test_an_undone_loss_stays_a_loss_and_a_deleted_game_stays_deleted(page, base_url):
    page.goto(base_url)
    begin(page)
    cell(page, 0, 0).click()
    expect(page.get_by_role("status")).to_contain_text("Game lost")
    button(page, "Undo").click()
    cell(page, 0, 0).click(button="right")
    expect_cell(page, 0, 0, "flagged")
    go_to(page, "Games")
    expect(rows(page)).to_have_count(2)
    page.get_by_label("Source or assistance").select_option("Unassisted")
    expect(rows(page)).to_contain_text(["Lost"])
    page.get_by_label("Source or assistance").select_option("Assisted")
    page.get_by_role("button", name="Delete").click()
    expect(page.locator("#games-count")).to_have_text("0 of 1 game")
    button(page, "Undo").click()
    expect(rows(page)).to_contain_text(["Unfinished"])
    page.get_by_role("button", name="Delete").click()
    expect(rows(page)).to_have_count(0)
    page.reload()
    expect(page.locator("#games-count")).to_have_text("0 of 1 game")


def test_files_are_imported_once_and_back_returns_to_the_same_place(new_page, base_url):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(f"{base_url}#games")
    files = [blunder(day, player="<b>=1") for day in range(1, 21)]
    bring(page, [file("<i>.avf", "?"), *files, files[0]], "20 new, 1 already here, 1 not read")
    expect(page.locator("#importing li")).to_contain_text("<i>.avf: This is not")
    expect(rows(page).first).to_contain_text(re.compile("2[01] Jan 2020.*<b>=1"))
    rows(page).last.click()
    expect(page.locator("#move-heading")).to_have_text("Move 2 of 2")
    button(page, "Previous move").click()
    page.reload()
    expect(page.locator("#move-heading")).to_have_text("Move 1 of 2")
    page.go_back()
    expect(rows(page).last).to_be_in_viewport()
    button(page, "Progress").click()
    expect(page.locator("#insights")).to_contain_text("Won 0 of 20 games")
    assert page.evaluate("document.documentElement.scrollHeight") == 640


def test_a_folder_is_imported_and_an_import_can_be_cancelled(page, base_url, tmp_path):
    (tmp_path / "old").mkdir()
    for day in (1, 2):
        (tmp_path / "old" / f"{day}.json").write_bytes(blunder(day)["buffer"])
    page.goto(f"{base_url}#games")
    held = []
    page.route("**/lanes/background", lambda route: held.append(route), times=1)
    with page.expect_request("**/lanes/background"), page.expect_file_chooser() as chooser:
        from_menu(page, "Import a folder")
        chooser.value.set_files(tmp_path)
    button(page, "Cancel").click()
    held[0].continue_()
    expect(page.locator("#importing p")).to_have_text("Import stopped: 1 new.")
    expect(rows(page)).to_have_count(1)

    go_to(page, "Play")
    dragged = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
    browser = page.context.new_cdp_session(page)
    for stage in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": stage, "x": 99, "y": 99, "data": dragged})
    expect(page.locator("#importing p")).to_have_text("Imported: 1 new, 1 already here.")


def test_a_mistake_is_drilled_in_disguise_and_rests_once_solved(page, new_page, base_url):
    page.goto(f"{base_url}#games")
    bring(page, [blunder(2, assisted=True)], "1 new")
    button(page, "Mistakes").click()
    expect(page.locator("#insights")).to_have_text(re.compile("^This leaves out 1 game"))
    bring(page, [blunder(1)], "1 new")  # The same mistake, which makes no second drill.
    lesson = page.get_by_role("link", name="Learn:").get_attribute("href")
    assert f'id="{lesson.split("#")[1]}"' in page.request.get(base_url + lesson).text()
    page.get_by_role("button", name="Drill:").click()
    expect_cell(page, 1, 2, "open, 2")  # It was in the second column.
    page.reload()
    cell(page, 0, 2).click()
    expect(page.locator("#calls-right")).to_have_text("1 of 1 right")
    [drill] = page.evaluate(IN_DATABASE, ["drills", None])
    assert drill["streak"] == 1
    assert drill["due"] > page.evaluate("Date.now()") + 23 * 3_600_000
    button(page, "Next position").click()
    expect(page.get_by_role("gridcell")).to_have_count(100)

    go_to(page, "Games")
    with page.expect_download() as download:
        button(page, "Export everything").click()
    other = new_page()
    other.goto(f"{base_url}#games")
    bring(other, download.value.path(), "2 new")
    assert other.evaluate(IN_DATABASE, ["drills", None]) == [drill]


def test_two_tabs_that_play_one_game_differently_each_keep_their_own(page, base_url):
    page.goto(base_url)
    begin(page)
    other = page.context.new_page()
    other.goto(base_url)
    for tab, col in ((page, 0), (other, 3)):
        cell(tab, 0, col).click(button="right")
        expect_cell(tab, 0, col, "flagged")
        go_to(tab, "Games")
        expect(rows(tab).first).to_be_visible()
    expect(rows(other)).to_have_count(2)
    records = other.evaluate(IN_DATABASE, ["records", None])
    assert [each["record"]["moves"][-1][:3] for each in records] == [["flag", 0, 0], ["flag", 0, 3]]
    page.goto(f"{base_url}#play")
    page.reload()
    expect_cell(page, 0, 0, "flagged")
    expect_cell(page, 0, 3, "covered")


def test_damage_and_a_write_that_fails_half_way_lose_no_other_game(page, base_url):
    page.goto(f"{base_url}#games")
    bring(page, [blunder(day) for day in (1, 2, 3)], "3 new")
    page.evaluate(IN_DATABASE, ["entries", {"width": "?"}])
    page.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (value) {
            if (this.name === "records") throw new DOMException("", "QuotaExceededError");
            return put.call(this, value);
        };
    }""")
    choose_file(page, "Import files", [blunder(4)])
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    page.reload()
    expect(rows(page)).to_have_count(2)
    expect(page.locator("#games-judging")).to_contain_text("1 game in storage could not be read")


def test_with_storage_switched_off_play_and_practice_go_on(page, base_url):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    page.goto(base_url)
    begin(page)
    expect(page.get_by_role("alert")).to_contain_text("switched off")
    go_to(page, "Practise")
    expect(page.get_by_role("gridcell")).to_have_count(100)
