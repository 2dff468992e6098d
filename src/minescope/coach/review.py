"""Review a game: which moves were mistakes, and which results were luck."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from math import prod
from typing import Final, Literal, NamedTuple

from minescope.board.edges import CLOSED
from minescope.board.game import Action, Game, Status
from minescope.board.grid import Cell, index_of, neighbours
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
from minescope.solver.deduce import settled_odds
from minescope.solver.knowledge import SAFE, Knowledge
from minescope.solver.odds import uncertain

Loss = Literal["luck", "mistake", "unjudged"]

_COVERED: Final = COVERED.encode()
_FLAG: Final = FLAG.encode()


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
    game, history = record.new_game(), history_of(record)
    moves = []
    for move in _reviewed_moves(_on_the_games_clock(record, history), game, budget):
        moves.append(move)
        if on_move:
            on_move(move.step, len(record.moves))
    layout = game.layout
    return Review(
        record.level,
        layout,
        game.status,
        moves,
        history,
        measure(history),
        last_chance=_last_chance(record, game, budget),
    )


def _on_the_games_clock(record: Record, history: History) -> Record:
    """A game's time runs from its first opening, whatever its record's clock read then."""
    began = record.moves[-1].ms - history.ms if record.moves else 0
    moves = tuple(move._replace(ms=max(move.ms - began, 0)) for move in record.moves)
    return replace(record, moves=moves)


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

    def judgement(self, marks: bytes, cells: list[Cell]) -> Judgement:
        """`marks` is the board before the move, with no flags."""
        knowledge, level = self._knowledge, self._record.level
        knowledge.see(marks)
        is_safe = self._is_safe(cells)
        if is_safe and not (self._can_count and may_have_chance(knowledge)):
            return proven(None)
        odds = settled_odds(knowledge, level.mines, self._budget)
        self._can_count = odds is not None
        if marks.strip(_COVERED) and (is_safe or self._is_safe(cells)):
            return proven(Prospects(odds).before_safe_move() if odds else None)
        analysis = analysis_of(Position(*level, marks.decode()), CLOSED, self._budget)
        return Judge(Worth(analysis, self._record.start, settled=odds)).judgement(cells)

    def _is_safe(self, cells: list[Cell]) -> bool:
        state, width = self._knowledge.state, self._knowledge.width
        return all(state[row * width + col] == SAFE for row, col in cells)


def _reviewed_moves(record: Record, game: Game, budget: int) -> Iterator[ReviewedMove]:
    """Plays the record on `game`."""
    watcher = _Watcher(record, budget)
    before = _without_flags(game)
    # The flags that stand, and the step that planted each.
    flags: dict[Cell, int | None] = dict.fromkeys(marked(game.position, FLAG))
    for step, move in enumerate(record.moves):
        if not game.play(move.action, move.row, move.col):
            continue
        if move.action == "flag":
            flags[move.row, move.col] = step
        elif move.action == "unflag":
            del flags[move.row, move.col]
        else:
            cells = _targets(record.level, move, before, flags)
            judgement = watcher.judgement(before, cells)
            if judgement.verdict == "free" and game.exploded:
                judgement = _unspared(record.level)
            wrong = _wrong_flags(record, game, move, flags)
            if wrong and judgement.is_mistake:
                judgement = judgement._replace(kind="wrong-flag")
            misleading = {(flag.row, flag.col) for flag in wrong}
            if better := judgement.alternative:
                misleading |= flags.keys() & {(better.row, better.col)}
            made = (step, move.action, move.row, move.col, move.ms / 1000)
            yield ReviewedMove(*made, cells, judgement, wrong, tuple(sorted(misleading)))
            before = _without_flags(game)


def _without_flags(game: Game) -> bytes:
    return bytes(game._marks).replace(_FLAG, _COVERED)


def _unspared(level: Level) -> Judgement:
    """For a first click that hit a mine, as it can when the mines were fixed beforehand."""
    risk = level.mines / (level.width * level.height)
    text = f"This board's mines were fixed, so its first click had a risk of {percent(risk, 1)}."
    return Judgement("best-guess", risk, text, cost=0.0)


def _wrong_flags(
    record: Record, game: Game, move: TimedMove, flags: dict[Cell, int | None]
) -> tuple[WrongFlag, ...]:
    """A chord has as many flags as mines around it, so it can only hit one if a flag is wrong."""
    if move.action != "chord" or not game.exploded or game.layout is None:
        return ()
    return tuple(
        WrongFlag(row, col, step, None if step is None else record.moves[step].ms / 1000)
        for (row, col), step in flags.items()
        if max(abs(row - move.row), abs(col - move.col)) == 1
        and (row, col) not in game.layout.mines
    )


def _targets(level: Level, move: TimedMove, before: bytes, flags: Container[Cell]) -> list[Cell]:
    if move.action == "open":
        return [(move.row, move.col)]
    width, height, _ = level
    around = neighbours(width, height)[index_of(width, height, move.row, move.col)]
    covered = [divmod(cell, width) for cell in around if before[cell] in _COVERED]
    return [cell for cell in covered if cell not in flags]
