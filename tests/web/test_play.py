import re

import pytest
from playwright.sync_api import expect

from minescope import Game, player
from minescope.formats.record_json import from_json
from playing import button, cell, deal, expect_cell, labels, lay_out, lay_out_a_long_game, stored

LAYOUT = "*..* .... ...*"


def test_a_game_by_mouse(page, base_url):
    page.goto(base_url)
    expect(page.get_by_role("gridcell")).to_have_count(100)
    expect(page.locator("#counter")).to_have_text("15")
    expect(button(page, "Show mine probabilities")).to_be_disabled()

    lay_out(page, LAYOUT)
    cell(page, 0, 0).click(button="right")
    cell(page, 0, 0).click()
    cell(page, 0, 1).click()
    expect_cell(page, 0, 1, "open, 1")
    expect_cell(page, 0, 0, "flagged")
    expect(page.locator("#counter")).to_have_text("2")
    cell(page, 0, 1).click()
    expect_cell(page, 1, 2, "open, 2")
    cell(page, 1, 0).click(button="middle")
    expect_cell(page, 2, 0, "open, 0")
    cell(page, 1, 3).click()
    expect(page.get_by_role("status")).to_contain_text("Game won")

    button(page, "Play this board again").click()
    expect(page.get_by_role("status")).to_have_text("")
    cell(page, 1, 0).click()
    cell(page, 0, 1).click(button="right")
    cell(page, 1, 0).hover()
    for press in (page.mouse.down, page.mouse.up):
        press(button="left")
        press(button="right")
    expect(page.get_by_role("status")).to_have_text("Game lost")
    expect_cell(page, 0, 0, "exploded mine")
    expect_cell(page, 0, 1, "wrong flag")
    expect_cell(page, 0, 3, "mine")

    button(page, "Undo").click()
    expect_cell(page, 0, 0, "covered")
    button(page, "Redo").click()
    expect_cell(page, 0, 0, "exploded mine")

    button(page, "Hard").click()
    expect(page.get_by_role("gridcell")).to_have_count(480)


@pytest.mark.transport("server")
def test_an_impossible_custom_board_is_refused_and_the_game_kept(page, base_url):
    page.goto(base_url)
    cell(page, 0, 0).click(button="right")
    button(page, "Custom").click()
    page.get_by_role("spinbutton", name="Mines").fill("100")
    button(page, "Start").click()
    expect(page.get_by_role("dialog")).to_contain_text("takes 0 to 99 mines")
    button(page, "Cancel").click()
    expect_cell(page, 0, 0, "flagged")


def test_a_seed_gives_the_game_that_the_library_plays(page, base_url):
    game = Game(6, 6, 5, seed=3)
    while game.status == "playing":
        move = player("safest", seed=3).moves(game.position)[0]
        game.play(move.action, move.row, move.col)

    page.goto(base_url)
    deal(page, 6, 6, 5, seed=3)
    page.get_by_label("Player").select_option("safest")
    button(page, "Start AI").click()
    page.get_by_role("slider").fill("50")
    expect(page.get_by_role("status")).to_contain_text(f"Game {game.status}")
    expect(button(page, "Start AI")).to_be_visible()
    # The page takes certain moves plainest first, which changes their order and nothing else.
    record = from_json(stored(page, "game")["record"])
    assert record.replay().position.without_flags() == game.position.without_flags()
    expect(page.get_by_role("log").get_by_role("listitem")).to_have_count(len(record.moves) + 1)


@pytest.mark.transport("server")
def test_the_ai_takes_over_and_hands_back(page, base_url):
    page.goto(base_url)
    expect(page.get_by_role("slider")).to_have_value("500")
    page.get_by_role("slider").fill("2000")
    page.get_by_label("Player").select_option("rules")
    lay_out(page, "*.*.*.*.*.*.* .............", "H2H2H2H2HHHHH 1212121212121")
    button(page, "Start AI").click()
    expect(page.get_by_role("log")).to_contain_text("Rule 2")
    button(page, "Stop AI").click()
    expect(button(page, "Start AI")).to_be_visible()
    assert sum("last AI move" in label for label in labels(page)) == 1

    lay_out(page, "*.* ... ...", "HFH 121 000")
    page.get_by_label("Player").select_option("best")
    button(page, "Step").click()
    expect(page.get_by_role("status")).to_contain_text("contradiction")
    cell(page, 0, 1).click(button="right")
    cell(page, 0, 1).click()
    expect(page.get_by_role("status")).to_contain_text("Game won")


