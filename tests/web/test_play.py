import json
import re

import pytest
from playwright.sync_api import expect

from minescope import Game, player
from minescope.formats.record_json import from_json
from playing import (
    ai_moves,
    button,
    cell,
    choose,
    choose_in_menu,
    choose_level,
    deal,
    expect_cell,
    from_menu,
    labels,
    lay_out,
    lay_out_a_long_game,
    level_button,
    stored,
)

pytestmark = pytest.mark.transport("server")

LAYOUT = "*..* .... ...*"


def test_a_game_by_mouse(page, base_url):
    page.goto(base_url)
    expect(page.get_by_role("gridcell")).to_have_count(100)
    expect(page.locator("#counter")).to_have_text("15")
    expect(button(page, "Show mine probabilities")).to_be_disabled()
    button(page, "Hint").click()
    expect(page.locator(".hint")).not_to_be_empty()
    expect(page.locator("#facts")).not_to_contain_text("Assisted")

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

    from_menu(page, "Play this board again")
    expect(page.get_by_role("status")).to_have_text("")
    cell(page, 1, 0).click()
    cell(page, 0, 1).click(button="right")
    cell(page, 1, 0).hover()
    for press in (page.mouse.down, page.mouse.up):
        press(button="left")
        press(button="right")
    expect(page.get_by_role("status")).to_contain_text("Game lost")
    expect_cell(page, 0, 0, "exploded mine")
    expect_cell(page, 0, 1, "wrong flag")
    expect_cell(page, 0, 3, "mine")

    button(page, "Undo").click()
    expect_cell(page, 0, 0, "covered")
    button(page, "Redo").click()
    expect_cell(page, 0, 0, "exploded mine")

    choose_level(page, "Expert")
    expect(page.get_by_role("gridcell")).to_have_count(480)
    cell(page, 0, 0).click(button="right")
    level_button(page).click()
    page.get_by_role("spinbutton", name="Mines").fill("480")
    button(page, "Start").click()
    expect(page.get_by_role("dialog")).to_contain_text("takes 0 to 479 mines")
    button(page, "Close").click()
    expect_cell(page, 0, 0, "flagged")


def test_a_seed_gives_the_game_that_the_library_plays(page, base_url):
    game = Game(6, 6, 5, seed=3)
    while game.status == "playing":
        move = player("safest", seed=3).moves(game.position)[0]
        game.play(move.action, move.row, move.col)

    page.goto(base_url)
    deal(page, 6, 6, 5, seed=3)
    choose_in_menu(page, {"AI player": "Safest cell"})
    button(page, "Start AI").click()
    page.get_by_role("slider").fill("50")
    expect(page.get_by_role("status")).to_contain_text(f"Game {game.status}")
    expect(button(page, "Start AI")).to_be_visible()
    # The page takes certain moves plainest first, which changes their order and nothing else.
    record = from_json(stored(page, "game")["record"])
    assert record.replay().position.without_flags() == game.position.without_flags()
    expect(ai_moves(page)).to_have_count(len(record.moves) + 1)


def test_the_ai_takes_over_and_hands_back(page, base_url):
    page.goto(base_url)
    expect(page.get_by_role("slider")).to_have_value("500")
    page.get_by_role("slider").fill("2000")
    choose_in_menu(page, {"AI player": "Two rules"})
    lay_out(page, "*.*.*.*.*.*.* .............", "H2H2H2H2HHHHH 1212121212121")
    button(page, "Start AI").click()
    expect(page.locator("[role=log]")).to_contain_text("Rule 2")
    button(page, "Stop AI").click()
    expect(button(page, "Start AI")).to_be_visible()
    assert sum("last AI move" in label for label in labels(page)) == 1

    lay_out(page, "*.* ... ...", "HFH 121 000")
    choose_in_menu(page, {"AI player": "Strongest"})
    button(page, "Step").click()
    expect(page.get_by_role("status")).to_contain_text("contradiction")
    cell(page, 0, 1).click(button="right")
    cell(page, 0, 1).click()
    expect(page.get_by_role("status")).to_contain_text("Game won")


def test_hurried_steps_are_all_taken_unless_the_ai_is_started_or_left(page, base_url):
    def hurry(*selectors):
        page.evaluate("all => all.forEach(one => document.querySelector(one).click())", selectors)

    page.goto(base_url)
    lay_out_a_long_game(page)
    entries = ai_moves(page)
    hurry(*["#ai-step"] * 3)
    expect(entries).to_have_count(3)
    hurry("#ai-step", "#ai-step", "#ai-toggle")
    expect(entries.nth(4)).to_be_attached()
    button(page, "Stop AI").click()
    hurry(*["#ai-step"] * 99, "[href='#analyse']")
    expect(page.get_by_role("grid", name="Position to analyse")).to_be_visible()
    page.go_back()
    expect(button(page, "Start AI")).to_be_visible()
    assert entries.count() < 99


