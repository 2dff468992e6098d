"""A proof by the mine counter, in words: the groups of cells, what each holds, and their sum."""

from typing import Final, NamedTuple

from minescope.board.grid import Cell
from minescope.board.words import counted
from minescope.proofs.clues import Clue, ClueGraph, cells_under, supposing
from minescope.proofs.deduction import Deduction
from minescope.proofs.evidence import Evidence
from minescope.proofs.phrases import step, the_cells, the_numbers
from minescope.proofs.proof import Mention, Part, Proof, ProofStep
from minescope.proofs.search import totals_over
from minescope.proofs.totals import BoundedCounter, members
from minescope.proofs.wording import Goal, conclusion, supposition, with_condition

# More groups than there are letters are told as one.
_LETTERS: Final = "abcde"


class _Group(NamedTuple):
    """Cells that some linked numbers touch, and how many mines they can hold, fewest first."""

    numbers: Mention
    cells: Mention
    totals: list[int]


def argue_from_counter(
    evidence: Evidence, clues: list[Clue], goal: Goal, left: int, counting: BoundedCounter
) -> Proof:
    """The proof from clues that force a cell once it is known that `left` mines are unflagged."""
    steps = [*_count(evidence, clues, goal, left, counting), conclusion(evidence, goal)]
    steps = with_condition(steps, goal, goal.unproven_flags)
    text, places = " ".join(each.text for each in steps), frozenset(clue.at for clue in clues)
    return Proof(*goal.cell, goal.is_mine, places, True, None, "counter", text, tuple(steps))


def _count(
    evidence: Evidence, clues: list[Clue], goal: Goal, left: int, counting: BoundedCounter
) -> list[ProofStep]:
    covered = frozenset(evidence.covered)
    opening = f"the mine counter leaves {counted(left, 'mine') if left else 'no mines'} for "
    steps = [step(opening, _all_of(covered, "covered cell"))]

    deduction = Deduction(clues)
    mines = [cell for cell in deduction.settled if deduction.is_mine(cell)]
    left -= len(mines)
    if deduction.settled:
        steps.append(_settled(evidence, deduction, left))
    unknown = covered.difference(deduction.settled)
    undecided = [clue for clue in deduction.reduced.values() if clue.cells]
    if left == 0 or left == len(covered):
        return steps
    if not undecided:
        cells = the_cells(evidence, unknown, "shared")
        return [*steps, step("only ", cells, f" can still hold the {counted(left, 'mine')}")]

    if not goal.is_mine and goal.cell not in cells_under(undecided):
        groups = _groups(evidence, undecided, [], counting)
        if all(each.totals for each in groups) and _fewest(groups) == left:
            return steps + _too_many(groups, [], ", so no other cell can have one")

    claim = supposing(goal.cell, not goal.is_mine)
    steps.append(step("suppose that ", *supposition(evidence, goal.cell, not goal.is_mine)))
    groups = _groups(evidence, undecided, [claim], counting)
    free = unknown - cells_under([claim, *undecided])
    # A supposed mine that no number touches is one more to count.
    apart = [supposition(evidence, goal.cell, True)[0]] * claim.mines
    apart *= goal.cell not in cells_under(undecided)
    numbers = the_numbers(evidence, [clue.at for clue in undecided], "clash")
    unexplained = step("then no way of placing the ", counted(left, "mine"), " would fit ", numbers)
    if not all(each.totals for each in groups):
        return [*steps, unexplained]
    if _fewest(groups) + len(apart) > left:
        return steps + _too_many(groups, apart, f", but only {_are_left(left)}")
    rest = [_all_of(free, "other cell")] if free else []
    room = [group.totals[-1] for group in groups] + [1] * len(apart) + [len(free)] * len(rest)
    terms = [*_cells_of(groups), *apart, *rest]
    if sum(room) < left:
        steps += [_holds(each, f"at most {counted(each.totals[-1], 'mine')}") for each in groups]
        ending = f" would hold at most {_sum(room)}, but {_are_left(left)}"
        return [*steps, step(*_listed(terms), ending)]
    if counting.is_spent:  # Then the groups were given every total, and their sum shows nothing.
        return [*steps, unexplained]
    steps += [_holds(each, _either(each.totals)) for each in groups]
    return [*steps, step("no choice for ", *_listed(terms), f" makes exactly {left:,}")]


