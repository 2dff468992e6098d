"""Finds and starts Chromium for the browser tests."""

import os
import shutil

# The same engine without a window around it. It opens a page in half the time.
SHELL = "chromium-headless-shell"
NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome"]
# Chromium would otherwise spend a second of CPU on the toolbar of each window that nobody sees.
UNSEEN = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton"
)
# Optimising Pyodide's code takes longer than it saves in a short test.
QUICK_START = "--js-flags=--liftoff-only"


def system_chromium():
    """The browser named by $CHROMIUM or found on the PATH. None leaves it to Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright, *flags):
    flags = ["--disable-gpu", f"--disable-features={UNSEEN}", *flags]
    return playwright.chromium.launch(executable_path=system_chromium(), args=flags)
