"""Review a game: which moves were mistakes, and which results were luck."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import prod
from typing import Final, Literal, NamedTuple

from minescope.board.edges import CLOSED
from minescope.board.game import Action, Game, Status
from minescope.board.grid import LARGE_BOARD, Cell
from minescope.board.history import History, history_of
from minescope.board.layout import Layout
from minescope.board.level import Level
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.record import Record, TimedMove
from minescope.board.scan import marked
from minescope.board.words import percent
from minescope.coach.judge import Judge, Judgement, proven
from minescope.coach.measures import Measures, measure
from minescope.players.prospects import LOST, WON, Prospects, WinChance, may_have_chance
from minescope.players.worth import Worth
from minescope.solver.analysis import analysis_of
from minescope.solver.budget import FULL
from minescope.solver.deduce import deduce, settle_overlaps
from minescope.solver.knowledge import SAFE, Knowledge
from minescope.solver.odds import ComponentCounts, Odds, uncertain, weighing_work

Loss = Literal["luck", "mistake", "unjudged"]

# The work for all the moves of a game on a large board. Once it is spent, a move is judged only if
# the numbers beside it prove it safe, or if it lost the game.
_GAME_WORK: Final = 40_000_000
# Judging a guess costs half a unit for each cell, and this many weighings of the frontier.
_WEIGHINGS: Final = 6
_GUESS_WORK: Final = 600_000  # Finding the best guess.
_TANGLE_WORK: Final = 3 * FULL  # Failing to count a position, and estimating it.


class WrongFlag(NamedTuple):
    """A flag on a safe cell, and the move that planted it. Both are None if the game began so."""

    row: int
    col: int
    step: int | None
    seconds: float | None


class ReviewedMove(NamedTuple):
    step: int  # How many of the record's moves came before it, flags and idle clicks included.
    action: Action
    row: int
    col: int
    seconds: float
    cells: list[Cell]  # What it opened directly: one cell, or those around a chord.
    judgement: Judgement
    wrong_flags: tuple[WrongFlag, ...] = ()  # Those that made a chord open a mine.
    # The flags to lift for another try: the wrong ones, and one on the cell to open instead.
    misleading: tuple[Cell, ...] = ()

    @property
    def is_mistake(self) -> bool:
        return self.judgement.is_mistake


@dataclass(frozen=True)
class Review:
    level: Level
    layout: Layout | None  # None when no cell was opened, so that no mines were dealt.
    status: Status
    moves: list[ReviewedMove]
    history: History
    measures: Measures
    last_chance: WinChance | None  # Of winning, after the last move.

    @property
    def loss(self) -> Loss | None:
        """What a lost game is down to."""
        if self.status != "lost":
            return None
        last = self.moves[-1]
        if last.judgement.verdict == "unjudged":
            return "unjudged"
        return "mistake" if last.is_mistake else "luck"

    @property
    def exact(self) -> bool:
        """Whether every risk was counted, and so `survival` too."""
        return all(move.judgement.verdict != "unjudged" for move in self.moves)

    @property
    def survival(self) -> float:
        """The chance of surviving every risk that was taken. 0 and 1 only when certain."""
        risks = [move.judgement.risk for move in self.moves if move.judgement.risk]
        if not risks or 1 in risks:
            return float(not risks)
        return uncertain(prod(1 - risk for risk in risks))

    @property
    def accuracy(self) -> float | None:
        """The share of the judged moves that were no mistake."""
        judged = [move for move in self.moves if move.judgement.verdict not in ("free", "unjudged")]
        return sum(not move.is_mistake for move in judged) / len(judged) if judged else None


def review(
    record: Record, budget: int = FULL, on_move: Callable[[int, int], None] | None = None
) -> Review:
    """Judge each opening and chord on what could be seen at the time, ignoring flags.

    `on_move` is told the step of each move that has been judged, and how many steps there are.
    """
    history = history_of(record)
    moves = []
    for move in _reviewed_moves(history, budget):
        moves.append(move)
        if on_move:
            on_move(move.step, len(record.moves))
    game = history.game
    last_chance = _last_chance(record, game, budget)
    return Review(
        record.level, game.layout, game.status, moves, history, measure(history), last_chance
    )


def _last_chance(record: Record, game: Game, budget: int) -> WinChance | None:
    if game.status == "playing":
        analysis = analysis_of(game.position.without_flags(), CLOSED, budget)
        return Worth(analysis, record.start).chance
    return WON if game.status == "won" else LOST


class _Watcher:
    """Follows a game's numbers, so that a proven move needs no analysis of its own."""

    def __init__(self, record: Record, budget: int) -> None:
        self._record = record
        self._budget = budget
        self._knowledge = Knowledge(record.level.width, record.level.height)
        self._can_count = True
        self._is_large = record.level.width * record.level.height > LARGE_BOARD
        self._work = 0

    def judgement(self, marks: bytes, cells: list[Cell], is_fatal: bool) -> Judgement:
        """`marks` is the board before the move, with no flags."""
        knowledge, level = self._knowledge, self._record.level
        knowledge.see(marks)
        if self._is_safe(cells) and not (self._can_count and may_have_chance(knowledge)):
            return proven(None)
        if self._is_large and self._work > _GAME_WORK and not is_fatal:
            return self._at_a_glance(cells)
        counts = self._counted()
        is_proven = self._is_safe(cells) and marks.strip(COVERED.encode())
        if is_proven and not (self._can_count and may_have_chance(knowledge)):
            return proven(None)
        odds = Odds(counts, level.mines) if self._can_count else None
        if is_proven and odds:
            return proven(Prospects(odds).before_safe_move())
        analysis = analysis_of(Position(*level, marks.decode()), CLOSED, self._budget)
        worth = Worth(analysis, self._record.start, settled=odds)
        self._work += len(marks) // 2 + (0 if worth.has_safe_cell else _GUESS_WORK)
        self._work += _WEIGHINGS * weighing_work(counts.counts) if odds else 0
        return Judge(worth, near=cells[0] if self._is_large else None).judgement(cells)

    def _counted(self) -> ComponentCounts:
        """The frontier, once every cell that can be proven is out of it."""
        deduce(self._knowledge, self._record.level.mines, self._budget)
        counts = ComponentCounts(self._knowledge, self._budget)
        self._can_count = counts.can_weigh()
        self._work += sum(count.work for count in counts.counts)
        self._work += _TANGLE_WORK if counts.tangled else 0
        return counts

    def _at_a_glance(self, cells: list[Cell]) -> Judgement:
        """By the numbers beside the cells alone, with no counting."""
        knowledge, level = self._knowledge, self._record.level
        indexes = [row * level.width + col for row, col in cells]
        beside = [near for at in indexes for near in knowledge.neighbours[at]]
        settle_overlaps(knowledge, [clue for clue in beside if knowledge.room[clue]])
        if self._is_safe(cells):
            return proven(None)
        density = (level.mines - knowledge.mines) / knowledge.unknown
        unproven = sum(knowledge.state[at] != SAFE for at in indexes)
        text = "Not judged: the game has too many guesses to count every position."
        return Judgement("unjudged", uncertain(1 - prod([1 - density] * unproven)), text)

    def _is_safe(self, cells: list[Cell]) -> bool:
        state, width = self._knowledge.state, self._knowledge.width
        return all(state[row * width + col] == SAFE for row, col in cells)


