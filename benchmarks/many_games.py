"""A long past: 10,000 games in the page, and 1,000 Expert replays on the command line.

Run it on a compiled build: python benchmarks/many_games.py [page|command]
It fails when the Games screen takes over a second to open, when Play starts over 20% later than
with no games, when the replays take over two minutes on two cores, or when memory grows with them.
"""

import resource
import shutil
import subprocess
import sys
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from browsing import chromium, local_server
from measuring import CASES, process_megabytes

STORED = 10_000
REPLAYS = 1000
LOADS = 7
EXPERT = sorted(CASES.glob("replays/*expert*"))

# Copies of one judged game, a minute apart. Their mouse events are left out, to spare the disk.
FILL = """async (count) => {
    const { result, transact } = await import("./games/database.js");
    await transact("readwrite", async ({ entries, records }) => {
        const [entry] = await result(entries.getAll());
        const record = { ...(await result(records.get(entry.id))).record, mouse: undefined };
        for (let at = 1; at < count; at++) {
            entries.put({ ...entry, id: `${at}`, at: entry.at + 60000 * at, ms: entry.ms + at });
            records.put({ id: `${at}`, record });
        }
    });
}"""
STOPWATCH = """window.shown = new Promise((resolve) => {
    const look = () => document.querySelector("#game-list li, [role=gridcell]")
        ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    look();
})"""
SWITCH = """() => new Promise((resolve) => {
    const began = performance.now();
    const look = () => document.querySelector("#game-list li")
        ? setTimeout(() => resolve(performance.now() - began)) : requestAnimationFrame(look);
    document.querySelector("a[href='#games']").click();
    look();
})"""


def load_ms(context, address):
    page = context.new_page()
    page.add_init_script(STOPWATCH)
    page.goto(address)
    ms = page.evaluate("shown")
    page.close()
    return ms


def switch_ms(context, address):
    """From Play, by the header's link."""
    page = context.new_page()
    page.goto(address, wait_until="networkidle")
    ms = page.evaluate(SWITCH)
    page.close()
    return ms


def page():
    with chromium() as browser, local_server() as server:
        games = f"{server.address}#games"
        empty, full = browser.new_context(), browser.new_context()
        tab = full.new_page()
        tab.goto(games)
        with tab.expect_file_chooser() as chooser:
            tab.get_by_role("button", name="Import files").click()
        chooser.value.set_files(EXPERT[0])
        tab.get_by_text("Lost:").wait_for()
        tab.evaluate(FILL, STORED)
        tab.close()
        turns = [(empty, server.address), (full, server.address), (full, games)]
        rounds = [[load_ms(*turn) for turn in turns] for _ in range(LOADS)]
        switched = median(switch_ms(full, server.address) for _ in range(LOADS))
    bare, laden, listed = map(median, zip(*rounds, strict=True))
    print(f"Play {bare:.0f} ms with no games, {laden:.0f} ms with {STORED}")
    print(f"Games {switched:.0f} ms from Play, {listed:.0f} ms in a new tab")
    return max(switched, listed) > 1000 or laden > 1.2 * bare


def reviewed(count):
    """The seconds that it took, and the megabytes of the largest process so far."""
    with TemporaryDirectory() as folder:
        for number, replay in zip(range(count), cycle(EXPERT)):
            shutil.copy(replay, Path(folder, f"{number:04}"))
        began, before = perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
        arguments = [sys.executable, "-m", "minescope", "review", folder]
        subprocess.run(arguments, stdout=subprocess.DEVNULL, check=True)
        seconds, after = perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    megabytes = process_megabytes(after)
    print(f"{count:5} replays: {seconds:.0f} s, {cpu:.0f} s of CPU, {megabytes:.0f} MB", flush=True)
    return seconds, megabytes


def command():
    (_, few), (seconds, many) = reviewed(REPLAYS // 10), reviewed(REPLAYS)
    return seconds > 120 or many > 1.2 * few


if __name__ == "__main__":
    if not EXPERT:
        sys.exit(f"The shared replays are not in {CASES}.")
    parts = {"command": command, "page": page}
    missed = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(any(missed))
