"""The AI plays 200 games in one tab, at full speed with the overlay on, over each transport.

python benchmarks/page_memory.py [server|worker]
It fails when anything that it measures grows by over 10% from game 50 to the last.
"""

import sys
from contextlib import contextmanager

import psutil
from browsing import chromium, file_host, local_server, static_site
from page import deal

ROUNDS = 4
ROUND = [(30, 16, 99)] * 2 + [(6, 6, 5)] * 48
MOST_GROWTH = 1.1

# In the page, since Playwright's own waiting and clicking leave objects behind in the heap.
PLAY = """async ([width, height, mines, seed]) => {
    const main = document.querySelector("script").src;
    const { go } = await import(new URL("router.js", main));
    const { newRecord } = await import(new URL("record.js", main));
    await go("play", { record: newRecord({ width, height, mines }, "opening", seed) });
    const toggle = document.querySelector("#ai-toggle");
    toggle.click();
    while (toggle.ariaLabel !== "Start AI") await new Promise((wake) => setTimeout(wake, 50));
    const { childElementCount, lastChild } = document.querySelector("#log ol");
    if (!/is (won|lost)/.test(lastChild.textContent)) throw new Error(lastChild.textContent);
    return childElementCount - 1;
}"""
WORKER_MEMORY = """[
    pyodide._module.HEAP8.length,
    pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())"),
]"""


@contextmanager
def server():
    """The page's address, and a function that measures its engine."""

    def measure(_page):
        parent = psutil.Process(process.pid)
        resident = sum(each.memory_info().rss for each in [parent, *parent.children()])
        return {"Server RSS, MB": resident / 1e6}

    with local_server() as process:
        yield process.address, measure


@contextmanager
def worker():
    def measure(page):
        heaps, objects = zip(*(each.evaluate(WORKER_MEMORY) for each in page.workers), strict=True)
        return {"WASM heaps, MB": sum(heaps) / 1e6, "Python objects": sum(objects)}

    with static_site() as site:
        (script,) = site.glob("*/engine/worker.js")
        exposed = 'self.pyodide = pyodide; postMessage("");'
        script.write_text(script.read_text("utf-8").replace('postMessage("");', exposed), "utf-8")
        with file_host(site) as address:
            yield address, measure


def page_memory(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    devtools.detach()
    return {
        "JS heap, MB": heap / 1e6,
        "DOM nodes": counters["nodes"],
        "Listeners": counters["jsEventListeners"],
    }


def readings(page, measure_engine):
    """One after each round, always with the same blank board on show."""
    page.get_by_role("slider").fill("50")
    page.get_by_role("gridcell").first.click()
    page.get_by_role("button", name="Show mine probabilities").click()
    moves = 0
    for games in range(0, ROUNDS * len(ROUND), len(ROUND)):
        moves += sum(page.evaluate(PLAY, [*level, seed]) for seed, level in enumerate(ROUND, games))
        deal(page, seed=0)
        reading = page_memory(page) | measure_engine(page)
        figures = "; ".join(f"{name}: {round(figure, 2):,}" for name, figure in reading.items())
        print(f"  {games + len(ROUND)} games, {moves:,} moves. {figures}", flush=True)
        yield reading


def grows(browser, transport):
    print(transport.__name__.capitalize())
    with transport() as (address, measure_engine), browser.new_page() as page:
        page.goto(address)
        first, *_, last = readings(page, measure_engine)
    return any(last[name] > first[name] * MOST_GROWTH for name in first)


def main(*names):
    transports = [each for each in (server, worker) if each.__name__ in names or not names]
    with chromium() as browser:
        return max(grows(browser, transport) for transport in transports)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
