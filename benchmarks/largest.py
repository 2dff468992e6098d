"""Commands on the largest boards and replays. Each must end within 10 s of CPU and 1 GB.

python benchmarks/largest.py [WORD] [--command OTHER/.venv/bin/minescope]
"""

import json
import shutil
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from commands import MOST_SECONDS, OURS, cost_of
from damaged import CLICKS, FILLINGS, rmv
from hard import lattice
from measuring import CASES

from minescope import Game, Position, player
from minescope.board.layout import deal, shuffled
from minescope.board.level import Level
from minescope.board.record import Record, TimedMove
from minescope.board.scan import marked
from minescope.formats.record_json import to_json

SIDE = 200
FIRST = (3, 3)
TARGET_SECONDS = 10
TARGET_MEGABYTES = 1024

JOBS = [
    "review proofs-7500.json",
    "review proofs-7500.json --json",
    "review flags-7500.json --measures",
    "review rows-7500.json",
    "review rows-7500.json --json",
    "review rows-4000.json --json",
    "review rows-10000.json --json",
    "review scattered-7500.json --json",
    "review moves.rmv --json",
    "review toggles.rmv --json",
    "convert flags-7500.json --to rawvf",
    "autoplay --level 200x200x7500 --start opening --seed 9 --json",
    "autoplay --level 200x200x7500 --start opening --seed 9",
    "autoplay --level 200x200x7500 --start opening --seed 9 --json --player efficient",
    "autoplay --level 200x200x8500 --start opening --seed 2 --json",
    "autoplay --level 200x200x4000 --start opening --seed 1 --json",
    "autoplay --level 200x200x4000 --start opening --seed 1 --json --player rules",
    "solve wrong-flags-200x200.mine",
    "solve wrong-flags-200x200.mine --ignore-flags --why 100,100",
    "solve half-7500.mine --why 100,100 --json",
    "solve half-7500.mine --svg board.svg",
    "solve sprinkled-7500.mine --why 100,100",
    "solve sprinkled-12000.mine --why 100,100 --json",
    "solve lattice-8000.mine --why 101,101 --json",
    "generate --level 200x200x8000 --no-guess --seed 1",
]


def layout_of(mines):
    return deal(Level(SIDE, SIDE, mines), 9, "opening", FIRST)


def safe_cells(layout):
    return [(r, c) for r in range(SIDE) for c in range(SIDE) if (r, c) not in layout.mines]


def opened(mines, order):
    """A game won by one who knows the mines, so that many of the moves are guesses."""
    game = Game.from_layout(layout_of(mines))
    for cell in order(safe_cells(game.layout)):
        game.play("open", *cell)
    return game


@cache
def played(mines, flags):
    """A game won by proofs, and by guesses that never hit a mine."""
    game, bot = Game.from_layout(layout_of(mines)), player("safest")
    # The player is shown its flags, whether or not the game keeps them.
    flagged = Game.from_layout(game.layout)
    moves = [("open", *FIRST)]
    while game.status == "playing":
        for action, *cell in moves:
            if action == "open" and tuple(cell) in game.layout.mines:
                cell = min(set(marked(game.position, "H")) - game.layout.mines)
            flagged.play(action, *cell)
            if flags or action == "open":
                game.play(action, *cell)
        moves = [(move.action, move.row, move.col) for move in bot.moves(flagged.position)]
    return game


def record_text(game):
    moves = tuple(TimedMove(*move, 300 * step + step % 97) for step, move in enumerate(game.moves))
    level = Level(SIDE, SIDE, len(game.layout.mines))
    return json.dumps(to_json(Record(level, layout=game.layout, moves=moves)))


def half_played(mines):
    whole = played(mines, True)
    game = Game.from_layout(whole.layout)
    for move in whole.moves[: len(whole.moves) // 2]:
        game.play(*move)
    return game.position


def sprinkled(mines):
    """A third of the numbers and of the flags, at random."""
    random, marks = Random(1), layout_of(mines)._numbers.decode().replace("*", "F")
    return Position(
        SIDE, SIDE, mines, "".join(m if random.random() < 1 / 3 else "H" for m in marks)
    )


INPUTS = {
    "proofs": lambda mines: record_text(played(mines, False)),
    "flags": lambda mines: record_text(played(mines, True)),
    "rows": lambda mines: record_text(opened(mines, list)),
    "scattered": lambda mines: record_text(opened(mines, lambda cells: shuffled(cells, Random(1)))),
    "half": lambda mines: str(half_played(mines)),
    "lattice": lambda mines: str(lattice(SIDE, SIDE, mines)),
    "sprinkled": lambda mines: str(sprinkled(mines)),
}
# Won games that are padded to 10 MB.
REPLAYS = {"moves": "Moves", "toggles": "Flags on and off"}


def provide(name, folder):
    """Write the input that a job names, if it names one. False if it cannot be had."""
    path = folder / name
    kind, _, mines = path.stem.partition("-")
    if not path.suffix or path.exists():
        return True
    if kind in REPLAYS:
        path.write_bytes(rmv(FILLINGS[REPLAYS[kind]], CLICKS))
    elif kind in INPUTS:
        path.write_text(INPUTS[kind](int(mines)))
    elif (CASES / "faults" / name).exists():
        shutil.copy(CASES / "faults" / name, path)
    return path.exists()


def meets_target(job, command, folder, maker):
    if not maker.submit(provide, job.split()[1], folder).result():
        return True
    cost = cost_of([command, *job.split()], folder)
    if cost.status < 0:
        print(f"| `{job}` | over {MOST_SECONDS} s | | |", flush=True)
        return False
    print(f"| `{job}` | {cost.cpu:.1f} s | {cost.megabytes:.0f} MB | {cost.digest} |", flush=True)
    return cost.cpu <= TARGET_SECONDS and cost.megabytes <= TARGET_MEGABYTES


if __name__ == "__main__":
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("word", nargs="?", default="", help="Run only the jobs that have it.")
    parser.add_argument("--command", default=OURS)
    options = parser.parse_args()
    print("| Command | CPU | Memory | Digest of the output |\n|---|---|---|---|")
    # Inputs are made in another process, or this one's memory would count as each command's.
    with TemporaryDirectory() as temporary, ProcessPoolExecutor(1) as maker:
        jobs = [job for job in JOBS if options.word in job]
        met = [meets_target(job, options.command, Path(temporary), maker) for job in jobs]
    sys.exit(0 if all(met) else f"{met.count(False)} of {len(met)} missed the target.")
