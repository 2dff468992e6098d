"""Why a position is impossible: its flags, its numbers or its mine total."""

from typing import Final, NamedTuple

from minescope.board.edges import CLOSED, OpenEdges
from minescope.board.errors import NUMBERS_CLASH, TOTAL_CLASHES, Contradiction
from minescope.board.grid import Cell
from minescope.board.position import FLAG, Position, with_covered
from minescope.board.words import counted
from minescope.proofs.clues import Clue, ClueGraph, cells_under
from minescope.proofs.evidence import Evidence, evidence_of, marked
from minescope.proofs.phrases import capital, name_numbers, name_places
from minescope.proofs.search import local_core, totals_over, with_supports
from minescope.proofs.totals import BoundedCounter, members, solver_components
from minescope.solver.analysis import analysis_of
from minescope.solver.budget import FULL, Meter, OverBudget
from minescope.solver.component import Component
from minescope.solver.counting import circuit_of

# Each clash that is cleared one at a time costs a reading of the whole board.
_MOST_CLASHES: Final = 12

# For each number of mines that some cells can hold, the fewest flags to lift: one bit for each.
_Repairs = dict[int, int]

_JOIN_WORK: Final = 2


class Diagnosis(NamedTuple):
    text: str
    flags: frozenset[Cell] = frozenset()  # Removing these makes the position possible.
    clues: frozenset[Cell] = frozenset()  # Numbers that clash whatever the flags.


def diagnose(
    position: Position, *, open_edges: OpenEdges = CLOSED, budget: int = FULL
) -> Diagnosis:
    """Why no layout fits.

    Flags are blamed first: the fewest whose removal mends the position. If the numbers clash even
    with no flags, those numbers are blamed. If they do not, it is the mine total.
    """
    bare = evidence_of(position.without_flags(), open_edges)
    try:
        flags = _fewest_to_lift(bare, marked(position, FLAG), Meter(budget))
    except Contradiction:
        return _blame_numbers(bare, BoundedCounter(budget))
    except OverBudget:
        return _suspect_flags(position, open_edges, budget)
    if not flags:
        return Diagnosis("The numbers, the flags and the mine total all agree.")
    return Diagnosis(_blame_flags(bare, flags), flags)


def _name_flags(flags: frozenset[Cell]) -> str:
    return f"the {'flag' if len(flags) == 1 else 'flags'} at {name_places(flags)}"


def _blame_flags(bare: Evidence, flags: frozenset[Cell]) -> str:
    wrong = "A flag" if len(flags) == 1 else f"At least {len(flags):,} flags"
    text = f"{wrong} must be wrong. Removing {_name_flags(flags)} makes the position possible."
    if all(flag in bare.deduction.settled for flag in flags):
        return text
    return f"{text} That is the smallest repair, though the real mistake may lie elsewhere."


def _blame_numbers(bare: Evidence, counting: BoundedCounter) -> Diagnosis:
    clues = frozenset(clue.at for clue in _clashing(bare, counting))
    if len(clues) == 1:
        text = f"{capital(name_numbers(bare, clues))} has too few covered neighbours for its mines."
    elif clues:
        text = f"No layout of mines fits {name_numbers(bare, clues)} together."
    else:
        text = _blame_total(bare, counting)
    return Diagnosis(text, clues=clues)


def _blame_total(bare: Evidence, counting: BoundedCounter) -> str:
    total = bare.position.mines
    deduction = bare.deduction
    placed = sum(map(deduction.is_mine, deduction.settled))
    unknown = len(bare.covered) - len(deduction.settled)
    totals = members(totals_over(unknown, list(deduction.reduced.values()), counting) << placed)
    if total is None or total in totals or not totals:
        given = "these numbers" if total is None else f"these numbers and a total of {total:,}"
        return f"No layout of mines fits {given}, and the board is too tangled to say why."
    if total < totals[0]:
        limit = f"need at least {counted(totals[0], 'mine')}"
    elif total > totals[-1]:
        limit = f"leave room for at most {counted(totals[-1], 'mine')}"
    else:
        below = max(each for each in totals if each < total)
        above = min(each for each in totals if each > total)
        limit = f"allow {below:,} or {above:,} mines, and nothing between"
    return f"The mine total of {total:,} does not fit: the numbers {limit}."


def _clashing(evidence: Evidence, counting: BoundedCounter) -> list[Clue]:
    """Clues that cannot all hold, whatever the total. Empty when none are found."""
    deduction = evidence.deduction
    if deduction.clashed:
        return local_core(evidence.clues_of(deduction.steps_to_clash()), [], counting)
    for component in sorted(ClueGraph(deduction.reduced.values()).components(), key=len):
        if not counting.totals(component):
            clues = with_supports(evidence, local_core(component, [], counting))
            return local_core(clues, [], counting)
    return []


