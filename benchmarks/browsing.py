"""What the page's benchmarks share: the tests' own Chromium, and the two ways to host the page."""

import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from minescope.site.write import write_site

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from chromium import launch
from hosts import file_host, local_server  # noqa: F401


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright)


@contextmanager
def static_site():
    """The folder of a site written afresh."""
    with TemporaryDirectory() as scratch:
        write_site(Path(scratch, "site"))
        yield Path(scratch, "site")
