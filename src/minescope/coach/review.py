"""Review a game: which moves were mistakes, and which results were luck."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import prod
from typing import Literal, NamedTuple

from minescope.board.edges import CLOSED
from minescope.board.game import Action, Status
from minescope.board.grid import Cell, index_of, neighbours
from minescope.board.layout import Layout
from minescope.board.level import Level
from minescope.board.position import COVERED, FLAG, Position
from minescope.board.record import Record, TimedMove
from minescope.coach.bbbv import bbbv_left
from minescope.coach.review_verdict import FREE, MISTAKES, PROVEN, Judgement, judge_move
from minescope.solver.analysis import analysis_of
from minescope.solver.budget import FULL
from minescope.solver.odds import uncertain

Loss = Literal["luck", "mistake", "unjudged"]


class ReviewedMove(NamedTuple):
    step: int  # How many of the record's moves came before it, flags and idle clicks included.
    action: Action
    row: int
    col: int
    seconds: float
    cells: list[Cell]  # What it opened directly: one cell, or those around a chord.
    judgement: Judgement

    @property
    def is_mistake(self) -> bool:
        return self.judgement.verdict in MISTAKES


@dataclass(frozen=True)
class Review:
    level: Level
    layout: Layout | None  # None when no cell was opened, so that no mines were dealt.
    status: Status
    moves: list[ReviewedMove]
    seconds: float
    clicks: int
    bbbv: int
    bbbv_solved: int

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

    @property
    def bbbv_per_second(self) -> float | None:
        return self.bbbv_solved / self.seconds if self.seconds else None

    @property
    def efficiency(self) -> float | None:
        """3BV solved per click. Chords can take it past 1."""
        return self.bbbv_solved / self.clicks if self.clicks else None


def review(record: Record, budget: int = FULL) -> Review:
    """Judge each opening and chord on what could be seen at the time, ignoring flags."""
    moves = list(_reviewed_moves(record, budget))
    game = record.replay()
    layout = game.layout
    began = record.moves[moves[0].step].ms if moves else 0
    return Review(
        record.level,
        layout,
        game.status,
        moves,
        seconds=(record.moves[-1].ms - began) / 1000 if moves else 0.0,
        clicks=len(record.moves),
        bbbv=bbbv_left(layout) if layout else 0,
        bbbv_solved=(
            bbbv_left(layout, record.initial) - bbbv_left(layout, game.position) if layout else 0
        ),
    )


def _reviewed_moves(record: Record, budget: int) -> Iterator[ReviewedMove]:
    # What is once proven safe stays so, which spares most moves an analysis of their own.
    safe: frozenset[Cell] = frozenset()
    for step, move, before, cells in _openings(record):
        if safe.issuperset(cells):
            judgement = PROVEN
        elif not before._has_clues:
            judgement = FREE
        else:
            analysis = analysis_of(before.without_flags(), CLOSED, budget)
            safe = analysis.safe
            judgement = judge_move(analysis, cells, record.start, budget)
        yield ReviewedMove(step, move.action, move.row, move.col, move.ms / 1000, cells, judgement)


def _openings(record: Record) -> Iterator[tuple[int, TimedMove, Position, list[Cell]]]:
    """The moves that opened something: each one's place, the numbers it faced, and its cells."""
    game = record.new_game()
    before = game.position  # Its flags go stale, since a position per flag would be slow.
    for step, move in enumerate(record.moves):
        if game.play(move.action, move.row, move.col) and move.action in ("open", "chord"):
            yield step, move, before, _targets(move, before, game.position)
            before = game.position


def _targets(move: TimedMove, before: Position, after: Position) -> list[Cell]:
    if move.action == "open":
        return [(move.row, move.col)]
    width, height = before.width, before.height
    return [
        divmod(cell, width)
        for cell in neighbours(width, height)[index_of(width, height, move.row, move.col)]
        if before.cells[cell] in (COVERED, FLAG) and after.cells[cell] != FLAG
    ]
