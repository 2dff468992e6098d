"""The answer to a position, laid out for the page: the overlay, the note, reasons and hints."""

from contextlib import suppress
from functools import lru_cache
from typing import Final

from minescope.api.messages import Message, answer_to, contradiction_in, remark
from minescope.board.errors import Contradiction
from minescope.board.position import COVERED, FLAG
from minescope.board.words import cell_name, flags_are_right, percent
from minescope.coach.answer import Answer
from minescope.players.advice import Advice
from minescope.players.guess import FIFTY_FIFTY, PSEUDO_FIFTY_FIFTY
from minescope.proofs.describe import fifty_fifty_text, is_even
from minescope.proofs.phrases import capital, verdict
from minescope.proofs.proof import Proof
from minescope.solver.analysis import workings
from minescope.solver.first_look import near_numbers

# The overlay shows the rest, and each cell's label says what it rests on.
_MOST_CONDITIONAL_CLAIMS: Final = 2
_NOTHING_LEFT: Final = "Nothing is left to open."


def odds(request: Message) -> Message:
    """The overlay and a first note. A contradiction has no overlay."""
    answer = answer_to(request)
    try:
        overlay = _overlay(answer)
    except Contradiction:
        return {
            "overlay": None,
            "note": contradiction_in(answer, request.get("fromPicture", False)),
        }
    note = remark(*_proven(answer), answer.caveat, unproven=answer.unproven_flags)
    return {"overlay": overlay, "note": note, "assumes": _assumes(answer, request)}


def _assumes(answer: Answer, request: Message) -> str:
    """A game's board is whole and its total is certain, so only its flags are in question."""
    if not request.get("inGame"):
        return answer.assumptions
    if answer.question.ignore_flags:
        return "Ignores your flags." * (FLAG in answer.question.position.cells)
    flags = answer.unproven_flags
    return f"Assumes that {flags_are_right(flags)}." if flags else ""


def _overlay(answer: Answer) -> Message:
    """Each distinct look once, and for each cell its place in that list."""
    analysis, position = answer.analysis, answer.position
    conditions = [""] * len(position.cells)
    for (row, col), condition in answer.conditions.items():
        conditions[row * position.width + col] = condition
    is_near = map(bool, near_numbers(position.width, position.cells.encode()))
    looks = zip(workings(analysis).chance, is_near, conditions, strict=True)
    places: dict[tuple[float, bool, str], int] = {}
    cells = [
        places.setdefault(look, len(places)) if mark == COVERED else None
        for mark, look in zip(position.cells, looks, strict=True)
    ]
    shades = [
        _conditional_shade(chance == 1, condition)
        if condition
        else _shade(chance, analysis.exact, not near)
        for chance, near, condition in places
    ]
    return {"shades": shades, "cells": cells}


@lru_cache(maxsize=256)
def _shade(chance: float, exact: bool, is_interior: bool) -> Message:
    label, tone = percent(chance), "interior" if is_interior else "risk"
    if chance == 0:
        tone, spoken = "safe", f"{label}, proven safe"
    elif chance == 1:
        tone, spoken = "mine", f"{label}, proven mine"
    elif exact:
        spoken = f"{label} risk"
    else:
        label = percent(min(max(chance, 0.01), 0.99))  # "~<1%" would not fit a cell.
        label, spoken = f"~{label}", f"approximately {label} risk"
    return {"label": label, "spoken": spoken, "tone": tone, "chance": round(chance, 2)}


def _conditional_shade(is_mine: bool, condition: str) -> Message:
    return {
        "label": f"{percent(is_mine)}?",
        "spoken": f"{percent(is_mine)}, {verdict(is_mine)} {condition}",
        "tone": "if-mine" if is_mine else "if-safe",
        "chance": int(is_mine),
    }


def _proven(answer: Answer) -> list[str]:
    """How many cells are safe, and what holds only if a flag does."""
    count = len(answer.analysis.safe - answer.analysis.conditional)
    firm = "1 cell is proven safe." if count == 1 else f"{count:,} cells are proven safe."
    return [firm] * bool(count) + answer.conditional_claims[:_MOST_CONDITIONAL_CLAIMS]


