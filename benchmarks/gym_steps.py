"""Steps a second in the Gymnasium environment, on Expert, through `gymnasium.make`.

Run it on a compiled build: python benchmarks/gym_steps.py
It fails under 10,000 steps a second without the probabilities. Resets are timed too.
"""

import sys
from random import Random
from time import process_time

import gymnasium
import numpy as np

import minescope.gym  # noqa: F401
from minescope import Game, analyse

TARGET = 10_000
FIRST_SEED = 7_000_000


def random_click(position, random):
    return int(random.choice(np.flatnonzero(np.asarray(position) < 0)))


def safest_click(position, _):
    return int(np.nanargmin(analyse(position)))


def episode(policy, seed):
    """Its actions, chosen beforehand so that the policy is not timed."""
    game, random = Game(30, 16, 99, seed), Random(-seed - FIRST_SEED)
    while game.status == "playing":
        action = policy(game.position, random)
        game.play("open", *divmod(action, 30))
        yield action


def steps_a_second(episodes, probabilities):
    env = gymnasium.make("minescope/Minesweeper-v0", level="expert", probabilities=probabilities)
    began = process_time()
    for seed, actions in episodes.items():
        env.reset(seed=seed)
        for action in actions:
            env.step(action)
    return sum(map(len, episodes.values())) / (process_time() - began)


def main():
    slowest = float("inf")
    for policy, games in ((random_click, 3000), (safest_click, 100)):
        seeds = range(FIRST_SEED, FIRST_SEED + games)
        episodes = {seed: list(episode(policy, seed)) for seed in seeds}
        bare, full = steps_a_second(episodes, False), steps_a_second(episodes, True)
        print(f"{policy.__name__}: {bare:,.0f} steps a second, and {full:,.0f} with probabilities")
        slowest = min(slowest, bare)
    return slowest < TARGET


if __name__ == "__main__":
    sys.exit(main())
