"""What carries the page: the static site, the local server, and their agreement."""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from asking import ask
from hosts import file_host, local_server
from minescope import Game, analyse, player
from minescope.site.write import INVENTORY, SiteFolder

CONTROLLED = """() => new Promise((resolve) => {
    const workers = navigator.serviceWorker;
    workers.controller ? resolve() : workers.addEventListener("controllerchange", () => resolve());
})"""
# Plays `safest` on Medium, and returns each request beside its reply.
PLAY_SAFEST = """async (seed) => {
    const scripts = document.querySelector("script").src;
    const { ask } = await import(new URL("ask.js", scripts));
    const { newRecord } = await import(new URL("record.js", scripts));
    const exchanges = [];
    const exchange = async (request, lane) => {
        const reply = await ask(request, lane);
        exchanges.push([structuredClone(request), reply]);
        return reply;
    };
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


def show_probabilities(page):
    page.get_by_role("button", name="Show mine probabilities").click()
    expect(page.get_by_role("gridcell", name="%").first).to_be_visible()


def files_of(folder):
    names = json.loads((folder / INVENTORY).read_text())["files"]
    return {name: (folder / name).read_bytes() for name in names}


def test_a_seed_gives_the_librarys_board_probabilities_and_safest_game(page, base_url):
    page.goto(base_url)
    exchanges = json.loads(page.evaluate(PLAY_SAFEST, SEED))
    assert len(exchanges) > 100
    game, bot = Game(16, 16, 40, SEED), player("safest", SEED)
    for request, reply in exchanges:
        if request["ask"] == "replay":
            assert reply["position"] == str(game.position)
            assert reply["scene"]["status"] == game.status
        elif request["ask"] == "odds":
            shades, analysis = reply["overlay"]["shades"], analyse(game.position)
            shown = [
                None if at is None else shades[at]["chance"] for at in reply["overlay"]["cells"]
            ]
            chances = [analysis.probability(*divmod(cell, 16)) for cell in range(256)]
            assert shown == [chance and round(chance, 2) for chance in chances]
        else:
            move = (reply["move"]["action"], *reply["move"]["cell"])
            offered = {(m.action, m.row, m.col): m for m in bot.moves(game.position)}
            assert reply["move"]["reason"] == offered[move].reason
            game.play(*move)
    assert game.status != "playing"


@pytest.mark.transport("worker")
def test_the_tab_gives_the_very_replies_that_the_local_app_does(page, base_url):
    page.goto(base_url)
    for request, reply in json.loads(page.evaluate(PLAY_SAFEST, SEED)):
        assert reply | {"ticket": None} == ask(request.pop("ask"), **request) | {"ticket": None}


def test_the_site_works_offline_after_one_visit_and_stays_in_its_sub_path(new_page, site_folder):
    page = new_page(service_workers="allow")
    requested = []
    page.context.on("request", lambda request: requested.append(request.url))
    with file_host(site_folder) as address:
        page.goto(address)
        page.evaluate(CONTROLLED)
    page.context.set_offline(True)
    page.goto(f"{address}?from=a-link")
    open_a_cell(page)
    show_probabilities(page)
    page.get_by_role("link", name="Learn").click()
    expect(page).to_have_url(re.compile("guide/"))
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    assert [url for url in requested if not url.startswith(address)] == []


@pytest.mark.transport("worker")
@pytest.mark.parametrize("crash", ["throw new Error()", "close()"], ids=["loudly", "silently"])
def test_play_goes_on_when_the_workers_crash(page, base_url, crash):
    page.goto(base_url)
    open_a_cell(page)
    show_probabilities(page)
    crashed = page.workers
    for worker in crashed:
        worker.evaluate(f"() => {{ onmessage = () => {{ {crash}; }}; }}")
    cell = page.get_by_role("gridcell", name="covered").last
    cell.click(button="right")
    expect(page.get_by_role("gridcell", name="flagged")).to_have_count(1)
    page.get_by_role("gridcell", name="flagged").click(button="right")
    expect(page.get_by_role("gridcell", name="%").first).to_be_visible()
    expect(page.get_by_role("gridcell").first).to_have_attribute("aria-label", re.compile("open"))
    expect(page.get_by_role("alert")).to_be_hidden()
    assert crashed[0] not in page.workers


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
