"""The best guesses in the panel, the story in Review, and a call that cannot be skipped."""

import json
import re

import pytest
from playwright.sync_api import expect

from analysing import drop, paste
from minescope import Position, evaluate
from minescope.board.level import EASY
from minescope.board.record import Record, TimedMove
from minescope.formats.record_json import to_json
from playing import button, cell, choose_in_menu, expect_cell, lay_out, stored

pytestmark = pytest.mark.transport("server")

GUESS = "5x2x2\nH11HH\nH1HH1"
OPENED = [("open", 4, 4), ("open", 0, 0), ("open", 2, 6), ("open", 3, 0)]
WRONG_FLAG = [*OPENED, ("flag", 4, 0), ("chord", 3, 0)]


def review(page, moves):
    timed = tuple(TimedMove(*move, 500 * at) for at, move in enumerate(moves))
    drop(page, json.dumps(to_json(Record(EASY, 8, moves=timed))).encode())


def test_the_best_guesses_are_listed_marked_and_compared(page, base_url, serious_violations):
    page.goto(base_url)
    paste(page, GUESS)
    candidates = evaluate(Position.parse(GUESS)).candidates
    rows = page.get_by_role("table", name="The best guesses").locator("tbody tr")
    expect(rows).to_have_count(len(candidates))
    expect(page.locator(".chance:visible")).to_have_text("Chance of winning 40.0%")
    for letter, each in zip("ABCDE", candidates, strict=False):
        marked = cell(page, each.row, each.col)
        expect(marked).to_have_attribute("aria-label", re.compile(f"guess {letter}"))
    cell(page, 0, 4).click()
    expect(page.locator(".reason:visible")).to_contain_text("20.0% of the time, against 40.0%")
    assert serious_violations(page) == []

    paste(page, "3x2x2\n121\nHHH")
    expect(page.locator(".note:visible")).to_contain_text("proven safe")
    expect(rows).to_have_count(0)


def test_the_guesses_stay_out_of_the_way_until_help_is_asked_for(page, base_url):
    page.goto(base_url)
    lay_out(page, "*.... ....*", "HHHHH H1HHH")
    button(page, "Hint").click()
    expect(page.locator(".hint")).to_contain_text("you have to guess")
    expect(page.locator(".candidates")).to_be_hidden()
    button(page, "Hint").click()
    expect(page.locator(".candidates")).to_be_visible()


def test_review_tells_the_story_and_retry_lifts_the_wrong_flag(phone):
    review(phone, WRONG_FLAG)
    expect(phone.locator("#story")).to_contain_text(
        "the wrong flag at row 5, column 1 lost the game"
    )
    expect(phone.locator("#review-screen .note")).to_contain_text("planted after move 4")
    expect(phone.locator("#review-screen .sketched")).to_be_visible()

    graph = phone.get_by_role("slider", name="Move")
    graph.tap(position={"x": 4, "y": 20})
    expect(phone.locator("#move-heading")).to_have_text("Move 1 of 5")
    expect(graph).to_have_attribute("aria-valuetext", re.compile(r"Move 1: about \d+% to win"))

    button(phone, "Next mistake").tap()
    while phone.locator("#move-heading").text_content() != "Move 5 of 5":
        button(phone, "Next mistake").tap()
    button(phone, "Retry from here").tap()
    expect_cell(phone, 4, 0, "covered")


def test_a_double_click_does_not_skip_the_verdict_and_a_reload_keeps_it(page, base_url):
    page.goto(base_url)
    choose_in_menu(page, {"Your call first": True})
    lay_out(page, "*.... .*.*. ..... .....")
    cell(page, 3, 0).click()
    expect_cell(page, 3, 0, "open, 0")
    cell(page, 1, 1).dblclick()
    for _ in ("at first", "after a reload"):
        expect(page.get_by_role("status")).to_have_text("A mistake. Now open any cell.")
        expect_cell(page, 1, 1, "covered, 100%, proven mine, picked")
        page.reload()
    expect(page.locator(".note .walk")).to_be_visible()
    cell(page, 1, 2).click()
    expect_cell(page, 1, 2, "open, 2")
    assert stored(page, "tally")["all"] == {"calls": 1, "misses": 1}
