"""Perfect play over a list of layouts. A set of layouts is an int with one bit for each."""

from minescope.solver import mypyc_attr
from minescope.solver.budget import Meter
from minescope.solver.component import Component
from minescope.solver.knowledge import SAFE, Knowledge
from minescope.solver.layouts import list_layouts


@mypyc_attr(acyclic=True)
class _Option:
    """A cell to guess, by its place, and the layouts in which it is `safe`."""

    def __init__(self, at: int, safe: int) -> None:
        self.at = at
        self.safe = safe
        self.survivals = safe.bit_count()

    def precedes(self, other: "_Option") -> bool:
        if self.survivals == other.survivals:
            return self.at < other.at
        return self.survivals > other.survivals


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
        living = [option.at for option in self._options(everywhere, self._safe)]
        first = [at for at, cell in enumerate(self.cells) if cell in preferred]
        if not living and not first:
            # Nothing can be learned, so any cell wins just one layout.
            survivals = [safe.bit_count() for safe in self._safe]
            first = [survivals.index(max(survivals))]
        for at in first + living:
            wins = self._wins_after(_Option(at, self._safe[at]), living, self.best_wins)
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

    def _wins_after(self, option: _Option, living: list[int], floor: int) -> int:
        groups = _split([option.safe], self._shows[option.at])
        return self._wins_apart(groups, option.survivals, living, floor)

    def _wins_apart(self, groups: list[int], hope: int, living: list[int], floor: int) -> int:
        """`hope` starts as the layouts in all the groups, which saves counting the first."""
        sizes = [hope]
        for at in range(1, len(groups)):
            sizes.append(groups[at].bit_count())
            sizes[0] -= sizes[at]
        while hope > floor:
            largest = 0
            for at in range(1, len(sizes)):
                if sizes[at] > sizes[largest]:
                    largest = at
            size = sizes[largest]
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
                parts = _split([layouts], self._shows[at])
                if len(parts) > 1:
                    groups = _split(groups, parts) if len(groups) > 1 else parts
                if len(groups) == size:
                    break
            elif safe:
                risky.append(at)
                spared.append(safe)
        if len(groups) == size:
            wins = size  # The safe cells tell every layout from every other.
        elif len(groups) > 1:
            wins = self._wins_apart(groups, size, risky, floor)
        else:
            wins = 1
            options = self._options(risky, spared)
            living = [option.at for option in options]
            for option in options:
                if option.survivals <= max(wins, floor):
                    wins = max(wins, option.survivals)
                    break
                wins = max(wins, self._wins_after(option, living, max(wins, floor)))
        self._known[layouts] = wins if wins > floor else -wins
        return wins

    def _options(self, cells: list[int], spared: list[int]) -> list[_Option]:
        """The cells that can show more than one number, safest first."""
        options: list[_Option] = []
        for number, at in enumerate(cells):
            safe = spared[number]
            for shown in self._shows[at]:
                part = safe & shown
                if part:
                    if part != safe:
                        _insert(options, _Option(at, safe))
                    break
        return options


def _split(groups: list[int], shows: list[int]) -> list[int]:
    parts: list[int] = []
    for group in groups:
        for shown in shows:
            part = group & shown
            if part:
                parts.append(part)
                if part == group:
                    break
    return parts


def _insert(options: list[_Option], option: _Option) -> None:
    place = len(options)
    while place and option.precedes(options[place - 1]):
        place -= 1
    options.insert(place, option)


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
