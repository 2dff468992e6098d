"""Large and tangled positions beside ms_toollib, and how good the estimate is.

Each solver gets each position in a new process, under a cap on time and memory.
"""

import resource
import subprocess
import sys
from random import Random
from time import process_time

from measuring import process_megabytes, shared_positions
from peer import peer_analysis

from minescope import Position, analyse

CAP_SECONDS = 15
CAP_BYTES = 2 * 2**30


def lattice(width, height, mines):
    """Every other cell of every other row is open, which ties the whole board together."""
    every = [(row, col) for row in range(height) for col in range(width)]
    clues = {(row, col) for row, col in every if row % 2 and col % 2}
    mined = set(Random(1).sample([cell for cell in every if cell not in clues], mines))

    def mark(row, col):
        around = [(row + down, col + across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
        return str(len(mined.intersection(around))) if (row, col) in clues else "H"

    return Position(width, height, mines, "".join(mark(*cell) for cell in every))


def measure(solver):
    """In the child process: time one position from standard input."""
    position = Position.parse(sys.stdin.read())
    peer_analysis(Position(2, 2, 1, "HH11"))()  # Its first call loads tables.
    work = peer_analysis(position) if solver == "peer" else lambda: analyse(position).layouts
    resource.setrlimit(resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS, CAP_SECONDS))
    began = process_time()
    kind = "" if work() else ", an estimate"
    megabytes = process_megabytes()
    print(f"{(process_time() - began) * 1000:,.1f} ms, {megabytes:.0f} MB{kind}")


def capped(solver, position):
    command = [sys.executable, __file__, solver]
    done = subprocess.run(command, input=str(position), capture_output=True, text=True)
    return done.stdout.strip() if done.returncode == 0 else "over the cap, or failed"


def estimate_error(position):
    exact, rough = analyse(position), analyse(position, budget=0)
    if not exact.exact:
        return ""
    cells = [divmod(at, position.width) for at, mark in enumerate(position.cells) if mark == "H"]
    errors = [abs(exact.probability(*cell) - rough.probability(*cell)) for cell in cells]
    return f"{sum(errors) / len(errors):.4f} / {max(errors):.2f}"


def main():
    positions = shared_positions("hard.jsonl")
    for level in ((30, 16, 99), (30, 16, 130), (30, 16, 170), (200, 200, 8000)):
        positions["full-lattice-{}x{}x{}".format(*level)] = lattice(*level)
    print(
        "| Position | minescope | ms_toollib | Estimate's mean / worst error |\n|---|---|---|---|"
    )
    # A child inherits its parent's peak memory, so all children run before the parent's own work.
    timed = {name: (capped("ours", p), capped("peer", p)) for name, p in positions.items()}
    for name, (ours, theirs) in timed.items():
        print(f"| {name} | {ours} | {theirs} | {estimate_error(positions[name])} |")


if __name__ == "__main__":
    measure(sys.argv[1]) if sys.argv[1:] else main()
