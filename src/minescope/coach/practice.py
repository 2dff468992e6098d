"""Positions to practise on, taken from real games at the moment the simple rules run out."""

from collections.abc import Iterator
from random import Random
from typing import Final, NamedTuple

from minescope.board.edges import CLOSED
from minescope.board.errors import UnreadableBoard
from minescope.board.game import Game
from minescope.board.layout import MAX_SEED
from minescope.board.level import Level
from minescope.board.position import COVERED, Position
from minescope.coach.practice_judge import MISS_NAMES, Miss, fake_fifty_fifties, trusted_analysis
from minescope.proofs.describe import interior_is_safest
from minescope.proofs.explain import easiest_in
from minescope.solver.analysis import Analysis, analysis_of, knowledge_of, risks_of
from minescope.solver.budget import PAGE
from minescope.solver.knowledge import MINE, SAFE, Knowledge

# As dense as Expert, so the rules run out often, and small enough for a phone.
LEVEL: Final = Level(10, 10, 20)

# The rarest kind turns up in about one game in fifteen, so this many are ample.
_MOST_GAMES: Final = 300
# A guess is worth asking about only when the tempting answer is clearly worse than the best.
_CLEAR_GAP: Final = 0.03
# What a mixed session draws from. Patterns come up most in play.
_MIX: Final = ("pattern", *MISS_NAMES)


class Puzzle(NamedTuple):
    position: Position
    kind: Miss  # The miss that it tempts a player into. Show it only after the pick.


def deal_puzzle(seed: int, kind: str | None = None) -> Puzzle:
    """The puzzle for a seed: of one kind of miss, or else of a kind that the seed picks."""
    random = Random(seed)
    name = _MIX[int(random.random() * len(_MIX))] if kind is None else kind
    wanted = next((miss for miss in MISS_NAMES if miss == name), None)
    if wanted is None:
        raise UnreadableBoard(f"The kind to practise must be one of: {', '.join(MISS_NAMES)}.")
    for _ in range(_MOST_GAMES):
        game = Game(*LEVEL, seed=int(random.random() * MAX_SEED), start="opening")
        for analysis in _sticking_points(game):
            if _invites(analysis, wanted):
                return Puzzle(analysis.position, wanted)
    raise UnreadableBoard("This seed gives no such position. Try another.")


def is_a_call(position: Position, row: int, col: int) -> bool:
    """Whether opening a cell takes judgement: it is a risk, or the simple rules have run out."""
    if position[row, col] != COVERED or not position._has_clues:
        return False
    safe = knowledge_of(position.without_flags()).settled(SAFE)
    if row * position.width + col in safe:
        return False
    return not safe or (row, col) not in trusted_analysis(position).safe


def misses_invited(position: Position) -> list[Miss]:
    """The kinds of miss that a position tempts a player into."""
    analysis = trusted_analysis(position)
    return [kind for kind in MISS_NAMES if _invites(analysis, kind)]


def _sticking_points(game: Game) -> Iterator[Analysis]:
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
            analysis = analysis_of(game.position, CLOSED, PAGE)
            yield analysis
            risks = risks_of(analysis)
            game.play("open", *min(risks, key=risks.__getitem__))


def _invites(analysis: Analysis, kind: Miss) -> bool:
    """Whether a position tempts a player into this kind of miss."""
    if not analysis.exact or bool(analysis.safe) != (kind in ("pattern", "counter")):
        return False
    risks = risks_of(analysis)
    least = min(risks.values())
    worse = {cell for cell, risk in risks.items() if risk > least + _CLEAR_GAP}
    if analysis.safe:
        proof = easiest_in(analysis, PAGE) if worse else None
        return proof is not None and proof.uses_counter == (kind == "counter")
    tempting, fakes = worse - analysis.proven_mines, fake_fifty_fifties(analysis)
    if kind == "fifty-fifty":
        return bool(tempting & fakes)
    if interior_is_safest(analysis):
        is_clear = worse >= risks.keys() - analysis.interior
        return kind == "interior" and is_clear and bool(tempting - fakes)
    return kind == "other" and bool(tempting - fakes)
