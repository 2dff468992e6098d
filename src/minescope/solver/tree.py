"""Build a circuit by merging parts along a planned tree: for components too wide to sweep."""

from minescope.solver.budget import Meter
from minescope.solver.circuit import EDGE_WORK, Circuit
from minescope.solver.component import Box
from minescope.solver.plan import Plan, best_plan
from minescope.solver.sweep import GUARD_BIT, free_field

# A part's nodes by state: the mines that it gives each half-finished clue, in sweep's fields.
Table = dict[int, int]


def merge_along_tree(boxes: list[Box], needs: list[int], meter: Meter) -> Circuit:
    plan = best_plan(boxes, needs, meter)
    field = _fields(plan)
    circuit = Circuit([len(box.cells) for box in boxes])
    tables: list[Table] = []
    for number, box in enumerate(boxes):
        size = len(box.cells)
        ones = sum([field[clue] for clue in plan.scopes[number]])
        fewest = max([plan.fewest(clue, size) for clue in box.clues])
        most = min(size, min([needs[clue] for clue in box.clues]))
        leaf = circuit.first_leaf[number]
        tables.append({mines * ones: leaf + mines for mines in range(fewest, most + 1)})
    for one, other in plan.merges:
        tables.append(_merge(circuit, plan, field, tables, one, other, meter))
        tables[one].clear()
        tables[other].clear()
    circuit.root = tables[-1].get(0, circuit.root)
    return circuit


def _fields(plan: Plan) -> list[int]:
    """The lowest bit of each clue's field. Clues that never meet share one, for short states."""
    field = [0] * len(plan.needs)
    for at in range(len(plan.merges) - 1, -1, -1):
        one, other = plan.merges[at]
        clues = plan.scopes[one] | plan.scopes[other]
        in_use = sum([field[clue] for clue in clues])
        for clue in clues:
            if not field[clue]:
                field[clue] = free_field(in_use)
                in_use += field[clue]
    return field


def _merge(
    circuit: Circuit,
    plan: Plan,
    field: list[int],
    tables: list[Table],
    one: int,
    other: int,
    meter: Meter,
) -> Table:
    """Pair the states that give each finished clue its need, and leave the others possible."""
    scope = plan.scopes[len(tables)]
    finished = needed = guards = fewest = most = 0
    for clue in plan.scopes[one] | plan.scopes[other]:
        if clue in scope:
            guards += field[clue] << GUARD_BIT
            fewest += field[clue] * plan.fewest(clue, scope[clue])
            most += field[clue] * plan.needs[clue]
        else:
            finished += field[clue] * 15
            needed += field[clue] * plan.needs[clue]
    matching: dict[int, list[int]] = {}
    for state, node in tables[one].items():
        matches = matching.setdefault(needed - (state & finished), [])
        matches.append(state - needed)
        matches.append(node)
    table: Table = {}
    for state, right in tables[other].items():
        matches = matching.get(state & finished, [])
        meter.charge((len(matches) // 2 + 1) * EDGE_WORK)
        for at in range(0, len(matches), 2):
            both = state + matches[at]
            if (most + guards - both) & (both + guards - fewest) & guards == guards:
                circuit.join(table.setdefault(both, len(circuit.total)), matches[at + 1], right)
    return table
