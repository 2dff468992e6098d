"""Perfect play over a list of layouts. A set of layouts is an int with one bit for each."""

from typing import Final

from minescope.solver.budget import Meter
from minescope.solver.component import Component
from minescope.solver.knowledge import SAFE, Knowledge
from minescope.solver.layouts import list_layouts

_CELL: Final = 1024  # More than the cells in any search, for packing one into a sort key.


class Endgame:
    """Cells are numbered by their place in `cells`. Raises OverBudget when the meter runs out."""

    def __init__(
        self,
        knowledge: Knowledge,
        components: list[Component],
        interior: list[int],
        mines: int,
        meter: Meter,
    ) -> None:
        in_bit_order, layouts = list_layouts(components, interior, mines, meter)
        # Cells already proven safe take part for the numbers that they will show.
        proven = [cell for cell in knowledge.settled(SAFE) if knowledge.unknown_around(cell)]
        self.cells = sorted(in_bit_order + proven)
        self.size = len(layouts)
        self.everything = (1 << self.size) - 1
        self._meter = meter
        self._step = 2 + self.size // 400
        self._known: dict[int, int] = {}  # Wins by set; a negative number is only an upper bound.
        mined = dict(zip(in_bit_order, _transpose(layouts, len(in_bit_order)), strict=True))
        self._safe = [self.everything ^ mined.get(cell, 0) for cell in self.cells]
        # Per cell, the layouts in which it is safe, split by the number that it shows.
        self._shows = [
            _by_number(self._safe[at], [mined[near] for near in knowledge.unknown_around(cell)])
            for at, cell in enumerate(self.cells)
        ]
        self.searched: list[int] = []
        self.best_cell = -1
        self.best_wins = 0

    def solve(self, preferred: list[int]) -> None:
        """Find the best cell; ties go to the `preferred` ones, then to the safest.

        After OverBudget, `best_cell` is still the best of those `searched`.
        """
        everywhere = list(range(len(self.cells)))
        living = [_place(option) for option in self._options(everywhere, self._safe)]
        first = [at for at, cell in enumerate(self.cells) if cell in preferred]
        if not living and not first:
            # Nothing can be learned, so any cell wins just one layout.
            survivals = [safe.bit_count() for safe in self._safe]
            first = [survivals.index(max(survivals))]
        for at in first + living:
            wins = self._wins_after(at, self.everything, living, self.best_wins)
            self.searched.append(self.cells[at])
            if wins > self.best_wins:
                self.best_cell, self.best_wins = self.cells[at], wins

    def sparing(self, cells: list[int]) -> int:
        """The layouts in which all these cells are safe."""
        layouts = self.everything
        for at, cell in enumerate(self.cells):
            if cell in cells:
                layouts &= self._safe[at]
        return layouts

    def wins(self) -> int:
        """How many of all the layouts perfect play wins."""
        return self._wins(self.everything, self.size, list(range(len(self.cells))), 0)

    def wins_among(self, layouts: int, work: int) -> int:
        """How many perfect play wins, once it knows that the layout is one of these.

        The search starts afresh, so that whether it finishes does not depend on earlier ones.
        """
        self._meter, self._known = Meter(work), {}
        everywhere = list(range(len(self.cells)))
        return self._wins(layouts, layouts.bit_count(), everywhere, 0) if layouts else 0

    # Each of these is exact when its answer is over `floor`, and else an upper bound.

    def _wins_after(self, at: int, layouts: int, living: list[int], floor: int) -> int:
        return self._wins_apart(self._split([layouts], at), living, floor)

    def _wins_apart(self, groups: list[int], living: list[int], floor: int) -> int:
        sizes = [group.bit_count() for group in groups]
        hope = 0
        for size in sizes:
            hope += size
        while hope > floor:
            largest = 0
            for at in range(1, len(sizes)):
                if sizes[at] > sizes[largest]:
                    largest = at
            size = sizes[largest] if sizes else 0
            if size <= 1:
                break
            sizes[largest] = 0
            hope += self._wins(groups[largest], size, living, floor - (hope - size)) - size
        return hope

    def _wins(self, layouts: int, size: int, cells: list[int], floor: int) -> int:
        known = self._known.get(layouts, 0)
        if known > 0 or 0 < -known <= floor:
            return abs(known)
        self._meter.charge(len(cells) * self._step)
        groups = [layouts]
        risky: list[int] = []
        spared: list[int] = []  # Per risky cell, the layouts in which it is safe.
        for at in cells:
            safe = layouts & self._safe[at]
            if safe == layouts:
                groups = self._split(groups, at)
                if len(groups) == size:
                    break
            elif safe:
                risky.append(at)
                spared.append(safe)
        if len(groups) == size:
            wins = size  # The safe cells tell every layout from every other.
        elif len(groups) > 1:
            wins = self._wins_apart(groups, risky, floor)
        else:
            wins = 1
            options = self._options(risky, spared)
            living = [_place(option) for option in options]
            for option in options:
                survivals = -(option // _CELL)
                if survivals <= wins or survivals <= floor:
                    wins = max(wins, survivals)
                    break
                after = self._wins_after(_place(option), layouts, living, max(wins, floor))
                wins = max(wins, after)
        self._known[layouts] = wins if wins > floor else -wins
        return wins

    def _options(self, cells: list[int], spared: list[int]) -> list[int]:
        """The cells that can show more than one number, safest first, as sort keys."""
        options: list[int] = []
        for number, at in enumerate(cells):
            safe = spared[number]
            for shown in self._shows[at]:
                part = safe & shown
                if part:
                    if part != safe:
                        options.append(at - safe.bit_count() * _CELL)
                    break
        options.sort()
        return options

    def _split(self, groups: list[int], at: int) -> list[int]:
        parts: list[int] = []
        for group in groups:
            for shown in self._shows[at]:
                part = group & shown
                if part:
                    parts.append(part)
                    if part == group:
                        break
        return parts


def _place(option: int) -> int:
    return option % _CELL


def _transpose(layouts: list[int], cells: int) -> list[int]:
    """Per cell, the layouts with a mine on it. Text slices do this far faster than bit by bit."""
    top = 1 << cells
    text = "".join([bin(layout + top) for layout in layouts])
    stride = cells + 3  # Each layout reads "0b1", then its cells from the last to the first.
    return [int(text[stride - 1 - cell :: stride], 2) for cell in range(cells)]


def _by_number(layouts: int, neighbours: list[int]) -> list[int]:
    """Split the layouts by how many of the neighbours, given as sets of layouts, are mines."""
    groups = [layouts]
    for mined in neighbours:
        carried = 0
        for number in range(len(groups)):
            moving = groups[number] & mined
            groups[number] = (groups[number] ^ moving) | carried
            carried = moving
        groups.append(carried)
    return [group for group in groups if group]
