"""Where a game's time and clicks went: its longest pauses, wasted clicks and unused flags."""

from heapq import nsmallest
from itertools import dropwhile, pairwise
from typing import Final, Literal, NamedTuple, TypedDict

from minescope.board.clicks import Button, Click
from minescope.board.edges import CLOSED
from minescope.board.flood import COVERED, FLAG, MINE, ZERO
from minescope.board.grid import LARGE_BOARD, Cell, neighbours
from minescope.board.history import History
from minescope.board.position import Position
from minescope.board.record import TimedMove
from minescope.board.words import cell_name
from minescope.proofs.explain import easiest_in, prove
from minescope.proofs.proof import KINDS, Kind, Proof
from minescope.solver.analysis import Analysis, analysis_of

PAUSES_LISTED: Final = 5
# To say why a click was wasted, any number will do for an open cell.
_MARK_AFTER: Final = {"flag": FLAG, "unflag": COVERED, "open": ZERO, "chord": ZERO}

Sight = Literal["rule", "pattern", "overlap", "chain", "counter", "guess", "unknown"]
_METHODS: Final[dict[Kind, str]] = {
    "number": "a simple rule",
    "pattern": "a pattern",
    "overlap": "a comparison of two numbers",
    "chain": "a chain of three or more numbers",
    "counter": "the mine counter",
}


class Pause(NamedTuple):
    """The time between two clicks that changed the board, and the easiest way on from there."""

    step: int  # How many of the record's moves came before the one that ended it.
    at: float  # When it began, in seconds.
    seconds: float
    sight: Sight
    pattern: str | None
    text: str
    safe: Cell | None  # The cell that was easiest to prove safe,
    clues: list[Cell]  # and the numbers that proved it.


class WastedClick(TypedDict):  # It goes into JSON as it is, since there can be half a million.
    at: float
    button: Button
    cell: Cell | None  # None outside the board.
    text: str


class UnusedFlag(NamedTuple):
    at: float
    cell: Cell


def longest_pauses(history: History, budget: int) -> list[Pause]:
    """Longest first. As in the verdicts, what could be seen does not rest on the player's flags."""
    record, game = history.record, history.record.new_game()
    moves, steps = record.moves, iter(history.steps)
    if not game.position._has_clues:
        # Flags can be placed before the first opening, when there is nothing yet to look at.
        steps = dropwhile(lambda step: moves[step].action != "open", steps)
    if len(game._marks) > LARGE_BOARD:
        budget //= PAUSES_LISTED
    gaps = ((moves[then].ms - moves[step].ms, step) for then, step in pairwise(steps))
    longest = {step: -gap for gap, step in nsmallest(PAUSES_LISTED, gaps) if gap < 0}
    pauses = {}
    for step, (action, row, col, _) in enumerate(moves[: max(longest, default=-1) + 1]):
        if step in longest:
            pauses[step] = _pause(game.position, step, moves[step], longest[step], budget)
        game.play(action, row, col)
    return [pauses[step] for step in longest]


def _pause(position: Position, step: int, move: TimedMove, ms: int, budget: int) -> Pause:
    analysis = analysis_of(position.without_flags(), CLOSED, budget)
    proof = easiest_in(analysis, budget) if analysis.safe else None
    timing = (step, (move.ms - ms) / 1000, ms / 1000)
    if proof is None or proof.is_mine:
        if analysis.exact and not analysis.safe:
            text = "No cell could be proven safe, so there was nothing but a guess."
            return Pause(*timing, "guess", None, text, None, [])
        text = "The position is too tangled to say what there was to see."
        return Pause(*timing, "unknown", None, text, None, [])
    safe = (proof.row, proof.col)
    text = f"{_method(proof).capitalize()} showed that {cell_name(*safe)} was safe."
    text += _what_it_took(move, position, analysis, proof, budget)
    sight: Sight = "rule" if proof.kind == "number" else proof.kind
    pattern = proof.pattern if sight == "pattern" else None
    return Pause(*timing, sight, pattern, text, safe, sorted(proof.clues))


def _method(proof: Proof) -> str:
    is_named = proof.kind == "pattern" and proof.pattern
    return f"a {proof.pattern} pattern" if is_named else _METHODS[proof.kind]


def _what_it_took(
    move: TimedMove, position: Position, analysis: Analysis, easiest: Proof, budget: int
) -> str:
    """A player is often at work far from the easiest cell, so a harder move is worth a sentence."""
    action, row, col, _ = move
    if action == "unflag" or not analysis.exact:
        return ""
    cells = [(row, col)]
    if action == "chord":
        around = neighbours(position.width, position.height)[row * position.width + col]
        cells = [cell for near in around if position[cell := divmod(near, position.width)] == "H"]
    made = f" The next move, at {cell_name(row, col)},"
    if not (analysis.proven_mines if action == "flag" else analysis.safe).issuperset(cells):
        return f"{made} was not proven."
    proofs = [easiest, *filter(None, (prove(analysis, cell, budget) for cell in cells))]
    hardest = max(proofs, key=lambda proof: KINDS.index(proof.kind))
    return "" if hardest is easiest else f"{made} needed {_method(hardest)}."


def wasted_clicks(history: History) -> list[WastedClick]:
    """Every click that counts and is not effective."""
    marks = history.record.new_game()._marks
    wasted: list[WastedClick] = []
    for click in history.clicks:
        if click.counted and not click.effective:
            at, text = max(click.ms, 0) / 1000, _why_wasted(click, marks, history)
            wasted.append({"at": at, "button": click.button, "cell": click.cell, "text": text})
        for cell in click.changed:
            marks[cell] = _MARK_AFTER[click.action]
    return wasted


def _why_wasted(click: Click, marks: bytearray, history: History) -> str:
    """`marks` is the board before the click."""
    if click.cell is None:
        return "It missed the board."
    width, height, _ = history.record.level
    cell = click.cell[0] * width + click.cell[1]
    is_open = marks[cell] not in (COVERED, FLAG)
    if click.button == "double":
        if not is_open:
            return "It chorded a cell that was not open."
        if any(marks[near] == COVERED for near in neighbours(width, height)[cell]):
            return "The flags around it did not match its number."
        return "There was nothing left around it to open."
    if is_open:
        return "The cell was already open."
    if click.button == "left":
        return "It opened a mine." if click.changed else "The cell was flagged."
    if click.action == "unflag":
        return "It took a flag off." if click.changed else "It took a question mark off."
    layout = history.game.layout
    if layout and layout._numbers[cell] != MINE:
        return "It flagged a safe cell."
    return "It flagged a mine for a second time." if layout else "No mines had been dealt yet."


def unused_flags(history: History) -> list[UnusedFlag]:
    """The mines that were flagged, but never for a chord that opened anything."""
    width, height, _ = history.record.level
    around = neighbours(width, height)
    unused: dict[int, UnusedFlag] = {}
    standing: set[int] = set()
    for click in history.clicks:
        if click.cell is None or not click.changed:
            continue
        cell = click.cell[0] * width + click.cell[1]
        if click.action == "flag":
            standing.add(cell)
            if click.effective:
                unused[cell] = UnusedFlag(max(click.ms, 0) / 1000, click.cell)
        elif click.action == "unflag":
            standing.discard(cell)
        elif click.action == "chord":
            for flag in standing.intersection(around[cell]):
                unused.pop(flag, None)
    return list(unused.values())
