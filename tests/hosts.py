"""The two ways to host the page, each on a free loopback port, and what they leave running."""

import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psutil

SERVE = """
import sys
from minescope.server.serve import serve
serve(int(sys.argv[1]), False, lambda address: print(address, flush=True))
"""


@contextmanager
def local_server(port=0):
    """The local server's process, with its `address`. It is stopped as by Ctrl-C."""
    command = [sys.executable, "-c", SERVE, str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.address = process.stdout.readline().strip()
            yield process
        finally:
            process.send_signal(signal.SIGINT)


def survivors(processes, seconds=20):
    """Those still running after a while, which are then killed. A zombie has ended."""

    def is_running(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE

    deadline = time.monotonic() + seconds
    while (left := list(filter(is_running, processes))) and time.monotonic() < deadline:
        time.sleep(0.05)
    for process in left:
        process.kill()
    return left


class QuietFiles(SimpleHTTPRequestHandler):
    def do_GET(self):
        if not self.server.refuses(self.path):
            with suppress(ConnectionError):  # A tab may close in the middle of a download.
                super().do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def file_host(folder, refuses=lambda _path: False):
    """The address of a folder on a plain file host, under a sub-path. It hangs up to refuse."""
    handler = partial(QuietFiles, directory=folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        host.refuses = refuses
        threading.Thread(target=host.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/{folder.name}/"
        finally:
            host.shutdown()
