"""The mine total ties the components and the interior together."""

from math import comb
from typing import Final

from minescope.solver.circuit import Count

TOTAL_CLASHES: Final = "No layout of mines fits these numbers and flags with this mine total."

# Products of two numbers longer than this keep only this many leading bits of each.
_PRECISION: Final = 512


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

    def unscaled(self, ways: int) -> int:
        if not self._first:
            self._first = comb(self.cells, self.fewest)
        return ways * self._first // self.scaled[0] if ways else 0


class Weights:
    """How likely each component's mine counts are, given the others and the mines left.

    `by_count[i][k]` is proportional to the ways to fill the rest of the board when component `i`
    uses its `k`th count. It is zero only when there is no way.
    """

    def __init__(self, counts: list[Count], interior: Interior, mines: int) -> None:
        self.interior = interior
        spare = mines
        self.fixed = 1  # The layouts of the components that always use the same number of mines.
        varying: list[list[int]] = []
        for count in counts:
            spare -= count.least
            if len(count.layouts) == 1:
                self.fixed *= count.layouts[0]
            else:
                varying.append(count.layouts)

        # Forwards: the layouts of the components before each one, by spare mines used.
        before = [[1]]
        for layouts in varying:
            before.append(convolve(before[-1], layouts))
        frontier = before.pop()
        after = [interior.ways(spare - used) for used in range(len(frontier))]
        self.total = self.interior_mines = 0
        for used, ways in enumerate(after):
            ways *= frontier[used]
            self.total += ways
            self.interior_mines += ways * (spare - used)

        # Backwards: the ways to finish the board after each one, by spare mines used up to it.
        self.by_count: list[list[int]] = []
        for at in range(len(counts) - 1, -1, -1):
            layouts = counts[at].layouts
            if len(layouts) == 1:
                self.by_count.append([1])
                continue
            earlier = before.pop()
            self.by_count.append([_rough_dot(earlier, after, k) for k in range(len(layouts))])
            if before:
                after = [dot(layouts, after, used) for used in range(len(earlier))]
        self.by_count.reverse()

    def layouts(self) -> int:
        return self.interior.unscaled(self.total) * self.fixed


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
