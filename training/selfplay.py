"""Play games, and save the features of their positions for fit.py."""

import argparse
import gc
import sys
from array import array
from random import Random

import numpy as np

from minescope.board.level import EXPERT, Level
from minescope.players.best import best_guess
from minescope.players.guess import ENDGAME
from minescope.players.value.features import Features
from minescope.players.value.view import Terrain, View
from minescope.solver.odds import Odds
from steps import Sequel, Step
from survivor import QUICK, Survivor

# After a guess, the rounds of opening safe cells whose positions are kept. Early ones matter most.
KEPT_ROUNDS = {0, 1, 2, 4, 7, 11, 16, 22, 30}
# The share of guesses made at random, so that the network also meets what the player avoids.
STRAYING = 0.3


def stray(odds: Odds, random: Random) -> int:
    """A cell nearly as safe as the safest. In the interior, it leans to nooks and the frontier."""
    knowledge, chance = odds.knowledge, odds.chance
    frontier, interior = odds.components.frontier(), knowledge.interior()
    limit = min(chance[cell] for cell in frontier + interior[:1])
    limit += random.choice((0.01, 0.03, 0.06, 0.1))
    frontier = [cell for cell in frontier if chance[cell] <= limit]
    if not interior or odds.interior > limit or (frontier and random.random() < 0.6):
        return random.choice(frontier)

    def remoteness(cell: int) -> float:
        beside = any(knowledge.owner[near] for near in knowledge.neighbours[cell])
        return len(knowledge.unknown_around(cell)) - 3.5 * beside + 2 * random.random()

    return min(random.choices(interior, k=random.choice((2, 8, 40))), key=remoteness)


def new_game(seed: int, random: Random) -> Survivor:
    """Mostly classic Expert, with enough other boards for the network to serve them too."""
    ticket = random.random()
    if ticket < 0.74:
        return Survivor(EXPERT, seed, 0)
    if ticket < 0.8:
        return Survivor(EXPERT, seed, 3 * EXPERT.width + 3, opening=True)
    width, height = random.randint(8, 24), random.randint(8, 18)
    return Survivor(
        Level(width, height, round(width * height * random.uniform(0.12, 0.24))), seed, 0
    )


def play(seed: int) -> list[tuple[Features, Step]]:
    random = Random(f"self-play {seed}")
    game, rounds = new_game(seed, random), 0
    kept: list[tuple[Features, Step]] = []

    def keep(odds: Odds, factor: float, sequel: Sequel, rounds: int = 0) -> None:
        features = Features(View(Terrain(odds)))
        kept.append((features, Step(len(features.fronts), factor, sequel, rounds, features.safety)))

    while True:
        if game.safe_cells():
            if rounds in KEPT_ROUNDS and (odds := game.odds()):
                keep(odds, 1.0, Sequel.NEXT, rounds)
            game.open(game.safe_cells())
            rounds += 1
            continue
        odds = game.odds()
        if odds is None:
            if kept and kept[-1][1].sequel == Sequel.NEXT:
                kept[-1] = kept[-1][0], kept[-1][1]._replace(sequel=Sequel.WON)
            return kept
        if odds.weights.layouts() > QUICK.most_layouts and random.random() < STRAYING:
            cell, sequel = stray(odds, random), Sequel.STRAYED
        elif (guess := best_guess(odds, QUICK)).kind == ENDGAME:
            keep(odds, guess.figure, Sequel.SEARCHED)
            return kept
        else:
            cell, sequel = guess.cell, Sequel.NEXT
        keep(odds, 1 - odds.chance[cell], sequel)
        game.guess(cell)
        rounds = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--games", type=int, required=True)
    options = parser.parse_args()
    gc.set_threshold(50_000)
    steps, boards, fronts = array("f"), array("f"), array("f")
    for seed in range(options.seed, options.seed + options.games):
        for features, step in play(seed):
            steps.extend(step)
            boards.extend(features.board)
            for front in features.fronts:
                fronts.extend(front)
    table = np.array(steps).reshape(-1, len(Step._fields))
    np.savez(
        options.file,
        command=" ".join(sys.argv),
        steps=table,
        boards=np.array(boards).reshape(len(table), -1),
        fronts=np.array(fronts).reshape(table[:, 0].astype(int).sum(), -1),
    )


if __name__ == "__main__":
    main()
