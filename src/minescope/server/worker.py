"""A process that answers the server's requests.

Each message, either way, is its length in bytes on one line and then that many bytes. A request
is JSON, which may be followed by a zero byte and a picture's pixels.
"""

import sys
from queue import SimpleQueue

from minescope.api.handle import handle
from minescope.bench.orphans import exit_with_parent


def respond() -> None:
    requests: SimpleQueue[bytes] = SimpleQueue()

    def read_requests() -> None:
        while length := sys.stdin.buffer.readline():
            requests.put(sys.stdin.buffer.read(int(length)))

    # Standard input closes when the server ends, in whatever way, so it is read even while busy.
    exit_with_parent(read_requests)
    while True:
        request, _, pixels = requests.get().partition(b"\0")
        reply = handle(request.decode(errors="replace"), pixels).encode()
        sys.stdout.buffer.write(b"%d\n%b" % (len(reply), reply))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    respond()
