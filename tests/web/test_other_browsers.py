"""Each screen's main flow in Firefox and WebKit on the static site, and some on the local app."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import pytest

import minescope
import webdriver
from hosts import file_host, local_server
from skins import SKINS, draw_window, played, saved
from tab import HOME, RIGHT, Tab, add_watcher

DROP = """
const files = [new File([new Uint8Array(arguments[0])], "picture", {type: "image/png"})];
dispatchEvent(Object.assign(new Event("drop"), {dataTransfer: {files, getData: () => ""}}));
"""
FAULTY_SCRIPT = """
Promise.reject(new Error("Unkept"));
new Image().src = "refused.png";
throw new Error("Thrown");
"""
FAULTY_PAGE = """<head><meta http-equiv="Content-Security-Policy" content="img-src 'none'"></head>
<script src="faulty.js"></script><script src="absent.js"></script>"""


@pytest.fixture(scope="session")
def watched_server(tmp_path_factory):
    copy = tmp_path_factory.mktemp("watched") / "minescope"
    shutil.copytree(Path(minescope.__file__).parent, copy)
    add_watcher(copy / "web")
    with ExitStack() as hosting:
        with patch.dict(os.environ, PYTHONPATH=str(copy.parent)):
            server = hosting.enter_context(local_server())
        yield server.address


@pytest.fixture(scope="session")
def watched_worker(tmp_path_factory, site_folder):
    copy = shutil.copytree(site_folder, tmp_path_factory.mktemp("watched") / "games")
    add_watcher(copy)
    with file_host(copy) as address:
        yield address


@pytest.fixture(scope="module", params=webdriver.BROWSERS)
def send(request, tmp_path_factory):
    """One browser serves all the flows, since it and Pyodide are slow to start."""
    name, browser = request.param, webdriver.BROWSERS[request.param]
    if not browser.find():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{name} is not installed: it needs {browser.packages}")
    with browser.launch(tmp_path_factory.mktemp(name)) as send:
        send("SetWindowRect", width=1280, height=800)
        yield send


@pytest.fixture
def tab(send, watched_worker):
    tab = Tab(send, watched_worker)
    yield tab
    try:
        tab.check()
    finally:
        tab.run("delete sessionStorage.faults")


def cell(row, column, state=""):
    return f"[aria-label^='Row {row}, column {column}: {state}']"


def walk_through(tab, walk=".walk"):
    """Goes to the last step of a proof that is at its first, and sees each one drawn."""
    tab.see(f"{walk} .place", "1 of ")
    steps = int(tab.texts(f"{walk} .place")[0].split()[-1])
    for step in range(1, steps + 1):
        tab.see(f"{walk} .place", f"{step} of {steps}")
        tab.see(".sketched .in-proof")
        tab.see(f"{walk} .sentence .chip")
        tab.click(f"{walk} button", "Next step")


def start_game(tab, seed=35):
    """With this seed the opening has a 1-2-1. Row 5, column 7 and row 7, column 2 are mines."""
    tab.go("#play")
    tab.click("#level")
    for name, value in {"width": "9", "height": "9", "mines": "10", "seed": f"{seed}\n"}.items():
        tab.fill(f"[name={name}]", value)
    tab.see_no("dialog, .cell.open")
    tab.click(cell(5, 5, "covered"))
    tab.see(cell(1, 1, "open, 0"))


def test_play(tab):
    start_game(tab)
    tab.press("Show mine probabilities")
    tab.see(cell(5, 7) + ".tone-mine", "100%")
    tab.see(cell(5, 8) + ".tone-safe", "0%")
    tab.press("Show mine probabilities")
    tab.see_no(".tone-mine")

    if "Firefox" in tab.run("return navigator.userAgent"):
        tab.click(cell(7, 2), button=RIGHT)
    else:  # WebKit's driver can press the right button, but never lets go of it.
        tab.press("Flag mode")
        tab.click(cell(7, 2))
        tab.press("Flag mode")
    tab.see(cell(7, 2, "flagged"))
    tab.click(cell(6, 1))
    tab.see(cell(7, 1, "open, 1"))

    for sign in (".remark.hint p", ".hint-clue", ".walk"):
        tab.press("Hint")
        tab.see(sign)
    walk_through(tab)
    tab.see(".hinted.in-proof")

    tab.click("#delay")
    tab.type(HOME)
    tab.see("#delay-shown", "50 ms")
    tab.click("#ai-toggle")
    tab.see("#status", "won")
    tab.press("Challenge a friend")
    tab.see("#ending .link-box", "has been copied")
    assert "seed=35" in tab.texts("#ending .link-box input")[0]


def test_analyse(tab):
    """Covered cells are typed as x, since WebKit's driver may drop the Shift from a ?."""
    tab.go("#analyse")
    tab.click("[name=open]")
    tab.fill("textarea", "x x x x x\nx x x x x\n1 1 2 1 1")
    tab.click("#open-board .primary")
    tab.fill("[name=counter]", "2")
    assert tab.texts("[name=total]") == ["2"]
    tab.press("Use this total")
    tab.see(cell(1, 1) + ".tone-safe")
    tab.click(cell(2, 2) + ".tone-mine")
    walk_through(tab)

    tab.click("[name=open]")
    tab.fill("textarea", "x x x x\n1 1 1 1")
    tab.click("#open-board .primary")
    tab.press("I don’t know")
    tab.see(".edge.left[aria-pressed=true]")
    tab.see(cell(1, 1) + ".tone-risk")
    # Only between walls do the four numbers settle the row.
    for side in ("left", "right", "bottom"):
        tab.press(f"Open edge at the {side}")
        tab.see(f".edge.{side}[aria-pressed=false]")
    tab.see(cell(1, 1), "100%")


