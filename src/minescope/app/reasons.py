"""Why: the explanation of one cell, and a hint in stages."""

from minescope.app.messages import Message, remark
from minescope.app.subject import analysed, contradiction_in, subject_of
from minescope.board.errors import Contradiction
from minescope.board.position import COVERED, FLAG
from minescope.board.words import cell_name
from minescope.players.advice import advise
from minescope.proofs.describe import describe
from minescope.proofs.hint import easiest_in
from minescope.proofs.proof import Proof
from minescope.solver.analysis import Analysis
from minescope.solver.budget import PAGE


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
