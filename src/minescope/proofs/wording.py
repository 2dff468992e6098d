"""From the clues that force a cell to a proof in words."""

from typing import Final

from minescope.board.grid import Cell
from minescope.board.words import cell_name, counted, listed
from minescope.proofs.clues import Clue, cells_under, supposing
from minescope.proofs.deduction import Deduction, Step
from minescope.proofs.evidence import Evidence
from minescope.proofs.patterns import Pattern, largest_pattern, pair_pattern
from minescope.proofs.phrases import capital, name_cells, name_numbers, name_places, verdict
from minescope.proofs.proof import KINDS, Kind, Proof
from minescope.proofs.search import totals_over
from minescope.proofs.totals import BoundedCounter, members

# A longer run of steps is told by its first and its last few.
_MOST_TOLD: Final = 5
_LAST_TOLD: Final = 2
# Trying a cell as the split between two cases costs a reading of every clue.
_MOST_SPLITS_TRIED: Final = 40

_Claims = dict[Cell, bool]  # Whether each of some cells is a mine.


def argue(evidence: Evidence, clues: list[Clue], cell: Cell, is_mine: bool) -> Proof:
    """The proof from clues that force a cell with no help from the mine counter."""
    places = frozenset(clue.at for clue in clues)
    pattern = largest_pattern(evidence, places)
    deduction = Deduction(clues)
    kind: Kind
    if cell in deduction.settled:
        steps = deduction.steps_to([cell])
        kind = max(map(_step_kind, steps), key=KINDS.index)
        text = _Narrator(evidence, deduction, name_patterns=pattern is None).forwards(steps)
    else:
        kind = "chain"
        refutation = _refute(evidence, clues, cell, not is_mine)
        text = f"{refutation} So {cell_name(*cell)} is {verdict(is_mine)}."
    if pattern is None:
        return Proof(*cell, is_mine, places, False, None, kind, text)
    text = f"{_introduce(evidence, pattern)} {text}"
    return Proof(*cell, is_mine, places, False, pattern.name, "pattern", text)


def _step_kind(step: Step) -> Kind:
    if len(step.clues) == 1:
        return "number"
    return "pattern" if pair_pattern(*step.clues) else "overlap"


def _refute(evidence: Evidence, clues: list[Clue], cell: Cell, is_mine: bool) -> str:
    """Why a claim cannot hold: it leads to a clash, or does so whichever way another cell goes."""
    claim = {cell: is_mine}
    if text := _clash_from(evidence, clues, claim):
        return text
    undecided = cells_under(_supposing(clues, claim).reduced.values())
    for other in sorted(filter(evidence.is_on_board, undecided))[:_MOST_SPLITS_TRIED]:
        cases = [_clash_from(evidence, clues, claim | {other: mine}) for mine in (True, False)]
        if all(cases):
            return f"Take {cell_name(*other)} both ways. {' '.join(cases)}"
    numbers = name_numbers(evidence, [clue.at for clue in clues])
    return (
        f"Take {numbers} together. No way of placing their mines fits them all if "
        f"{cell_name(*cell)} is {verdict(is_mine)}."
    )


def _clash_from(evidence: Evidence, clues: list[Clue], claims: _Claims) -> str:
    """The steps from some claims to a clash. Empty when they lead to none."""
    deduction = _supposing(clues, claims)
    if not deduction.clashed:
        return ""
    return _Narrator(evidence, deduction, name_patterns=False).to_clash(claims)


def _supposing(clues: list[Clue], claims: _Claims) -> Deduction:
    deduction = Deduction(clues)
    for cell, is_mine in claims.items():
        deduction.suppose(cell, is_mine)
    return deduction


def _introduce(evidence: Evidence, pattern: Pattern) -> str:
    shown = "-".join(evidence.position[at] for at in pattern.clues)
    where = name_places(pattern.clues)
    if pattern.name in (shown, shown[::-1]):
        return f"This is the {pattern.name} pattern, at {where}."
    return f"Less the mines already known, the {shown} at {where} is the {pattern.name} pattern."


class _Narrator:
    """Runs of steps as paragraphs."""

    def __init__(self, evidence: Evidence, deduction: Deduction, name_patterns: bool) -> None:
        self._evidence = evidence
        self._deduction = deduction
        self._name_patterns = name_patterns

    def forwards(self, steps: list[Step]) -> str:
        told = self._tell(steps, supposed=False)
        if len(told) == 1:
            return f"{capital(told[0])}."
        middle = [f"Next, {sentence}." for sentence in told[1:-1]]
        return " ".join([f"First, {told[0]}.", *middle, f"Now {told[-1]}."])

    def to_clash(self, claims: _Claims) -> str:
        steps = self._deduction.steps_to_clash()
        turn = next(index for index, step in enumerate(steps) if not step.clues)
        *told, clash = self._tell([step for step in steps[turn:] if step.clues], supposed=True)
        supposed = [f"{cell_name(*cell)} were {verdict(mine)}" for cell, mine in claims.items()]
        return " ".join(
            [
                *([self.forwards(steps[:turn])] if turn else []),
                f"Suppose that {listed(supposed)}.",
                *(f"Then {sentence}." for sentence in told),
                f"But then {clash}.",
            ]
        )

    def _tell(self, steps: list[Step], supposed: bool) -> list[str]:
        if len(steps) <= _MOST_TOLD:
            return [self._say(step, supposed) for step in steps]
        skipped, last = steps[1:-_LAST_TOLD], steps[-_LAST_TOLD:]
        return [
            self._say(steps[0], supposed),
            self._sum_up(skipped, last, supposed),
            *(self._say(step, supposed) for step in last),
        ]

    def _say(self, step: Step, supposed: bool) -> str:
        sentence = _say_step(self._evidence, step, supposed)
        name = pair_pattern(*step.clues) if self._name_patterns and len(step.clues) == 2 else None
        return f"{sentence} (the {name} pattern)" if name else sentence

    def _sum_up(self, skipped: list[Step], last: list[Step], supposed: bool) -> str:
        """What the skipped steps hand on to the last ones."""
        needed = {cell for step in last for cell in self._deduction.premises(step)}
        found = needed & {cell for step in skipped for cell in step.cells} or skipped[-1].cells
        mines = {cell for cell in found if self._deduction.is_mine(cell)}
        results = [
            f"{name_cells(self._evidence, cells)} to be {verdict(is_mine, len(cells))}"
            for cells, is_mine in ((mines, True), (found - mines, False))
            if cells
        ]
        numbers = name_numbers(self._evidence, {clue.at for s in skipped for clue in s.clues})
        show = "would show" if supposed else "show"
        return f"{counted(len(skipped), 'more step')}, through {numbers}, {show} {listed(results)}"


