"""The two ways to host the page, each on a free loopback port."""

import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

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


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def file_host(folder):
    """The address of a folder on a plain file host, under a sub-path."""
    handler = partial(QuietFiles, directory=folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/{folder.name}/"
        finally:
            host.shutdown()
