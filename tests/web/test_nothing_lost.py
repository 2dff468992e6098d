import json
import re

import pytest
from playwright.sync_api import expect

from playing import (
    button,
    cell,
    choose_level,
    deal,
    expect_cell,
    from_menu,
    go_to,
    labels,
    lay_out,
    stored,
)

pytestmark = pytest.mark.transport("server")

OPEN = re.compile("open")


def test_a_game_and_its_settings_outlive_the_tab(page, base_url):
    page.goto(base_url)
    choose_level(page, "Medium")
    page.get_by_role("slider").fill("120")
    cell(page, 0, 0).click(button="right")
    cell(page, 8, 8).click()
    expect(cell(page, 8, 8)).to_have_attribute("aria-label", OPEN)
    before = labels(page)

    tab = page.context.new_page()
    page.close()
    tab.goto(base_url)
    assert labels(tab) == before
    expect(tab.get_by_role("slider")).to_have_value("120")
    cell(tab, 0, 0).click(button="right")
    expect_cell(tab, 0, 0, "covered")


@pytest.mark.transport("worker")
def test_the_board_is_drawn_and_clicks_are_kept_while_the_engine_loads(page, base_url):
    held = []
    page.context.route("**/minescope.zip", lambda route: held.append(route))
    page.goto(base_url)
    cell(page, 0, 0).click(button="right")
    cell(page, 5, 5).click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect_cell(page, 0, 0, "covered")
    page.context.route("**/minescope.zip", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect_cell(page, 0, 0, "flagged")
    expect(cell(page, 5, 5)).to_have_attribute("aria-label", OPEN)
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_the_clock_waits_for_the_player_and_a_restored_page_gives_way_to_newer_moves(
    page, base_url
):
    # Playwright turns the back/forward cache off, so its events are sent by hand.
    send = "type => dispatchEvent(new PageTransitionEvent(type, {persisted: true}))"
    page.clock.install()
    page.goto(base_url)
    lay_out(page, "*..* .... ...*")
    cell(page, 0, 1).click()
    expect_cell(page, 0, 1, "open, 1")
    page.evaluate("window.kept = true")
    page.evaluate(send, "pagehide")
    page.clock.fast_forward("10:00")
    page.evaluate(send, "pageshow")
    go_to(page, "Games")
    expect(button(page, "Progress")).to_be_visible()
    page.clock.fast_forward("10:00")
    go_to(page, "Play")
    expect(button(page, "Hint")).to_be_visible()
    page.clock.fast_forward("05:00")
    cell(page, 0, 0).click(button="right")
    expect_cell(page, 0, 0, "flagged")
    game = stored(page, "game")
    assert 300_000 <= game["record"]["moves"][-1][-1] < 600_000
    assert page.evaluate("window.kept")

    page.evaluate(send, "pagehide")
    game["record"]["moves"].append(["flag", 0, 3, 600_000])
    newer = json.dumps({"version": 1, "value": game})
    page.evaluate("newer => sessionStorage['minescope.game'] = newer", newer)
    with page.expect_event("load"):
        page.evaluate(send, "pageshow")
    expect_cell(page, 0, 3, "flagged")


def test_statistics_count_each_game_once_with_assisted_ones_apart(page, base_url):
    page.goto(base_url)
    lay_out(page, "*.")
    cell(page, 0, 1).click()
    expect(page.get_by_role("status")).to_contain_text("Game won")
    page.reload()
    button(page, "Undo").click()
    button(page, "Redo").click()
    from_menu(page, "Play this board again")
    cell(page, 0, 0).click()
    expect(page.get_by_role("status")).to_contain_text("Game lost")
    go_to(page, "Games")
    button(page, "Progress").click()
    totals = ["1", "1", "1", re.compile(r"\d s"), "1", "0", "0", "–"]
    expect(page.locator("#totals td")).to_have_text(totals)


def test_damaged_storage_gets_a_message_and_a_board(page, base_url):
    page.goto(base_url)
    for damage in [
        "text.slice(0, 40)",
        """'{"version": 1, "value": null}'""",
        """text.replace('"version":1', '"version":2')""",
        """text.replace('"flag",0,0', '"flag",0,99')""",
    ]:
        deal(page, 5, 5, 3, seed=1)
        cell(page, 0, 0).click(button="right")
        expect_cell(page, 0, 0, "flagged")
        page.evaluate(f"""for (const area of [localStorage, sessionStorage])
            for (const [key, text] of Object.entries(area)) area[key] = {damage}""")
        page.reload()
        expect(page.get_by_role("alert")).to_be_visible()
        cell(page, 1, 1).click()
        expect(cell(page, 1, 1)).to_have_attribute("aria-label", OPEN)
        assert [move[0] for move in stored(page, "game")["record"]["moves"]] == ["open"]


def test_full_storage_gets_a_message_and_play_goes_on(page, base_url):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); }")
    page.goto(base_url)
    cell(page, 0, 0).click(button="right")
    expect_cell(page, 0, 0, "flagged")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
