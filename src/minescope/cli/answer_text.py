"""The answer of `minescope solve`, for people."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Final

from minescope.board.grid import Cell
from minescope.board.position import COVERED, FLAG
from minescope.board.words import cell_name, counted, listed, percent
from minescope.cli.answer import Answer
from minescope.cli.grid import MINE, SAFE, Grid, Tile, chance_tile
from minescope.cli.output import say
from minescope.players.advice import Advice
from minescope.proofs.evidence import marked
from minescope.solver.analysis import Analysis

MOST_NAMED: Final = 6
LEGEND: Final = "S proven safe   * proven mine   % chance of a mine   F flag   [ ] best move"
ESTIMATE_LEGEND: Final = "% estimated chance of a mine   F flag   [ ] best move"


def show_answer(answer: Answer) -> None:
    analysis, best = answer.analysis, answer.best
    say(f"{_heading(analysis)}\n")
    Grid(analysis.position, _tiles(analysis), (best.row, best.col) if best else None).show()
    say(f"\n{LEGEND if analysis.exact else ESTIMATE_LEGEND}")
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


def _tiles(analysis: Analysis) -> dict[Cell, Tile]:
    cells = marked(analysis.position, COVERED)
    chances = {cell: chance_tile(analysis.probability(*cell) or 0) for cell in cells}
    return chances | dict.fromkeys(analysis.safe, SAFE) | dict.fromkeys(analysis.proven_mines, MINE)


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
        yield f"Proven safe: {_named(sorted(analysis.safe))}."
    yield _best_move(analysis, answer.best) if answer.best else "Nothing is left to open."
    for cells in answer.fifty_fifties[:MOST_NAMED]:
        yield (
            f"A true 50/50, which no later clue can settle: {_named(cells)}. "
            "Waiting gains nothing, so it can be taken before any other guess."
        )
    if answer.unproven_flags:
        yield (
            f"Flags that are not proven: {_named(answer.unproven_flags)}. "
            "Every number here rests on them; --ignore-flags solves the board without flags."
        )
    if why := answer.why:
        yield f"Why {cell_name(why.row, why.col)}:\n{why.text}"


def _best_move(analysis: Analysis, best: Advice) -> str:
    certainty = "proven safe" if analysis.exact else "safe by a proof that needs no full count"
    chance = _risk(analysis, (best.row, best.col)) if best.guess else certainty
    return f"Best move: open {cell_name(best.row, best.col)} ({chance}).\n{best.reason}"


def _risk(analysis: Analysis, cell: Cell) -> str:
    about = "" if analysis.exact else "about "
    return f"{about}{percent(analysis.probability(*cell) or 0, 1)} chance of a mine"


def _named(cells: Sequence[Cell]) -> str:
    names = [cell_name(*cell) for cell in cells[:MOST_NAMED]]
    more = len(cells) - len(names)
    return listed([*names, f"{more:,} more"] if more else names)
