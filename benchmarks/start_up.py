"""How long `minescope solve` takes on a small board, beside another installation's command.

python benchmarks/start_up.py OTHER/.venv/bin/minescope
"""

import sys
from pathlib import Path
from statistics import median

from commands import OURS, cost_of

BOARD = str(Path(__file__).resolve().parents[1] / "examples" / "interior.mine")
RUNS = 21
TARGET = 0.5

# Rich draws the board for a terminal, which FORCE_COLOR stands in for.
WAYS = {
    "Text, to a pipe": ([], []),
    "JSON": ([], ["--json"]),
    "Text, in colour": (["env", "FORCE_COLOR=1"], []),
}


def ratio(name, other):
    """The two take turns, so that a busy machine slows both alike."""
    before, options = WAYS[name]
    runs = [
        [cost_of([*before, command, "solve", BOARD, *options]) for command in (OURS, other)]
        for _ in range(RUNS)
    ]
    assert all(cost.status == 0 for pair in runs for cost in pair)
    ours, theirs = (median(cost.cpu for cost in side) for side in zip(*runs, strict=True))
    print(f"| {name} | {ours * 1000:.0f} ms | {theirs * 1000:.0f} ms | {ours / theirs:.2f} |")
    return ours / theirs


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print("| Output | CPU | The other's | Ratio |\n|---|---|---|---|")
    if max(ratio(name, sys.argv[1]) for name in WAYS) > TARGET:
        sys.exit(f"The target is a ratio of {TARGET}.")
