"""From the components' counts to each cell's chance of a mine.

Components share no clue, but they share the mine total: the more mines one takes, the fewer are
left for the others and for the interior. So each of a component's layouts is weighed by the number
of ways to place the remaining mines everywhere else.
"""

from math import comb
from operator import truediv
from typing import Final, TypeVar

from minescope.board.errors import TOTAL_CLASHES, Contradiction
from minescope.board.flood import COVERED
from minescope.solver import i64, mypyc_attr
from minescope.solver.budget import FULL, Meter, OverBudget
from minescope.solver.circuit import Count
from minescope.solver.component import Component
from minescope.solver.counting import count_component
from minescope.solver.knowledge import MINE, OPEN, UNKNOWN, Knowledge

Chance = TypeVar("Chance")

# Each box adds this to its component's budget, so one tangle cannot use up what small ones need.
_WORK_PER_BOX: Final = 200

# Products of two numbers longer than this keep only this many leading bits of each.
_PRECISION: Final = 512

_EXACT_IN_A_FLOAT: Final = 1 << 53
_ALMOST_NEVER: Final = 5e-324
_ALMOST_ALWAYS: Final = 1.0 - 2.0**-53


class ComponentCounts:
    """Every component of a position, counted as far as the budget goes.

    `counts[i]` belongs to `counted[i]`. The `tangled` components were too costly to count.
    """

    def __init__(self, knowledge: Knowledge, budget: int) -> None:
        self.knowledge = knowledge
        self.budget = budget
        self.counted: list[Component] = []
        self.counts: list[Count] = []
        self.tangled: list[Component] = []
        self.interior_cells = knowledge.unknown
        shared = budget
        for component in _smallest_first(knowledge.components()):
            for box in component.boxes:
                self.interior_cells -= len(box.cells)
            meter = Meter(shared + len(component.boxes) * _WORK_PER_BOX * budget // FULL)
            try:
                self.counts.append(count_component(component, meter))
                self.counted.append(component)
            except OverBudget:
                self.tangled.append(component)
            shared = max(min(shared, meter.left), 0)

    def frontier(self) -> list[int]:
        """The cells of the counted components."""
        return [cell for component in self.counted for cell in component.cells()]

    def can_weigh(self) -> bool:
        """Whether the mine total can be applied exactly."""
        return not self.tangled and weighing_work(self.counts) <= self.budget


def _smallest_first(components: list[Component]) -> list[Component]:
    count = len(components)
    if count < 2:
        return components
    ranks = [len(component.boxes) * count + at for at, component in enumerate(components)]
    ranks.sort()
    return [components[rank % count] for rank in ranks]


class Odds:
    """The exact chances of a fully counted position with a known mine total."""

    def __init__(self, components: ComponentCounts, total: int) -> None:
        self.components = components
        self.knowledge = components.knowledge
        self.mines = total - components.knowledge.mines  # Those in unknown cells.
        self.weights = weigh(components.counts, components.interior_cells, self.mines)
        if not self.weights.total:
            raise Contradiction(TOTAL_CLASHES)
        self.interior = share(
            self.weights.interior_mines, self.weights.total * components.interior_cells
        )
        self.chance = _flat_chances(components, self.interior)
        for at, weights in enumerate(self.weights.by_count()):
            _fill(self.chance, components.counted[at], components.counts[at], weights)


class Interior:
    """The ways to hold `fewest` to `most` mines in the cells that no clue touches.

    The binomials are scaled by a common factor, which keeps them short on a large board.
    """

    def __init__(self, cells: int, fewest: int, most: int) -> None:
        self.cells = cells
        self.fewest = max(fewest, 0)
        self.most = min(most, cells)
        self.scaled: list[int] = []
        self._first = 0
        ways = 1
        for mines in range(self.fewest + 1, self.most + 1):
            ways *= mines
        for mines in range(self.fewest, self.most + 1):
            self.scaled.append(ways)
            ways = ways * (cells - mines) // (mines + 1)

    def ways(self, mines: int) -> int:
        return self.scaled[mines - self.fewest] if self.fewest <= mines <= self.most else 0

    def first(self) -> int:
        """What `scaled[0]` stands for."""
        if not self._first:
            self._first = comb(self.cells, self.fewest)
        return self._first


@mypyc_attr(acyclic=True)
class Weights:
    """How likely each component's mine counts are, given the others and the mines left."""

    def __init__(self, counts: list[Count], interior: Interior, mines: int) -> None:
        self.interior = interior
        self._counts = counts
        self.fixed = 1  # The layouts of the components that always use the same number of mines.
        # The layouts of the other components before each one, by spare mines used.
        self._before: list[list[int]] = []
        frontier, spare = [1], mines
        for count in counts:
            spare -= count.least
            if len(count.layouts) == 1:
                self.fixed *= count.layouts[0]
            else:
                self._before.append(frontier)
                frontier = convolve(frontier, count.layouts)
        self._inside = [interior.ways(spare - used) for used in range(len(frontier))]
        self.total = self.interior_mines = 0
        for used, ways in enumerate(self._inside):
            ways *= frontier[used]
            self.total += ways
            self.interior_mines += ways * (spare - used)

    def by_count(self) -> list[list[int]]:
        """Per component and each of its mine counts, the ways to fill the rest of the board.

        A component's figures are scaled alike. One is zero only when there is no way.
        """
        # Going backwards, the ways to finish the board after each one, by spare mines used so far.
        after, turn = self._inside, len(self._before)
        weights: list[list[int]] = []
        for count in reversed(self._counts):
            layouts = count.layouts
            if len(layouts) == 1:
                weights.append([1])
                continue
            turn -= 1
            earlier = self._before[turn]
            weights.append([_rough_dot(earlier, after, k) for k in range(len(layouts))])
            if turn:
                after = [dot(layouts, after, used) for used in range(len(earlier))]
        weights.reverse()
        return weights

    def layouts(self) -> int:
        interior = self.interior
        return self.total * interior.first() // interior.scaled[0] * self.fixed if self.total else 0

    def share_of(self, layouts: int) -> float:
        """`self.layouts() / layouts`, in one long division instead of two."""
        interior = self.interior
        return ratio(self.total * self.fixed * interior.first(), layouts * interior.scaled[0])


def weigh(counts: list[Count], interior_cells: int, mines: int) -> Weights:
    fewest, most = mine_range(counts)
    return Weights(counts, Interior(interior_cells, mines - most, mines - fewest), mines)


def mine_range(counts: list[Count]) -> tuple[int, int]:
    """The fewest and the most mines that the components hold between them."""
    fewest = most = 0
    for count in counts:
        fewest += count.least
        most += count.least + len(count.layouts) - 1
    return fewest, most


def weighing_work(counts: list[Count]) -> int:
    """What `weigh` will cost: each varying component meets every total, in ever longer ints."""
    totals = 1
    steps = 0
    for count in counts:
        if len(count.layouts) > 1:
            steps += totals * len(count.layouts) * (1 + count.width // 120)
            totals += len(count.layouts) - 1
    return steps * (2 + totals // 40) + totals * totals * totals // 2000


def convolve(one: list[int], other: list[int]) -> list[int]:
    """From two parts' layouts by mines used, the layouts of both together by mines used."""
    product = [0] * (len(one) + len(other) - 1)
    for shift, factor in enumerate(other):
        for at, value in enumerate(one):
            product[at + shift] += value * factor
    return product


def dot(values: list[int], weights: list[int], offset: int) -> int:
    total = 0
    for at, value in enumerate(values):
        total += value * weights[at + offset]
    return total


def _rough_dot(values: list[int], weights: list[int], offset: int) -> int:
    """`dot`, to far more digits than a float shows. A positive term never becomes zero."""
    if len(values) < 64:
        return dot(values, weights, offset)
    total = 0
    for at, value in enumerate(values):
        weight = weights[at + offset]
        cut = max(value.bit_length() - _PRECISION, 0)
        other_cut = max(weight.bit_length() - _PRECISION, 0)
        total += (value >> cut) * (weight >> other_cut) << (cut + other_cut)
    return total


def chances_at_density(components: ComponentCounts, density: float) -> list[float]:
    """With no total, every mine weighs p/(1-p), and the components are independent."""
    chance = _flat_chances(components, density)
    mine, whole = density.as_integer_ratio()
    for component, count in zip(components.counted, components.counts, strict=True):
        _fill(chance, component, count, powers(mine, whole - mine, len(count.layouts)))
    return chance


def powers(mine: int, safe: int, length: int) -> list[int]:
    """Ints in proportion to the powers of mine/safe."""
    weight = 1
    for _ in range(length - 1):
        weight *= safe
    weights = [weight]
    for _ in range(length - 1):
        weight = weight // safe * mine
        weights.append(weight)
    return weights


def _flat_chances(components: ComponentCounts, unknown: float) -> list[float]:
    """1 for each mine, `unknown` for each unknown cell, and 0 for the rest."""
    # Typed as objects so that compiled code shares these floats rather than boxing each anew.
    by_state: list[object] = [0.0] * (OPEN + 1)
    by_state[UNKNOWN], by_state[MINE] = unknown, 1.0
    return [by_state[state] for state in bytes(components.knowledge.state)]  # type: ignore[misc]


def _fill(chance: list[float], component: Component, count: Count, weights: list[int]) -> None:
    """Write one component's chances, given a weight for each number of mines that it can use."""
    whole, mask = dot(count.layouts, weights, 0), (1 << count.width) - 1
    for at, box in enumerate(component.boxes):
        tally, mines = count.tallies[at], 0
        for weight in weights:
            mines += (tally & mask) * weight
            tally >>= count.width
        value = share(mines, whole * len(box.cells))
        for cell in box.cells:
            chance[cell] = value


def in_rows(
    chance: list[Chance], marks: bytes, width: i64, blank: Chance
) -> tuple[tuple[Chance, ...], ...]:
    """The chances row by row, with `blank` for each cell that is open or flagged."""
    # Compiled, a generator over a tuple fills the new tuple in place.
    rows, columns = (None,) * (len(marks) // width), (None,) * width
    cell: i64 = -1
    return tuple(
        tuple(chance[cell] if marks[cell := cell + 1] == COVERED else blank for _ in columns)
        for _ in rows
    )


def share(part: int, whole: int) -> float:
    """`part / whole`, except that rounding never gives 0 or 1."""
    if part == 0:
        return 0.0
    if part == whole:
        return 1.0
    return uncertain(ratio(part, whole))


def ratio(part: int, whole: int) -> float:
    """`part / whole`, rounded once. Compiled, `/` would first round ints of 54 to 62 bits."""
    if part < _EXACT_IN_A_FLOAT and whole < _EXACT_IN_A_FLOAT:
        return part / whole
    return float(truediv(part, whole))


def uncertain(chance: float) -> float:
    """The chance, kept from rounding to a certainty."""
    return min(max(chance, _ALMOST_NEVER), _ALMOST_ALWAYS)
