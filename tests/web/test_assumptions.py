"""What an answer rests on is asked for, shown beside it, and carried wherever the board goes."""

import re

import pytest
from playwright.sync_api import expect

from analysing import (
    drop,
    edge,
    expect_open_edges,
    expect_position,
    field,
    open_editor,
    paste,
    size_button,
)
from playing import button, cell, expect_cell, from_menu

pytestmark = pytest.mark.transport("server")


def assumes(page):
    return page.locator("#analyse-screen .assumes")


def test_a_board_with_no_total_is_asked_about_its_edges_or_offered_those_it_needs(page, base_url):
    page.goto(base_url)
    paste(page, "0 0 1 ?\n1 1 2 ?\n? ? ? 1")
    page.get_by_role("button", name="know").click()
    expect_open_edges(page, "top", "bottom", "left", "right")
    for side in ("top", "left"):
        edge(page, side).click()
    expect(assumes(page)).to_contain_text("open edges at the bottom and right")
    expect(cell(page, 0, 3)).to_have_text("56%")
    for side in ("bottom", "right"):
        edge(page, side).click()
    expect(assumes(page)).to_contain_text("walls at all four edges")
    expect_cell(page, 0, 3, "covered, 0%, proven safe")

    open_editor(page, base_url, "3x2-HH3-000&density=0.2")
    page.get_by_role("button", name="Open the").click()
    expect(edge(page, "top")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("gridcell", name="proven safe")).to_have_count(2)

    paste(page, "Expert game (30x16, 99 mines), this is the corner:\n0 0 1 ?\n1 1 2 ?\n? ? ? 1")
    expect_position(page, "001H 112H HHH1")
    expect(edge(page, "right")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".skipped")).to_contain_text("this is the corner")


def test_assumptions_survive_a_reload_a_link_a_file_and_clear(new_page, base_url):
    def expect_the_answer(page):
        expect(assumes(page)).to_contain_text("density of 0.15")
        expect(assumes(page)).to_contain_text("ignores your flags")
        for col, label in enumerate(["13%", "74%", "13%"]):
            expect(cell(page, 0, col)).to_have_text(label)

    link = "#analyse?v=2&board=3x3-FHH-111-000&density=0.15&edges=top,left,right&flags=ignored"
    page, friend = new_page(), new_page()
    page.goto(base_url + link)
    expect_the_answer(page)
    page.reload()
    assert page.url == f"{base_url}#analyse"
    expect_the_answer(page)

    button(page, "Share").click()
    button(page, "Copy link").click()
    expect(page.get_by_role("textbox", name="Link")).to_have_value(base_url + link)
    expect(page.get_by_role("dialog")).to_contain_text("opens only on this computer")
    open_editor(friend, base_url)
    for name in ("Download .mine", "Download SVG"):
        with page.expect_download() as saving:
            button(page, name).click()
        drop(friend, saving.value.path().read_bytes())
        expect_the_answer(friend)
        button(friend, "Undo").click()
        expect_position(friend, "HHH HHH")
    button(page, "Close").click()

    from_menu(page, "Clear")
    expect_position(page, "HHH HHH HHH")
    expect_open_edges(page, "top", "left", "right")
    cell(page, 0, 0).press("1")
    expect(assumes(page)).to_contain_text("density of 0.15")
    expect(assumes(page)).to_contain_text("ignores your flags")


def test_a_total_from_the_counter_follows_the_flags_and_a_typed_one_does_not(page, base_url):
    page.goto(base_url)
    paste(page, "1F???????\n" + "?????????\n" * 8)
    field(page, "Or what the counter shows").fill("33")
    button(page, "Use this total").click()
    expect(assumes(page)).to_contain_text("34 mines")
    cell(page, 5, 5).click(button="right")
    expect(assumes(page)).to_contain_text("35 mines in all (the counter's 33 plus 2 flags)")
    button(page, "Share").click()
    button(page, "Copy link").click()
    link = page.get_by_role("textbox", name="Link")
    expect(link).to_have_value(re.compile("total=counter"))
    page.goto(link.input_value())
    page.wait_for_url("**/#analyse")
    page.reload()
    cell(page, 5, 5).click(button="right")
    expect(assumes(page)).to_contain_text("34 mines")
    size_button(page).click()
    field(page, "Mines").fill("20")
    button(page, "Close").click()
    cell(page, 5, 5).click(button="right")
    expect(assumes(page)).to_contain_text("row 6, column 6")
    expect(assumes(page)).to_contain_text("20 mines")


def test_a_text_with_two_readings_shows_both_and_changes_nothing_unasked(page, base_url):
    text = "1 2 3 4\n? ? ? ?\n1 2 2 1"
    open_editor(page, base_url)
    paste(page, text)
    dialog = page.get_by_role("dialog", name="Which board")
    expect(dialog.get_by_role("grid")).to_have_count(2)
    expect(dialog.get_by_role("gridcell")).to_have_count(12 + 8)
    button(page, "Close").click()
    expect_position(page, "HHH HHH")
    paste(page, text)
    dialog.get_by_role("button", name="labels").click()
    expect_position(page, "HHHH 1221")
    expect(page.locator(".skipped li")).to_have_text(["1 2 3 4"])
    paste(page, "<b>Help</b> me please\n3x2x2\n121\nHHH")
    expect(page.locator(".skipped li")).to_have_text(["<b>Help</b> me please"])
    paste(page, "3x2x2\nHHH\n121")
    expect(page.locator(".skipped")).to_be_hidden()
