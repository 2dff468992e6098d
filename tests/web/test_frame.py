"""The frame, on every screen and in every state: nothing scrolls, moves or speaks out of sight."""

import json

import pytest
from playwright.sync_api import expect

from analysing import drop, edge, expect_position, field, open_text_box, paste, size_button
from playing import (
    ALWAYS_SEED_ZERO,
    button,
    cell,
    choose_in_menu,
    choose_level,
    expect_cell,
    go_to,
    lay_out,
    lay_out_a_long_game,
    level_button,
)

pytestmark = pytest.mark.transport("server")

TOUCH = {"has_touch": True, "is_mobile": True}
DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "color_scheme": "dark", **TOUCH},
    "desktop": {"viewport": {"width": 1366, "height": 650}},
    "phone on its side": {"viewport": {"width": 640, "height": 360}, **TOUCH},
}
LAYOUT = "*.... .*.*. ..... ....."
LOST = {
    "format": "minescope-game",
    "version": 1,
    "width": 5,
    "height": 4,
    "mines": 3,
    "layout": LAYOUT.split(),
    "moves": [["open", 3, 0, 0], ["open", 0, 4, 900], ["open", 1, 2, 1500], ["open", 1, 1, 2000]],
}
TWO_LINES_PX = 37
CONTROLS = """() => [...document.querySelectorAll(
    ".screen:not([hidden]) :is(.bar, .controls) :is(button, input, select)")].map(control => {
        const {left, top, right, bottom} = control.getBoundingClientRect();
        return [left, top, right, bottom].map(Math.round);
    })"""
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(
    ".screen:not([hidden]) :is(.bar, .controls, .group, .group button:not(.icon))")]
    .filter(part => part.scrollWidth > part.clientWidth + 1
        || part.scrollHeight > part.clientHeight + 1)
    .map(part => part.cloneNode().outerHTML)"""


def said(page, selector):
    return page.locator(f".screen:visible .panel {selector}").first


def play(page):
    """Leads a screen through its states. At each it gives a name, and what must be in sight."""
    firsts = ("Open any", "Each number", "flag a mine", "Bring a screenshot")
    yield "empty", [page.get_by_text(words) for words in firsts]
    lay_out(page, LAYOUT)
    cell(page, 3, 0).click()
    expect_cell(page, 2, 2, "open, 2")
    for stage in ("Logic is left", "Look at", "proven safe"):
        button(page, "Hint").click()
        expect(said(page, ".hint")).to_contain_text(stage)
        yield stage, [said(page, ".hint p")]
    yield "a proof", [said(page, ".sentence"), button(page, "Next step")]
    button(page, "Show mine probabilities").click()
    cell(page, 1, 2).click(button="right")
    yield "a wrong flag", [button(page, "Remove the marked flag"), said(page, ".note p")]
    button(page, "Remove the marked flag").click()
    expect_cell(page, 1, 2, "covered, 0%, proven safe")
    cell(page, 1, 1).click()
    yield "lost", [page.get_by_text("Game lost"), button(page, "Review"), verdict_on_game(page)]
    button(page, "Undo").click()
    for at in [(1, 0), (1, 2), (1, 4), (0, 1), (0, 2), (0, 3), (0, 4)]:
        cell(page, *at).click()
    yield "won", [page.get_by_text("Game won"), button(page, "Review"), verdict_on_game(page)]
    lay_out(page, "*. ..", "HH 11")
    yield "a guess", [page.get_by_text("Best guess:")]
    button(page, "New game").click()
    yield "the probabilities left on", [button(page, "Turn them off")]
    lay_out_a_long_game(page)
    button(page, "Start AI").click()
    expect(button(page, "Stop AI")).to_be_visible()
    expect(page.locator(".cell.played")).to_be_in_viewport()
    yield "the AI", [said(page, ".hint p:nth-child(2)")]
    button(page, "Stop AI").click()
    choose_level(page, "Medium")
    paste(page, "3x2x1\n121\nH<b>")
    yield "a notice", [page.get_by_role("alert")]
    choose_in_menu(page, {"Your call first": True})
    lay_out(page, LAYOUT)
    cell(page, 3, 0).click()
    cell(page, 1, 1).click()
    yield "a call", [page.get_by_text("Now open any cell"), *verdict(page)]


def verdict_on_game(page):
    expect(page.locator("#ending-verdict")).to_be_visible()
    expect(page.locator("#ending-verdict")).not_to_contain_text("Looking back")
    return page.locator("#ending-verdict")


def verdict(page):
    """Its headline, and its reason or the way into its proof."""
    return [said(page, f".note > {part}") for part in ("p", ":is(.walk, p):not(:first-child)")]


def analyse(page):
    yield "empty", [button(page, "Open a screenshot")]
    paste(page, "0 0 1 ?\n1 1 2 ?\n? ? ? 1")
    yield "no total", [field(page, "Mine total"), button(page, "I don’t know")]
    page.get_by_role("button", name="know").click()
    expect(said(page, ".assumes")).to_contain_text("all four edges are open")
    edges = [edge(page, side) for side in ("top", "bottom", "left", "right")]
    yield "edges", [*edges, page.get_by_text("Does the board go on?"), said(page, ".note p")]
    paste(page, "5x3x2\nHHFHH\n11211\n00000")
    expect_position(page, "HHFHH 11211 00000")
    button(page, "Next step").click()
    yield "a contradiction", [said(page, ".note p"), said(page, ".sentence")]
    paste(page, "3x3x2\nHHH\n121\n000")
    expect_position(page, "HHH 121 000")
    button(page, "Show me why").click()
    yield "a proof", [said(page, ".hint p"), said(page, ".sentence")]
    paste(page, "\n".join(["30x16x99", *["H" * 30] * 15, "H" * 29 + "0"]))
    expect_cell(page, 15, 29, "open, 0")
    yield "a large board", [page.get_by_role("gridcell", name="proven safe").first]


def practise(page):
    yield "asking", [page.get_by_text("Your call first:")]
    page.locator("#practise-screen .covered").first.click()
    expect(page.locator("#practise-screen :is(.tone-risk, .tone-mine)").first).to_be_attached()
    yield "a verdict", verdict(page)


def review(page):
    yield "empty", [page.get_by_text("Finish a game on Play")]
    drop(page, json.dumps(LOST).encode())
    expect(page.locator("#review-screen .tone-safe").first).to_be_attached()
    yield "a verdict", verdict(page)
    button(page, "Next move").click()
    expect_cell(page, 1, 1, "exploded mine")
    yield "the end", [said(page, ".note p")]


def games(page):
    """It lists the games that the other screens have played and reviewed."""
    yield "the list", [page.locator("#game-list .game").first, said(page, "#games-count")]
    for view in ("Progress", "Mistakes"):
        button(page, view).click()
        yield view, [page.locator("#insights h2").first]


# Each screen, with the states that axe-core audits: in the dark on a phone, and light on a desktop.
SCREENS = {
    play: ("a proof", "a wrong flag", "lost", "a guess", "a notice", "a call"),
    analyse: ("no total", "edges", "a contradiction"),
    practise: ("a verdict",),
    review: ("empty", "a verdict"),
    games: ("the list", "Progress", "Mistakes"),
}


@pytest.mark.parametrize("device", DEVICES)
def test_nothing_scrolls_moves_or_fails_an_audit_and_every_message_is_in_sight(
    new_page, base_url, serious_violations, device
):
    page = new_page(**DEVICES[device])
    page.add_init_script(ALWAYS_SEED_ZERO)
    width, height = DEVICES[device]["viewport"].values()
    audits = device != "phone on its side"
    for screen, audited in SCREENS.items():
        page.goto(f"{base_url}#{screen.__name__}")
        first = None
        for state, parts in screen(page):
            where = f"{screen.__name__}, {state}"
            page.mouse.move(0, 0)  # Resting on a cell, it would ask for that cell's reason.
            for part in parts:
                expect(part, where).to_be_visible()
                # A long message scrolls in its panel, but its first two lines must show.
                share = min(TWO_LINES_PX / part.bounding_box()["height"], 0.99)
                expect(part, where).to_be_in_viewport(ratio=share)
            assert page.evaluate(OVERFLOWING) == [], where
            boxes = page.evaluate(CONTROLS)
            first = first or boxes
            assert boxes == first, where
            if audits and state in audited:
                assert serious_violations(page) == [], where
        for left, top, right, bottom in first:
            assert 0 <= left <= right <= width
            assert 0 <= top <= bottom <= height
    for name in dialogs(page) if audits else []:
        assert serious_violations(page, "dialog[open]") == [], name


def dialogs(page):
    """Opens each in turn, and gives its name."""

    def share():
        button(page, "Share").click()
        button(page, "Copy link").click()
        expect(page.get_by_role("textbox", name="Link")).to_be_visible()

    openers = {
        "Play": {
            "Menu": button(page, "Menu").click,
            "Level": level_button(page).click,
            "Keyboard shortcuts": lambda: page.keyboard.press("?"),
        },
        "Analyse": {
            "Open a board": lambda: open_text_box(page),
            "Position": size_button(page).click,
            "Share": share,
            "Which board": lambda: paste(page, "1 2 3 4\n? ? ? ?\n1 2 2 1"),
        },
        "Practise": {"Your calls": page.locator("#calls-right").click},
    }
    for screen, named in openers.items():
        go_to(page, screen)
        expect(page.locator(f"#{screen.lower()}-screen .cell").first).to_be_attached()
        for name, open_it in named.items():
            open_it()
            expect(page.get_by_role("dialog", name=name)).to_be_visible()
            yield name
            while page.get_by_role("dialog").count():
                page.keyboard.press("Escape")


def test_nothing_overflows_when_the_text_is_twice_the_size(phone):
    sizes = {"fontSizes": {"standard": 32}}
    phone.context.new_cdp_session(phone).send("Page.setFontSizes", sizes)
    too_wide = """() => [...document.querySelectorAll("html, dialog[open] .body, button")]
        .filter(part => part.scrollWidth > part.clientWidth + 1).map(part => part.innerText)"""
    for name in dialogs(phone):
        assert phone.evaluate(too_wide) == [], name
        assert phone.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("device", ["phone", "desktop"])
def test_the_buttons_of_a_proof_and_of_an_ending_stay_where_they_are(new_page, base_url, device):
    page = new_page(**DEVICES[device])
    page.goto(f"{base_url}#analyse")
    paste(page, "5x3x2\nHHFHH\n11211\n00000")
    expect_position(page, "HHFHH 11211 00000")
    step_on = button(page, "Next step")
    box = step_on.bounding_box()
    while step_on.is_enabled():
        step_on.click()
        assert step_on.bounding_box() == box

    lay_out(page, "*.")
    cell(page, 0, 1).click()
    box = button(page, "Challenge a friend").bounding_box()
    button(page, "Challenge a friend").click()
    expect(page.get_by_role("textbox", name="Link")).to_be_in_viewport(ratio=0.99)
    assert button(page, "Challenge a friend").bounding_box() == box


def test_few_controls_are_on_show_at_rest_and_they_keep_their_names(page, base_url):
    page.goto(base_url)
    names = ["Level: 10×10", "New game", "Menu", "Flag mode", "Show mine probabilities", "Hint"]
    names += ["Undo", "Redo", "Start AI", "Step"]
    expect(page.get_by_role("button")).to_have_count(len(names))
    for name in names:
        expect(button(page, name)).to_be_visible()
    expect(page.get_by_role("slider", name="Delay")).to_be_visible()
    players = page.get_by_label("AI player").locator("option")
    expect(players).to_have_text(["Strongest", "Fewest clicks", "Safest cell", "Two rules"])
