"""From the clues that force a cell to a proof in words, a step at a time."""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from minescope.board.grid import Cell
from minescope.board.words import counted, name_places
from minescope.proofs.clues import Clue, cells_under
from minescope.proofs.deduction import Deduction, Step
from minescope.proofs.evidence import Evidence
from minescope.proofs.patterns import Pattern, largest_pattern, pair_pattern
from minescope.proofs.phrases import step, the_cells, the_flags, the_numbers, verdict
from minescope.proofs.proof import KINDS, Kind, Mention, Part, Proof, ProofStep

# A longer run of reasoning is told by its first and its last few steps. People will walk through
# more steps on a board than they will read in a paragraph.
_MOST_IN_TEXT: Final = 5
_MOST_IN_STEPS: Final = 30
_LAST_TOLD: Final = 2
# Trying a cell as the split between two cases costs a reading of every clue.
_MOST_SPLITS_TRIED: Final = 40

_TITLES: Final[dict[Kind, str]] = {
    "number": "One number at a time",
    "pattern": "A pattern",
    "overlap": "Two numbers overlap",
    "chain": "Suppose the opposite",
    "counter": "The mine counter",
}

_Claims = dict[Cell, bool]  # Whether each of some cells is a mine.


class Goal(NamedTuple):
    """What is to be proven."""

    cell: Cell
    is_mine: bool
    unproven_flags: frozenset[Cell]  # All those on the board.
    conditional: bool  # Whether the cell needs any of them.


def title(proof: Proof) -> str:
    return f"The {proof.pattern} pattern" if proof.pattern else _TITLES[proof.kind]


def argue(evidence: Evidence, clues: list[Clue], goal: Goal) -> Proof:
    """The proof from clues that force a cell with no help from the mine counter."""
    places = frozenset(clue.at for clue in clues)
    pattern = largest_pattern(evidence, places)
    deduction = Deduction(clues)
    kind: Kind = "chain"
    if direct := deduction.steps_to([goal.cell]) if goal.cell in deduction.settled else []:
        kind = max(map(_step_kind, direct), key=KINDS.index)

    def tell(most: int) -> list[ProofStep]:
        if direct:
            steps = _Narrator(evidence, deduction, most, pattern is None).tell(direct)
        else:
            steps = [*_refute(evidence, clues, goal, most), conclusion(evidence, goal)]
        if pattern:
            steps[0] = step(_introduce(evidence, pattern), *steps[0]._parts)
        return with_condition(steps, goal, goal.unproven_flags & evidence.flags_around(places))

    text, steps = told(tell)
    name, kind = (pattern.name, "pattern") if pattern else (None, kind)
    return Proof(*goal.cell, goal.is_mine, places, False, name, kind, text, steps)


def argue_clash(evidence: Evidence, clues: list[Clue]) -> list[ProofStep]:
    """Why some clues cannot all hold."""
    deduction = Deduction(clues)
    if deduction.clashed:
        return _Narrator(evidence, deduction, _MOST_IN_STEPS).tell(deduction.steps_to_clash())
    numbers = the_numbers(evidence, [clue.at for clue in clues], "clash")
    return [step("no way of placing mines fits ", numbers, " together")]


def told(tell: Callable[[int], list[ProofStep]]) -> tuple[str, tuple[ProofStep, ...]]:
    """A proof's text and its steps. `tell` takes the most steps that one run may have."""
    steps = tell(_MOST_IN_STEPS)
    brief = steps if len(steps) <= _MOST_IN_TEXT else tell(_MOST_IN_TEXT)
    return " ".join(each.text for each in brief), tuple(steps)


def conclusion(evidence: Evidence, goal: Goal) -> ProofStep:
    cell = the_cells(evidence, [goal.cell], _role(goal.is_mine))
    return step("so ", cell, f" is {verdict(goal.is_mine)}")


def supposition(evidence: Evidence, cell: Cell, is_mine: bool) -> list[Part]:
    return [the_cells(evidence, [cell], _role(is_mine, True)), f" were {verdict(is_mine)}"]


def with_condition(steps: list[ProofStep], goal: Goal, flags: frozenset[Cell]) -> list[ProofStep]:
    """The steps, made to say which of the flags that are not proven they take to be mines."""
    if not flags:
        return steps
    *earlier, last = [each._parts for each in steps]
    if not goal.conditional:
        note: list[Part] = [
            ". This way trusts ",
            the_flags(flags),
            ", but the numbers alone prove it too",
        ]
        return [*steps[:-1], step(*last, *note)]
    right: list[Part] = [the_flags(flags), " is right" if len(flags) == 1 else " are right"]
    if earlier:
        earlier[0] = ("say that ", *right, ". ", *earlier[0])
    return [step(*map(_hedged, parts)) for parts in [*earlier, (*last, " if ", *right)]]