def _suspect_flags(position: Position, edges: OpenEdges, budget: int) -> Diagnosis:
    """For a board too tangled to search: the flags beside each clash, or failing that all."""
    bare = evidence_of(position.without_flags(), edges)
    every = frozenset(marked(position, FLAG))
    beside: frozenset[Cell] = frozenset()
    counting = BoundedCounter(budget // 4)
    for _ in range(_MOST_CLASHES):
        clashing = _clashing(Evidence(with_covered(position, beside), edges), counting)
        if not clashing:
            break
        beside |= every & cells_under(bare.clues[clue.at] for clue in clashing)
    for flags in (beside, every):
        if flags and _seems_possible(with_covered(position, flags), edges, budget):
            text = (
                f"A flag must be wrong. With {_name_flags(flags)} removed, no clash is found. "
                "The board is too tangled to be sure that this is the smallest repair."
            )
            return Diagnosis(text, flags)
    return _blame_numbers(bare, BoundedCounter(budget))


def _seems_possible(position: Position, edges: OpenEdges, budget: int) -> bool:
    try:
        analysis_of(position, edges, budget)
    except Contradiction:
        return False
    return True


def _fewest_to_lift(bare: Evidence, flags: list[Cell], meter: Meter) -> frozenset[Cell]:
    """A smallest set of `flags` without which a layout fits. `bare` is the position with none.

    Each layout of `bare` is charged for the flags that it leaves without a mine. The solver's
    circuits are walked as for counting, but keeping the cheapest layout instead of adding them up.
    Raises Contradiction when lifting every flag is not enough, and OverBudget.
    """
    if bare.deduction.clashed:
        raise Contradiction(NUMBERS_CLASH)
    repairs = _frontier_repairs(bare, flags, meter)
    total = bare.position.mines
    if total is None:
        choices = list(repairs.values())
    else:
        touched = cells_under(bare.clues.values())
        inside = [at for at, flag in enumerate(flags) if flag not in touched]
        interior = _box_repairs(len(bare.covered) - len(touched), inside)
        choices = [
            lifted | interior[total - mines]
            for mines, lifted in repairs.items()
            if 0 <= total - mines < len(interior)
        ]
    if not choices:
        raise Contradiction(TOTAL_CLASHES)
    fewest = min(choices, key=int.bit_count)
    return frozenset(flag for at, flag in enumerate(flags) if fewest >> at & 1)


def _frontier_repairs(bare: Evidence, flags: list[Cell], meter: Meter) -> _Repairs:
    deduction = bare.deduction
    mines = {cell for cell in deduction.settled if deduction.is_mine(cell)}
    disproved = [at for at, f in enumerate(flags) if f in deduction.settled and f not in mines]
    repairs = {len(mines): sum(1 << at for at in disproved)}
    for component in solver_components(list(deduction.reduced.values()), flags):
        before, repairs = repairs, {}
        _join_into(repairs, before, _component_repairs(component, len(flags), meter), meter)
    return repairs


def _box_repairs(size: int, flags: list[int]) -> list[int]:
    """By mines in a box, the flags that get none."""
    lifted = [0] * (size + 1)
    for mines in reversed(range(len(flags))):
        lifted[mines] = lifted[mines + 1] | 1 << flags[mines]
    return lifted


def _component_repairs(component: Component, flags: int, meter: Meter) -> _Repairs:
    circuit = circuit_of(component, meter)
    circuit.prune()
    nodes: list[_Repairs] = [{0: 0}]
    for box in component.boxes:
        lifted = _box_repairs(len(box.cells), [cell for cell in box.cells if cell < flags])
        nodes += [{mines: some} for mines, some in enumerate(lifted)]
    nodes += [{} for _ in range(len(circuit.total) - len(nodes))]
    for at in range(0, len(circuit.edges), 3):
        node, left, right = circuit.edges[at : at + 3]
        _join_into(nodes[node], nodes[left], nodes[right], meter)
    return nodes[circuit.root]


def _join_into(repairs: _Repairs, one: _Repairs, other: _Repairs, meter: Meter) -> None:
    meter.charge(len(one) * len(other) * _JOIN_WORK)
    for mines, lifted in one.items():
        for more_mines, more_lifted in other.items():
            both = lifted | more_lifted
            known = repairs.get(mines + more_mines)
            if known is None or both.bit_count() < known.bit_count():
                repairs[mines + more_mines] = both
