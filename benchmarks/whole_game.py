"""The CPU time of whole Expert games by `best`, beside another installation on the same boards.

python benchmarks/whole_game.py OTHER/.venv/bin/python

The two take turns, a few games at a time, so that a busy machine slows both alike.
"""

import subprocess
import sys
from pathlib import Path

FIRST_SEED = 9_000_000
GAMES = 2000
TURN = 10
TARGET = 1.5

# It reads the first seed of each turn, and prints the seconds spent and a digest of the moves.
PLAYER = f"""
import sys, time, zlib
from measuring import finished
from minescope import Game
for first in map(int, sys.stdin):
    began = time.process_time()
    games = [finished(Game(30, 16, 99, seed), "best") for seed in range(first, first + {TURN})]
    spent = time.process_time() - began
    print(spent, zlib.crc32(repr([game.moves for game in games]).encode()), flush=True)
"""


def start(python):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([python, "-c", PLAYER], cwd=Path(__file__).parent, text=True, **pipes)


def turn(process, first):
    print(first, file=process.stdin, flush=True)
    seconds, digest = process.stdout.readline().split()
    return float(seconds), digest


def main(other):
    with start(sys.executable) as ours, start(Path(other).absolute()) as theirs:
        firsts = range(FIRST_SEED, FIRST_SEED + GAMES, TURN)
        turns = [(turn(ours, first), turn(theirs, first)) for first in firsts]
    now, before = (sum(each[side][0] for each in turns) / GAMES * 1000 for side in (0, 1))
    same = sum(one[1] == another[1] for one, another in turns)
    print(f"{now:.1f} ms a game, against {before:.1f} ms: {before / now:.2f} times as fast")
    print(f"The moves were the same in {same} of {len(turns)} turns of {TURN} games.")
    return before < TARGET * now


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
