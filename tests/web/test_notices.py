"""A notice goes away when its cause does, and one for a failed request offers to try again."""

import pytest
from playwright.sync_api import expect

from analysing import expect_position, field, open_editor, paste, size_button
from playing import button, cell, lay_out, level_button

pytestmark = pytest.mark.transport("server")


def test_a_bad_width_is_named_until_it_is_put_right(page, base_url):
    for screen, opener in [("play", level_button), ("analyse", size_button)]:
        page.goto(f"{base_url}#{screen}")
        opener(page).click()
        for bad in ("500", "9.5"):
            field(page, "Width").fill(bad)
            page.keyboard.press("Enter")
            expect(page.get_by_role("dialog")).to_contain_text("a whole number from 1 to 200")
            field(page, "Width").fill("20")
            expect(page.get_by_role("dialog")).not_to_contain_text("must be")


def test_an_outage_goes_by_itself_when_the_server_is_back(page, base_url):
    page.route("**/lanes/*", lambda route: route.abort())
    page.goto(f"{base_url}#practise")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    expect(page.get_by_text("Finding a position")).to_be_hidden()
    page.unroute("**/lanes/*")
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.get_by_text("Your call first:")).to_be_visible()


def test_a_failed_request_can_be_tried_again(page, base_url):
    page.goto(base_url)
    lay_out(page, "*.* ... ...", "HHH 121 000")
    page.route("**/lanes/analysis", lambda route: route.fulfill(status=500, body="It broke."))
    button(page, "Hint").click()
    expect(page.get_by_role("alert")).to_contain_text("It broke.")
    page.unroute("**/lanes/analysis")
    button(page, "Try again").click()
    expect(page.locator(".hint")).to_contain_text("Logic is left")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_refusal_offers_no_retry_and_goes_with_the_next_edit(page, base_url):
    open_editor(page, base_url)
    paste(page, "3x2x1\n121\nH<b>")
    expect(page.get_by_role("alert").get_by_role("button")).to_have_text(["Dismiss"])
    cell(page, 0, 0).click(button="right")
    expect_position(page, "FHH HHH")
    expect(page.get_by_role("alert")).to_be_hidden()
