"""One step of an argument in words. Each begins in lower case, ready for a `Then`."""

from minescope.board.words import counted
from minescope.proofs.clues import Clue
from minescope.proofs.deduction import Step
from minescope.proofs.evidence import Evidence
from minescope.proofs.phrases import capital, name_cells, name_numbers, verdict


def say_step(evidence: Evidence, step: Step, supposed: bool) -> str:
    """The step, less its full stop. What follows only from a supposition `would be` so."""
    if not step.cells:
        return _clash(evidence, step)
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


def _clash(evidence: Evidence, step: Step) -> str:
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