def _settled(evidence: Evidence, deduction: Deduction, left: int) -> ProofStep:
    numbers = the_numbers(evidence, {clue.at for each in deduction.steps for clue in each.clues})
    mines = frozenset(filter(deduction.is_mine, deduction.settled))
    safe = Mention("known-safe", frozenset(deduction.settled) - mines)
    ending = "s" if len(numbers.cells) == 1 else ""
    if not mines:
        return step(numbers, f" clear{ending} ", the_cells(evidence, safe.cells, "safe"))
    placed: list[Part] = [
        f" pin{ending} down {len(mines):,} of them, in ",
        the_cells(evidence, mines, "mine"),
    ]
    cleared = f", and clear{ending} {counted(len(safe.cells), 'cell')}" if safe.cells else ""
    return step(numbers, *placed, cleared, f". That leaves {left or 'none'}", safe)


def _groups(
    evidence: Evidence, clues: list[Clue], claims: list[Clue], counting: BoundedCounter
) -> list[_Group]:
    linked = ClueGraph(clues).components()
    if len(linked) > len(_LETTERS):
        linked = [clues]
    groups = []
    for letter, some in zip(_LETTERS, linked, strict=False):
        cells = cells_under(some)
        inside = [claim for claim in claims if claim.at in cells]
        mention = the_cells(evidence, cells, f"group-{letter}")
        name = f"group {letter.upper()}"
        groups.append(
            _Group(
                the_numbers(evidence, [clue.at for clue in some]),
                mention._replace(named=f"{name} ({mention.named})", pointed=name),
                members(totals_over(len(cells), inside + some, counting)),
            )
        )
    return groups


def _fewest(groups: list[_Group]) -> int:
    return sum(group.totals[0] for group in groups)


def _too_many(groups: list[_Group], apart: list[Part], ending: str) -> list[ProofStep]:
    if len(groups) == 1 and not apart:  # One group needs no sum.
        return [_holds(groups[0], f"at least {counted(groups[0].totals[0], 'mine')}{ending}")]
    steps = [_holds(each, f"at least {counted(each.totals[0], 'mine')}") for each in groups]
    terms = [*_cells_of(groups), *apart]
    fewest = [group.totals[0] for group in groups] + [1] * len(apart)
    return [*steps, step("that makes at least ", _sum(fewest), " in ", *_listed(terms), ending)]


def _holds(group: _Group, mines: str) -> ProofStep:
    return step("going by ", group.numbers, ", ", group.cells, f" holds {mines}")


def _cells_of(groups: list[_Group]) -> list[Part]:
    return [group.cells._replace(named=group.cells.pointed) for group in groups]


def _all_of(cells: frozenset[Cell], noun: str) -> Mention:
    name = f"the {counted(len(cells), noun).removeprefix('1 ')}"
    return Mention("rest", cells, name, name)


def _listed(terms: list[Part]) -> list[Part]:
    joints = [*[", "] * (len(terms) - 2), " and ", ""][-len(terms) :]
    return [part for pair in zip(terms, joints, strict=True) for part in pair]


def _sum(terms: list[int]) -> str:
    total = counted(sum(terms), "mine")
    return total if len(terms) == 1 else f"{' + '.join(f'{term:,}' for term in terms)} = {total}"


def _either(totals: list[int]) -> str:
    return " or ".join([*map(str, totals[:-1]), counted(totals[-1], "mine")])


def _are_left(mines: int) -> str:
    return f"{mines:,} {'is' if mines == 1 else 'are'} left"
