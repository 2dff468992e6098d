"""The static site over time: an update under an open tab, a lost connection and a restart."""

import re

import pytest
from playwright.sync_api import expect

import chromium
from hosts import file_host
from minescope.site import write as site
from playing import button, cell, expect_cell, go_to, labels, lay_out

CONTROLLED = "() => navigator.serviceWorker.controller !== null"
REGISTERED = "navigator.serviceWorker.getRegistration().then(Boolean)"
LAYOUT = "*..* .... ...*"


@pytest.fixture
def publish(site_folder, tmp_path):
    """Writes a release whose Analyse screen bears a name. Gives the name of its folder."""
    engine = {f"pyodide/{path.name}": path.read_bytes() for path in site_folder.glob("*/pyodide/*")}

    def write(name):
        files = site._page_files() | engine
        files["analyse/screen.html"] = files["analyse/screen.html"].replace(b"Stuck", name.encode())
        site.SiteFolder(tmp_path / "games").write(site.with_release(files))
        (release,) = (tmp_path / "games").glob("release-*")
        return release.name

    return write


def begin_a_game(page):
    lay_out(page, LAYOUT)
    cell(page, 0, 1).click()
    expect_cell(page, 0, 1, "open, 1")


def crash_the_workers(page):
    for worker in page.workers:
        worker.evaluate("() => { onmessage = () => { throw new Error(); }; }")


def wait_until(page, holds):
    for _ in range(600):
        if holds():
            return
        page.wait_for_timeout(100)
    pytest.fail("It never came about.")


def releases_cached(page):
    return {name.split()[-1] for name in page.evaluate("caches.keys()")}


def test_an_open_tab_keeps_its_release_whole_even_offline(new_page, publish, tmp_path):
    page, old = new_page(service_workers="allow"), publish("Old")
    with file_host(tmp_path / "games") as address:
        page.goto(address)
        begin_a_game(page)
        page.wait_for_function(CONTROLLED)
        page.evaluate("caches.open('another-site')")
        new = publish("New")
        page.evaluate("navigator.serviceWorker.ready.then((ours) => void ours.update())")
        expect(page.get_by_role("alert")).to_contain_text("A new version")
    assert releases_cached(page) == {old, new, "another-site"}

    crash_the_workers(page)
    cell(page, 0, 0).click(button="right")
    expect_cell(page, 0, 0, "flagged")
    go_to(page, "Analyse")
    expect(page.get_by_text("Old in another game?")).to_be_visible()
    assert {worker.url.split("/")[-3] for worker in page.workers} == {old}

    page.reload()
    expect(page.get_by_text("New in another game?")).to_be_visible()
    go_to(page, "Play")
    cell(page, 0, 0).click(button="right")
    expect_cell(page, 0, 0, "covered")
    expect_cell(page, 0, 1, "open, 1")
    assert {worker.url.split("/")[-3] for worker in page.workers} == {new}
    go_to(page, "Learn")
    wait_until(page, lambda: old not in releases_cached(page))
    assert releases_cached(page) == {new, "another-site"}


def test_with_no_service_worker_a_tab_asks_for_a_reload_and_mixes_nothing(page, publish, tmp_path):
    old, requested = publish("Old"), []
    page.context.on("request", lambda request: requested.append(request.url))
    with file_host(tmp_path / "games") as address:
        page.goto(address)
        begin_a_game(page)
        publish("New")
        go_to(page, "Analyse")
        expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
        assert set(re.findall(r"release-\w+", " ".join(requested))) == {old}
        button(page, "Reload").click()
        expect(page.get_by_text("New in another game?")).to_be_visible()
        go_to(page, "Play")
        expect_cell(page, 0, 1, "open, 1")


def test_a_first_visit_that_is_cut_off_twice_still_ends_up_working_offline(new_page, site_folder):
    page = new_page(service_workers="allow")
    lost, refused = [".wasm"], []

    def refuses(path):
        if is_lost := path.endswith(tuple(lost)):
            refused.append(path)
        return is_lost

    with file_host(site_folder, refuses) as address:
        page.goto(address)
        expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
        # The solver arrives by itself, but not all that the service worker wants to keep.
        lost[:] = ["strategy.html"]
        expect(page.get_by_role("alert")).to_be_hidden()
        begin_a_game(page)
        wait_until(page, lambda: refused[-1].endswith("strategy.html"))
        wait_until(page, lambda: not page.evaluate(REGISTERED))
        page.context.set_offline(True)
        cell(page, 0, 0).click(button="right")
        expect_cell(page, 0, 0, "flagged")
        lost.clear()
        page.context.set_offline(False)
        page.wait_for_function(CONTROLLED)
    go_to(page, "Learn")
    page.get_by_role("link", name="Strategy").first.click()
    expect(button(page, "Next step").first).to_be_visible()


def test_a_game_goes_on_after_a_restart_of_the_browser_with_no_host(browser, site_folder, tmp_path):
    def start():
        context = browser.browser_type.launch_persistent_context(
            tmp_path,
            executable_path=chromium.system_chromium(),
            args=["--disable-gpu", chromium.QUICK_START],
        )
        context.set_default_timeout(120_000)
        return context

    with file_host(site_folder) as address, start() as context:
        page = context.pages[0]
        page.goto(address)
        page.get_by_role("slider").fill("120")
        begin_a_game(page)
        page.wait_for_function(CONTROLLED)
        before = labels(page)
    with start() as context:
        page = context.pages[0]
        page.goto(address)
        assert labels(page) == before
        expect(page.get_by_role("slider")).to_have_value("120")
        cell(page, 1, 1).click()
        expect_cell(page, 1, 1, "open, 1")
