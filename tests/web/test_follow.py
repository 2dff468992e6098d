"""Following a game in another window."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from analysing import editor, expect_position, field, open_text_box, window
from cases import shared_files
from playing import button, go_to
from sharing import share_a_window, show_in_window
from skins import played, saved

pytestmark = pytest.mark.transport("server")
EARLY, LATER = (played(12, 9, 20, share).rows for share in (0.3, 0.5))
NEW = ["H" * 12] * 9


def status(page):
    return page.locator(".following p")


@pytest.mark.parametrize("folder", shared_files("screenshots/sequence"))
def test_the_answer_follows_a_real_game(page, base_url, folder):
    frames = sorted(folder.glob("*.png"))
    page.goto(f"{base_url}#analyse")
    share_a_window(page, frames[0].read_bytes())
    for frame in frames:
        show_in_window(page, frame.read_bytes())
        expect_position(page, " ".join(frame.with_suffix(".mine").read_text().split()[1:]))
    expect(page.locator("#analyse-screen .assumes")).to_contain_text("36 mines")
    expect(editor(page).get_by_role("gridcell", name="proven safe").first).to_be_visible()


def test_a_total_is_given_once_and_each_turn_of_events_is_told(page, base_url):
    page.goto(f"{base_url}#analyse")
    nothing = saved(Image.new("RGB", (324, 316), "teal"))
    share_a_window(page, nothing)
    expect(status(page)).to_contain_text("No board is in sight")
    show_in_window(page, window(EARLY))
    expect_position(page, " ".join(EARLY))
    field(page, "Mine total").fill("20")
    button(page, "Use this total").click()
    for rows, said in ((LATER, "Following the window."), (NEW, "Following a new game.")):
        show_in_window(page, window(rows))
        expect_position(page, " ".join(rows))
        expect(status(page)).to_have_text(said)
        expect(page.locator("#analyse-screen .assumes")).to_contain_text("20 mines")

    show_in_window(page, nothing)
    expect(status(page)).to_contain_text("out of sight")
    expect_position(page, " ".join(NEW))
    show_in_window(page, window(EARLY))
    expect(status(page)).to_have_text("Following the window.")
    page.evaluate("shared.getTracks()[0].dispatchEvent(new Event('ended'))")
    expect(status(page)).to_have_text("Sharing has ended.")
    expect(button(page, "Stop following")).to_be_hidden()

    share_a_window(page, window(EARLY))
    expect(status(page)).to_have_text("Following the window.")
    go_to(page, "Play")
    page.wait_for_function("() => !shared.active")

    page.add_init_script("delete MediaDevices.prototype.getDisplayMedia")
    go_to(page, "Analyse")
    page.reload()
    expect(open_text_box(page)).to_be_visible()
    expect(button(page, "Follow a window")).to_have_count(0)
