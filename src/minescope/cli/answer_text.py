"""The answer of `minescope solve`, for people."""

from collections.abc import Iterator
from decimal import Decimal

from minescope.board.position import FLAG
from minescope.board.words import cell_name, counted, percent
from minescope.cli.answer import Answer
from minescope.cli.odds import show_odds
from minescope.cli.output import say
from minescope.players.advice import Advice
from minescope.proofs.phrases import MOST_NAMED, name_places
from minescope.solver.analysis import Analysis


def show_answer(answer: Answer) -> None:
    analysis, best = answer.analysis, answer.best
    say(f"{_heading(analysis)}\n")
    show_odds(analysis, (best.row, best.col) if best else None, "best move")
    for paragraph in _paragraphs(answer):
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


def _paragraphs(answer: Answer) -> Iterator[str]:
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
    why = answer.why
    if why and not (answer.best and answer.best.reason == why.text):
        yield f"Why {cell_name(why.row, why.col)}:\n{why.text}"


def _best_move(analysis: Analysis, best: Advice) -> str:
    if best.guess:
        about = "" if analysis.exact else "about "
        chance = f"{about}{percent(best.probability, 1)} chance of a mine"
    else:
        chance = "proven safe" if analysis.exact else "safe by a proof that needs no full count"
    return f"Best move: open {cell_name(best.row, best.col)} ({chance}).\n{best.reason}"
