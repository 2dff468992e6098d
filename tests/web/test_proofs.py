"""A proof is drawn on the board, one step at a time."""

import re

import pytest
from playwright.sync_api import expect

from analysing import open_editor
from asking import ask
from playing import button, cell, deal, expect_cell

pytestmark = pytest.mark.transport("server")

DRAWN = """role => [...document.querySelectorAll(".screen:not([hidden]) [role=row]")].flatMap(
    (line, row) => [...line.children].flatMap(
        (cell, col) => cell.classList.contains(`as-${role}`) ? [[row, col]] : []))"""
# All of a cell's look but its colours.
SIGN = """cell => {
    const { backgroundImage, borderRadius, outlineStyle } = getComputedStyle(cell);
    const letter = getComputedStyle(cell, "::after").content;
    const look = [backgroundImage, borderRadius, outlineStyle, letter].join();
    return look.replace(/rgba?\\(.*?\\)/g, "");
}"""


def expect_step(page, steps, at):
    step, walk = steps[at], page.locator(".walk:has(.chip)")
    expect(walk.locator(".place")).to_have_text(f"{at + 1} of {len(steps)}")
    expect(walk.locator(".sentence")).to_have_text("".join(words for words, _ in step["words"]))
    expect(walk.locator(".sentence")).not_to_contain_text(re.compile(r"row \d", re.I))
    expect(walk.locator(".visually-hidden")).to_have_text(step["text"])
    assert {role: page.evaluate(DRAWN, role) for role in step["roles"]} == step["roles"]
    meant = {tuple(at) for cells in step["roles"].values() for at in cells}
    expect(page.locator(".sketched .in-proof")).to_have_count(len(meant))
    pointed = {role for _, role in step["words"] if step["roles"].get(role)}
    signs = {page.locator(f".cell.as-{role}").first.evaluate(SIGN) for role in pointed}
    assert len(signs) == len(pointed), "Colour is the only sign."


def test_a_pattern_the_counter_a_chain_and_a_wrong_flag_are_walked_through(page, base_url):
    for board, at, role in [
        ("5x3x2-HHHHH-11211-00000", (0, 2), "shared"),
        ("4x4x2-HH10-HH21-12F1-0111", (0, 0), "group-a"),
        ("5x4x5-0001H-1122H-HHHHH-HHHHH", (2, 4), "clash"),
    ]:
        steps = ask("reason", position=board.replace("-", "\n"), cell=at)["reason"]["walk"]["steps"]
        assert any(role in step["roles"] for step in steps)
        open_editor(page, base_url, board)
        cell(page, *at).click()
        for number in range(len(steps)):
            expect_step(page, steps, number)
            page.keyboard.press("]")
        expect(button(page, "Next step")).to_be_disabled()
        expect(cell(page, *at)).to_have_class(re.compile("as-(safe|mine)"))
    for number in reversed(range(len(steps))):
        expect_step(page, steps, number)
        button(page, "Previous step").click()
    expect(page.locator(".sketched, .in-proof")).to_have_count(0)

    board = "5x3x2-HHFHH-11211-00000"
    steps = ask("odds", position=board.replace("-", "\n"))["note"]["walk"]["steps"]
    open_editor(page, base_url, board)
    for number in range(len(steps)):
        button(page, "Next step").click()
        expect_step(page, steps, number)
    button(page, "Remove the marked flag").click()
    expect_cell(page, 0, 2, "covered, 0%, proven safe")
    expect(page.locator(".sketched")).to_have_count(0)


def test_what_rests_on_a_flag_is_never_shown_as_proven(page, base_url):
    page.goto(base_url)
    deal(page, 9, 9, 10, seed=42)
    cell(page, 4, 4).click()
    cell(page, 5, 5).click(button="right")
    button(page, "Show mine probabilities").click()
    condition = "if your flag at row 6, column 6 is right"
    expect_cell(page, 3, 3, f"covered, 0%, safe {condition}")
    expect(cell(page, 3, 3)).to_have_text("0%?")
    expect(cell(page, 3, 3)).to_have_css("outline-style", "dashed")
    expect(page.locator(".assumes")).to_have_text(f"Assumes that {condition[3:]}.")
    for _ in range(3):
        button(page, "Hint").click()
    expect(page.locator(".hint .walk")).to_be_visible()
    expect(page.locator(".hint > p").first).to_contain_text(condition)
    expect(page.get_by_role("gridcell", name="proven safe")).to_have_count(0)
    expect(page.locator(".panel")).not_to_contain_text("proven safe")
