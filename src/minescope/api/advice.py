"""The answer to a position, laid out for the page: the overlay, the note, reasons and hints."""

from contextlib import suppress

from minescope.api.messages import Message, answer_to, contradiction_in, remark
from minescope.board.errors import Contradiction
from minescope.board.grid import Cell
from minescope.board.position import COVERED, FLAG
from minescope.board.words import cell_name, percent
from minescope.coach.answer import Answer
from minescope.players.advice import Advice
from minescope.proofs.describe import is_even
from minescope.proofs.phrases import name_places
from minescope.proofs.proof import Proof
from minescope.solver.analysis import Analysis, probability_rows


def odds(request: Message) -> Message:
    """The overlay and a first note. A contradiction has no overlay."""
    answer = answer_to(request)
    try:
        analysis = answer.analysis
    except Contradiction:
        return {"overlay": None, "note": contradiction_in(answer)}
    return {"overlay": _overlay(analysis), "note": remark(_safe_count(analysis), _caveat(analysis))}


def _overlay(analysis: Analysis) -> Message:
    """Each distinct probability once, and for each cell its place in that list."""
    chances = [chance for row in probability_rows(analysis) for chance in row]
    distinct = sorted({chance for chance in chances if chance is not None})
    places = {chance: place for place, chance in enumerate(distinct)}
    return {
        "shades": [_shade(chance, analysis.exact) for chance in distinct],
        "cells": [None if chance is None else places[chance] for chance in chances],
    }


def _shade(chance: float, exact: bool) -> Message:
    label = percent(chance)
    if chance == 0:
        tone, spoken = "safe", f"{label}, proven safe"
    elif chance == 1:
        tone, spoken = "mine", f"{label}, proven mine"
    elif exact:
        tone, spoken = "risk", f"{label} risk"
    else:
        label = percent(min(max(chance, 0.01), 0.99))  # "~<1%" would not fit a cell.
        label, tone, spoken = f"~{label}", "risk", f"approximately {label} risk"
    return {"label": label, "spoken": spoken, "tone": tone, "chance": round(chance, 2)}


def _safe_count(analysis: Analysis) -> str:
    if not (count := len(analysis.safe)):
        return ""
    return "1 cell is proven safe." if count == 1 else f"{count:,} cells are proven safe."


def _caveat(analysis: Analysis) -> str:
    if not analysis.exact:
        return (
            "This position is too tangled to count exactly, so the numbers are approximate: "
            "a ranking of the cells, not a proof."
        )
    if analysis.density is not None:
        return f"Only proven cells are certain: the rest assume a density of {analysis.density:g}."
    return ""


def advice(request: Message) -> Message:
    """The whole note: proven cells or the best guess, then 50/50s and unproven flags."""
    answer = answer_to(request)
    analysis = answer.analysis
    best = None if analysis.safe else answer.best  # Green cells speak for themselves.
    fifties = frozenset(cell for cells in answer.fifty_fifties for cell in cells)
    lead = _best_move(answer, best) if best else [_safe_count(analysis) or "No safe cell is left."]
    note = remark(
        *lead,
        _caveat(analysis),
        _fifty_fifty(analysis, fifties),
        _even_chance(answer, best),
        _unproven(answer.unproven_flags),
        best=[best.cell] if best else [],
        safest=[best.safest] if best and best.safest else [],
        fifty=fifties,
        unproven=answer.unproven_flags,
    )
    return {"note": note}


def _best_move(answer: Answer, best: Advice) -> list[str]:
    where = cell_name(*best.cell)
    if not best.guess:
        return [f"Best move: {where}.", best.reason]
    details = [best.reason]
    if best.safest:
        details.append("The safest cell has a dashed outline.")
    if answer.interior_is_safest:
        details.append("The interior is safer than the whole frontier.")
    headline = f"Best guess: {where}."
    if best.win_chance is not None:
        headline += f" Chance of winning from here: {percent(best.win_chance, 1)}."
    return [headline, " ".join(details)]


def _fifty_fifty(analysis: Analysis, fifties: frozenset[Cell]) -> str:
    if not fifties:
        return ""
    when = "after the safe cells, and before" if analysis.safe else "before"
    return (
        f"A true 50/50 is dotted at {cell_name(*min(fifties))}. Nothing can ever settle it, "
        f"so take it {when} any other guess."
    )


def _even_chance(answer: Answer, best: Advice | None) -> str:
    """Warns off an even chance that only looks like a 50/50, while a better guess is on offer."""
    if not best or is_even(best.probability) or not answer.even_chances:
        return ""
    where = cell_name(*min(answer.even_chances))
    return f"More play may settle the even chance at {where}, so clear the rest first."


def _unproven(flags: frozenset[Cell]) -> str:
    if not flags:
        return ""
    which, them = ("flag at {} is", "it") if len(flags) == 1 else ("flags at {} are", "them")
    return (
        f"The {which.format(name_places(flags))} possible but not proven, "
        f"and every number here rests on {them}."
    )


def reason(request: Message) -> Message:
    """What is known of a covered or flagged cell. A number, or a contradiction, needs no words."""
    answer = answer_to(request)
    row, col = request["cell"]
    if answer.position[row, col] in (COVERED, FLAG):
        with suppress(Contradiction):
            text, clues = answer.why(row, col)
            return {"reason": remark(text, clue=clues)}
    return {"reason": remark()}


def hint(request: Message) -> Message:
    """Remarks that each give away more than the one before."""
    answer = answer_to(request)
    if not answer.position._has_clues:
        return {"stages": [remark("No cell is open yet, so there is nothing to reason from.")]}
    try:
        proof = answer.easiest_proof
    except Contradiction:
        return {"stages": [contradiction_in(answer)]}
    if proof is None:
        return {"stages": _towards_a_guess(answer)}
    if not proof.is_mine:
        return {"stages": _towards_a_proof(proof, "Logic is left: a cell can be proven safe.")}
    stages = _towards_a_proof(proof, "Logic is left: it proves a mine, though no safe cell.")
    return {"stages": stages + _towards_a_guess(answer)[1:]}


def _towards_a_proof(proof: Proof, verdict: str) -> list[Message]:
    lit = "the highlighted number" if len(proof.clues) == 1 else "the highlighted numbers"
    sources = [lit] * bool(proof.clues) + ["the mine counter"] * proof.uses_counter
    cell = (proof.row, proof.col)
    return [
        remark(f"{verdict} Ask again to see where to look."),
        remark(
            f"Look at {' and '.join(sources)}. Ask again for the answer.", hint_clue=proof.clues
        ),
        remark(proof.text, hinted=[cell], hint_clue=proof.clues),
    ]


def _towards_a_guess(answer: Answer) -> list[Message]:
    if (best := answer.best) is None:
        return [remark("No covered, unflagged cell is left to open.")]
    verdict = (
        "No logic is left: you have to guess."
        if answer.analysis.exact
        else "No proof was found, though this position is too tangled to rule one out."
    )
    return [
        remark(f"{verdict} Ask again for the best guess."),
        remark(f"The best guess is {cell_name(*best.cell)}. {best.reason}", hinted=[best.cell]),
    ]
