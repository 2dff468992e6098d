"""Build a circuit by sweeping the boxes in order.

The state is what each half-finished clue still needs, and equal states merge. So the cost follows
the frontier's width, not its length.
"""

from typing import Final

from minescope.solver import i64
from minescope.solver.budget import Meter
from minescope.solver.circuit import EDGE_WORK, Circuit, Node
from minescope.solver.component import Box

# A state is one int with a five-bit field per half-finished clue. Values stay under 16, so a
# field's top bit can be lent to a subtraction: it stays set unless the field went below zero.
FIELD: Final = 5
GUARD_BIT: Final = 4
# Among so few nodes, as in nearly all real play, a state is found faster without a dict.
_FEW: Final = 12


def sweep(boxes: list[Box], needs: list[int], meter: Meter, unread: int = -1) -> Circuit:
    """The circuit of the layouts in which each clue gets the mines that it `needs`.

    `what_if` asks what an unopened cell might show, by adding it as the `unread` clue. That clue
    may get any number of mines up to its need. Each number then has a root of its own.
    """
    circuit = Circuit([len(box.cells) for box in boxes])
    room = cells_by_clue(boxes, len(needs))
    for clue, need in enumerate(needs):
        if not 0 <= need <= room[clue]:
            return circuit
    if unread >= 0:
        room[unread] += needs[unread]
    field = [0] * len(needs)  # The lowest bit of each half-finished clue's field.
    in_use = 0
    nodes = circuit.nodes
    # The nodes that have taken in the boxes so far run from `first` up to `last`.
    first: i64 = 0
    last: i64 = 1
    for number, box in enumerate(boxes):
        size = len(box.cells)
        ones = opened = room_after = freed = 0
        for clue in box.clues:
            one = field[clue]
            if not one:
                one = field[clue] = free_field(in_use)
                in_use += one
                opened += needs[clue] * one
            left = room[clue] = room[clue] - size
            ones += one
            room_after += min(left, 8) * one
            if not left:
                freed += one
        in_use -= freed
        guards = ones << GUARD_BIT
        values = guards - ones
        leaf: i64 = circuit.first_leaf[number]
        following: i64 = len(nodes)
        by_state: dict[int, Node] | None = {} if last - first > _FEW else None
        for at in range(first, last):
            node = nodes[at]
            guarded = node.state + opened + guards
            for mines in range(size + 1):
                if guarded & guards != guards:
                    break  # A clue has too many.
                if (room_after + guards - (guarded & values)) & guards == guards:
                    after = guarded - guards
                    known = (
                        _among(nodes, following, after) if by_state is None else by_state.get(after)
                    )
                    joined = circuit.join(known, node, nodes[leaf + mines])
                    if known is None:
                        joined.state = after
                        if by_state is not None:
                            by_state[after] = joined
                guarded -= ones
        meter.charge((last - first) * (size + 1) * EDGE_WORK // 2)
        first, last = following, len(nodes)
    circuit.roots = nodes[first:last]
    return circuit


def _among(nodes: list[Node], first: i64, state: int) -> Node | None:
    for at in range(first, len(nodes)):
        if nodes[at].state == state:
            return nodes[at]
    return None


def cells_by_clue(boxes: list[Box], clues: int) -> list[int]:
    cells = [0] * clues
    for box in boxes:
        for clue in box.clues:
            cells[clue] = cells[clue] + len(box.cells)  # Compiled, `+=` on an item is slower.
    return cells


def free_field(in_use: int) -> int:
    """The lowest bit of the first field whose own lowest bit is not set in `in_use`."""
    one = 1
    while in_use & one:
        one <<= FIELD
    return one
