"""The argument from the mine counter, in words."""

from minescope.board.grid import Cell
from minescope.board.words import cell_name, counted
from minescope.proofs.clues import Clue, cells_under, supposing
from minescope.proofs.cores import totals_over
from minescope.proofs.deduction import Deduction
from minescope.proofs.evidence import Evidence
from minescope.proofs.phrases import name_numbers, verdict
from minescope.proofs.proof import Proof
from minescope.proofs.totals import Effort, members


def argue_from_counter(
    evidence: Evidence, clues: list[Clue], cell: Cell, is_mine: bool, left: int, effort: Effort
) -> Proof:
    """The proof from clues that force a cell once it is known that `left` mines are unflagged."""
    reason = _reason(evidence, clues, cell, is_mine, left, effort)
    text = f"The mine counter settles it. {reason} So {cell_name(*cell)} is {verdict(is_mine)}."
    return Proof(*cell, is_mine, frozenset(clue.at for clue in clues), True, None, "counter", text)


def _reason(
    evidence: Evidence, clues: list[Clue], cell: Cell, is_mine: bool, left: int, effort: Effort
) -> str:
    if left == 0:
        return "No mines are left to find."
    opening = f"There {'is' if left == 1 else 'are'} {counted(left, 'mine')} left"
    if left == len(evidence.covered):
        return f"{opening}, and just as many covered cells."

    deduction = Deduction(clues)
    placed = sum(deduction.is_mine(known) for known in deduction.settled)
    undecided = [clue for clue in deduction.reduced.values() if clue.cells]
    unknown = len(evidence.covered) - len(deduction.settled)
    left -= placed
    if left == 0:
        sources = name_numbers(evidence, [clue.at for clue in clues])
        return f"{opening}, and {sources} can place {'it' if placed == 1 else 'them all'}."
    if placed:
        opening += f". The numbers pin down {placed:,} of them, which leaves {left:,}"
    if not undecided:
        return f"{opening}, for just {counted(unknown, 'cell')} that can still hold one."

    numbers = name_numbers(evidence, [clue.at for clue in undecided])
    if not is_mine and cell not in cells_under(undecided):
        need = "needs that many" if len(undecided) == 1 else "need that many between them"
        if members(totals_over(unknown, undecided, effort))[0] == left:
            return f"{opening}, and {numbers} {need}. No other cell can have one."
    totals = totals_over(unknown, [supposing(cell, not is_mine), *undecided], effort)
    misfit = _misfit(numbers, members(totals), left)
    return f"{opening}. If {cell_name(*cell)} were {verdict(not is_mine)}, {misfit}."


def _misfit(numbers: str, totals: list[int], left: int) -> str:
    if totals and totals[0] > left:
        return f"satisfying {numbers} would take at least {counted(totals[0], 'mine')} in all"
    if totals and totals[-1] < left:
        return f"{numbers} would leave room for only {counted(totals[-1], 'mine')} in all"
    return f"no way of placing exactly {counted(left, 'mine')} would satisfy {numbers}"
