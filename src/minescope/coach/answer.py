"""All that minescope says of one position. The page and the command line only lay it out."""

from dataclasses import dataclass, replace
from functools import cached_property

from minescope.board.edges import CLOSED, OpenEdges
from minescope.board.errors import Contradiction
from minescope.board.grid import Cell
from minescope.board.layout import Start
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.words import cell_name
from minescope.formats.svg import svg
from minescope.players.advice import Advice, advise
from minescope.proofs.describe import Description, describe, interior_is_safest, is_even
from minescope.proofs.diagnosis import Diagnosis, diagnose
from minescope.proofs.evidence import marked
from minescope.proofs.explain import easiest_in
from minescope.proofs.flags import unproven_flags, unreasoned_flags
from minescope.proofs.phrases import capital
from minescope.proofs.proof import Proof
from minescope.solver.analysis import Analysis, analysis_of, analysis_svg
from minescope.solver.budget import FULL
from minescope.solver.fifty_fifty import fifty_fifties


@dataclass(frozen=True)
class Answer:
    """Each part is worked out when it is first read, so the page can show the quick ones first.

    If no layout fits the position, the parts raise Contradiction, and `diagnosis` says why.
    """

    position: Position
    density: float | None = None
    open_edges: OpenEdges = CLOSED
    budget: int = FULL
    start: Start = "classic"

    @cached_property
    def analysis(self) -> Analysis:
        return analysis_of(self.position, self.open_edges, self.budget, self.density)

    @cached_property
    def diagnosis(self) -> Diagnosis:
        return diagnose(self.position, open_edges=self.open_edges, budget=self.budget)

    @cached_property
    def best(self) -> Advice | None:
        """The cell to open next; None when nothing is left to open."""
        return advise(self.analysis, self.start, self.budget)

    @cached_property
    def easiest_proof(self) -> Proof | None:
        """What a hint leads to; None when no logic is left."""
        return easiest_in(self.analysis, self.budget)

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
        # Lifting the flags only adds to a tangle, so what could not be counted is not tried again.
        if not self.analysis.exact:
            return unreasoned_flags(self.position, self.open_edges)
        return unproven_flags(self.position, self.open_edges, self.budget, self.density)

    def why(self, row: int, col: int) -> Description:
        """What is known of one cell. A flag is no evidence for itself, so all flags are lifted."""
        mark = self.position[row, col]
        if mark == COVERED:
            return describe(self.analysis, row, col, budget=self.budget)
        if mark == FLAG:
            text, clues = replace(self, position=self.position.without_flags()).why(row, col)
            return Description(f"Flagged. Going by the numbers alone: {text}", clues)
        return Description(f"{capital(cell_name(row, col))} is open.", frozenset())

    def picture(self) -> str:
        """The board as SVG, with its odds and the best move. An impossible one is drawn bare."""
        try:
            analysis = self.analysis
        except Contradiction:
            return svg(self.position)
        return analysis_svg(analysis, self.best.cell if self.best else None)