def _hedged(part: Part) -> Part:
    if isinstance(part, Mention) and part.role in ("safe", "mine"):
        return part._replace(role=f"if-{part.role}")
    return part


def _role(is_mine: bool, supposed: bool = False) -> str:
    return "if-" * supposed + ("mine" if is_mine else "safe")


def _step_kind(reasoning: Step) -> Kind:
    if len(reasoning.clues) == 1:
        return "number"
    return "pattern" if pair_pattern(*reasoning.clues) else "overlap"


def _introduce(evidence: Evidence, pattern: Pattern) -> Mention:
    """For the text alone: the page has the pattern's name as its title."""
    shown = "-".join(evidence.position[at] for at in pattern.clues)
    name, where = f"the {pattern.name} pattern", name_places(pattern.clues)
    text = f"This is {name}, at {where}. "
    if pattern.name not in (shown, shown[::-1]):
        text = f"Less the mines already known, the {shown} at {where} is {name}. "
    return Mention("lit", frozenset(pattern.clues), text)


def _refute(evidence: Evidence, clues: list[Clue], goal: Goal, most: int) -> list[ProofStep]:
    """Why the opposite cannot hold: it clashes, or does so whichever way another cell goes."""

    def to_clash(claims: _Claims) -> list[ProofStep]:
        deduction = _supposing(clues, claims)
        return _Narrator(evidence, deduction, most).to_clash(claims) if deduction.clashed else []

    claim = {goal.cell: not goal.is_mine}
    if steps := to_clash(claim):
        return steps
    undecided = cells_under(_supposing(clues, claim).reduced.values())
    for other in sorted(filter(evidence.is_on_board, undecided))[:_MOST_SPLITS_TRIED]:
        one, two = (to_clash(claim | {other: is_mine}) for is_mine in (True, False))
        if one and two:
            return [step("take ", the_cells(evidence, [other], "shared"), " both ways"), *one, *two]
    numbers = the_numbers(evidence, [clue.at for clue in clues], "clash")
    supposed = supposition(evidence, goal.cell, not goal.is_mine)
    return [step("if ", *supposed, ", no way of placing mines would fit ", numbers, " together")]


def _supposing(clues: list[Clue], claims: _Claims) -> Deduction:
    deduction = Deduction(clues)
    for cell, is_mine in claims.items():
        deduction.suppose(cell, is_mine)
    return deduction


