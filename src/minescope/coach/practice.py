"""Positions to practise on, taken from real games at the moment the simple rules run out."""

from collections.abc import Iterator
from random import Random
from typing import Final, NamedTuple

from minescope.board.errors import UnreadableBoard
from minescope.board.game import Game
from minescope.board.grid import Cell
from minescope.board.layout import MAX_SEED
from minescope.board.level import Level
from minescope.board.position import COVERED, Position
from minescope.coach.judge import Judge, Kind, judge_of, trusted_analysis
from minescope.proofs.describe import interior_is_safest, is_even
from minescope.proofs.explain import easiest_in
from minescope.solver.analysis import knowledge_of, risks_of
from minescope.solver.budget import PAGE
from minescope.solver.knowledge import MINE, SAFE, Knowledge

# The kinds of mistake that a pick can be, which the tally counts and a drill deals.
MISS_NAMES: Final[dict[Kind, str]] = {
    "pattern": "A missed pattern",
    "counter": "The mine counter forgotten",
    "interior": "The interior undervalued",
    "fifty-fifty": "A fake 50/50",
    "other": "A poor guess",
}

# As dense as Expert, so the rules run out often, and small enough for a phone.
LEVEL: Final = Level(10, 10, 20)

# The rarest kind turns up in about one game in fifteen, so this many are ample.
_MOST_GAMES: Final = 300
# A guess is worth asking about only when the tempting answer is clearly worse than the best.
_CLEAR_GAP: Final = 0.03
# What a mixed drill draws from. Patterns come up most in play.
_MIX: Final = ("pattern", *MISS_NAMES)


class Puzzle(NamedTuple):
    position: Position
    kind: Kind  # The mistake that it tempts a player into. Show it only after the pick.


def deal_puzzle(seed: int, kind: str | None = None) -> Puzzle:
    """The puzzle for a seed: of one kind of mistake, or else of a kind that the seed picks."""
    random = Random(seed)
    name = _MIX[int(random.random() * len(_MIX))] if kind is None else kind
    wanted = next((miss for miss in MISS_NAMES if miss == name), None)
    if wanted is None:
        raise UnreadableBoard(f"The kind to practise must be one of: {', '.join(MISS_NAMES)}.")
    for _ in range(_MOST_GAMES):
        game = Game(*LEVEL, seed=int(random.random() * MAX_SEED), start="opening")
        for judge in _sticking_points(game):
            if _invites(judge, wanted):
                return Puzzle(judge.analysis.position, wanted)
    raise UnreadableBoard("This seed gives no such position. Try another.")


def judge_for(position: Position) -> Judge:
    """The judge of a pick. A call is never the first click, so the start rule does not matter."""
    return judge_of(trusted_analysis(position, PAGE), "classic")


def is_a_call(position: Position, row: int, col: int) -> bool:
    """Whether opening a cell takes judgement: it is a risk, or the simple rules have run out."""
    if position[row, col] != COVERED or not position._has_clues:
        return False
    safe = knowledge_of(position.without_flags()).settled(SAFE)
    if row * position.width + col in safe:
        return False
    return not safe or (row, col) not in judge_for(position).analysis.safe


def misses_invited(position: Position) -> list[Kind]:
    """The kinds of mistake that a position tempts a player into."""
    judge = judge_for(position)
    return [kind for kind in MISS_NAMES if _invites(judge, kind)]


def _sticking_points(game: Game) -> Iterator[Judge]:
    """Play by the simple rules, and by the safest cell each time that they run out."""
    knowledge = Knowledge(LEVEL.width, LEVEL.height)
    game.play("open", LEVEL.height // 2, LEVEL.width // 2)
    while game.status == "playing":
        knowledge.see(game.position.cells.encode())
        safe, mines = knowledge.settled(SAFE), knowledge.settled(MINE)
        for cell in mines:
            game.play("flag", *divmod(cell, LEVEL.width))
        for cell in safe:
            game.play("open", *divmod(cell, LEVEL.width))
        if not safe:
            judge = judge_for(game.position)
            yield judge
            risks = risks_of(judge.analysis)
            game.play("open", *min(risks, key=risks.__getitem__))


def _invites(judge: Judge, kind: Kind) -> bool:
    """Whether some tempting pick would be judged this kind of mistake."""
    pick = _temptation(judge, kind)
    return pick is not None and judge.judgement([pick]).kind == kind


def _temptation(judge: Judge, kind: Kind) -> Cell | None:
    """The likeliest pick to be this kind of mistake. It spares most positions a judgement."""
    analysis = judge.analysis
    if not analysis.exact or bool(analysis.safe) != (kind in ("pattern", "counter")):
        return None
    risks = risks_of(analysis)
    floor = min(risks.values(), default=1.0) + _CLEAR_GAP
    worse = [cell for cell, risk in risks.items() if floor < risk < 1]
    if analysis.safe:
        proof = easiest_in(analysis, PAGE)
        if proof is None or proof.uses_counter != (kind == "counter"):
            return None
        worse = worse or sorted(analysis.proven_mines)
    else:
        worse = [cell for cell in worse if is_even(risks[cell]) == (kind == "fifty-fifty")]
        worse = [cell for cell in worse if not judge.worth.is_fifty_fifty([cell])]
        if kind != "fifty-fifty" and interior_is_safest(analysis) != (kind == "interior"):
            return None
    return max(worse, key=risks.__getitem__, default=None)
