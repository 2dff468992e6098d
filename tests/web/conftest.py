"""A real browser, and the page on both transports.

A test that takes `base_url` runs once on each; `@pytest.mark.transport("server")` picks one.
It fails if a page throws, breaks its Content-Security-Policy or asks another host for anything.
"""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

import chromium
from hosts import file_host, local_server
from minescope.site.write import write_site

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE_MS = 60_000  # Pyodide starts slowly on a busy machine.
THROW_ON_VIOLATION = """addEventListener("securitypolicyviolation", (event) => {
    throw new Error(`${event.violatedDirective} forbids ${event.blockedURI}`);
})"""

expect.set_options(timeout=PATIENCE_MS)


def pytest_configure(config):
    config.addinivalue_line("markers", "transport(name): run on 'server' or 'worker' alone")


def pytest_generate_tests(metafunc):
    if "transport" in metafunc.fixturenames:
        marker = metafunc.definition.get_closest_marker("transport")
        metafunc.parametrize("transport", marker.args if marker else ["server", "worker"])


@pytest.fixture(scope="session")
def server_url():
    with local_server() as server:
        yield server.address


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Written by the first of the run's processes to need it."""
    own = tmp_path_factory.getbasetemp()
    host = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "host"
    if not host.exists():
        write_site(own / "draft" / "games")
        with suppress(OSError):  # Another was quicker.
            (own / "draft").rename(host)
    return host / "games"


@pytest.fixture(scope="session")
def worker_url(site_folder):
    with file_host(site_folder) as address:
        yield address


@pytest.fixture
def base_url(request, transport):
    """The page's address, ending in a slash."""
    return request.getfixturevalue(f"{transport}_url")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, chromium.QUICK_START)


@pytest.fixture
def new_page(browser):
    """Opens a blank page with its own storage. Takes the options of `Browser.new_context`."""
    contexts, faults = [], []

    def note_if_foreign(request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            faults.append(f"asked for {request.url}")

    def open_page(**options):
        context = browser.new_context(**{"service_workers": "block", **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(THROW_ON_VIOLATION)
        context.on("weberror", lambda thrown: faults.append(thrown.error.stack))
        page = context.new_page()
        # The policy guards a page's own requests, but a file host cannot give one to a worker.
        page.once("worker", lambda _: context.on("request", note_if_foreign))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    """A blank page: begin with `page.goto(base_url)`. `page.context.new_page()` is a second tab."""
    return new_page()


@pytest.fixture
def phone(new_page, base_url):
    """The Play screen on a small touch screen."""
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    page.goto(base_url)
    return page


@pytest.fixture
def serious_violations():
    """A function from a page to the serious and critical faults that axe-core finds in it."""

    def audit(page, part="html"):
        expect(page.locator("[aria-busy=true]:visible")).to_have_count(0)  # A busy board is faded.
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text("utf-8"))
        found = page.evaluate("part => axe.run(part, {resultTypes: ['violations']})", part)
        return [
            (violation["id"], [node["html"] for node in violation["nodes"]])
            for violation in found["violations"]
            if violation["impact"] in ("serious", "critical")
        ]

    return audit
