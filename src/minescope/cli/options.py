"""Options that several commands share."""

import os
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from math import inf
from random import SystemRandom
from typing import get_args

from click import BadParameter, Choice, Context, Parameter, option

from minescope.bench import BenchError
from minescope.board.layout import MAX_SEED, Start


def whole(least: float = -inf, most: float = inf) -> Callable[[object], int]:
    """The type of a whole number, which a script may also write as `99.0`."""

    def convert(given: object) -> int:
        try:
            number = int(re.sub(r"\.0+$", "", str(given)))
        except ValueError:
            raise BadParameter(f"{given!r} is not a whole number.") from None
        if number < least:
            raise BadParameter(f"the least is {least:,}.")
        if number > most:
            raise BadParameter(f"the most is {most:,}.")
        return number

    return convert


def checked_player(_: Context, __: Parameter, name: str | None) -> str | None:
    """Load the player before any game, finding a bot in the current folder as `python -m` would."""
    from minescope.bench.bots import check_name

    if name is None:
        return None
    if ":" in name:
        sys.path.insert(0, os.getcwd())
    try:
        with redirect_stdout(sys.stderr):
            check_name(name)
    except BenchError as error:
        raise BadParameter(str(error)) from error
    return name


as_json = option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
mines = option("--mines", type=whole(0), metavar="N", help="The mine total.")
left = option(
    "--left", type=whole(), metavar="N", help="The game's counter: the total less the flags."
)
reading = option(
    "--reading", type=whole(1), metavar="N", help="Which board an ambiguous text means."
)
level = option(
    "--level",
    default="expert",
    metavar="LEVEL",
    help="easy, medium, expert or WIDTHxHEIGHTxMINES.",
)
player = option(
    "--player",
    default="best",
    metavar="PLAYER",
    callback=checked_player,
    help="best, safest, rules, efficient, or your bot as MODULE:CLASS or exec:COMMAND.",
)
start = option(
    "--start",
    type=Choice(get_args(Start)),
    default="classic",
    help="The first cell is safe; with an opening, so are its neighbours.",
)
fresh_seed = option(
    "--seed",
    type=whole(0, MAX_SEED),
    default=lambda: SystemRandom().randrange(10**9),
    metavar="S",
    show_default="random",
    help="The same seed gives the same result.",
)
