"""Installs the browsers that the page's tests lack, as far as this user may."""

import os
import shutil
import subprocess
import sys

from chromium import SHELL, system_chromium
from webdriver import BROWSERS


def install():
    missing = [browser.packages for browser in BROWSERS.values() if not browser.find()]
    missing += [] if shutil.which(SHELL) else [SHELL]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        # One at a time, since a system may not offer them all. The tests name any that is absent.
        for packages in missing:
            subprocess.run(["apt-get", "install", "-qq", *packages.split()], check=False)
    if not system_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