def advice(request: Message) -> Message:
    """The whole note: proven cells or the best guess, then 50/50s."""
    answer = answer_to(request)
    analysis = answer.analysis
    best = None if analysis.safe else answer.best  # Green cells speak for themselves.
    lead = _best_move(answer, best) if best else [] if analysis.safe else [_NOTHING_LEFT]
    note = remark(
        *lead,
        *_proven(answer),
        answer.caveat,
        _fifty_fifty(answer, best),
        _even_chance(answer, best),
        best=[best.cell] if best else [],
        safest=[best.safest] if best and best.safest else [],
        fifty=[cell for cells in answer.fifty_fifties for cell in cells],
        unproven=answer.unproven_flags,
    )
    safe = (analysis.safe - analysis.conditional) or analysis.safe
    return {"note": note, "meant": best.cell if best else min(safe, default=None)}


def _best_move(answer: Answer, best: Advice) -> list[str]:
    details = [best.reason]
    if best.safest:
        details.append("The safest cell has a dashed outline.")
    if best.guess and answer.interior_is_safest:
        details.append("The interior is safer than the whole frontier.")
    return [_headline(best), " ".join(details)]


def _headline(best: Advice) -> str:
    return f"{best.title}: {cell_name(*best.cell)}."


def _fifty_fifty(answer: Answer, best: Advice | None) -> str:
    """The first of them, unless the reason for the best guess has told of one."""
    if not answer.fifty_fifties or (best and best.kind in (FIFTY_FIFTY, PSEUDO_FIFTY_FIFTY)):
        return ""
    return fifty_fifty_text(answer.analysis, answer.fifty_fifties[0])


def _even_chance(answer: Answer, best: Advice | None) -> str:
    """Warns off an even chance that only looks like a 50/50, while a better guess is on offer."""
    if not best or is_even(best.probability) or not answer.even_chances:
        return ""
    where = cell_name(*min(answer.even_chances))
    return f"More play may settle the even chance at {where}, so clear the rest first."


def reason(request: Message) -> Message:
    """What is known of a covered or flagged cell. A number, or a contradiction, needs no words."""
    answer = answer_to(request)
    row, col = cell = tuple(request["cell"])
    if answer.position[row, col] in (COVERED, FLAG):
        with suppress(Contradiction):
            text, clues, proof = answer.why(row, col)
            line = _claim(answer, proof) if proof else text
            return {"reason": remark(line, proof=proof, clue=clues, asked=[cell])}
    return {"reason": remark()}


def _claim(answer: Answer, proof: Proof) -> str:
    cell = (proof.row, proof.col)
    name, outcome = capital(cell_name(*cell)), verdict(proof.is_mine)
    if condition := answer.condition_of(cell):
        return f"{name} is {outcome} {condition}."
    return f"{name} is {'a proven mine' if proof.is_mine else 'proven safe'}."


def hint(request: Message) -> Message:
    """Remarks that each give away more than the one before."""
    answer = answer_to(request)
    if not answer.position._has_clues:
        return {"stages": [remark("No cell is open yet, so there is nothing to reason from.")]}
    try:
        proofs = answer.hints
    except Contradiction:
        return {"stages": [contradiction_in(answer, request.get("fromPicture", False))]}
    stages = [stage for proof in proofs for stage in _towards_a_proof(answer, proof)]
    if not proofs or proofs[-1].is_mine:
        stages += _towards_a_guess(answer)[bool(proofs) :]
    return {"stages": stages, "assumes": _assumes(answer, request)}


def _towards_a_proof(answer: Answer, proof: Proof) -> list[Message]:
    if condition := answer.condition_of((proof.row, proof.col)):
        opening = f"A cell is {verdict(proof.is_mine)} {condition}."
    elif proof.is_mine:
        opening = "Logic is left: it proves a mine, though no safe cell."
    else:
        opening = "Logic is left: a cell can be proven safe."
    lit = "the ringed number" if len(proof.clues) == 1 else "the ringed numbers"
    sources = [lit] * bool(proof.clues) + ["the mine counter"] * proof.uses_counter
    return [
        remark(f"{opening} Ask again to see where to look."),
        remark(
            f"Look at {' and '.join(sources)}. Ask again for the answer.", hint_clue=proof.clues
        ),
        remark(_claim(answer, proof), proof=proof, hinted=[(proof.row, proof.col)]),
    ]


def _towards_a_guess(answer: Answer) -> list[Message]:
    if (best := answer.best) is None:
        return [remark(_NOTHING_LEFT)]
    opening = (
        "No logic is left: you have to guess."
        if answer.analysis.exact
        else "No proof was found, though this position is too tangled to rule one out."
    )
    return [
        remark(f"{opening} Ask again for the best guess."),
        remark(_headline(best), best.reason, hinted=[best.cell]),
    ]
