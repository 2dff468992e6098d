"""A Python bot as a program: `python -m minescope.bench.host MODULE:CLASS`.

A bot that is stuck in compiled code can be stopped only by ending its process.
"""

import json
import os
import sys
from pkgutil import resolve_name

from minescope.bench.bots import cause_of, made_by
from minescope.bench.protocol import move_fields, moves_of
from minescope.board.position import Position


def main(name: str) -> None:
    with open(os.dup(1), "w", encoding="ascii") as replies:
        os.dup2(2, 1)  # What the bot prints must not mix with its replies.
        sys.stdout = sys.stderr
        factory, game = resolve_name(name), None
        for request in map(json.loads, sys.stdin):
            if request["game"] != game:
                game = request["game"]
                bot = made_by(factory, game, request["start"])
            moves = moves_of(bot, Position.parse(request["position"]))
            print(json.dumps({"moves": list(map(move_fields, moves))}), file=replies, flush=True)


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except Exception as error:
        sys.exit(f"It {cause_of(error)}")
