"""Boards that proof alone clears.

A board is dealt as usual and played by logic. Wherever logic runs out, a mine is moved out of the
way. That changes numbers which earlier steps may have used, so the board is played again from the
first click, until one whole pass needs no repair. Boards are therefore not drawn uniformly.
"""

from random import Random
from typing import Final, Literal, NamedTuple, get_args

from minescope.board.errors import UnreadableBoard
from minescope.board.grid import Cell, index_of, neighbours
from minescope.board.layout import Layout, deal
from minescope.board.level import Level
from minescope.board.position import Position
from minescope.dealing.trial_game import TrialGame, move_a_mine
from minescope.solver.analysis import analyse

Logic = Literal["rules", "patterns", "any"]
LOGICS: Final[tuple[Logic, ...]] = get_args(Logic)  # Easiest first.

# Work is counted in cells: a pass and an analysis each cost the whole board.
# More finds denser boards, and takes longer to refuse the hopeless ones.
WORK: Final = 1_000_000
REPAIR_WORK: Final = 10
LEAST_BOARD_WORK: Final = 200
# Past these, a dead end is repaired without counting. That is quicker on huge and dense boards.
ANALYSIS_WORK: Final = WORK // 5
ANALYSIS_WORK_PER_PASS: Final = 20_000


class NoGuessBoard(NamedTuple):
    layout: Layout
    hardest: Logic  # The hardest kind of step that the board needs.


def deal_no_guess(level: Level, seed: int, first: Cell, hardest: Logic = "any") -> NoGuessBoard:
    """A board that opens at `first` and needs no step harder than `hardest`."""
    if hardest not in LOGICS:
        raise UnreadableBoard(f"The hardest step must be rules, patterns or any, not {hardest!r}.")
    return _Dealer(level, seed, first, hardest).deal()


class _Dealer:
    def __init__(self, level: Level, seed: int, first: Cell, hardest: Logic) -> None:
        width, height, _ = self.level = level
        self.is_mine = [False] * (width * height)
        for row, col in deal(level, seed, "opening", first).mines:
            self.is_mine[row * width + col] = True
        self.first = index_of(width, height, *first)
        self.hardest = hardest
        self.random = Random(f"repairs {seed}")  # Apart from the stream that dealt the mines.
        self.board_work = max(width * height, LEAST_BOARD_WORK)
        self.work = 0

    def deal(self) -> NoGuessBoard:
        width, height, mines = self.level
        while self.work < WORK:
            if needed := self._play_through():
                cells = [divmod(cell, width) for cell, mine in enumerate(self.is_mine) if mine]
                return NoGuessBoard(Layout(width, height, cells), needed)
        raise UnreadableBoard(
            f"No {width}×{height} board with {mines} mines was found that needs no guess. "
            "Try fewer mines."
        )

    def _play_through(self) -> Logic | None:
        """The hardest step of one pass, or None when it had to move mines."""
        width, height, _ = self.level
        game = TrialGame(width, neighbours(width, height), self.is_mine)
        game.open(self.first)
        game.apply_rules()
        analyse_until = min(self.work + ANALYSIS_WORK_PER_PASS, ANALYSIS_WORK)
        self.work += self.board_work
        used: set[Logic] = {"rules"}
        repaired = False
        while game.safe_left and not (repaired and self.work > WORK):
            if self.hardest != "rules" and game.apply_pattern():
                used.add("patterns")
            elif self.hardest == "any" and self.work < analyse_until and self._count(game):
                used.add("any")
            else:
                move_a_mine(game, self.first, self.random)
                # With no clue to go by, a repair has to search the board for a wall.
                self.work += REPAIR_WORK if game.stuck else self.board_work // 10
                repaired = True
            game.apply_rules()
        return None if repaired else max(used, key=LOGICS.index)

    def _count(self, game: TrialGame) -> bool:
        """Settle what the exact count proves. Returns whether that was anything."""
        self.work += self.board_work
        analysis = analyse(Position(*self.level, game.seen()))
        for row, col in sorted(analysis.proven_mines):
            game.flag(row * self.level.width + col)
        for row, col in sorted(analysis.safe):
            game.open(row * self.level.width + col)
        return bool(analysis.safe or analysis.proven_mines)
