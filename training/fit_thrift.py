"""Fit the weights in players/thrift.py by evolution strategies. It prints the new table.

Run it on a compiled build: python training/fit_thrift.py ROUNDS GAMES FIRST_SEED
Each round plays every board twice, with the weights nudged one way and the other, and moves the
weights towards the nudges that saved clicks.
"""

import sys
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from minescope import Game, Move
from minescope.board.bbbv import Parts
from minescope.board.flood import MINE
from minescope.board.level import EXPERT
from minescope.board.position import Position
from minescope.players.efficient import EfficientPlayer, Weights
from minescope.players.thrift import WEIGHTS, Thrift
from minescope.solver.budget import FULL
from minescope.solver.knowledge import OPEN, UNKNOWN, Knowledge

Array = NDArray[np.float64]

# How far a nudge moves the lead of the best click over its rivals. More shows through the noise of
# a game sooner, but measures a worse player.
NUDGE = 0.6
RATE = 0.8


class Lucky(EfficientPlayer):
    """Guesses the safest cell that holds no mine, so that every game is won, and cheaply."""

    def __init__(self, game: Game, weights: Weights) -> None:
        super().__init__("classic", FULL, weights)
        self._game = game

    def _guess(self, position: Position, knowledge: Knowledge) -> list[Move]:
        assert self._game.layout
        numbers, chance = self._game.layout._numbers, self._chances(position, knowledge)
        unknown = (cell for cell, state in enumerate(knowledge.state) if state == UNKNOWN)
        cell = min((cell for cell in unknown if numbers[cell] != MINE), key=chance.__getitem__)
        return [Move("open", *divmod(cell, position.width), True)]


def play(seed: int, weights: Weights) -> tuple[int, int]:
    """The game's clicks and 3BV."""
    game = Game(*EXPERT, seed)
    game.play("open", 0, 0)
    player = Lucky(game, weights)
    while game.status == "playing":
        for move in player.moves(game.position):
            game.play(move.action, move.row, move.col)
    assert game.layout
    return len(game.moves), Parts(game.layout).bbbv


def table(weights: Array) -> Weights:
    """The array holds the weights for a chord, and then those for a left click."""
    return dict(zip(WEIGHTS, zip(*weights.reshape(2, -1).tolist(), strict=True), strict=True))


def leads(weights: Array, seed: int) -> Iterator[Array]:
    """In each position of a game, the figures of the best click less those of the next few."""
    game = Game(*EXPERT, seed)
    game.play("open", 0, 0)
    player = Lucky(game, table(weights))
    while game.status == "playing":
        knowledge = player._prover.deduce(game.position)
        thrift = Thrift(knowledge, player._chances(game.position, knowledge))
        rows = []
        for cell in thrift.choices:
            is_chord = knowledge.state[cell] == OPEN
            rows.append(np.outer([is_chord, not is_chord], thrift._figures(cell)).ravel())
        rows.sort(key=lambda row: -float(row @ weights))
        yield from (rows[0] - row for row in rows[1:4])
        for move in player.moves(game.position):
            game.play(move.action, move.row, move.col)


def directions(weights: Array, seeds: range) -> Array:
    """Columns that each change the choices about as much as another.

    The figures rise and fall together, so nudging each weight alone would mostly test one thing:
    whether to chord more.
    """
    rows = np.array([row for seed in seeds for row in leads(weights, seed)])
    spreads, axes = np.linalg.eigh(rows.T @ rows / len(rows))
    used = spreads > 1e-6
    return np.asarray(axes[:, used] * NUDGE / np.sqrt((spreads[used] + 0.01) * used.sum()))


def improved(weights: Array, seeds: range, rate: float) -> Array:
    axes = directions(weights, seeds[:4])
    step, efficiency = np.zeros_like(weights), 0.0
    for seed in seeds:
        nudge = axes @ np.random.default_rng(seed).choice([-1.0, 1.0], axes.shape[1])
        (ahead, bbbv), (behind, _) = (play(seed, table(weights + by * nudge)) for by in (1, -1))
        step += nudge * (behind - ahead) / len(seeds)
        efficiency += 2 * bbbv / (ahead + behind) / len(seeds)
    print(f"{efficiency:.1%} with the weights nudged", file=sys.stderr, flush=True)
    return weights + rate * step


def fit(rounds: int, games: int, first_seed: int) -> Weights:
    weights = np.array(list(WEIGHTS.values())).T.ravel()
    for done in range(rounds):
        seeds = range(first_seed + done * games, first_seed + (done + 1) * games)
        weights = improved(weights, seeds, RATE * (1 - done / rounds))
    return table(weights)


if __name__ == "__main__":
    for name, (chord, left) in fit(*map(int, sys.argv[1:])).items():
        print(f'    "{name}": ({chord:.2f}, {left:.2f}),')
