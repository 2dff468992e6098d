"""One setting, in the menus of Play and Analyse."""

from random import Random

import pytest
from playwright.sync_api import expect

from analysing import paste
from minescope import Position
from minescope.solver.sampling import sample_layout
from playing import ai_moves, button, choose_in_menu, lay_out

# Only high effort searches it to the end.
ROWS = "002F3H10 002F4H21 2233F2HH FF2F3HHH 2333HHHH 23F3HHHH FF4HHHHH HHHHHHHH"
LARGE_ENDGAME = "\n".join(["8x8x17", *ROWS.split()])


@pytest.mark.transport("server")
def test_thinking_longer_finds_a_better_guess_is_kept_and_reaches_the_ai(page, base_url):
    page.goto(base_url)
    paste(page, LARGE_ENDGAME)
    note = page.locator(".note:visible")
    expect(note).to_contain_text("Best guess: row 4, column 7")
    choose_in_menu(page, {"Think longer": True})
    expect(note).to_contain_text("perfect play")
    expect(note).not_to_contain_text("Best guess: row 4, column 7")
    expect(page.locator(".chance:visible")).to_have_text("Chance of winning 79.6%")
    choose_in_menu(page, {"Think longer": False})
    expect(note).to_contain_text("Best guess: row 4, column 7")

    choose_in_menu(page, {"Think longer": True})
    layout = sample_layout(Position.parse(LARGE_ENDGAME), Random(0))
    for _ in ("from Analyse", "after a reload"):
        lay_out(page, " ".join(layout.rows), ROWS)
        button(page, "Menu").click()
        expect(page.get_by_role("checkbox", name="Think longer")).to_be_checked()
        page.keyboard.press("Escape")
        page.locator("#ai-step").click()
        expect(ai_moves(page).first).to_contain_text("perfect play")
        page.reload()
