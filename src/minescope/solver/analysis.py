"""The chance of a mine on every covered cell."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, partial
from itertools import chain
from math import nan
from typing import Any, Final

from minescope.board.arrays import array_interface
from minescope.board.edges import CLOSED, SIDES, OpenEdges, parse_edges
from minescope.board.errors import Contradiction, UnreadableBoard
from minescope.board.grid import Cell, index_of
from minescope.board.position import COVERED, FLAG, Position, with_covered
from minescope.board.scan import marked
from minescope.solver.budget import FULL
from minescope.solver.deduce import unproven_without_flags
from minescope.solver.first_look import near_numbers
from minescope.solver.knowledge import Knowledge
from minescope.solver.numbers import counted_numbers, estimated_numbers
from minescope.solver.odds import ComponentCounts, Odds, in_rows, share, uncertain
from minescope.solver.workings import Workings, work_out

Rows = tuple[tuple[float | None, ...], ...]

# With no total, `analyse` wants a density. What is proven does not depend on it.
_ANY_DENSITY: Final = 0.2

# Lifting the flags only adds to a tangle, so what could not be counted is tried only briefly.
_TANGLE_SHARE: Final = 20


class Analysis:
    """What `analyse` found out about `position`.

    `exact` is False when any part is an estimate. Then every probability lies strictly between
    0 and 1, and `safe` and `proven_mines` are empty. `density` is what stood in for the mine total.
    """

    def __init__(
        self, position: Position, exact: bool, density: float | None, workings: Workings
    ) -> None:
        self.position = position
        self.exact = exact
        self.density = density
        self._workings = workings
        self._rows: Rows = ()

    @cached_property
    def layouts(self) -> int | None:
        """How many layouts fit the position. None for an estimate, or with a density."""
        weights = self._workings.weights
        return None if weights is None else weights.layouts()

    def probability(self, row: int, col: int) -> float | None:
        """The chance of a mine: 0 or 1 only when proven, and None for an open or flagged cell."""
        cell = index_of(self.position.width, self.position.height, row, col)
        return self._workings.chance[cell] if self.position.cells[cell] == COVERED else None

    @property  # Before Python 3.12, `cached_property` takes a lock, which shows in so quick a job.
    def probabilities(self) -> Rows:
        """Every cell's `probability`, as a tuple of rows."""
        self._rows = self._rows or self._rows_with(None)
        return self._rows

    @property
    def __array_interface__(self) -> dict[str, object]:
        from struct import pack  # Here, so that `import minescope` stays quick.

        floats = bytearray(pack(f"={len(self.position.cells)}d", *chain(*self._rows_with(nan))))
        return array_interface(floats, "f8", self.position.width, self.position.height)

    def numbers(self, row: int, col: int) -> tuple[float, ...] | None:
        """Nine chances: that the cell is safe and shows 0, 1, ... 8. None unless it is covered."""
        risk = self.probability(row, col)
        if risk is None:
            return None
        shares = [0.0] * 9 if risk == 1 else _numbers_if_safe(self, row, col)
        return tuple(uncertain(each * (1 - risk)) if each and risk else each for each in shares)

    @cached_property
    def safe(self) -> frozenset[Cell]:
        """The covered cells that no layout has a mine on."""
        return self._covered_at(0.0)

    @cached_property
    def proven_mines(self) -> frozenset[Cell]:
        """The covered, unflagged cells that every layout has a mine on."""
        return self._covered_at(1.0)

    @cached_property
    def conditional(self) -> frozenset[Cell]:
        """The cells of `safe` and `proven_mines` that are not proven with every flag lifted."""
        doubtful = self._unproven_without_flags
        return doubtful and doubtful & (self.safe | self.proven_mines)

    @cached_property
    def interior(self) -> frozenset[Cell]:
        """The covered cells that touch no number."""
        width, marks = self.position.width, self.position.cells
        pairs = enumerate(zip(marks, near_numbers(width, marks.encode()), strict=True))
        return frozenset(divmod(cell, width) for cell, pair in pairs if pair == (COVERED, 0))

    @cached_property
    def _unproven_without_flags(self) -> frozenset[Cell]:
        position, edges, budget = self.position, self._workings.open_edges, self._workings.budget
        if FLAG not in position.cells:
            return frozenset()
        width, height, marks, _ = _with_hidden_ring(position, edges)
        total = position.mines if self.density is None else None
        budget //= 1 if self.exact else _TANGLE_SHARE
        doubtful = unproven_without_flags(width, height, marks.encode(), total, budget)
        top, left = "top" in edges, "left" in edges
        return frozenset((cell // width - top, cell % width - left) for cell in doubtful)

    def _rows_with(self, blank: float | None) -> Rows:
        chance: list[Any] = self._workings.chance
        return in_rows(chance, self.position.cells.encode(), self.position.width, blank)

    def _covered_at(self, chance: float) -> frozenset[Cell]:
        width, marks = self.position.width, self.position.cells
        return frozenset(
            divmod(cell, width)
            for cell, value in enumerate(self._workings.chance)
            if value == chance and marks[cell] == COVERED
        )

    def __reduce__(self) -> tuple[Callable[[Position], "Analysis"], tuple[Position]]:
        """Compiled counts cannot be pickled, so a copy is worked out again."""
        edges, budget = self._workings.open_edges, self._workings.budget
        again = partial(analyse, density=self.density, open_edges=edges, budget=budget)
        return again, (self.position,)

    def _repr_svg_(self) -> str:
        from minescope.formats.svg import analysis_svg  # The picture builds on this module.

        return analysis_svg(self)

    def __repr__(self) -> str:
        if not self.exact:
            return "<Analysis: an estimate>"
        return f"<Analysis: exact, {len(self.safe)} safe, {len(self.proven_mines)} proven mines>"


def analyse(
    position: Position,
    *,
    density: float | None = None,
    open_edges: Iterable[str] = (),
    budget: int = FULL,
) -> Analysis:
    """Count the layouts that fit `position`, taking its flags at face value.

    `density`, the share of cells that are mines, takes the place of the mine total, even of one
    that the position states. `open_edges` names the sides (top, bottom, left, right) past which a
    board with no total goes on. `budget` limits the work of counting; what does not fit is
    estimated. Raises Contradiction when no layout fits.
    """
    edges = parse_edges(open_edges) if open_edges != () else CLOSED
    _check_total(position, density, edges)
    width, height, marks, visible = _with_hidden_ring(position, edges)
    density = None if density is None else float(density)
    found = work_out(width, height, marks.encode(), position.mines, density, edges, int(budget))
    if edges:
        found.chance = [found.chance[cell] for cell in visible]
    return Analysis(position, found.exact, density, found)


def analysis_of(
    position: Position, open_edges: OpenEdges, budget: int, density: float | None = None
) -> Analysis:
    """`analyse` for the rest of the engine, which asks about one position many times over.

    With neither a total nor a density, the analysis is good only for what it proves.
    """
    if density is None and position.mines is None:
        density = _ANY_DENSITY
    return cached_analyse(position, density=density, open_edges=open_edges, budget=budget)


# The one cache of analyses. It holds the last two positions, each with and without its flags.
cached_analyse: Final = lru_cache(maxsize=4)(analyse)


def workings(analysis: Analysis) -> Workings:
    return analysis._workings


def unproven_flags(analysis: Analysis) -> frozenset[Cell]:
    """The flags that the numbers and the total alone do not prove."""
    doubtful = analysis._unproven_without_flags
    return doubtful and doubtful.intersection(marked(analysis.position, FLAG))


def needing_no_flag(analysis: Analysis, proven: Iterable[Cell]) -> list[Cell]:
    """Of some cells that are proven with the flags, those that are proven without them too."""
    return [cell for cell in proven if cell not in analysis._unproven_without_flags]


def without_unproven_flags(analysis: Analysis) -> Analysis:
    """The analysis of the same position with only the flags that the numbers prove."""
    if not (flags := unproven_flags(analysis)):
        return analysis
    edges, budget = workings(analysis).open_edges, workings(analysis).budget
    return analysis_of(with_covered(analysis.position, flags), edges, budget, analysis.density)


def risks_of(analysis: Analysis) -> dict[Cell, float]:
    """Each covered cell's chance of a mine, in reading order."""
    width, marks = analysis.position.width, analysis.position.cells
    chances = enumerate(workings(analysis).chance)
    return {divmod(cell, width): chance for cell, chance in chances if marks[cell] == COVERED}


def chance_all_safe(analysis: Analysis, cells: Iterable[Cell]) -> float | None:
    """The chance that none of these covered cells is a mine; None when it cannot be counted."""
    position, whole = analysis.position, analysis.layouts
    if whole is None:
        return None
    knowledge = knowledge_of(position)
    try:
        knowledge.settle([index_of(position.width, position.height, *cell) for cell in cells], [])
        components = ComponentCounts(knowledge, workings(analysis).budget)
        if not components.can_weigh():
            return None
        return share(Odds(components, known_total(position)).weights.layouts(), whole)
    except Contradiction:
        return 0.0


def knowledge_of(position: Position) -> Knowledge:
    knowledge = Knowledge(position.width, position.height)
    knowledge.see(position.cells.encode())
    return knowledge


def known_total(position: Position) -> int:
    if position.mines is None:
        raise UnreadableBoard("The position has no mine total.")
    return position.mines


def _numbers_if_safe(analysis: Analysis, row: int, col: int) -> list[float]:
    position, found = analysis.position, workings(analysis)
    chance, edges = found.chance, found.open_edges
    width, height, marks, visible = _with_hidden_ring(position, edges)
    knowledge = Knowledge(width, height)
    knowledge.see(marks.encode())
    cell = index_of(position.width, position.height, row, col)
    if edges:
        cell, shown = visible[cell], dict(zip(visible, chance, strict=True))
        chance = [shown.get(at, analysis.density or _ANY_DENSITY) for at in range(len(marks))]
    total = position.mines if analysis.density is None else None
    # One more clue can join components, so this count is allowed more than the first.
    budget = 2 * found.budget
    counted = analysis.exact and counted_numbers(knowledge, cell, total, analysis.density, budget)
    return counted or estimated_numbers(knowledge, cell, chance)


def _check_total(position: Position, density: float | None, edges: OpenEdges) -> None:
    if edges and position.mines is not None:
        raise UnreadableBoard("A board with open edges has no mine total. Give a density instead.")
    if density is None and position.mines is None:
        raise UnreadableBoard("The position has no mine total. Give the total, or a density.")
    if density is not None and not 0 < density < 1:
        raise UnreadableBoard(f"The density must lie between 0 and 1, such as 0.2, not {density}.")


def _with_hidden_ring(position: Position, edges: OpenEdges) -> tuple[int, int, str, list[int]]:
    """The board with a line of covered cells past each open side, and where its own cells went."""
    if not edges:
        return position.width, position.height, position.cells, []
    top, bottom, left, right = (side in edges for side in SIDES)
    width = left + position.width + right
    rows = "".join(COVERED * left + row + COVERED * right for row in position.rows)
    marks = COVERED * width * top + rows + COVERED * width * bottom
    visible = [
        (row + top) * width + col + left
        for row in range(position.height)
        for col in range(position.width)
    ]
    return width, top + position.height + bottom, marks, visible
