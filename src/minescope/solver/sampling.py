"""Draw one layout, uniformly among those that fit a position."""

from itertools import islice
from random import Random

from minescope.board.errors import TOTAL_CLASHES, Contradiction, UnreadableBoard
from minescope.board.layout import Layout, shuffled
from minescope.board.position import Position
from minescope.solver.analysis import knowledge_of, known_total
from minescope.solver.budget import FULL, Meter
from minescope.solver.circuit import Edge, Node, unpack
from minescope.solver.component import Component
from minescope.solver.counting import circuit_of
from minescope.solver.knowledge import MINE
from minescope.solver.odds import ComponentCounts, convolve, weigh


def sample_layout(position: Position, random: Random) -> Layout:
    """Flags count as mines. Raises UnreadableBoard when the position cannot be counted."""
    components = ComponentCounts(knowledge_of(position), FULL)
    if not components.can_weigh():
        raise UnreadableBoard("This position is too tangled to deal a layout for fairly.")
    mines = draw_mines(components, known_total(position), random)
    return Layout(position.width, position.height, [divmod(m, position.width) for m in mines])


def draw_mines(components: ComponentCounts, total: int, random: Random) -> list[int]:
    """Choose how many mines the frontier holds, then each component, then each box."""
    knowledge = components.knowledge
    left = total - knowledge.mines
    weights = weigh(components.counts, components.interior_cells, left)
    if not weights.total:
        raise Contradiction(TOTAL_CLASHES)
    spare = left - sum(count.least for count in components.counts)
    before = [[1]]
    for count in components.counts:
        before.append(convolve(before[-1], count.layouts))
    frontier = before.pop()
    used = _pick([n * weights.interior.ways(spare - k) for k, n in enumerate(frontier)], random)
    mines = [cell for cell, state in enumerate(knowledge.state) if state == MINE]
    mines += islice(shuffled(knowledge.interior(), random), spare - used)
    for component, count in zip(components.counted[::-1], components.counts[::-1], strict=True):
        earlier = before.pop()
        own = _pick([n * _at(earlier, used - k) for k, n in enumerate(count.layouts)], random)
        used -= own
        mines += _draw_component(component, count.least + own, random)
    return mines


def _draw_component(component: Component, mines: int, random: Random) -> list[int]:
    """Walk down from the root, choosing an edge and a split of the mines by their layouts."""
    circuit = circuit_of(component, Meter(FULL * 4))
    circuit.prune()
    width = circuit.pass_up()
    edges: dict[Node, list[Edge]] = {}
    for edge in circuit.edges:
        edges.setdefault(edge.node, []).append(edge)
    nodes = circuit.roots[:1]
    chosen = {nodes[0]: mines}
    for node in nodes:
        options, ways = [], []
        for edge in edges.get(node, ()):
            left, right = edge.left, edge.right
            lefts = unpack(left.inside, width)
            for used, layouts in enumerate(unpack(right.inside, width), right.least):
                options.append({left: chosen[node] - used, right: used})
                ways.append(layouts * _at(lefts, chosen[node] - used - left.least))
        if options:
            option = options[_pick(ways, random)]
            chosen |= option
            nodes += option
    cells: list[int] = []
    for box, leaf in zip(component.boxes, circuit.first_leaf, strict=True):
        held = next(k for k in range(len(box.cells) + 1) if circuit.nodes[leaf + k] in chosen)
        cells += islice(shuffled(box.cells, random), held)
    return cells


def _at(values: list[int], index: int) -> int:
    return values[index] if 0 <= index < len(values) else 0


def _pick(weights: list[int], random: Random) -> int:
    """An index, in proportion to its weight, to the 53 bits of `random()`."""
    ticket = sum(weights) * int(random.random() * 2**53) >> 53
    at = 0
    while ticket >= weights[at]:
        ticket -= weights[at]
        at += 1
    return at
