"""What to do next: the note under the board, and the AI's moves."""

from minescope.app.messages import Message, remark
from minescope.app.overlay import caveat, safe_count
from minescope.app.subject import analysed, contradiction_in, subject_of
from minescope.board.errors import Contradiction
from minescope.board.grid import Cell
from minescope.board.position import COVERED
from minescope.board.words import cell_name, percent
from minescope.players.advice import Advice, advise
from minescope.players.registry import player
from minescope.proofs.describe import interior_is_safest, is_even
from minescope.proofs.evidence import marked
from minescope.proofs.flags import unproven_flags
from minescope.proofs.hint import plainest
from minescope.proofs.phrases import name_places
from minescope.solver.analysis import Analysis
from minescope.solver.budget import PAGE
from minescope.solver.fifty_fifty import fifty_fifties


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
            else [safe_count(analysis) or "No safe cell is left."]
        ),
        caveat(analysis),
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
