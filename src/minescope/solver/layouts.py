"""List the layouts of a small position, or of one small component."""

from itertools import combinations

from minescope.solver.budget import Meter
from minescope.solver.circuit import Circuit
from minescope.solver.component import Component
from minescope.solver.counting import circuit_of

# Layouts by the number of mines that they use. Each is an int with a bit set for each mine.
ByMines = dict[int, list[int]]


def list_layouts(
    components: list[Component], interior: list[int], mines: int, meter: Meter
) -> tuple[list[int], list[int]]:
    """The cells in bit order, and every layout with `mines` mines on them."""
    circuits = [circuit_of(component, meter) for component in components]
    fewest = sum([circuit.roots[0].least for circuit in circuits])
    most = sum([circuit.roots[0].most for circuit in circuits]) + len(interior)
    cells: list[int] = []
    so_far: ByMines = {0: [0]}
    too_few, too_many = most - mines, mines - fewest
    for component, circuit in zip(components, circuits, strict=True):
        least, top = circuit.roots[0].least, circuit.roots[0].most
        own = _of_circuit(circuit, len(cells), top - too_few, least + too_many, meter)
        cells += component.cells()
        fewest -= least
        most -= top
        merged: ByMines = {}
        _add_pairs(merged, so_far, own, mines - most, mines - fewest, meter)
        so_far = merged
    inside = {mines - used: _choices(len(cells), len(interior), mines - used) for used in so_far}
    whole: ByMines = {}
    _add_pairs(whole, so_far, inside, mines, mines, meter)
    return cells + interior, whole.get(mines, [])


def _of_circuit(circuit: Circuit, first_bit: int, fewest: int, most: int, meter: Meter) -> ByMines:
    circuit.prune()
    root, nodes = circuit.roots[0].number, len(circuit.nodes)
    # Downwards: the mine counts at which each node can be part of a wanted layout.
    low, high = [most + 1] * nodes, [-1] * nodes
    low[root], high[root] = fewest, most
    for edge in reversed(circuit.edges):
        node = edge.node.number
        for child, sibling in ((edge.left.number, edge.right), (edge.right.number, edge.left)):
            low[child] = min(low[child], low[node] - sibling.most)
            high[child] = max(high[child], high[node] - sibling.least)
    layouts: list[ByMines] = [{0: [0]}]
    for size in circuit.sizes:
        layouts.extend([{mines: _choices(first_bit, size, mines)} for mines in range(size + 1)])
        first_bit += size
    layouts.extend([{} for _ in range(nodes - circuit.leaves)])
    for edge in circuit.edges:
        node, left, right = edge.node.number, edge.left.number, edge.right.number
        _add_pairs(layouts[node], layouts[left], layouts[right], low[node], high[node], meter)
    return layouts[root]


def _choices(first_bit: int, cells: int, mines: int) -> list[int]:
    bits = [1 << bit for bit in range(first_bit, first_bit + cells)]
    return [sum(chosen) for chosen in combinations(bits, mines)]


def _add_pairs(
    into: ByMines, one: ByMines, other: ByMines, fewest: int, most: int, meter: Meter
) -> None:
    for used, layouts in one.items():
        for more, others in other.items():
            if fewest <= used + more <= most:
                meter.charge(len(layouts) * len(others) // 4 + 2)
                pairs = into.setdefault(used + more, [])
                for layout in layouts:
                    for rest in others:
                        pairs.append(layout | rest)
