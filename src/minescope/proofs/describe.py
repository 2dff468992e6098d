"""What can be said about a covered cell: its proof, or what its chance rests on."""

from math import isclose
from typing import NamedTuple

from minescope.board.grid import Cell
from minescope.board.words import cell_name, counted, name_places, percent
from minescope.proofs.clues import Clue, ClueGraph
from minescope.proofs.evidence import evidence_in
from minescope.proofs.explain import prove
from minescope.proofs.phrases import capital, name_numbers
from minescope.proofs.proof import Proof
from minescope.solver.analysis import Analysis, risks_of
from minescope.solver.budget import FULL
from minescope.solver.fifty_fifty import fifty_fifties


class Description(NamedTuple):
    text: str
    clues: frozenset[Cell]  # The numbers to light up.
    proof: Proof | None = None


def describe(analysis: Analysis, row: int, col: int, *, budget: int = FULL) -> Description:
    """Explain a covered cell."""
    cell = (row, col)
    name = capital(cell_name(row, col))
    chance = analysis.probability(row, col)
    assert chance is not None
    if proof := prove(analysis, cell, budget):
        return Description(proof.text, proof.clues, proof)

    if analysis.exact:
        opening = f"{name} has a mine risk of {percent(chance, 1)}."
    else:
        opening = (
            f"{name} has a mine risk of roughly {percent(chance)}. That is an estimate, "
            "good for ranking cells and no proof."
        )
    if cell in analysis.interior:
        return Description(f"{opening} {_interior(analysis)}", frozenset())
    clues, reliance = _reliance(analysis, cell)
    sentences = [opening, reliance, _even_chance(analysis, cell, chance)]
    return Description(" ".join(filter(None, sentences)), clues)


def interior_is_safest(analysis: Analysis) -> bool:
    """Whether a cell that touches no number is safer than every cell that does."""
    risks = risks_of(analysis)
    frontier = [risk for cell, risk in risks.items() if cell not in analysis.interior]
    if not frontier or not analysis.interior:
        return False
    interior = risks[min(analysis.interior)]
    return interior < min(frontier) and not isclose(interior, min(frontier))


def is_even(chance: float) -> bool:
    return isclose(chance, 0.5)


def _interior(analysis: Analysis) -> str:
    if analysis.density is not None:
        text = "It is interior: it touches no number, so its chance is the assumed density."
    else:
        text = (
            "It is interior: it touches no number, so it has an equal share of the mines that the "
            "numbers leave over."
        )
    if interior_is_safest(analysis):
        verb = "is" if analysis.exact else "seems"
        text += f" Here the interior {verb} safer than the whole frontier."
    return text


def _reliance(analysis: Analysis, cell: Cell) -> tuple[frozenset[Cell], str]:
    """The numbers linked to a cell through cells that are still in doubt."""
    evidence = evidence_in(analysis)
    proven = analysis.safe | analysis.proven_mines
    graph = ClueGraph(
        Clue(clue.at, clue.cells - proven, clue.mines - len(clue.cells & analysis.proven_mines))
        for clue in evidence.deduction_at(cell).reduced.values()
    )
    linked = frozenset(clue.at for clue in graph.component(cell))
    touching = [clue.at for clue in graph.touching(cell)]
    text = f"It depends on {name_numbers(evidence, touching)}"
    if further := len(linked) - len(touching):
        text += f", and on {counted(further, 'linked number')} further off"
    return linked, f"{text}."


def _even_chance(analysis: Analysis, cell: Cell, chance: float) -> str:
    if not analysis.exact or not is_even(chance):
        return ""
    for cells in fifty_fifties(analysis):
        if cell in cells:
            return fifty_fifty_text(analysis, cells)
    return "More play may settle this even chance, so clear the rest of the board first."


def fifty_fifty_text(analysis: Analysis, cells: tuple[Cell, ...]) -> str:
    when = "once the safe cells are open" if analysis.safe else "now"
    return (
        f"A true 50/50, which no later clue can settle: {name_places(cells)}. "
        f"Waiting gains nothing, so take it {when}, before any other guess."
    )


def loss_text(exploded: Cell | None, analysis: Analysis) -> str:
    """The answer to "could I have known?", given the analysis of the position that was read."""
    text = "The picture shows a lost game, so this is the position before the fatal click"
    text += f", at {cell_name(*exploded)}." if exploded else "."
    if exploded in analysis.safe - analysis.conditional:
        return f"{text} That cell comes out as safe, so a cell, an edge or the total was misread."
    if exploded in analysis.proven_mines - analysis.conditional:
        text += " That cell was a proven mine."
    if not (safe := analysis.safe - analysis.conditional):
        return f"{text} No cell was proven safe."
    count, first = len(safe), cell_name(*min(safe))
    if count == 1:
        return f"{text} A cell was proven safe: {first}."
    return f"{text} {count:,} cells were proven safe, such as {first}."