@pytest.mark.transport("server")
def test_hurried_steps_are_all_taken_unless_the_ai_is_started_or_left(page, base_url):
    def hurry(*selectors):
        page.evaluate("all => all.forEach(one => document.querySelector(one).click())", selectors)

    page.goto(base_url)
    lay_out_a_long_game(page)
    entries = page.get_by_role("log").get_by_role("listitem")
    hurry(*["#ai-step"] * 3)
    expect(entries).to_have_count(3)
    hurry("#ai-step", "#ai-step", "#ai-toggle")
    expect(entries.nth(4)).to_be_visible()
    button(page, "Stop AI").click()
    hurry(*["#ai-step"] * 99, "[href='#analyse']")
    expect(page.get_by_role("grid", name="Position to analyse")).to_be_visible()
    page.go_back()
    expect(button(page, "Start AI")).to_be_visible()
    assert entries.count() < 99


@pytest.mark.transport("server")
def test_a_no_guess_board_is_cleared_without_a_guess(page, base_url):
    page.goto(base_url)
    deal(page, 6, 6, 6, seed=1)
    page.get_by_text("Options").click()
    page.get_by_label("No-guess boards").check()
    page.get_by_label("Hardest step").select_option("rules")
    cell(page, 2, 2).click()
    expect(page.locator("#facts")).to_contain_text("hardest step: simple rules")
    page.get_by_role("slider").fill("50")
    button(page, "Start AI").click()
    expect(page.get_by_role("status")).to_contain_text("Game won")
    expect(page.get_by_role("log")).not_to_contain_text("Guess")


@pytest.fixture
def slow_deal(page, base_url):
    """The requests of a hopeless no-guess deal, which goes on until the test lets it end."""
    held = []
    page.route("**/lanes/analysis", lambda route: held.append(route))
    page.goto(base_url)
    deal(page, 2, 2, 1, seed=1)
    page.get_by_text("Options").click()
    page.get_by_label("No-guess boards").check()
    cell(page, 0, 0).click()
    expect(page.get_by_role("status")).to_contain_text("Dealing")
    return held


@pytest.mark.transport("server")
def test_a_no_guess_deal_is_refused_once_however_often_it_was_clicked_for(page, slow_deal):
    cell(page, 1, 1).click()
    slow_deal[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text("no room for a mine")
    expect(page.locator(".pending")).to_have_count(0)
    expect(page.locator("#status")).to_be_empty()
    expect_cell(page, 0, 0, "covered")
    assert len(slow_deal) == 1


@pytest.mark.transport("server")
@pytest.mark.usefixtures("slow_deal")
def test_a_slow_no_guess_deal_does_not_hold_up_the_next_game(page):
    lay_out(page, LAYOUT)
    cell(page, 0, 1).click()
    expect_cell(page, 0, 1, "open, 1")


@pytest.mark.transport("server")
def test_a_move_on_a_large_board_touches_one_cell_and_replays_nothing(page, base_url):
    page.goto(base_url)
    deal(page, 100, 100, 2000, seed=1)
    cell(page, 0, 0).click(button="right")
    expect_cell(page, 0, 0, "flagged")
    page.evaluate("""() => {
        window.touched = new Set();
        const grid = document.querySelector("[role=grid]");
        new MutationObserver(changes => changes.forEach(({target}) => touched.add(target)))
            .observe(grid, {subtree: true, attributeFilter: ["class"]});
    }""")
    with page.expect_request(re.compile("lanes/moves")) as request:
        cell(page, 0, 0).click(button="right")
    expect_cell(page, 0, 0, "covered")
    assert "record" not in request.value.post_data_json
    assert page.evaluate("touched.size") == 1
    # Cells must inherit a length: solving the formula in each one makes a move take seconds.
    size = cell(page, 0, 0).evaluate("cell => getComputedStyle(cell).getPropertyValue('--cell')")
    assert size == "26px"
