"""Drives the Play screen as a player would, by roles and names."""

import json

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cell(page, row, col):
    return page.locator(f"[role=gridcell][aria-label^='Row {row + 1}, column {col + 1}:']")


def expect_cell(page, row, col, state):
    """`state` is all that a screen reader says of the cell after its name."""
    label = f"Row {row + 1}, column {col + 1}: {state}"
    expect(cell(page, row, col)).to_have_attribute("aria-label", label)


def labels(page):
    return page.get_by_role("gridcell").evaluate_all("all => all.map(cell => cell.ariaLabel)")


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


def stored(page, name):
    return json.loads(page.evaluate(f"localStorage['minescope.{name}']"))["value"]
