"""`minescope generate`."""

from typing import Final, get_args

from click import Choice, UsageError, command, option

from minescope.board.grid import Cell
from minescope.board.layout import Layout, Start, check_deal, deal
from minescope.board.level import Level, parse_level
from minescope.board.position import COVERED, Position
from minescope.board.words import cell_name
from minescope.cli import options
from minescope.cli.output import say, say_json
from minescope.cli.progress import working
from minescope.dealing.no_guess import Logic, deal_no_guess
from minescope.formats.board_lines import board_fields
from minescope.players.registry import player

_NEEDS: Final = {
    "rules": "the two simple rules",
    "patterns": "named patterns",
    "any": "logic beyond the named patterns",
}


@command()
@options.fresh_seed
@options.level
@options.start
@option("--no-guess", is_flag=True, help="Boards that proof alone clears, from an opening.")
@option(
    "--hardest",
    type=Choice(get_args(Logic)),
    show_default="any",
    help="With --no-guess, the hardest step a board may need.",
)
@option("--count", type=options.whole(1), default=1, metavar="N", help="How many boards.")
@options.as_json
@working("Dealing")
def generate(
    seed: int,
    level: str,
    start: Start,
    no_guess: bool,
    hardest: Logic | None,
    count: int,
    as_json: bool,
) -> None:
    """Deal boards, each with the cell to open first."""
    if hardest and not no_guess:
        raise UsageError("--hardest goes only with --no-guess.")
    size = parse_level(level)
    check_deal(size, seed + count - 1, start)
    first = _first_click(size, "opening" if no_guess else start)
    for board_seed in range(seed, seed + count):
        if no_guess:
            layout, needs = deal_no_guess(size, board_seed, first, hardest or "any")
        else:
            layout, needs = deal(size, board_seed, start, first), None
        if as_json:
            say_json(board_fields(layout, first) | {"seed": board_seed, "hardest": needs})
        else:
            say(_board_text(layout, board_seed, first, needs))


def _first_click(level: Level, start: Start) -> Cell:
    """Where `best` begins, so that it meets the same games here as in `bench`."""
    untouched = Position(*level, COVERED * (level.width * level.height))
    move = next(m for m in player("best", 0, start).moves(untouched) if m.action == "open")
    return move.row, move.col


def _board_text(layout: Layout, seed: int, first: Cell, needs: Logic | None) -> str:
    title = f"Seed {seed}: start at {cell_name(*first)}."
    if needs:
        title += f" No guess; it needs {_NEEDS[needs]}."
    return "\n".join([title, *layout.rows, ""])
