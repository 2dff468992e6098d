"""Pictures in the static site, in Chromium: how soon they are read, and a window is followed.

python benchmarks/page_pictures.py

Each real picture of a whole board is put on a full-HD desktop, and dropped on the page. It fails
when one is read otherwise than natively, or takes over 3 s, or when the answer to a move in a
full-HD window takes over 1 s.
"""

import sys
from base64 import b64encode
from statistics import median
from time import perf_counter

import psutil
from browsing import chromium, file_host, static_site
from measuring import CASES
from PIL import Image
from screenshots import attempt, pictures_in, saved, truth_of

from analysing import expect_position
from sharing import share_a_window, show_in_window

PICTURE_TARGET_SECONDS = 3
MOVE_TARGET_SECONDS = 1
HOLD = """(text) => {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    window.held = new DataTransfer();
    held.items.add(new File([bytes], "picture", { type: "image/png" }));
}"""
# Until the board has been drawn and stored. Gives its marks.
DROP = """() => new Promise((resolve) => {
    sessionStorage.clear();
    dispatchEvent(new DragEvent("drop", { dataTransfer: held }));
    const timer = setInterval(() => {
        const stored = sessionStorage["minescope.position"];
        if (!stored && document.querySelector("#notice").hidden) return;
        clearInterval(timer);
        requestAnimationFrame(() => resolve(stored ? JSON.parse(stored).value.marks : null));
    }, 20);
})"""


def on_desktop(picture):
    desktop = Image.linear_gradient("L").resize((1920, 1080)).convert("RGB")
    fitted = picture.copy()
    fitted.thumbnail(desktop.size)
    desktop.paste(fitted, ((1920 - fitted.width) // 2, (1080 - fitted.height) // 2))
    return saved(desktop)


def timed(work):
    """What it gives, the seconds that it takes, and those of CPU in all the browser's processes."""

    def cpu():
        children = psutil.Process().children(recursive=True)
        return sum(sum(child.cpu_times()[:4]) for child in children)

    before, start = cpu(), perf_counter()
    result = work()
    return result, perf_counter() - start, cpu() - before


def read_pictures(page):
    """The times of each, and how many are read as they are natively. The first loads the reader."""
    times, same = [], 0
    for picture in pictures_in(CASES / "screenshots", CASES / "screenshots/wild").values():
        content = on_desktop(picture)
        page.evaluate(HOLD, b64encode(content).decode())
        marks, *seconds = timed(lambda: page.evaluate(DROP))
        times.append(seconds)
        native = attempt(content)
        same += marks == (native and native.position.cells)
        page.wait_for_timeout(1000)
    return times, same


def follow_moves(page):
    frames = sorted((CASES / "screenshots/sequence").glob("*.png"))

    def move(frame, show=show_in_window):
        content = on_desktop(Image.open(frame))

        def answered():
            show(page, content)
            expect_position(page, " ".join(truth_of(frame).rows))
            page.locator("#analyse-screen .assumes:not(:empty)").wait_for()

        return timed(answered)[1:]

    move(frames[0], share_a_window)
    return [move(frame) for frame in frames[1:]]


def report(name, times):
    clock, cpu = zip(*times, strict=True)
    print(f"{name}: median {median(clock):.2f} s, at most {max(clock):.2f} s", end="; ")
    print(f"of CPU, median {median(cpu):.2f} s, at most {max(cpu):.2f} s")
    return max(clock)


def main():
    with static_site() as site, file_host(site) as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 650})
        page.set_default_timeout(120_000)
        page.goto(address)
        page.wait_for_function("() => navigator.serviceWorker.controller !== null")
        times, same = read_pictures(page)
        report("The first picture, which loads the reader", times[:1])
        slowest = report("Later pictures", times[1:])
        print(f"Read as they are natively: {same} of {len(times)}")
        slowest_move = report("Moves in a window", follow_moves(page))
    quick = slowest <= PICTURE_TARGET_SECONDS and slowest_move <= MOVE_TARGET_SECONDS
    return 0 if quick and same == len(times) else 1


if __name__ == "__main__":
    sys.exit(main())
