"""From clues that force a cell to an argument that a person can follow."""

from typing import Final

from minescope.board.grid import Cell
from minescope.board.words import cell_name, counted, listed
from minescope.proofs.clues import Clue, cells_under
from minescope.proofs.deduction import Deduction, Step
from minescope.proofs.evidence import Evidence
from minescope.proofs.patterns import Pattern, largest_pattern, pair_pattern
from minescope.proofs.phrases import capital, name_cells, name_numbers, name_places, verdict
from minescope.proofs.proof import KINDS, Kind, Proof
from minescope.proofs.sentences import say_step

# A longer run of steps is told by its first and its last few.
_MOST_TOLD: Final = 5
_LAST_TOLD: Final = 2
# Trying a cell as the split between two cases costs a reading of every clue.
_MOST_SPLITS_TRIED: Final = 40

Claims = dict[Cell, bool]  # Whether each of some cells is a mine.


def argue(evidence: Evidence, clues: list[Clue], cell: Cell, is_mine: bool) -> Proof:
    """The proof from clues that force a cell with no help from the mine counter."""
    places = frozenset(clue.at for clue in clues)
    pattern = largest_pattern(evidence, places)
    deduction = Deduction(clues)
    kind: Kind
    if cell in deduction.settled:
        steps = deduction.steps_to([cell])
        kind = max(map(step_kind, steps), key=KINDS.index)
        text = _Telling(evidence, deduction, name_patterns=pattern is None).forwards(steps)
    else:
        kind = "chain"
        refutation = _refute(evidence, clues, cell, not is_mine)
        text = f"{refutation} So {cell_name(*cell)} is {verdict(is_mine)}."
    if pattern is None:
        return Proof(*cell, is_mine, places, False, None, kind, text)
    text = f"{_introduce(evidence, pattern)} {text}"
    return Proof(*cell, is_mine, places, False, pattern.name, "pattern", text)


def step_kind(step: Step) -> Kind:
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


def _clash_from(evidence: Evidence, clues: list[Clue], claims: Claims) -> str:
    """The steps from some claims to a clash. Empty when they lead to none."""
    deduction = _supposing(clues, claims)
    if not deduction.clashed:
        return ""
    return _Telling(evidence, deduction, name_patterns=False).to_clash(claims)


def _supposing(clues: list[Clue], claims: Claims) -> Deduction:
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


class _Telling:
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

    def to_clash(self, claims: Claims) -> str:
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
        sentence = say_step(self._evidence, step, supposed)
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
