"""Why a player moves as it does, in plain English."""

from minescope.board.edges import CLOSED
from minescope.board.grid import Cell
from minescope.board.position import Position
from minescope.board.words import cell_name, flags_are_right, percent
from minescope.players import guess as kinds
from minescope.players.guess import Guess
from minescope.proofs.explain import prove
from minescope.solver.analysis import Analysis, analysis_of, unproven_flags


def proof_reason(position: Position, cell: int, budget: int) -> str:
    return proof_text(analysis_of(position, CLOSED, budget), divmod(cell, position.width), budget)


def proof_text(analysis: Analysis, cell: Cell, budget: int) -> str:
    proof = prove(analysis, cell, budget)
    if proof:
        return proof.text
    flags = unproven_flags(analysis)
    condition = f", if {flags_are_right(flags)}" if flags else ""
    return f"Every layout that fits the numbers agrees on this cell{condition}."


def guess_reason(width: int, guess: Guess, chance: float, safest: int, lowest: float) -> str:
    """`chance` is the guess's own chance of a mine, and `lowest` that of the `safest` cell."""
    if guess.kind == kinds.FIRST:
        if guess.cell == 0:
            return "The game spares the first click, and a corner is likeliest to open an area."
        return "The first click opens an area, and a little way in from a corner it opens more."
    risk = percent(chance, 1)
    if guess.kind == kinds.ESTIMATED:
        return f"No proof was found. This guess ranks lowest, at an estimated {risk} risk."
    if percent(lowest, 1) == risk and chance > lowest:
        opening = (
            f"Nothing is proven safe. This guess risks {risk}, a shade more than "
            f"{cell_name(*divmod(safest, width))}."
        )
    elif chance <= lowest:
        opening = f"Nothing is proven safe. This guess has the lowest chance of a mine, {risk}."
    else:
        opening = (
            f"Nothing is proven safe. This guess risks {risk}, although "
            f"{cell_name(*divmod(safest, width))} risks only {percent(lowest, 1)}."
        )
    return f"{opening} {_merit(guess, chance > lowest)}".rstrip()


def _merit(guess: Guess, riskier: bool) -> str:
    figure = percent(guess.figure, 1)
    match guess.kind:
        case kinds.ENDGAME:
            return f"No move does better: with perfect play it wins {figure} of the layouts."
        case kinds.SEARCHED:
            return "Of the moves that were searched to the end, it wins most often."
        case kinds.REGION:
            return (
                "Its region is sealed off, so waiting gains nothing, and this is the best way in: "
                f"it clears the region {figure} of the time."
            )
        case kinds.FIFTY_FIFTY:
            return "It is a true 50/50 that no later clue can settle, so waiting gains nothing."
        case kinds.PSEUDO_FIFTY_FIFTY:
            return "It is either safe or part of a true 50/50, so waiting gains nothing."
        case kinds.LOOKAHEAD if guess.figure:
            return (
                "It looks likeliest to win the game, and survives to prove another cell safe "
                f"{figure} of the time."
            )
        case kinds.LOOKAHEAD if riskier:
            return "It looks likeliest to win the game."
    return ""
