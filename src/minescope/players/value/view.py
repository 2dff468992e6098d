"""A position as the network sees it: each cell's chance of a mine, the clues, and the fronts.

A *front* is a stretch of frontier whose cells touch each other or share a clue.
"""

from functools import lru_cache
from threading import get_ident
from typing import Final

from minescope.board.grid import neighbours
from minescope.players.shapes import SHAPES
from minescope.solver.knowledge import MINE, OPEN, SAFE, UNKNOWN
from minescope.solver.odds import Odds
from minescope.solver.what_if import ALMOST_ONE, Case

# The other kinds are Knowledge's states, with UNKNOWN left to mean the frontier.
INTERIOR: Final = UNKNOWN - 1


class Spot:
    """A cell of a view. Compiled code reads these far faster than lists of numbers."""

    def __init__(self, cell: int, width: int) -> None:
        self.cell = cell
        # No cell within five steps has the same bit, so a set of cells near each other is an int.
        self.bit = 1 << (cell // width % 6 * 6 + cell % width % 6)
        self.neighbours: list[Spot] = []
        self.kind = OPEN
        self.chance = 0.0
        self.clues: list[Clue] = []  # Those that count it.
        self.seen = False
        self.shapes: list[Shape] | None = None


class Shape:
    """One of SHAPES at one place. Off the board counts as a mine, so those cells are left out."""

    def __init__(self, mines: list[Spot], safe: list[Spot], seals: list[Spot]) -> None:
        self.is_pair = len(safe) == 1
        self.last = (safe + mines[1:])[-1]  # Its bottom right cell.
        self.mines = seals + mines
        self.safe = safe


@lru_cache(maxsize=4)
def _spots(width: int, height: int, thread: int) -> list[Spot]:
    spots = [Spot(cell, width) for cell in range(width * height)]
    for spot, around in zip(spots, neighbours(width, height), strict=True):
        spot.neighbours = [spots[near] for near in around]
    return spots


class Clue:
    """Exactly `need` of `spots` are mines."""

    def __init__(self, centre: Spot) -> None:
        self.spots: list[Spot] = []
        self.bits = 0
        mines = 0.5  # Their chances sum to the need, but for rounding.
        for spot in centre.neighbours:
            if spot.kind <= UNKNOWN:
                self.spots.append(spot)
                self.bits |= spot.bit
                mines += spot.chance
        self.need = int(mines)


class Front:
    """All that `start` leads to. It gives each of its spots their clues."""

    def __init__(self, start: Spot, area: list[int]) -> None:
        self.spots = [start]
        self.clues: list[Clue] = []
        self.contacts: list[Spot] = []  # The interior cells beside it.
        self.areas: list[int] = []  # The areas that those belong to.
        start.seen = True
        for spot in self.spots:
            for near in spot.neighbours:
                if not near.seen:
                    near.seen = True
                    if near.kind == INTERIOR:
                        self.contacts.append(near)
                    elif near.kind == OPEN:
                        self._add(Clue(near))
                    elif near.kind != MINE:
                        self.spots.append(near)
        for spot in self.contacts:
            spot.seen = False  # Another front may touch it too.
            if area[spot.cell] not in self.areas:
                self.areas.append(area[spot.cell])

    def _add(self, clue: Clue) -> None:
        if 0 < clue.need < len(clue.spots):
            self.clues.append(clue)
            for spot in clue.spots:
                spot.clues.append(clue)
                if not spot.seen:
                    spot.seen = True
                    self.spots.append(spot)


class Terrain:
    """What the views of one position and of its outcomes share.

    The interior falls into areas of touching cells. A guess shrinks them, but splits none.
    Every cell that can be proven must be settled, and the layouts must fit a float.
    """

    def __init__(self, odds: Odds) -> None:
        knowledge = odds.knowledge
        self.odds = odds
        self.safe = knowledge.settled(SAFE)
        self.layouts = float(odds.weights.layouts())
        self._kinds = list(knowledge.state.replace(bytes([UNKNOWN]), bytes([INTERIOR])))
        for cell in odds.components.frontier():
            self._kinds[cell] = UNKNOWN
        self.area = [0] * len(self._kinds)  # Per interior cell, a place in `area_sizes`.
        self.area_sizes: list[int] = []
        # The interior cells with each number of neighbours: 3 in a corner, 5 on an edge.
        self.by_neighbours = [0] * 9
        for spot in self.spots(0.0):
            if spot.kind == INTERIOR and not spot.seen:
                self._add_area(spot)

    def spots(self, density: float) -> list[Spot]:
        """The cells, with no clues and no chances on the frontier. A thread has just one set."""
        knowledge = self.odds.knowledge
        spots = _spots(knowledge.width, knowledge.height, get_ident())
        for spot, kind in zip(spots, self._kinds):  # noqa: B905 - far faster
            if spot.kind == UNKNOWN:
                spot.clues.clear()
            spot.kind = kind
            spot.chance = density if kind == INTERIOR else 1.0 if kind == MINE else 0.0
            spot.seen = False
        return spots

    def _add_area(self, start: Spot) -> None:
        start.seen = True
        spots = [start]
        for spot in spots:
            self.area[spot.cell] = len(self.area_sizes)
            self.by_neighbours[len(spot.neighbours)] += 1
            for near in spot.neighbours:
                if near.kind == INTERIOR and not near.seen:
                    near.seen = True
                    spots.append(near)
        self.area_sizes.append(len(spots))


class View:
    """The position, or what it becomes once `opened` shows the number that `case` stands for.

    It holds only until the next view or terrain is made, since they all use the same spots.
    """

    def __init__(self, terrain: Terrain, opened: int = -1, case: Case | None = None) -> None:
        odds = terrain.odds
        self._width, self._height = odds.knowledge.width, odds.knowledge.height
        self.layouts = terrain.layouts
        # The interior's chance of a mine; 1 when there is no interior.
        self.density = odds.interior if terrain.area_sizes else 1.0
        if case is not None:
            self.layouts *= case.chance
            self.density = case.interior_chance()
        self._area = terrain.area
        self.area_sizes = terrain.area_sizes.copy()
        self.by_neighbours = terrain.by_neighbours.copy()
        self.spots = terrain.spots(self.density)
        # Its unknown cells, and those proven safe.
        self.frontier = [self.spots[cell] for cell in terrain.safe if cell != opened]
        if case is None:
            for cell in odds.components.frontier():
                self._place(cell, UNKNOWN, odds.chance[cell])
        else:
            self._place(opened, OPEN, 0.0)
            for at, chance in enumerate(case.chances()):
                kind = SAFE if chance == 0.0 else MINE if chance > ALMOST_ONE else UNKNOWN
                for cell in case.change.frontier[at].cells:
                    self._place(cell, kind, chance)
        self.fronts = [Front(spot, self._area) for spot in self.frontier if not spot.seen]

    def number(self, cell: int) -> int:
        """What an open cell shows: its neighbours' chances sum to it, but for rounding."""
        return round(sum([near.chance for near in self.spots[cell].neighbours]))

    def shapes_at(self, corner: Spot) -> list[Shape]:
        """The pairs and the block that have this top left cell."""
        if corner.shapes is None:
            corner.shapes = [
                Shape(self._at(corner, mines), self._at(corner, safe), self._at(corner, seals))
                for mines, safe, seals in SHAPES
                if len(self._at(corner, safe)) == len(safe)
            ]
        return corner.shapes

    def _at(self, corner: Spot, steps: list[tuple[int, int]]) -> list[Spot]:
        row, col = divmod(corner.cell, self._width)
        return [
            self.spots[corner.cell + down * self._width + across]
            for down, across in steps
            if 0 <= row + down < self._height and 0 <= col + across < self._width
        ]

    def _place(self, cell: int, kind: int, chance: float) -> None:
        spot = self.spots[cell]
        if spot.kind == INTERIOR:
            self.area_sizes[self._area[cell]] -= 1
            self.by_neighbours[len(spot.neighbours)] -= 1
        spot.kind, spot.chance = kind, chance
        if kind in (UNKNOWN, SAFE):
            self.frontier.append(spot)
