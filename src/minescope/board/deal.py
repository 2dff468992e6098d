"""Placing mines from a seed."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Final, Literal, TypeVar

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import Cell, check_size, index_of, neighbours
from minescope.board.layout import Layout
from minescope.board.level import Level

Start = Literal["classic", "opening"]
Item = TypeVar("Item")

# Seeds travel through JavaScript, whose integers are exact up to here.
MAX_SEED: Final = 2**53 - 1


def shuffled(items: Sequence[Item], random: Random) -> Iterator[Item]:
    """The items in random order, drawn as needed.

    Only `Random.random` is promised to be the same in every Python version, so only it is used.
    """
    pool = list(items)
    for size in range(len(pool), 0, -1):
        pick = int(random.random() * size)
        yield pool[pick]
        pool[pick] = pool[size - 1]


def check_start(start: str) -> None:
    if start not in ("classic", "opening"):
        raise UnreadableBoard(f"The start must be 'classic' or 'opening', not {start!r}.")


def check_deal(level: Level, seed: int, start: Start) -> None:
    """Refuse settings that could not be dealt for every first click."""
    width, height, mines = level
    check_size(width, height)
    check_start(start)
    most = width * height - (min(width, 3) * min(height, 3) if start == "opening" else 1)
    if not 0 <= mines <= most:
        rule = " with an opening" if start == "opening" else ""
        room = f"takes 0 to {most} mines, not {mines}" if most else "has no room for a mine"
        raise UnreadableBoard(f"A {width}×{height} board{rule} {room}.")
    if not 0 <= seed <= MAX_SEED:
        raise UnreadableBoard(f"The seed must be a whole number from 0 to {MAX_SEED}.")


def deal(level: Level, seed: int, start: Start, first: Cell) -> Layout:
    """A uniform layout that spares the first click, and its neighbours too for an opening.

    The seed alone orders the cells, so another first click moves only the mines in its way.
    """
    check_deal(level, seed, start)
    width, height, mines = level
    click = index_of(width, height, *first)
    spared = {click, *neighbours(width, height)[click]} if start == "opening" else {click}
    order = (cell for cell in shuffled(range(width * height), Random(seed)) if cell not in spared)
    return Layout(width, height, [divmod(cell, width) for cell in islice(order, mines)])