def test_a_no_guess_board_is_cleared_without_a_guess(page, base_url):
    page.goto(base_url)
    deal(page, 6, 6, 6, seed=1)
    choose(page, level_button(page), {"No-guess boards": "Simple rules"})
    cell(page, 2, 2).click()
    expect(page.locator("#facts")).to_contain_text("hardest step: simple rules")
    page.get_by_role("slider").fill("50")
    button(page, "Start AI").click()
    expect(page.get_by_role("status")).to_contain_text("Game won")
    expect(page.locator("[role=log]")).not_to_contain_text("Guess")


@pytest.fixture
def slow_deal(page, base_url):
    """The requests of a hopeless no-guess deal, which goes on until the test lets it end."""
    held = []
    page.route("**/lanes/analysis", lambda route: held.append(route))
    page.goto(base_url)
    deal(page, 2, 2, 1, seed=1)
    choose(page, level_button(page), {"No-guess boards": "Any logic"})
    cell(page, 0, 0).click()
    expect(page.get_by_role("status")).to_contain_text("Dealing")
    return held


def test_a_no_guess_deal_is_refused_once_however_often_it_was_clicked_for(page, slow_deal):
    cell(page, 1, 1).click()
    slow_deal[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text("no room for a mine")
    expect(page.locator(".pending")).to_have_count(0)
    expect(page.locator("#status")).to_be_empty()
    expect_cell(page, 0, 0, "covered")
    assert len(slow_deal) == 1


@pytest.mark.usefixtures("slow_deal")
def test_a_slow_no_guess_deal_does_not_hold_up_the_next_game(page):
    lay_out(page, LAYOUT)
    cell(page, 0, 1).click()
    expect_cell(page, 0, 1, "open, 1")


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
    assert size == "24px"


def test_a_held_press_is_worked_out_before_its_release_and_restyles_little(browser, page, base_url):
    game = Game(30, 16, 99, seed=1)
    game.play("open", 8, 15)
    target = min({(7, 14), (7, 15), (7, 16)} - game.layout.mines)
    page.goto(base_url)
    deal(page, 30, 16, 99, seed=1)
    cell(page, 8, 15).click()
    expect_cell(page, 8, 15, f"open, {game.position[8, 15]}")
    with page.expect_response(re.compile("lanes/moves")):
        cell(page, *target).hover()
        page.mouse.down()
    expect_cell(page, *target, "covered")
    page.route(re.compile("lanes/moves"), lambda _: None)  # No later request is answered.

    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.mouse.up()
    game.play("open", *target)
    expect_cell(page, *target, f"open, {game.position[target]}")
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    assert 0 < max(event.get("args", {}).get("elementCount", 0) for event in events) < 200


def test_a_seed_that_was_played_here_before_is_assisted(page, base_url):
    page.goto(base_url)
    facts = page.locator("#facts")
    for seed, opens, assisted in [(7, 0, False), (7, 1, False), (8, 1, False), (7, 1, True)]:
        if assisted:
            page.reload()
        deal(page, 9, 9, 10, seed)
        if opens:
            cell(page, 4, 4).click()
            expect(button(page, "Undo")).to_be_enabled()
        expect(facts).to_contain_text(f"Seed {seed}")
        assert ("Assisted" in facts.inner_text()) == assisted


def test_a_challenge_starts_a_friend_on_the_same_board_from_the_same_click(new_page, base_url):
    game = Game(9, 9, 10, seed=42)
    game.play("open", 4, 4)
    page, friend = new_page(), new_page()
    page.goto(base_url)
    deal(page, 9, 9, 10, seed=42)
    cell(page, 4, 4).click()
    cell(page, *min(game.layout.mines)).click()
    button(page, "Challenge a friend").click()
    expect(page.locator("#ending")).to_contain_text("opens only on this computer")
    friend.goto(page.get_by_role("textbox", name="Link").input_value())
    expect_cell(friend, 4, 4, f"open, {game.position[4, 4]}")
    expect(friend.locator("#facts")).not_to_contain_text("Assisted")
    cell(friend, *min(game.layout.mines)).click()
    expect(friend.get_by_role("status")).to_contain_text("Game lost")
    friend.reload()
    expect(friend.get_by_role("status")).to_contain_text("Game lost")
    assert labels(friend) == labels(page)


def test_play_from_a_blank_board_has_a_free_first_click(page, base_url):
    page.goto(f"{base_url}#analyse?v=1&board=3x3x8-HHH-HHH-HHH")
    expect(page.get_by_role("gridcell")).to_have_count(9)
    button(page, "Play from here").click()
    expect(page.get_by_text("The first is safe")).to_be_visible()
    cell(page, 1, 1).click()
    expect(page.get_by_role("status")).to_contain_text("Game won")
