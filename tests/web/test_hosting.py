"""What carries the page: the static site, the local server, and their agreement."""

import json
import re
from base64 import b64encode
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from analysing import drop, expect_position, window
from asking import ask
from hosts import file_host, local_server
from minescope import Game, player
from minescope.site.write import INVENTORY, SiteFolder
from playing import button, choose_level, go_to, lay_out
from replaying import avf
from sharing import share_a_window
from skins import played

READER_IS_KEPT = """async () => {
    const stored = await Promise.all((await caches.keys()).map(async (name) =>
        (await caches.open(name)).keys()));
    return stored.flat().filter(({ url }) => url.includes("/reader/")).length === 2;
}"""
# Reviews a replay and plays `safest` on Medium, and returns each request beside its reply.
PLAY_SAFEST = """async ([seed, content]) => {
    const scripts = document.querySelector("script").src;
    const { ask } = await import(new URL("ask.js", scripts));
    const { newRecord } = await import(new URL("record.js", scripts));
    const exchanges = [];
    const exchange = async (request, lane) => {
        const reply = await ask(request, lane);
        exchanges.push([structuredClone(request), reply]);
        return reply;
    };
    const { game } = await exchange({ ask: "open", content }, "moves");
    await exchange({ ask: "review", record: game }, "analysis");
    const record = newRecord({ width: 16, height: 16, mines: 40 }, "classic", seed);
    for (;;) {
        const { position, scene } = await exchange({ ask: "replay", record }, "moves");
        if (scene.status !== "playing") return JSON.stringify(exchanges);
        await exchange({ ask: "odds", position }, "analysis");
        const step = { ask: "step", position, player: "safest", seed, start: "classic" };
        const { move } = await exchange(step, "analysis");
        record.moves.push([move.action, ...move.cell, 0]);
    }
}"""
SEED = 13


def open_a_cell(page):
    """Makes a game's first move, which cannot lose."""
    page.get_by_role("button", name="New game").click()
    cell = page.get_by_role("gridcell").first
    cell.click()
    expect(cell).to_have_attribute("aria-label", re.compile("open"))


def files_of(folder):
    names = json.loads((folder / INVENTORY).read_text())["files"]
    return {name: (folder / name).read_bytes() for name in names}


@pytest.mark.transport("worker")
def test_the_tab_gives_the_very_replies_of_the_local_app_and_the_librarys_game(page, base_url):
    page.goto(base_url)
    exchanges = json.loads(page.evaluate(PLAY_SAFEST, [SEED, b64encode(avf()).decode()]))
    assert len(exchanges) > 100
    game, bot = Game(16, 16, 40, SEED), player("safest", SEED)
    for request, reply in exchanges:
        name = request.pop("ask")
        assert reply | {"ticket": None} == ask(name, **request) | {"ticket": None}
        if name == "replay":
            assert reply["position"] == str(game.position)
        elif name == "step":
            move = (reply["move"]["action"], *reply["move"]["cell"])
            offered = {(m.action, m.row, m.col): m for m in bot.moves(game.position)}
            assert reply["move"]["reason"] == offered[move].reason
            game.play(*move)
    assert game.status != "playing"


def test_the_site_fetches_the_reader_when_needed_and_then_works_offline(new_page, site_folder):
    early, later = (played(12, 9, 20, share).rows for share in (0.3, 0.5))
    page, asked = new_page(service_workers="allow"), []
    page.context.on("request", lambda request: asked.append(request.url))
    with file_host(site_folder) as address:
        page.goto(address)
        page.wait_for_function("() => navigator.serviceWorker.controller !== null")
        assert [url for url in asked if "/reader/" in url] == []
        assert not page.evaluate(READER_IS_KEPT)
        drop(page, window(early), "image/png")
        expect(page.locator("#loading")).to_contain_text("picture reader")
        expect_position(page, " ".join(early))
        expect(page.locator("#loading")).to_be_hidden()
        assert any(page.wait_for_timeout(100) or page.evaluate(READER_IS_KEPT) for _ in range(600))
    page.context.set_offline(True)

    page.goto(f"{address}?from=a-link")
    go_to(page, "Analyse")
    share_a_window(page, window(later, counter=f"{20 - ''.join(later).count('F'):03}"))
    expect_position(page, " ".join(later))
    expect(page.locator("#analyse-screen .assumes")).to_contain_text("20 mines")
    go_to(page, "Learn")
    expect(page).to_have_url(re.compile("guide/"))
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    assert [url for url in asked if not url.startswith((address, "blob:"))] == []


@pytest.mark.transport("worker")
def test_play_goes_on_when_a_worker_crashes_loudly_or_silently(page, base_url):
    page.goto(base_url)
    lay_out(page, "*.. ...")
    page.get_by_role("gridcell").first.click()
    expect(page.locator("#ending-verdict")).to_contain_text("Lost")
    moves, analysis = page.workers  # An ending waits for no third, though a guess starts one.
    choose_level(page, "Medium")
    open_a_cell(page)
    button(page, "Show mine probabilities").click()
    expect(page.get_by_role("gridcell", name="%").first).to_be_visible()
    moves.evaluate("() => { onmessage = () => { throw new Error(); }; }")
    analysis.evaluate("() => { onmessage = () => close(); }")
    page.get_by_role("gridcell", name="covered").last.click(button="right")
    page.get_by_role("gridcell", name="flagged").click(button="right")
    expect(page.get_by_role("gridcell", name="flagged")).to_have_count(0)
    expect(page.get_by_role("gridcell", name="covered").last).to_contain_text("%")
    expect(page.get_by_role("gridcell").first).to_have_attribute("aria-label", re.compile("open"))
    expect(page.get_by_role("alert")).to_be_hidden()
    assert not {moves, analysis} & set(page.workers)


def test_a_failed_download_is_reported_and_can_be_tried_again(page, site_folder, tmp_path):
    folder, files = tmp_path / "games", files_of(site_folder)
    SiteFolder(folder).write({name: files[name] for name in files if not name.endswith(".wasm")})
    with file_host(folder) as address:
        page.goto(address)
        expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
        SiteFolder(folder).write(files)
        open_a_cell(page)


def test_a_game_goes_on_when_the_server_is_started_again(page):
    with local_server() as server:
        page.goto(server.address)
        open_a_cell(page)
    page.get_by_role("gridcell", name="covered").last.click(button="right")
    expect(page.get_by_role("alert")).to_contain_text("server is not answering")
    with local_server(urlsplit(server.address).port):
        page.get_by_role("gridcell", name="covered").last.click(button="right")
        expect(page.get_by_role("gridcell", name="flagged")).to_have_count(1)
    expect(page.get_by_role("gridcell").first).to_have_attribute("aria-label", re.compile("open"))
