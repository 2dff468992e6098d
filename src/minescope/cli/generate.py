"""`minescope generate`."""

from typing import Annotated, Final

from typer import BadParameter, Option

from minescope.board.grid import Cell
from minescope.board.layout import Layout, Start, check_deal, deal
from minescope.board.level import Level, parse_level
from minescope.board.position import COVERED, Position
from minescope.board.words import cell_name
from minescope.cli.options import AsJson, FreshSeed, LevelName, StartRule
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


@working("Dealing")
def generate(
    seed: FreshSeed,
    level: LevelName = "expert",
    start: StartRule = "classic",
    no_guess: Annotated[
        bool, Option("--no-guess", help="Boards that proof alone clears, from an opening.")
    ] = False,
    hardest: Annotated[
        Logic | None,
        Option(show_default="any", help="With --no-guess, the hardest step a board may need."),
    ] = None,
    count: Annotated[
        int, Option(metavar="N", min=1, help="How many boards; each adds 1 to the seed.")
    ] = 1,
    as_json: AsJson = False,
) -> None:
    """Deal boards, each with the cell to open first."""
    if hardest and not no_guess:
        raise BadParameter("it needs --no-guess.", param_hint="--hardest")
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
