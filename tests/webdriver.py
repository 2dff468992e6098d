"""Starts a stock Firefox or WebKitGTK, which Playwright cannot drive, and speaks WebDriver to it.

Each launcher yields `send(command, **parameters)`. The browser's profile and log go in `home`.
"""

import json
import os
import shutil
import socket
import subprocess
import time
from collections import namedtuple
from contextlib import contextmanager, suppress

import httpx
import psutil

from hosts import survivors

PATIENCE_S = 150  # Pyodide starts slowly on a busy machine.
# Firefox takes commands by name, over its Marionette socket. WebKit takes them by HTTP route.
ROUTES = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
}
FIREFOX_PREFERENCES = {
    "marionette.port": 0,  # Any free one.
    "javascript.options.wasm_optimizingjit": False,  # It costs more than it saves in a short test.
    # A mouse that can hover. Headless, it would tell the page that it has no pointer.
    "ui.primaryPointerCapabilities": 6,
    "ui.allPointerCapabilities": 6,
    # No updates, telemetry or lists: with no proxy and no names, Firefox cannot call home.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def until(condition, awaited):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE_S
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {awaited}"
        time.sleep(0.05)
    return value


def find_firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_webkit():
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


@contextmanager
def running(command, home, variables, **options):
    """A process that knows nothing of the user's desktop. It ends with all that it started."""
    buses = dict.fromkeys(["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"], "disabled:")
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **buses, **variables}
    with (home / "browser.log").open("a") as log:
        options = {"stdout": log, "stderr": log, **options}
        with psutil.Popen(command, env=env, **options) as process:
            try:
                yield process
            finally:
                family = [process, *process.children(recursive=True)]
                for member in family:
                    with suppress(psutil.NoSuchProcess):
                        member.terminate()
                survivors(family, seconds=5)


@contextmanager
def firefox(home):
    preferences = FIREFOX_PREFERENCES.items()
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences]
    (home / "user.js").write_text("".join(lines))
    command = [find_firefox(), "--headless", "--marionette", "--no-remote", "--profile", home]
    with running(command, home, {"MOZ_CRASHREPORTER_DISABLE": "1"}):
        told = home / "MarionetteActivePort"
        port = until(lambda: told.exists() and told.read_text(), "Firefox to start")
        with (
            socket.create_connection(("127.0.0.1", int(port)), PATIENCE_S) as connection,
            connection.makefile("rb") as replies,
        ):

            def receive():
                """Each message is its length, a colon and JSON."""
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                assert length, "Firefox has gone"
                return json.loads(replies.read(int(length)))

            def send(command, **parameters):
                message = json.dumps([0, 0, f"WebDriver:{command}", parameters])
                connection.sendall(f"{len(message)}:{message}".encode())
                _, _, error, result = receive()
                assert not error, error
                return result.get("value")

            receive()  # Its greeting.
            send("NewSession")
            yield send


@contextmanager
def webkit(home):
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with running(screen, home, {}, stdout=subprocess.PIPE) as xvfb:
        variables = {
            "DISPLAY": f":{int(xvfb.stdout.readline())}",
            "GTK_THEME": "Adwaita",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # There is no GPU.
            "JSC_useOMGJIT": "false",  # As in Firefox, Pyodide's code is not optimised.
        }
        address = f"http://127.0.0.1:{port}"
        with (
            running([find_webkit(), f"--port={port}"], home, variables) as driver,
            httpx.Client(base_url=address, timeout=PATIENCE_S, trust_env=False) as client,
        ):

            def post(path, body):
                reply = client.post(path, json=body)
                assert reply.is_success, reply.text
                return reply.json()["value"]

            def send(command, **parameters):
                return post(f"/session/{session['sessionId']}/{ROUTES[command]}", parameters)

            until(driver.net_connections, "WebKit's driver to listen")
            session = post("/session", {"capabilities": {}})
            yield send


# The packages are Debian's.
Browser = namedtuple("Browser", "find launch packages")
BROWSERS = {
    "firefox": Browser(find_firefox, firefox, "firefox-esr"),
    "webkit": Browser(find_webkit, webkit, "webkit2gtk-driver xvfb"),
}
