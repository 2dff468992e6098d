import json

import pytest
from playwright.sync_api import expect

from minescope.coach.practice import MISS_NAMES, deal_puzzle, judge_for
from minescope.solver.analysis import risks_of
from playing import (
    ALWAYS_SEED_ZERO,
    button,
    cell,
    choose_in_menu,
    expect_cell,
    labels,
    lay_out,
    stored,
)

pytestmark = pytest.mark.transport("server")

READING_MS = 700


def expect_puzzle(page, kind):
    position = deal_puzzle(0, kind).position
    digits = ["" if mark in "HF0" else mark for mark in position.cells]
    expect(page.get_by_role("gridcell")).to_have_text(digits)
    expect(page.get_by_role("grid")).to_have_attribute("aria-busy", "false")
    return position


def test_probabilities_come_only_after_the_call_and_the_weakest_kind_is_drilled(page, base_url):
    page.add_init_script(ALWAYS_SEED_ZERO)
    page.goto(f"{base_url}#practise")
    expect(page.locator("#tally th")).to_have_text(list(MISS_NAMES.values()))
    page.get_by_label("Drill").select_option("interior")
    position = expect_puzzle(page, "interior")
    assert not any("%" in label for label in labels(page))

    judge = judge_for(position)
    pick = next(at for at in risks_of(judge.analysis) if judge.judgement([at]).kind == "interior")
    best = judge.judgement([pick]).alternative[:2]
    cell(page, *pick).click()
    expect(page.locator(".note")).to_contain_text("The interior undervalued")
    expect(page.locator(".note")).to_contain_text("That gives up")
    expect(page.locator(".cell.best")).to_contain_text("%")
    cell(page, *best).click()  # Too late to count.

    page.get_by_label("Drill").select_option("weakest")
    expect_puzzle(page, "interior")
    cell(page, *best).click()
    expect(page.locator(".note")).to_contain_text("Right")
    assert stored(page, "tally")["all"] == {"calls": 2, "misses": 1}
    page.reload()
    expect(page.locator(".note")).to_contain_text("Right")
    expect(page.get_by_role("alert")).to_be_hidden()
    button(page, "1 of 2 right").click()
    expect(page.get_by_role("row", name="The interior undervalued")).to_contain_text("1 of 2")


def test_a_broken_tally_is_reported_and_practice_goes_on(page, base_url):
    broken = json.dumps({"version": 1, "value": {"all": 3}})
    page.add_init_script(f"localStorage['minescope.tally'] = '{broken}'")
    page.goto(f"{base_url}#practise")
    expect(page.get_by_role("alert")).to_contain_text("tally could not be read")
    page.locator(".cell.covered").first.click()
    expect(page.locator(".note")).not_to_be_empty()
    assert stored(page, "tally")["all"]["calls"] == 1


def test_a_call_during_a_game_is_judged_before_it_opens(page, base_url):
    page.goto(base_url)
    choose_in_menu(page, {"Your call first": True})
    lay_out(page, "*.... .*.*. ..... .....")
    cell(page, 3, 0).click()
    cell(page, 1, 1).click()
    expect(page.locator(".note")).to_contain_text("A missed pattern")
    expect(page.get_by_role("status")).to_have_text("A mistake. Now open any cell.")
    expect_cell(page, 1, 1, "covered, 100%, proven mine, picked")

    cell(page, 1, 1).click(button="right")
    page.wait_for_timeout(READING_MS)
    cell(page, 1, 2).click()
    expect_cell(page, 1, 2, "open, 2")
    assert not any("%" in label for label in labels(page))
    cell(page, 0, 2).click()  # The simple rules prove this one.
    expect_cell(page, 0, 2, "open, 2")
    assert stored(page, "tally")["all"] == {"calls": 1, "misses": 1}
    assert stored(page, "game")["record"]["assisted"]
