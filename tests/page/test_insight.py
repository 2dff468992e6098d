import re

import pytest
from playwright.sync_api import expect

from playing import button, cell, expect_cell, labels, lay_out


def test_the_overlay_its_reasons_and_wrong_flags(page, base_url):
    page.goto(base_url)
    lay_out(page, "*.* ... ...", "HHH 121 000")
    button(page, "Show mine probabilities").click()
    expect_cell(page, 0, 0, "covered, 100%, proven mine")
    expect_cell(page, 0, 1, "covered, 0%, proven safe")
    expect(page.locator(".note")).to_have_text("1 cell is proven safe.")
    cell(page, 0, 1).hover()
    expect(page.locator(".reason")).to_contain_text("safe")
    expect(page.locator(".cell.clue")).not_to_have_count(0)

    cell(page, 0, 1).click(button="right")
    expect(page.locator(".note")).to_contain_text("flag must be wrong")
    assert not any("%" in label for label in labels(page))
    page.get_by_label("Ignore my flags").check()
    expect_cell(page, 0, 1, "flagged, 0%, proven safe")
    page.get_by_label("Ignore my flags").uncheck()
    button(page, "Remove the marked flag").click()
    expect_cell(page, 0, 1, "covered, 0%, proven safe")

    lay_out(page, "*. ..", "HH 11")
    expect(page.locator(".note")).to_contain_text("Best guess: row 1, column 1")
    expect(page.locator(".note")).to_contain_text("true 50/50")
    expect(page.locator(".cell.best")).to_have_text("50%")
    button(page, "Show mine probabilities").click()
    expect_cell(page, 0, 0, "covered")


@pytest.mark.transport("server")
def test_a_hint_comes_in_three_stages(page, base_url):
    page.goto(base_url)
    lay_out(page, "*.* ... ...", "HHH 121 000")
    button(page, "Hint").click()
    expect(page.locator(".hint")).to_contain_text("Logic is left")
    expect(page.locator(".hint-clue")).to_have_count(0)
    button(page, "Hint").click()
    expect(page.locator(".hint-clue")).not_to_have_count(0)
    expect_cell(page, 0, 1, "covered")
    button(page, "Hint").click()
    expect_cell(page, 0, 1, "covered, hinted")
    expect(page.locator("#facts")).to_contain_text("Assisted")


@pytest.mark.transport("server")
def test_a_long_analysis_shows_that_it_works_and_blocks_nothing(page, base_url):
    page.route(re.compile("lanes/analysis"), lambda never_answered: None)
    page.goto(base_url)
    lay_out(page, "*.* ... ...", "HHH 121 000")
    button(page, "Show mine probabilities").click()
    expect(page.get_by_text("Working it out")).to_be_visible()
    cell(page, 0, 0).click(button="right")
    expect_cell(page, 0, 0, "flagged")
    button(page, "New game").click()
    expect_cell(page, 0, 0, "covered")
    expect(page.get_by_text("Working it out")).to_be_hidden()
