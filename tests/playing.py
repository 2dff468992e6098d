"""Drives the Play screen as a player would, by roles and names."""

import json

from playwright.sync_api import expect

from analysing import drop, paste
from minescope import Game, Layout, Position
from minescope.board.level import Level
from minescope.board.record import Record
from minescope.formats.mbf import write_mbf
from minescope.formats.share import challenge_link

HOLD = []
HOLD_MS = 600
STOP_MS = 200
ALWAYS_SEED_ZERO = "const random = Math.random; Math.random = () => random() * 1e-12"
GAME = 'JSON.parse(sessionStorage["minescope.game"] ?? "{}").value'


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cell(page, row, col):
    """On the screen that is shown."""
    return page.locator(f"[aria-label^='Row {row + 1}, column {col + 1}:']:visible")


def expect_cell(page, row, col, state):
    """`state` is all that a screen reader says of the cell after its name."""
    label = f"Row {row + 1}, column {col + 1}: {state}"
    expect(cell(page, row, col)).to_have_attribute("aria-label", label)


def labels(page):
    return page.get_by_role("gridcell").evaluate_all("all => all.map(cell => cell.ariaLabel)")


def touch(page, *stages, flick=False):
    """Fingers land at the first stage's points, move through the others, and lift. HOLD rests.

    They stop before they lift, since Chromium takes the tap after a `flick` as the end of it.
    """
    screen = page.context.new_cdp_session(page)
    for number, stage in enumerate(stages):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(stage)]
        kind = "touchMove" if number else "touchStart"
        if points:
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        else:
            page.wait_for_timeout(HOLD_MS)
    page.wait_for_timeout(0 if flick else STOP_MS)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def centre(page, row, col):
    return middle(cell(page, row, col))


def middle(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def choose_file(page, name, path):
    with page.expect_file_chooser() as chooser:
        button(page, name).click()
    chooser.value.set_files(path)


def from_menu(page, name):
    button(page, "Menu").click()
    button(page, name).click()


def go_to(page, screen):
    """By the header's link or, where there is no room for a header, by the menu's."""
    if not page.get_by_role("link", name=screen).is_visible():
        button(page, "Menu").click()
    page.get_by_role("link", name=screen).click()


def level_button(page):
    return page.get_by_role("button", name="Level:")


def choose_level(page, name):
    level_button(page).click()
    button(page, name).click()


def choose(page, opener, choices):
    """Sets boxes and lists, by their labels, in the dialog that a button opens."""
    opener.click()
    for label, value in choices.items():
        control = page.get_by_role("dialog").get_by_label(label)
        if isinstance(value, bool):
            control.set_checked(value)
        else:
            control.select_option(label=value)
    button(page, "Close").click()


def choose_in_menu(page, choices):
    choose(page, button(page, "Menu"), choices)


def deal(page, width, height, mines, seed):
    level_button(page).click()
    for name, value in {"Width": width, "Height": height, "Mines": mines, "Seed": seed}.items():
        page.get_by_role("spinbutton", name=name).fill(str(value))
    button(page, "Start").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def lay_out(page, layout, initial=None):
    """Starts a game on these mines, from this position if any. Rows are parted by spaces."""
    rows = layout.split()
    before = page.evaluate(f"{GAME}?.id")
    if initial:
        level = Level(len(rows[0]), len(rows), layout.count("*"))
        position = Position.parse("\n".join([str(level), *initial.split()]))
        record = Record(level, 0, layout=Layout.from_rows(rows), initial=position)
        paste(page, challenge_link(record))
    else:
        drop(page, write_mbf(Layout.from_rows(rows)))
    page.wait_for_function(
        f"([id, rows]) => {GAME}?.id !== id && {GAME}?.record.layout?.join(' ') === rows",
        arg=[before, layout],
    )


def lay_out_a_long_game(page):
    """Expert's size, with hundreds of certain moves: the AI plays on until it is stopped."""
    mines = [(row, col) for row in range(2, 16, 3) for col in range(1, 30, 3)]
    game = Game.from_layout(Layout(30, 16, mines))
    game.play("open", 0, 0)
    lay_out(page, " ".join(game.layout.rows), " ".join(game.position.rows))


def stored(page, name):
    return json.loads(page.evaluate(f"localStorage['minescope.{name}']"))["value"]


def ai_moves(page):
    """The entries of the log, whether or not it is folded away."""
    return page.locator("[role=log] li")
