"""A process that answers the server's requests until its standard input closes.

Each message, either way, is its length in bytes on one line and then that many bytes.
"""

import sys

from minescope.api.handle import handle


def respond() -> None:
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    while length := requests.readline():
        reply = handle(requests.read(int(length)).decode(errors="replace")).encode()
        replies.write(b"%d\n%b" % (len(reply), reply))
        replies.flush()


if __name__ == "__main__":
    respond()