def _say_step(evidence: Evidence, step: Step, supposed: bool) -> str:
    """The step, less its full stop. What follows only from a supposition `would be` so."""
    if not step.cells:
        return _say_clash(evidence, step)
    if len(step.clues) == 1:
        reason = _one_number(evidence, step)
    elif step.is_mine:
        reason = _too_few_shared(evidence, *step.clues)
    else:
        reason = _all_shared(evidence, *step.clues)
    verb = "would be" if supposed else "is" if len(step.cells) == 1 else "are"
    outcome = verdict(step.is_mine, len(step.cells))
    return f"{reason}, so {name_cells(evidence, step.cells)} {verb} {outcome}"


def _one_number(evidence: Evidence, step: Step) -> str:
    (clue,) = step.clues
    name, shown = name_numbers(evidence, [clue.at]), _shown(evidence, clue)
    if step.is_mine:
        return f"{name} has only {counted(shown, 'neighbour')} that can hold a mine"
    if shown == 0:
        return f"{name} touches no mine"
    known = "flag" if evidence.clues[clue.at].mines == 0 else "mine"
    return f"{name} already has its {known if shown == 1 else counted(shown, known)}"


def _too_few_shared(evidence: Evidence, first: Clue, second: Clue) -> str:
    shared = name_cells(evidence, first.cells & second.cells)
    others = counted(len(first.cells - second.cells), "other cell")
    return (
        f"{_subject(evidence, second)} allows at most {_need(evidence, second)} in {shared}. "
        f"{capital(_subject(evidence, first))} needs {_need(evidence, first)} and has only {others}"
    )


def _all_shared(evidence: Evidence, first: Clue, second: Clue) -> str:
    shared = name_cells(evidence, first.cells & second.cells)
    needs = f"{_subject(evidence, first)} needs {_need(evidence, first)}"
    if others := len(first.cells - second.cells):
        needs += f", and with room for only {others} elsewhere it has at least {second.mines}"
    return (
        f"{needs} in {shared}. "
        f"Those cells also touch {_subject(evidence, second)} and give it all it needs"
    )


def _say_clash(evidence: Evidence, step: Step) -> str:
    first = step.clues[0]
    name = name_numbers(evidence, [first.at])
    if len(step.clues) == 2:
        second = step.clues[1]
        most = len(first.cells - second.cells) + second.mines
        return (
            f"{name} would need {_need(evidence, first)}, and "
            f"{name_numbers(evidence, [second.at])} would leave it room for only {most}"
        )
    if step.is_mine:
        return f"{name} would have too few cells left for its mines"
    return f"{name} would touch too many mines"


def _shown(evidence: Evidence, clue: Clue) -> int:
    return int(evidence.position[clue.at])


def _subject(evidence: Evidence, clue: Clue) -> str:
    name = name_numbers(evidence, [clue.at])
    known = _shown(evidence, clue) - clue.mines
    return f"{name} (with {counted(known, 'mine')} known)" if known else name


def _need(evidence: Evidence, clue: Clue) -> str:
    return counted(clue.mines, "mine" if clue.mines == _shown(evidence, clue) else "more mine")


def argue_from_counter(
    evidence: Evidence,
    clues: list[Clue],
    cell: Cell,
    is_mine: bool,
    left: int,
    counting: BoundedCounter,
) -> Proof:
    """The proof from clues that force a cell once it is known that `left` mines are unflagged."""
    reason = _counter_reason(evidence, clues, cell, is_mine, left, counting)
    text = f"The mine counter settles it. {reason} So {cell_name(*cell)} is {verdict(is_mine)}."
    return Proof(*cell, is_mine, frozenset(clue.at for clue in clues), True, None, "counter", text)


def _counter_reason(
    evidence: Evidence,
    clues: list[Clue],
    cell: Cell,
    is_mine: bool,
    left: int,
    counting: BoundedCounter,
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
        if members(totals_over(unknown, undecided, counting))[0] == left:
            return f"{opening}, and {numbers} {need}. No other cell can have one."
    totals = totals_over(unknown, [supposing(cell, not is_mine), *undecided], counting)
    misfit = _misfit(numbers, members(totals), left)
    return f"{opening}. If {cell_name(*cell)} were {verdict(not is_mine)}, {misfit}."


def _misfit(numbers: str, totals: list[int], left: int) -> str:
    if totals and totals[0] > left:
        return f"satisfying {numbers} would take at least {counted(totals[0], 'mine')} in all"
    if totals and totals[-1] < left:
        return f"{numbers} would leave room for only {counted(totals[-1], 'mine')} in all"
    return f"no way of placing exactly {counted(left, 'mine')} would satisfy {numbers}"