class _Narrator:
    """Puts a deduction's steps into words. Comparing two numbers takes a sentence for each."""

    def __init__(
        self, evidence: Evidence, deduction: Deduction, most: int, name_patterns: bool = False
    ) -> None:
        self._evidence = evidence
        self._deduction = deduction
        self._most = most
        self._name_patterns = name_patterns
        self._supposed = False  # What follows only from a supposition `would be` so.

    def tell(self, run: list[Step]) -> list[ProofStep]:
        if len(run) <= self._most:
            return [told for each in run for told in self._say(each)]
        skipped, last = run[1:-_LAST_TOLD], run[-_LAST_TOLD:]
        return [*self.tell(run[:1]), self._sum_up(skipped, last), *self.tell(last)]

    def to_clash(self, claims: _Claims) -> list[ProofStep]:
        run = self._deduction.steps_to_clash()
        turn = next(index for index, each in enumerate(run) if not each.clues)
        before = self.tell(run[:turn])
        self._supposed = True
        supposed = _joined(supposition(self._evidence, *claim) for claim in claims.items())
        after = self.tell([each for each in run[turn:] if each.clues])
        return [*before, step("suppose that ", *supposed), *after]

    def _say(self, reasoning: Step) -> list[ProofStep]:
        if not reasoning.cells:
            sentences = self._clash(reasoning)
        elif len(reasoning.clues) == 1:
            sentences = [self._one_number(reasoning)]
        else:
            sentences = self._two_numbers(reasoning)
        if self._supposed and reasoning.cells:
            sentences[0].insert(0, "then ")
        if reasoning.cells:
            sentences[-1] += [", so ", *self._outcome(reasoning.cells, reasoning.is_mine)]
        if self._name_patterns and len(reasoning.clues) == 2:
            name = pair_pattern(*reasoning.clues)
            sentences[-1][:0] = [f"in this {name} pattern, "] if name else []
        return [step(*sentence, *self._in_sight(reasoning)) for sentence in sentences]

    def _outcome(self, cells: frozenset[Cell], is_mine: bool) -> list[Part]:
        verb = "would be" if self._supposed else "is" if len(cells) == 1 else "are"
        mention = the_cells(self._evidence, cells, _role(is_mine, self._supposed))
        return [mention, f" {verb} {verdict(is_mine, len(cells))}"]

    def _in_sight(self, reasoning: Step) -> list[Mention]:
        """The numbers, flags and cells settled earlier that a step goes by."""
        numbers = frozenset(clue.at for clue in reasoning.clues)
        known = frozenset(filter(self._evidence.is_on_board, self._deduction.premises(reasoning)))
        mines = frozenset(filter(self._deduction.is_mine, known))
        lit = numbers | self._evidence.flags_around(numbers)
        return [
            Mention("lit", lit),
            Mention("known-mine", mines),
            Mention("known-safe", known - mines),
        ]

    def _one_number(self, reasoning: Step) -> list[Part]:
        (clue,) = reasoning.clues
        number, shown = the_numbers(self._evidence, [clue.at]), self._shown(clue)
        if reasoning.is_mine:
            return [number, f" has only {counted(shown, 'neighbour')} that can hold a mine"]
        if shown == 0:
            return [number, " touches no mine"]
        known = "flag" if self._evidence.clue(clue.at).mines == 0 else "mine"
        return [number, f" already has its {known if shown == 1 else counted(shown, known)}"]

    def _two_numbers(self, reasoning: Step) -> list[list[Part]]:
        first, second = reasoning.clues
        shared = the_cells(self._evidence, first.cells & second.cells, "shared")
        those = shared._replace(named="those cells")
        others = len(first.cells - second.cells)
        needs = [*self._subject(first), f" needs {self._need(first)}"]
        if reasoning.is_mine:
            return [
                [*self._subject(second), f" allows at most {self._need(second)} in ", shared],
                [*needs, f" and has only {counted(others, 'cell')} besides ", those],
            ]
        if others:
            needs.append(
                f", and with room for only {others} elsewhere it has at least {second.mines}"
            )
        return [
            [*needs, " in ", shared],
            [those, " also touch ", *self._subject(second), " and give it all it needs"],
        ]

    def _clash(self, reasoning: Step) -> list[list[Part]]:
        first, *other = reasoning.clues
        number = the_numbers(self._evidence, [first.at], "clash")
        opening, have = ("but then ", "would have") if self._supposed else ("", "has")
        if not other:
            fault = "few cells left for its mines" if reasoning.is_mine else "many mines around it"
            return [[opening, number, f" {have} too {fault}"]]
        (second,) = other
        shared = the_cells(self._evidence, first.cells & second.cells, "shared")
        most = len(first.cells - second.cells) + second.mines
        room = f" {have} room for only {most} of the {self._need(first)} that it needs"
        return [
            [*self._subject(second), f" allows at most {self._need(second)} in ", shared],
            [opening or "so ", number, room, shared._replace(named="", pointed="")],
        ]

    def _sum_up(self, skipped: list[Step], last: list[Step]) -> ProofStep:
        """What the skipped steps hand on to the last ones."""
        needed = {cell for each in last for cell in self._deduction.premises(each)}
        found = needed & {cell for each in skipped for cell in each.cells} or skipped[-1].cells
        mines = frozenset(filter(self._deduction.is_mine, found))
        results = [(mines, True), (frozenset(found) - mines, False)]
        numbers = the_numbers(self._evidence, {clue.at for each in skipped for clue in each.clues})
        outcomes = _joined(self._outcome(cells, is_mine) for cells, is_mine in results if cells)
        return step(
            f"{counted(len(skipped), 'more step')}, through ", numbers, ", show that ", *outcomes
        )

    def _shown(self, clue: Clue) -> int:
        return int(self._evidence.position[clue.at])

    def _subject(self, clue: Clue) -> list[Part]:
        known = self._shown(clue) - clue.mines
        aside = f" (with {counted(known, 'mine')} known)" if known else ""
        return [the_numbers(self._evidence, [clue.at]), aside]

    def _need(self, clue: Clue) -> str:
        return counted(clue.mines, "mine" if clue.mines == self._shown(clue) else "more mine")


def _joined(clauses: Iterable[list[Part]]) -> list[Part]:
    return [part for clause in clauses for part in [" and ", *clause]][1:]
