"""Drives the Play screen as a player would, by roles and names."""

import json

from playwright.sync_api import expect

from minescope import Game, Layout

HOLD = []
HOLD_MS = 600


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


def touch(page, *stages):
    """Fingers land at the first stage's points, move through the others, and lift. HOLD rests."""
    screen = page.context.new_cdp_session(page)
    for number, stage in enumerate(stages):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(stage)]
        kind = "touchMove" if number else "touchStart"
        if points:
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        else:
            page.wait_for_timeout(HOLD_MS)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def tap_at(page, point, seconds):
    """A tap that bears this time since the epoch, however slow the machine is."""
    screen = page.context.new_cdp_session(page)
    for kind, points in [("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])]:
        event = {"type": kind, "touchPoints": points, "timestamp": seconds}
        screen.send("Input.dispatchTouchEvent", event)


def centre(page, row, col):
    return middle(cell(page, row, col))


def middle(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def choose_file(page, name, path):
    with page.expect_file_chooser() as chooser:
        button(page, name).click()
    chooser.value.set_files(path)


def deal(page, width, height, mines, seed):
    button(page, "Custom").click()
    for name, value in {"Width": width, "Height": height, "Mines": mines, "Seed": seed}.items():
        page.get_by_role("spinbutton", name=name).fill(str(value))
    button(page, "Start").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def lay_out(page, layout, initial=None):
    """Start Play from a record, as another screen does. Both grids are rows parted by spaces."""
    rows = layout.split()
    record = {
        "format": "minescope-game",
        "version": 1,
        "width": len(rows[0]),
        "height": len(rows),
        "mines": layout.count("*"),
        "seed": 0,
        "start": "classic",
        "layout": rows,
        "initial": initial and initial.split(),
        "moves": [],
    }
    page.evaluate("async record => (await import('./router.js')).go('play', {record})", record)


def lay_out_a_long_game(page):
    """Expert's size, with hundreds of certain moves: the AI plays on until it is stopped."""
    mines = [(row, col) for row in range(2, 16, 3) for col in range(1, 30, 3)]
    game = Game.from_layout(Layout(30, 16, mines))
    game.play("open", 0, 0)
    lay_out(page, " ".join(game.layout.rows), " ".join(game.position.rows))


def stored(page, name):
    return json.loads(page.evaluate(f"localStorage['minescope.{name}']"))["value"]
