"""The answer of `minescope solve`, laid out as JSON and as text."""

from collections.abc import Iterator
from decimal import Decimal

from minescope.board.grid import Cell
from minescope.board.position import FLAG
from minescope.board.words import cell_name, counted, percent
from minescope.cli.output import say
from minescope.coach.answer import Answer
from minescope.players.advice import Advice
from minescope.proofs.phrases import MOST_NAMED, name_places
from minescope.solver.analysis import Analysis, probability_rows


def answer_fields(answer: Answer, asked: Cell | None) -> dict[str, object]:
    analysis = answer.analysis
    return {
        "position": str(analysis.position),
        "exact": analysis.exact,
        # str(int) refuses more than 4,300 digits.
        "layouts": None if analysis.layouts is None else str(Decimal(analysis.layouts)),
        "density": analysis.density,
        "probabilities": probability_rows(analysis),
        "safe": sorted(analysis.safe),
        "proven_mines": sorted(analysis.proven_mines),
        "best": answer.best and _best_fields(answer.best),
        "fifty_fifties": answer.fifty_fifties,
        "unproven_flags": sorted(answer.unproven_flags),
        "why": asked and _why_fields(answer, *asked),
    }


def _best_fields(best: Advice) -> dict[str, object]:
    names = ("row", "col", "probability", "reason", "guess", "safest", "win_chance")
    return {name: getattr(best, name) for name in names}


def _why_fields(answer: Answer, row: int, col: int) -> dict[str, object]:
    text, clues = answer.why(row, col)
    return {"row": row, "col": col, "text": text, "clues": sorted(clues)}


def show_answer(answer: Answer, asked: Cell | None) -> None:
    from minescope.cli.grid import show_odds

    analysis, best = answer.analysis, answer.best
    paragraphs = list(_paragraphs(answer, asked))  # A failure must come before any output.
    say(f"{_heading(analysis)}\n")
    show_odds(analysis, best.cell if best else None, "best move")
    for paragraph in paragraphs:
        say(f"\n{paragraph}")


def _heading(analysis: Analysis) -> str:
    position = analysis.position
    facts = [f"{position.width}×{position.height}"]
    if position.mines is not None:
        facts.append(counted(position.mines, "mine"))
    if flags := position.cells.count(FLAG):
        facts.append(counted(flags, "flag"))
    if (layouts := analysis.layouts) is not None:
        few = layouts < 10**12
        facts.append(counted(layouts, "layout") if few else f"{Decimal(layouts):.2e} layouts")
    return ", ".join(facts)


def _paragraphs(answer: Answer, asked: Cell | None) -> Iterator[str]:
    analysis = answer.analysis
    if not analysis.exact:
        yield (
            "This position is too tangled to count exactly. The numbers are approximate: "
            "an estimate that ranks the cells, and not a proof."
        )
    if analysis.density is not None:
        yield (
            f"The percentages rest on a mine density of {analysis.density:g}. "
            "Proven cells hold for any total."
        )
    if analysis.safe:
        yield f"Proven safe: {name_places(analysis.safe)}."
    yield _best_move(analysis, answer.best) if answer.best else "Nothing is left to open."
    for cells in answer.fifty_fifties[:MOST_NAMED]:
        yield (
            f"A true 50/50, which no later clue can settle: {name_places(cells)}. "
            "Waiting gains nothing, so it can be taken before any other guess."
        )
    if answer.unproven_flags:
        yield (
            f"Flags that are not proven: {name_places(answer.unproven_flags)}. "
            "Every number here rests on them; --ignore-flags solves the board without flags."
        )
    if asked:
        why = answer.why(*asked).text
        if not (answer.best and answer.best.reason == why):
            yield f"Why {cell_name(*asked)}:\n{why}"


def _best_move(analysis: Analysis, best: Advice) -> str:
    if best.guess:
        about = "" if analysis.exact else "about "
        chance = f"{about}{percent(best.probability, 1)} chance of a mine"
    else:
        chance = "proven safe" if analysis.exact else "safe by a proof that needs no full count"
    return f"Best move: open {cell_name(*best.cell)} ({chance}).\n{best.reason}"
