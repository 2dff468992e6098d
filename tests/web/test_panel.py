import re
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from minescope import Game, Layout
from playing import button, cell, choose_in_menu, expect_cell, labels, lay_out

pytestmark = pytest.mark.transport("server")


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
    choose_in_menu(page, {"Ignore my flags": True})
    expect_cell(page, 0, 1, "flagged, 0%, proven safe")
    expect(page.locator(".assumes")).to_have_text("Ignores your flags.")

    lay_out(page, "*. ..", "HH 11")
    expect(page.locator(".note")).to_contain_text("Best guess: row 1, column 1")
    expect(page.locator(".note")).to_contain_text("true 50/50")
    expect(page.locator(".cell.best")).to_have_text("50%")
    lay_out(page, "..... ..... .**.* .*.*.", "00000 12221 HHHHH HHHHH")
    expect_cell(page, 2, 0, "covered, 50% risk, best move, true 50/50, guess A")
    expect_cell(page, 3, 0, "covered, 40% risk, safest cell, guess D")
    expect(cell(page, 2, 0)).to_have_css("outline-style", "solid")
    expect(cell(page, 3, 0)).to_have_css("outline-style", "dashed")
    button(page, "Show mine probabilities").click()
    expect_cell(page, 2, 0, "covered")


def test_an_overlay_that_was_left_on_can_be_turned_off_and_a_hint_has_three_stages(page, base_url):
    page.goto(base_url)
    lay_out(page, "*.* ... ...", "HHH 121 000")
    button(page, "Show mine probabilities").click()
    warning = page.get_by_text("will count as assisted")
    expect(warning).to_be_hidden()
    lay_out(page, "*.* ... ... ...")
    expect(warning).to_be_visible()
    button(page, "Turn them off").click()
    expect(warning).to_be_hidden()
    cell(page, 2, 0).click()
    expect_cell(page, 1, 1, "open, 2")
    expect(page.locator("#facts")).not_to_contain_text("Assisted")

    button(page, "Hint").click()
    expect(page.locator(".hint")).to_contain_text("Logic is left")
    expect(page.locator(".hint-clue")).to_have_count(0)
    button(page, "Hint").click()
    expect(page.locator(".hint-clue")).not_to_have_count(0)
    expect_cell(page, 0, 1, "covered")
    plain = cell(page, 2, 0).evaluate("cell => getComputedStyle(cell).backgroundColor")
    button(page, "Hint").click()
    expect_cell(page, 0, 1, "covered, hinted")
    expect(page.locator("#facts")).to_contain_text("Assisted")
    expect(page.locator(".cell.as-number")).to_have_css("border-radius", "50%")
    expect(cell(page, 2, 0)).not_to_have_css("background-color", plain)
    cell(page, 0, 0).click(button="right")
    expect(page.locator(".sketched, .in-proof, .walk")).to_have_count(0)
    expect(cell(page, 2, 0)).to_have_css("background-color", plain)


def test_every_risk_has_a_colour_and_a_higher_one_is_darker(page, base_url):
    page.goto(base_url)
    colours = page.evaluate("""async () => {
        const { shadeClasses } = await import("./board/words.js");
        const cell = document.querySelector(".cell");
        return Array.from({ length: 101 }, (_, points) => {
            const shade = { tone: "risk", chance: points / 100, label: "" };
            cell.className = `cell ${shadeClasses(shade)}`;
            return getComputedStyle(cell).backgroundColor;
        });
    }""")
    greens = [int(re.fullmatch(r"rgb\(\d+, (\d+), \d+\)", colour)[1]) for colour in colours]
    assert greens == sorted(greens, reverse=True)
    assert len(set(greens)) == 11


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


def test_an_estimate_is_marked_on_every_cell_and_proves_none(page, base_url):
    random, size = Random(1), 20
    cells = list(product(range(size), repeat=2))
    lattice = {(row, col) for row, col in cells if row % 2 and col % 2}
    layout = Layout(size, size, [at for at in cells if at not in lattice and random.random() < 0.4])
    game = Game.from_layout(layout)
    for at in sorted(lattice):
        game.play("open", *at)
    page.goto(base_url)
    lay_out(page, " ".join(layout.rows), " ".join(game.position.rows))
    button(page, "Show mine probabilities").click()
    expect(page.locator(".note")).to_contain_text("not a proof")
    covered = game.position.cells.count("H")
    expect(page.locator(".tone-risk", has_text=re.compile(r"^~\d\d?%$"))).to_have_count(covered)
