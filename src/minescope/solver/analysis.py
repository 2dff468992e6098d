"""The chance of a mine on every covered cell."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, partial
from typing import Final, NamedTuple

from minescope.board.edges import SIDES, OpenEdges, parse_edges
from minescope.board.errors import Contradiction, UnreadableBoard
from minescope.board.grid import Cell, index_of, neighbours
from minescope.board.position import COVERED, FLAG, Position
from minescope.solver.budget import FULL
from minescope.solver.estimate import estimate
from minescope.solver.knowledge import Knowledge
from minescope.solver.odds import ComponentCounts, Odds, Weights, chances_at_density, share

# With no total, `analyse` wants a density. What is proven does not depend on it.
_ANY_DENSITY: Final = 0.2

# A position that follows the last one reuses its untouched components.
_last: deque[Knowledge] = deque(maxlen=1)


class Workings(NamedTuple):
    """What lies behind an analysis. The engine reads it through `workings`; it is not public."""

    chance: list[float]  # By cell index. It means nothing at an open or flagged cell.
    weights: Weights | None
    open_edges: OpenEdges
    budget: int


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

    @cached_property
    def layouts(self) -> int | None:
        """How many layouts fit the position. None for an estimate, or with a density."""
        weights = self._workings.weights
        return None if weights is None else weights.layouts()

    def probability(self, row: int, col: int) -> float | None:
        """The chance of a mine: 0 or 1 only when proven, and None for an open or flagged cell."""
        cell = index_of(self.position.width, self.position.height, row, col)
        return self._workings.chance[cell] if self.position.cells[cell] == COVERED else None

    @cached_property
    def safe(self) -> frozenset[Cell]:
        """The covered cells that no layout has a mine on."""
        return self._covered_at(0.0)

    @cached_property
    def proven_mines(self) -> frozenset[Cell]:
        """The covered, unflagged cells that every layout has a mine on."""
        return self._covered_at(1.0)

    @cached_property
    def interior(self) -> frozenset[Cell]:
        """The covered cells that touch no number."""
        width, marks = self.position.width, self.position.cells
        return frozenset(
            divmod(cell, width)
            for cell, around in enumerate(neighbours(width, self.position.height))
            if marks[cell] == COVERED and all(marks[near] in (COVERED, FLAG) for near in around)
        )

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
        return analysis_svg(self, None)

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
    edges = parse_edges(open_edges)
    _check_total(position, density, edges)
    width, height, marks, visible = _with_hidden_ring(position, edges)
    knowledge = _knowledge_from_last(width, height, marks)
    components = ComponentCounts(knowledge, int(budget))
    weights = None
    if density is not None:
        density = float(density)
        exact = not components.tangled
        chance = (
            chances_at_density(components, density)
            if exact
            else estimate(components, None, density)
        )
    elif exact := components.can_weigh():
        odds = Odds(components, known_total(position))
        chance, weights = odds.chance, odds.weights
    else:
        chance = estimate(components, position.mines, 0.0)
    _last.append(knowledge)
    if edges:
        chance = [chance[cell] for cell in visible]
    return Analysis(position, exact, density, Workings(chance, weights, edges, components.budget))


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


def risks_of(analysis: Analysis) -> dict[Cell, float]:
    """Each covered cell's chance of a mine, in reading order."""
    width, marks = analysis.position.width, analysis.position.cells
    chances = enumerate(workings(analysis).chance)
    return {divmod(cell, width): chance for cell, chance in chances if marks[cell] == COVERED}


def probability_rows(analysis: Analysis) -> list[list[float | None]]:
    rows, cols = range(analysis.position.height), range(analysis.position.width)
    return [[analysis.probability(row, col) for col in cols] for row in rows]


def analysis_svg(analysis: Analysis, best: Cell | None) -> str:
    from minescope.formats.svg import svg  # Only notebooks and exports pay for its imports.

    rows = probability_rows(analysis)
    return svg(analysis.position, rows, analysis.exact, best=best, density=analysis.density)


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


def _knowledge_from_last(width: int, height: int, marks: str) -> Knowledge:
    """The last position's knowledge moved on to these marks, if they follow it; else a new one."""
    try:
        knowledge = _last.pop()  # Taken, not borrowed, so that threads never share it.
        if (knowledge.width, knowledge.height) == (width, height) and knowledge.see(marks.encode()):
            return knowledge
    except IndexError:
        pass
    knowledge = Knowledge(width, height)
    knowledge.see(marks.encode())
    return knowledge