def _reviewed_moves(history: History, budget: int) -> Iterator[ReviewedMove]:
    record, width = history.record, history.record.level.width
    game, watcher = record.new_game(), _Watcher(record, budget)
    before = _without_flags(game)
    # The flags that stand, and the step that planted each.
    flags: dict[Cell, int | None] = dict.fromkeys(marked(game.position, FLAG))
    for step in history.steps:
        action, row, col, _ = move = record.moves[step]
        at = row * width + col
        targets = game._chord_targets(at) if action == "chord" else [at]
        game.play(action, row, col)
        if action == "flag":
            flags[row, col] = step
        elif action == "unflag":
            del flags[row, col]
        else:
            cells = [divmod(target, width) for target in targets]
            judgement = watcher.judgement(before, cells, is_fatal=game.status == "lost")
            if judgement.verdict == "free" and game.exploded:
                judgement = _unspared(record.level)
            wrong = _wrong_flags(history, move, flags) if game.status == "lost" else ()
            if wrong and judgement.is_mistake:
                judgement = judgement._replace(kind="wrong-flag")
            misleading = {(flag.row, flag.col) for flag in wrong}
            if better := judgement.alternative:
                misleading |= flags.keys() & {(better.row, better.col)}
            made = (step, action, row, col, _seconds(history, step))
            yield ReviewedMove(*made, cells, judgement, wrong, tuple(sorted(misleading)))
            before = _without_flags(game)


def _seconds(history: History, step: int) -> float:
    """A game's time runs from its first opening, whatever its record's clock read then."""
    moves = history.record.moves
    return max(moves[step].ms - moves[-1].ms + history.ms, 0) / 1000


def _without_flags(game: Game) -> bytes:
    return bytes(game._marks).replace(FLAG.encode(), COVERED.encode())


def _unspared(level: Level) -> Judgement:
    """For a first click that hit a mine, as it can when the mines were fixed beforehand."""
    risk = level.mines / (level.width * level.height)
    text = f"This board's mines were fixed, so its first click had a risk of {percent(risk, 1)}."
    return Judgement("best-guess", risk, text, cost=0.0)


def _wrong_flags(
    history: History, move: TimedMove, flags: dict[Cell, int | None]
) -> tuple[WrongFlag, ...]:
    """A chord has as many flags as mines around it, so it can only hit one if a flag is wrong."""
    if move.action != "chord" or (layout := history.game.layout) is None:
        return ()
    return tuple(
        WrongFlag(row, col, step, None if step is None else _seconds(history, step))
        for (row, col), step in flags.items()
        if max(abs(row - move.row), abs(col - move.col)) == 1 and (row, col) not in layout.mines
    )
