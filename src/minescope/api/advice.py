"""What the page says of a position: the overlay, the best move, reasons, hints and AI moves."""

from minescope.api.messages import Message, analysed, contradiction_in, remark, subject_of
from minescope.board.errors import Contradiction
from minescope.board.grid import Cell
from minescope.board.position import COVERED, FLAG
from minescope.board.words import cell_name, percent
from minescope.players.advice import Advice, advise
from minescope.players.registry import player
from minescope.proofs.describe import describe, interior_is_safest, is_even
from minescope.proofs.evidence import marked
from minescope.proofs.explain import easiest_in, plainest
from minescope.proofs.flags import unproven_flags
from minescope.proofs.phrases import name_places
from minescope.proofs.proof import Proof
from minescope.solver.analysis import Analysis, probability_rows
from minescope.solver.budget import PAGE
from minescope.solver.fifty_fifty import fifty_fifties


def odds(request: Message) -> Message:
    """The overlay and a first note. A contradiction has no overlay."""
    subject = subject_of(request)
    try:
        analysis = analysed(subject)
    except Contradiction:
        return {"overlay": None, "note": contradiction_in(subject)}
    return {"overlay": _overlay(analysis), "note": remark(_safe_count(analysis), _caveat(analysis))}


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


def advice(request: Message) -> Message:
    """The whole note: proven cells or the best guess, then 50/50s and unproven flags."""
    subject = subject_of(request)
    analysis = analysed(subject)
    best = None if analysis.safe else advise(analysis, request.get("start", "classic"), PAGE)
    fifties = frozenset(cell for cells in fifty_fifties(analysis) for cell in cells)
    unproven = unproven_flags(subject.position, open_edges=subject.open_edges, budget=PAGE)
    note = remark(
        *(
            _best_move(analysis, best)
            if best
            else [_safe_count(analysis) or "No safe cell is left."]
        ),
        _caveat(analysis),
        _fifty_fifty(analysis, fifties),
        _even_chance(analysis, best, fifties),
        _unproven(unproven),
        best=[(best.row, best.col)] if best else [],
        safest=[best.safest] if best and best.safest else [],
        fifty=fifties,
        unproven=unproven,
    )
    return {"note": note}


def step(request: Message) -> Message:
    """A player's next move, or why it has none."""
    subject = subject_of(request)
    first = request.get("first")
    if (
        first
        and not subject.position._has_clues
        and subject.position[first[0], first[1]] == COVERED
    ):
        return _logged("open", "Open", tuple(first), "It is marked as the safe place to start.")
    bot = player(request["player"], request["seed"], request["start"], budget=PAGE)
    try:
        moves = bot.moves(subject.position)
    except Contradiction:
        (fault,) = contradiction_in(subject)["lines"]
        return {"stopped": f"The AI stopped at a contradiction. {fault}"}
    if not moves:
        return {"stopped": "The AI stopped: no covered, unflagged cell is left."}
    by_cell = {(move.row, move.col): move for move in moves}
    # Of several certain moves, a watcher follows the plainest best.
    move = by_cell[plainest(subject.position, list(by_cell))] if len(moves) > 1 else moves[0]
    verb = "Guess" if move.guess else move.action.capitalize()
    return _logged(move.action, verb, (move.row, move.col), move.reason)


def _logged(action: str, verb: str, cell: Cell, reason: str) -> Message:
    title = f"{verb} {cell_name(*cell)}."
    return {"move": {"action": action, "cell": cell, "title": title, "reason": reason}}


def _best_move(analysis: Analysis, best: Advice) -> list[str]:
    where = cell_name(best.row, best.col)
    if not best.guess:
        return [f"Best move: {where}.", best.reason]
    details = [best.reason]
    if best.safest:
        details.append("The safest cell has a dashed outline.")
    if analysis.exact and interior_is_safest(analysis):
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


def _even_chance(analysis: Analysis, best: Advice | None, fifties: frozenset[Cell]) -> str:
    """Warns off an even chance that only looks like a 50/50, while a better guess is on offer."""
    if not best or not analysis.exact or is_even(best.probability):
        return ""
    frontier = set(marked(analysis.position, COVERED)) - analysis.interior
    even = [cell for cell in frontier - fifties if is_even(analysis.probability(*cell) or 0.0)]
    if not even:
        return ""
    return (
        f"More play may settle the even chance at {cell_name(*min(even))}, so clear the rest first."
    )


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
    subject = subject_of(request)
    row, col = request["cell"]
    mark = subject.position[row, col]
    if mark not in (COVERED, FLAG):
        return {"reason": remark()}
    lead = "Flagged. Going by the numbers alone: " if mark == FLAG else ""
    try:
        analysis = analysed(subject.without_flags() if mark == FLAG else subject)
    except Contradiction:
        return {"reason": remark()}
    text, clues = describe(analysis, row, col, budget=PAGE)
    return {"reason": remark(lead + text, clue=clues)}


def hint(request: Message) -> Message:
    """Remarks that each give away more than the one before."""
    subject = subject_of(request)
    if not subject.position._has_clues:
        return {"stages": [remark("No cell is open yet, so there is nothing to reason from.")]}
    try:
        analysis = analysed(subject)
    except Contradiction:
        return {"stages": [contradiction_in(subject)]}
    proof = easiest_in(analysis, PAGE)
    if proof is None:
        return {"stages": _towards_a_guess(analysis)}
    if not proof.is_mine:
        return {"stages": _towards_a_proof(proof, "Logic is left: a cell can be proven safe.")}
    stages = _towards_a_proof(proof, "Logic is left: it proves a mine, though no safe cell.")
    return {"stages": stages + _towards_a_guess(analysis)[1:]}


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


def _towards_a_guess(analysis: Analysis) -> list[Message]:
    if (best := advise(analysis, budget=PAGE)) is None:
        return [remark("No covered, unflagged cell is left to open.")]
    verdict = (
        "No logic is left: you have to guess."
        if analysis.exact
        else "No proof was found, though this position is too tangled to rule one out."
    )
    where = (best.row, best.col)
    return [
        remark(f"{verdict} Ask again for the best guess."),
        remark(f"The best guess is {cell_name(*where)}. {best.reason}", hinted=[where]),
    ]
