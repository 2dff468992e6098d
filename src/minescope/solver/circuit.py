"""A component's layouts as sums of products, and their tallies.

A node stands for a set of partial layouts. A leaf is "j mines in this box". An edge says that
any layout of `left` with any layout of `right` is a layout of `node`. The root holds them all.
"""

from math import comb
from typing import Final

from minescope.solver.budget import Meter

EMPTY: Final = 0  # The node with one layout, of no boxes.
NO_ROOT: Final = -1
EDGE_WORK: Final = 6

CHOOSE: Final = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
_UP_TO: Final = [list(range(size + 1)) for size in range(9)]


class Count:
    """A component's layouts, split by the number of mines that they use.

    `layouts[k]` of them use `least + k` mines. A box's tally is the number of mines in it, summed
    over those layouts. Such a list is packed into one int, `width` bits to each k, so that adding
    or multiplying two ints adds or multiplies the polynomials.
    """

    def __init__(self, least: int, width: int, packed: int, tallies: list[int]) -> None:
        self.least = least
        self.width = width
        self.packed = packed
        self.tallies = tallies
        self.layouts = unpack(packed, width)
        self.work = 0


class Circuit:
    """The nodes and edges for boxes of these `sizes`. It starts as leaves, and `join` adds to it.

    Nodes are numbered: EMPTY, then each box's leaves, then the rest as they are made.
    """

    def __init__(self, sizes: list[int]) -> None:
        self.sizes = sizes
        self.edges: list[int] = []  # Triples of node, left, right; children come first.
        self.root = NO_ROOT
        self.first_leaf: list[int] = []
        # Per node: how many layouts it holds, and the fewest and most mines that they use.
        self.total = [1]
        self.least = [0]
        for size in sizes:
            self.first_leaf.append(len(self.total))
            self.total += CHOOSE[size]
            self.least += _UP_TO[size]
        self.most = self.least.copy()
        self.leaves = len(self.total)

    def join(self, node: int, left: int, right: int) -> None:
        """Add an edge. A `node` one past the last is created."""
        total = self.total[left] * self.total[right]
        least = self.least[left] + self.least[right]
        most = self.most[left] + self.most[right]
        if node == len(self.total):
            self.total.append(total)
            self.least.append(least)
            self.most.append(most)
        else:
            self.total[node] += total
            if least < self.least[node]:
                self.least[node] = least
            if most > self.most[node]:
                self.most[node] = most
        self.edges.append(node)
        self.edges.append(left)
        self.edges.append(right)

    def width(self) -> int:
        """Bits that hold any tally: at most eight mines in a box, in every layout."""
        layouts = 0
        for root in range(self.root, len(self.total)):
            layouts |= self.total[root]
        return layouts.bit_length() + 3

    def prune(self) -> None:
        """Drop the edges that lead to no complete layout."""
        edges = self.edges
        live = [False] * len(self.total)
        live[self.root] = True
        kept: list[int] = []
        for at in range(len(edges) - 3, -1, -3):
            if live[edges[at]]:
                live[edges[at + 1]] = live[edges[at + 2]] = True
                kept.append(edges[at + 2])
                kept.append(edges[at + 1])
                kept.append(edges[at])
        kept.reverse()
        self.edges = kept

    def inside(self, width: int) -> list[int]:
        """Per node, its layouts by mines used, packed, starting from its own `least`."""
        edges, least = self.edges, self.least
        inside = self.total[: self.leaves] + [0] * (len(least) - self.leaves)
        for at in range(0, len(edges), 3):
            node, left, right = edges[at], edges[at + 1], edges[at + 2]
            shift = (least[left] + least[right] - least[node]) * width
            inside[node] += inside[left] * inside[right] << shift
        return inside

    def count(self, meter: Meter) -> Count:
        width = self.width()
        if width > 32:
            self.prune()
            meter.charge(self._long_multiplication(width))
        return self.tally(self.root, self.inside(width), width)

    def tally(self, root: int, inside: list[int], width: int) -> Count:
        """Pass down from `root` the ways to complete each node; at the leaves they give tallies."""
        edges, least = self.edges, self.least
        outside = [0] * len(inside)
        outside[root] = 1
        for at in range(len(edges) - 3, -1, -3):
            ways = outside[edges[at]]
            if ways:
                left, right = edges[at + 1], edges[at + 2]
                shift = (least[left] + least[right] - least[edges[at]]) * width
                # Nothing is tallied in a node that never holds a mine.
                if self.most[left]:
                    outside[left] += ways * inside[right] << shift
                if self.most[right]:
                    outside[right] += ways * inside[left] << shift
        tallies: list[int] = []
        for box, size in enumerate(self.sizes):
            leaf = self.first_leaf[box]
            tally = 0
            for mines in range(1, size + 1):
                tally += mines * inside[leaf + mines] * outside[leaf + mines]
            tallies.append(tally)
        return Count(least[root], width, inside[root], tallies)

    def _long_multiplication(self, width: int) -> int:
        """The work that `count` spends on big ints, whose 30-bit digits multiply pair by pair."""
        edges, least, most = self.edges, self.least, self.most
        whole = most[self.root] - least[self.root]
        pairs = 0
        for at in range(0, len(edges), 3):
            node, left, right = edges[at], edges[at + 1], edges[at + 2]
            rest = whole - (most[node] - least[node]) + 1
            a, b = most[left] - least[left], most[right] - least[right]
            pairs += a * b + rest * (a + b)
        return (pairs * width * width // 900 + len(edges) * whole * width // 30) // 100


def unpack(packed: int, width: int) -> list[int]:
    mask = (1 << width) - 1
    values: list[int] = []
    while packed:
        values.append(packed & mask)
        packed >>= width
    return values
