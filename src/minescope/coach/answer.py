"""All that minescope says of one position. The page and the command line only lay it out."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from minescope.board.errors import Contradiction
from minescope.board.grid import Cell
from minescope.board.layout import Start
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.question import Question
from minescope.board.scan import marked
from minescope.board.words import cell_name, flags_are_right, name_places
from minescope.coach.evaluation import Evaluation
from minescope.coach.judge import judge_of, trusted_analysis
from minescope.formats.svg import analysis_svg, question_svg
from minescope.players.advice import Advice, advise
from minescope.players.effort import Effort
from minescope.proofs.describe import Description, describe, interior_is_safest, is_even
from minescope.proofs.diagnosis import Diagnosis, diagnose
from minescope.proofs.explain import easiest_proofs, trusted_flags
from minescope.proofs.phrases import capital, verdict
from minescope.proofs.proof import Proof
from minescope.solver.analysis import (
    Analysis,
    analysis_of,
    needing_no_flag,
    unproven_flags,
)
from minescope.solver.budget import FULL
from minescope.solver.fifty_fifty import fifty_fifties


@dataclass(frozen=True)
class Answer:
    """Each part is worked out when it is first read, so the page can show the quick ones first.

    If no layout fits the position, the parts raise Contradiction, and `diagnosis` says why.
    """

    question: Question
    budget: int = FULL
    start: Start = "classic"
    effort: Effort = "normal"

    @cached_property
    def position(self) -> Position:
        return self.question.believed

    @cached_property
    def analysis(self) -> Analysis:
        question = self.question
        return analysis_of(self.position, question.open_edges, self.budget, question.density)

    @cached_property
    def diagnosis(self) -> Diagnosis:
        return diagnose(self.position, open_edges=self.question.open_edges, budget=self.budget)

    @cached_property
    def best(self) -> Advice | None:
        """The cell to open next; None when nothing is left to open."""
        return advise(self.analysis, self.start, self.budget, self.effort)

    @cached_property
    def evaluation(self) -> Evaluation:
        """The chance of winning and the best few moves, by the numbers alone."""
        density, edges = self.question.density, self.question.open_edges
        trusted = trusted_analysis(self.position, self.budget, density, edges)
        return Evaluation(self.position, judge_of(trusted, self.start, self.effort))

    @cached_property
    def hints(self) -> list[Proof]:
        """What a hint leads to, in order. Empty when no logic is left."""
        return easiest_proofs(self.analysis, self.budget)

    @cached_property
    def fifty_fifties(self) -> list[tuple[Cell, ...]]:
        return fifty_fifties(self.analysis)

    @cached_property
    def even_chances(self) -> frozenset[Cell]:
        """Frontier cells at 50% that are in no true 50/50, so that more play may settle them."""
        analysis = self.analysis
        if not analysis.exact:
            return frozenset()
        frontier = frozenset(marked(self.position, COVERED)) - analysis.interior
        others = frontier.difference(*self.fifty_fifties)
        return frozenset(cell for cell in others if is_even(analysis.probability(*cell) or 0.0))

    @property
    def interior_is_safest(self) -> bool:
        return self.analysis.exact and interior_is_safest(self.analysis)

    @cached_property
    def unproven_flags(self) -> frozenset[Cell]:
        return unproven_flags(self.analysis)

    @cached_property
    def conditions(self) -> dict[Cell, str]:
        """For each conditional cell, what it rests on: `if your flag at ... is right`."""
        cells = sorted(self.analysis.conditional)
        flags = {cell: trusted_flags(self.analysis, cell) for cell in cells}
        phrases = {some: f"if {flags_are_right(some)}" for some in set(flags.values())}
        return {cell: phrases[some] for cell, some in flags.items()}

    def condition_of(self, cell: Cell) -> str:
        """The same for any cell with a proof, also in an estimate. Empty if it needs no flag."""
        if self.position[cell] == FLAG or needing_no_flag(self.analysis, [cell]):
            return ""
        return f"if {flags_are_right(trusted_flags(self.analysis, cell))}"

    @property
    def conditional_claims(self) -> list[str]:
        """A sentence for each set of cells that rest on the same flags, the safe ones first."""
        mines = self.analysis.proven_mines

        def claim(cell: Cell) -> tuple[bool, str]:
            return cell in mines, self.conditions[cell]

        groups = [
            (key, [*cells]) for key, cells in groupby(sorted(self.conditions, key=claim), claim)
        ]
        return [
            f"{capital(name_places(cells))} {'is' if len(cells) == 1 else 'are'} "
            f"{verdict(is_mine, len(cells))} {condition}."
            for (is_mine, condition), cells in groups
        ]

    @property
    def assumptions(self) -> str:
        return self.question.assumptions(self.unproven_flags)

    @property
    def caveat(self) -> str:
        """What the percentages are worth, where they are not exact counts of a whole board."""
        if not self.analysis.exact:
            return (
                "This position is too tangled to count exactly, so the numbers are approximate: "
                "an estimate that ranks the cells, and not a proof."
            )
        if self.analysis.density is not None:
            return "The percentages rest on the density. Proven cells hold for any total."
        return ""

    def why(self, row: int, col: int) -> Description:
        """What is known of one cell. A flag is no evidence for itself, so all flags are lifted."""
        mark = self.position[row, col]
        if mark == COVERED:
            return describe(self.analysis, row, col, budget=self.budget)
        if mark == FLAG:
            bare = replace(self, question=replace(self.question, ignore_flags=True)).why(row, col)
            return bare._replace(text=f"Flagged. Going by the numbers alone: {bare.text}")
        return Description(f"{capital(cell_name(row, col))} is open.", frozenset())

    def picture(self) -> str:
        """The board as SVG, with its odds and the best move. An impossible one is drawn bare."""
        try:
            analysis = self.analysis
        except Contradiction:
            return question_svg(self.question)
        return analysis_svg(analysis, self.question, self.best.cell if self.best else None)