def test_a_picture(tab):
    picture = draw_window(played(12, 9, 20, 0.3, flags=0).rows, SKINS["classic"], counter="020")
    tab.go("#analyse")
    tab.see("#analyse-screen .cell")
    tab.run(DROP, list(saved(picture)))
    tab.see("#analyse-screen .assumes", "20 mines")
    tab.see(".backdrop")
    tab.press("Adjust the grid")
    tab.press("Read these cells")
    tab.see_no("#grid-dialog")


def test_practise(tab):
    odds = ".cell[aria-label*='%']"  # Not a tint: in a small puzzle, the proof may hide them all.
    tab.go("#practise")
    tab.see("#puzzle-prompt", "Your call first")
    tab.see_no(odds)
    tab.click("#practise-screen .covered")
    tab.see(".picked")
    tab.see("#practise-screen .remark.note p")
    tab.see(odds)
    tab.see("#calls-right", "of 1 right")
    tab.press("Next position")
    tab.see("#puzzle-prompt", "Your call first")
    tab.see_no(f".picked, {odds}")


def test_review(tab):
    start_game(tab)
    tab.click(cell(5, 7))
    tab.see(cell(5, 7, "exploded mine"))
    tab.click("#to-review")
    tab.see("#move-heading", "Move 2 of 2")
    tab.see(cell(5, 7) + ".picked")
    walk_through(tab, ".note .walk")
    tab.see(".chart path.luck")
    tab.press("Previous move")
    tab.see("#move-heading", "Move 1 of 2")
    tab.press("Next mistake")
    tab.see("#move-heading", "Move 2 of 2")
    tab.press("Retry from here")
    tab.see("#play-screen " + cell(5, 7, "covered"))
    tab.see("#play-screen " + cell(1, 1, "open, 0"))


def test_games(tab):
    start_game(tab, seed=60)  # One that no other flow plays, so that it is not assisted.
    tab.press("New game")
    tab.press("Games")
    tab.see("#game-list .playing")
    tab.run("document.querySelector('[name=source]').focus()")
    tab.type("u")  # Unassisted, which no other flow's unfinished game is.
    tab.see_no("#game-list .playing:not(li:first-child > *)")
    tab.click("#game-list .playing")
    tab.click("#play-screen " + cell(3, 3, "covered"))
    tab.see("#status", "lost")
    tab.press("Games")
    tab.see("#game-list .lost", "Lost: mistake")
    tab.press("Progress")
    tab.see("#insights .plot i")
    tab.press("Mistakes")
    tab.click("#insights [aria-label^='Drill:']")
    tab.see("#practise-screen .idle", "You went wrong here")
    tab.press("Next position")


def test_learn(tab):
    tab.go("guide/strategy.html")
    walk = "[data-pattern='1-2-1'] .walk"
    tab.click(f"{walk} button", "Next step")
    walk_through(tab, walk)


def test_the_local_app_carries_moves_and_pixels(send, watched_server):
    """Nothing else differs from the static site."""
    tab = Tab(send, watched_server)
    test_play(tab)
    test_a_picture(tab)


def test_each_kind_of_fault_is_noticed_from_the_first_script_on(send, tmp_path):
    (tmp_path / "faulty.js").write_text(FAULTY_SCRIPT)
    (tmp_path / "index.html").write_text(FAULTY_PAGE)
    add_watcher(tmp_path)
    with file_host(tmp_path) as address:
        tab = Tab(send, address)
        tab.go("")
        for fault in ("Thrown", "Unkept", "img-src forbids", "absent.js"):
            webdriver.until(lambda fault=fault: fault in (tab.faults() or ""), fault)
        with pytest.raises(AssertionError, match="Thrown"):
            tab.see("body")
