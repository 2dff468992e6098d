"""A component's layouts as sums of products, and their tallies.

A node stands for a set of partial layouts. A leaf is "j mines in this box". An edge says that
any layout of `left` with any layout of `right` is a layout of `node`. The root holds them all.
"""

from math import comb
from typing import Final

from minescope.solver import mypyc_attr
from minescope.solver.budget import Meter

EDGE_WORK: Final = 6

CHOOSE: Final = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]


@mypyc_attr(acyclic=True)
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


@mypyc_attr(acyclic=True)
class Node:
    """`total` layouts, which use from `least` to `most` mines."""

    def __init__(self, number: int, total: int, least: int, most: int) -> None:
        self.number = number  # Its place in the circuit's nodes.
        self.total = total
        self.least = least
        self.most = most
        # Packed as in Count, from its own `least`: its layouts, and the ways to complete one.
        self.inside = total
        self.outside = 0
        self.state = 0  # For `sweep`.


@mypyc_attr(acyclic=True)
class Edge:
    def __init__(self, node: Node, left: Node, right: Node) -> None:
        self.node = node
        self.left = left
        self.right = right
        self.shift = 0  # The bits by which its packed layouts start above the node's.


@mypyc_attr(acyclic=True)
class Circuit:
    """The nodes and edges for boxes of these `sizes`. It starts as leaves, and `join` adds to it.

    The first node has one layout, of no boxes. Each box's leaves follow, and then the rest.
    """

    def __init__(self, sizes: list[int]) -> None:
        self.sizes = sizes
        self.nodes = [Node(0, 1, 0, 0)]
        self.edges: list[Edge] = []  # Children come first.
        self.roots: list[Node] = []  # There is none if no layout fits.
        self.first_leaf: list[int] = []
        for size in sizes:
            self.first_leaf.append(len(self.nodes))
            for mines, ways in enumerate(CHOOSE[size]):
                self.nodes.append(Node(len(self.nodes), ways, mines, mines))
        self.leaves = len(self.nodes)

    def join(self, node: Node | None, left: Node, right: Node) -> Node:
        """Add an edge to the node, or to a new one."""
        total = left.total * right.total
        least, most = left.least + right.least, left.most + right.most
        if node is None:
            node = Node(len(self.nodes), 0, least, most)
            self.nodes.append(node)
        elif least < node.least or most > node.most:
            node.least, node.most = min(node.least, least), max(node.most, most)
        node.total += total
        self.edges.append(Edge(node, left, right))
        return node

    def width(self) -> int:
        """Bits that hold any tally: at most eight mines in a box, in every layout."""
        layouts = 0
        for root in self.roots:
            layouts |= root.total
        return layouts.bit_length() + 3

    def prune(self) -> None:
        """Drop the edges that lead to no complete layout."""
        live = bytearray(len(self.nodes))
        live[self.roots[0].number] = 1
        for edge in reversed(self.edges):
            if live[edge.node.number]:
                live[edge.left.number] = live[edge.right.number] = 1
        self.edges = [edge for edge in self.edges if live[edge.node.number]]

    def pass_up(self) -> int:
        """Work out each node's `inside`, once. Returns the width at which it is packed."""
        width = self.width()
        for edge in self.edges:
            node, left, right = edge.node, edge.left, edge.right
            edge.shift = (left.least + right.least - node.least) * width
            node.inside += left.inside * right.inside << edge.shift
        return width

    def count(self, meter: Meter) -> Count:
        if self.width() > 32:
            self.prune()
            meter.charge(self._long_multiplication())
        root, width = self.roots[0], self.pass_up()
        return Count(root.least, width, root.inside, self.tallies(root))

    def tallies(self, root: Node) -> list[int]:
        """Pass down from `root` the ways to complete each node; at the leaves they give tallies."""
        for node in self.nodes:
            node.outside = 0
        root.outside = 1
        for edge in reversed(self.edges):
            ways = edge.node.outside
            if ways:
                left, right = edge.left, edge.right
                # Nothing is tallied in a node that never holds a mine.
                if left.most:
                    left.outside += ways * right.inside << edge.shift
                if right.most:
                    right.outside += ways * left.inside << edge.shift
        tallies: list[int] = []
        for box, size in enumerate(self.sizes):
            tally, first = 0, self.first_leaf[box]
            for mines in range(1, size + 1):
                leaf = self.nodes[first + mines]
                tally += mines * leaf.total * leaf.outside
            tallies.append(tally)
        return tallies

    def _long_multiplication(self) -> int:
        """The work that `count` spends on big ints, whose 30-bit digits multiply pair by pair."""
        width, whole = self.width(), self.roots[0].most - self.roots[0].least
        pairs = 0
        for edge in self.edges:
            rest = whole - (edge.node.most - edge.node.least) + 1
            a, b = edge.left.most - edge.left.least, edge.right.most - edge.right.least
            pairs += a * b + rest * (a + b)
        return (pairs * width * width // 900 + len(self.edges) * whole * width // 10) // 100


def unpack(packed: int, width: int) -> list[int]:
    mask = (1 << width) - 1
    values: list[int] = []
    while packed:
        values.append(packed & mask)
        packed >>= width
    return values
