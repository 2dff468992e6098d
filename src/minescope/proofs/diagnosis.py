"""Why a position is impossible: its edges, its flags, its numbers or its mine total."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, combinations
from typing import Final, NamedTuple

from minescope.board.edges import CLOSED, SIDES, OpenEdges, name_sides
from minescope.board.errors import Contradiction
from minescope.board.grid import Cell
from minescope.board.position import FLAG, Position, with_covered
from minescope.board.scan import marked
from minescope.board.words import counted, name_flags
from minescope.proofs.clues import Clue, ClueGraph, cells_under
from minescope.proofs.evidence import Evidence, evidence_of
from minescope.proofs.flag_repair import fewest_to_lift
from minescope.proofs.phrases import capital, name_numbers, step, the_flags
from minescope.proofs.proof import ProofStep
from minescope.proofs.search import forcing_clues, local_core, totals_over, with_supports
from minescope.proofs.totals import BoundedCounter, members
from minescope.proofs.wording import Goal, argue, argue_clash
from minescope.solver.analysis import analysis_of
from minescope.solver.budget import FULL, Meter, OverBudget

# Each clash that is cleared one at a time costs a reading of the whole board.
_MOST_CLASHES: Final = 12

# Up to sixteen choices of open edges are tried, so each gets a share of the budget.
_EDGE_TRIAL_SHARE: Final = 16


class Diagnosis(NamedTuple):
    text: str
    flags: frozenset[Cell] = frozenset()  # Removing these makes the position possible.
    clues: frozenset[Cell] = frozenset()  # Numbers that clash whatever the flags.
    edges: OpenEdges = CLOSED  # Opening these as well makes it possible.
    steps: tuple[ProofStep, ...] = ()  # How the flags or the numbers lead to a clash.


def diagnose(
    position: Position, *, open_edges: OpenEdges = CLOSED, budget: int = FULL
) -> Diagnosis:
    """Why no layout fits.

    A board with no total is most likely part of a larger one, so its edges are blamed first. Next
    come the flags: the fewest whose removal mends the position. If the numbers clash even with no
    flags, those numbers are blamed. If they do not, it is the mine total.
    """
    diagnosis = _blame(position, open_edges, budget)
    if position.mines is not None and not diagnosis.clues:
        return diagnosis
    if not (edges := _edges_to_open(replace(position, mines=None), open_edges, budget)):
        return diagnosis
    sides = name_sides(edges)
    if position.mines is not None:
        offer = (
            f"If this is part of a larger board, it fits with the {sides} open. "
            "As a whole board, it has no layout."
        )
        return diagnosis._replace(text=f"{offer} {diagnosis.text}", edges=edges)
    offer = f"No layout fits with a wall at the {sides}, but one fits if the board goes on there."
    if not diagnosis.flags:
        return Diagnosis(offer, edges=edges)
    otherwise = diagnosis.text[0].lower() + diagnosis.text[1:]
    return diagnosis._replace(text=f"{offer} If it does not, {otherwise}", edges=edges)


def _edges_to_open(position: Position, open_edges: OpenEdges, budget: int) -> OpenEdges:
    """Every wall that is among the fewest whose opening gives a layout. Empty if none would."""
    walls = [side for side in SIDES if side not in open_edges]

    def fits(sides: Iterable[str]) -> bool:
        return _seems_possible(position, open_edges.union(sides), budget // _EDGE_TRIAL_SHARE)

    if not walls or not fits(walls) or fits([]):
        return CLOSED
    enough = (list(filter(fits, combinations(walls, count))) for count in range(1, len(walls) + 1))
    return frozenset(chain(*next(filter(None, enough))))


def _blame(position: Position, open_edges: OpenEdges, budget: int) -> Diagnosis:
    bare = evidence_of(position.without_flags(), open_edges)
    try:
        flags = fewest_to_lift(bare, marked(position, FLAG), Meter(budget))
    except Contradiction:
        return _blame_numbers(bare, BoundedCounter(budget))
    except OverBudget:
        return _suspect_flags(position, open_edges, budget)
    if not flags:
        return Diagnosis("The numbers, the flags and the mine total all agree.")
    wrong = "A flag" if len(flags) == 1 else f"At least {len(flags):,} flags"
    text = f"{wrong} must be wrong. Removing the {name_flags(flags)} makes the position possible."
    if not all(flag in bare.deduction.settled for flag in flags):
        text += " That is the smallest repair, though the real mistake may lie elsewhere."
    return Diagnosis(text, flags, steps=_show_wrong(position, open_edges, flags, budget))


def _show_wrong(
    position: Position, edges: OpenEdges, flags: frozenset[Cell], budget: int
) -> tuple[ProofStep, ...]:
    """The proof that one of the flags is on a safe cell, or else the clash that they lead to."""
    bare = evidence_of(position.without_flags(), edges)
    if disproved := flags.intersection(bare.deduction.settled):
        cell = min(disproved)
        clues = forcing_clues(bare, cell, False, BoundedCounter(budget))
        proof = argue(bare, clues, Goal(cell, False, frozenset(), False))
        return *proof.steps, step("so ", the_flags([cell]), " is wrong")
    evidence = evidence_of(position, edges)
    if clues := _clashing(evidence, BoundedCounter(budget)):
        suspects = evidence.flags_around(clue.at for clue in clues)
        clash = argue_clash(evidence, clues)
    else:
        suspects = frozenset(marked(position, FLAG))
        total = "" if position.mines is None else f" and a total of {position.mines:,}"
        clash = [step(f"then no way of placing mines fits the numbers{total}")]
    trusted = step("take ", the_flags(suspects or flags), " to be right")
    return trusted, *clash, step("so a flag is wrong. Removing ", the_flags(flags), " is enough")


def _blame_numbers(bare: Evidence, counting: BoundedCounter) -> Diagnosis:
    clashing = _clashing(bare, counting)
    if not (clues := frozenset(clue.at for clue in clashing)):
        return Diagnosis(_blame_total(bare, counting))
    text = f"No layout of mines fits {name_numbers(bare, clues)} together."
    if len(clues) == 1:
        text = f"{capital(name_numbers(bare, clues))} has too few covered neighbours for its mines."
    return Diagnosis(text, clues=clues, steps=tuple(argue_clash(bare, clashing)))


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
            clues = with_supports(evidence, deduction, local_core(component, [], counting))
            return local_core(clues, [], counting)
    return []


def _suspect_flags(position: Position, edges: OpenEdges, budget: int) -> Diagnosis:
    """For a board too tangled to search: the flags beside each clash, or failing that all."""
    bare = evidence_of(position.without_flags(), edges)
    every = frozenset(marked(position, FLAG))
    beside: frozenset[Cell] = frozenset()
    counting = BoundedCounter(budget // 4)
    for _ in range(_MOST_CLASHES):
        clashing = _clashing(evidence_of(with_covered(position, beside), edges), counting)
        if not clashing:
            break
        beside |= every & cells_under(bare.clue(clue.at) for clue in clashing)
    for flags in (beside, every):
        if flags and _seems_possible(with_covered(position, flags), edges, budget):
            text = (
                f"A flag must be wrong. With the {name_flags(flags)} removed, no clash is found. "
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
