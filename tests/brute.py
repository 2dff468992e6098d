"""Slow, obvious answers to check the engine against, and small boards to ask about."""

from functools import cache
from itertools import combinations, product

from hypothesis import assume
from hypothesis import strategies as st

from minescope import Position


def cells_of(position, marks):
    every = product(range(position.height), range(position.width))
    return [cell for cell in every if position[cell] in marks]


def mines_around(cell, mines):
    row, col = cell
    return sum((row + down, col + across) in mines for down in (-1, 0, 1) for across in (-1, 0, 1))


def layouts(position, clues=None, use_total=True):
    """Every set of mines, flags included, that fits `clues` (all numbers by default)."""
    covered, flags = cells_of(position, "H"), cells_of(position, "F")
    clues = cells_of(position, "012345678") if clues is None else clues
    sizes = [position.mines - len(flags)] if use_total else range(len(covered) + 1)
    tried = (
        frozenset([*flags, *some]) for n in sizes if n >= 0 for some in combinations(covered, n)
    )
    return [m for m in tried if all(mines_around(c, m) == int(position[c]) for c in clues)]


@st.composite
def positions(draw, max_side=5, max_covered=12, flags=True):
    """Possible positions: a layout with some safe cells open and some mines flagged."""
    width, height = draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    every = draw(st.permutations(list(product(range(height), range(width)))))
    covered = every[: draw(st.integers(1, max_covered))]
    mines = {cell for cell in covered if draw(st.integers(0, 2)) == 1}
    marks = {cell: str(mines_around(cell, mines)) for cell in every} | dict.fromkeys(covered, "H")
    if flags:
        marks |= {cell: "F" for cell in sorted(mines) if draw(st.integers(0, 3)) == 1}
    return Position(width, height, len(mines), "".join(marks[cell] for cell in sorted(marks)))


@st.composite
def grids(draw, max_side=4):
    """Any marks at all, so mostly impossible."""
    width, height = draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    size = width * height
    marks = draw(st.lists(st.sampled_from("HHHHHHHHF011122348"), min_size=size, max_size=size))
    return Position(width, height, draw(st.integers(0, min(size, 6))), "".join(marks))


def shown_after(position, cell, mines):
    """The position once a safe cell has been opened, without flooding."""
    at = cell[0] * position.width + cell[1]
    marks = position.cells[:at] + str(mines_around(cell, mines)) + position.cells[at + 1 :]
    return Position(position.width, position.height, position.mines, marks)


def wins_by_opening(cell, layouts, covered):
    """How many of the layouts perfect play wins after opening `cell`."""
    by_number = {}
    for mines in layouts:
        if cell not in mines:
            by_number.setdefault(mines_around(cell, mines), []).append(mines)
    return sum(_wins(frozenset(group), covered - {cell}) for group in by_number.values())


def wins_by_cell(position):
    """The same for each covered cell."""
    fitting, covered = layouts(position), frozenset(cells_of(position, "H"))
    return {cell: wins_by_opening(cell, fitting, covered) for cell in covered}


@cache
def _wins(layouts, covered):
    if len(layouts) == 1:
        return 1
    return max(wins_by_opening(cell, layouts, covered) for cell in covered)


@st.composite
def stuck_positions(draw, max_side=5, max_covered=9):
    """Positions with every proven cell opened or flagged, and something still to guess."""
    position = draw(positions(max_side, max_covered))
    while True:
        fitting = layouts(position)
        safe = [c for c in cells_of(position, "H") if not any(c in mines for mines in fitting)]
        if not safe:
            break
        position = shown_after(position, safe[0], fitting[0])
    assume(len(fitting) > 1)
    marks = list(position.cells)
    for row, col in frozenset.intersection(*fitting):
        marks[row * position.width + col] = "F"
    return Position(position.width, position.height, position.mines, "".join(marks))
