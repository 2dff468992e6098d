"""Options that several commands share."""

import os
import sys
from contextlib import redirect_stdout
from random import SystemRandom
from typing import Annotated

from typer import BadParameter, Option

from minescope.bench import BenchError
from minescope.board.layout import MAX_SEED, Start

AsJson = Annotated[bool, Option("--json", help="Print the result as JSON.")]
Mines = Annotated[int | None, Option("--mines", metavar="N", min=0, help="The mine total.")]
Left = Annotated[
    int | None,
    Option("--left", metavar="N", help="What the game's counter shows: the total less the flags."),
]
ReadingNumber = Annotated[
    int | None,
    Option("--reading", metavar="N", min=1, help="Which board an ambiguous text means."),
]
LevelName = Annotated[
    str,
    Option(
        "--level",
        metavar="LEVEL",
        help="easy (beginner), medium (intermediate), hard (expert) or WxHxM.",
    ),
]
PlayerName = Annotated[
    str,
    Option(
        "--player",
        metavar="PLAYER",
        help="best, safest, rules, efficient, or your bot as module:factory or exec:COMMAND.",
    ),
]
StartRule = Annotated[
    Start, Option("--start", help="The first cell is safe; with an opening, so are its neighbours.")
]
FreshSeed = Annotated[
    int,
    Option(
        "--seed",
        metavar="S",
        min=0,
        max=MAX_SEED,
        default_factory=lambda: SystemRandom().randrange(10**9),
        show_default="random",
        help="The same seed gives the same result.",
    ),
]


def check_player(name: str) -> None:
    """Load the player before any game, finding a bot in the current folder as `python -m` would."""
    from minescope.bench.bots import check_name

    if ":" in name:
        sys.path.insert(0, os.getcwd())
    try:
        with redirect_stdout(sys.stderr):
            check_name(name)
    except BenchError as error:
        raise BadParameter(str(error)) from error
