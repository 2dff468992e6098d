"""The game as a Gymnasium environment. docs/library.md describes it."""

from operator import index as as_int
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import Env
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from minescope.board.game import Game
from minescope.board.layout import MAX_SEED, Start, check_deal
from minescope.board.level import parse_level
from minescope.board.position import Position
from minescope.solver.analysis import analyse

Cells = NDArray[np.int8]
Info = dict[str, Any]


class Minesweeper(Env[Cells, SupportsIndex]):
    """An action opens the cell `row * width + col`. A win earns 1, and nothing else earns any."""

    metadata = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        level: str = "expert",
        start: Start = "classic",
        probabilities: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._level = parse_level(str(level))
        check_deal(self._level, 0, start)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"The render mode is ansi, human or rgb_array, not {render_mode!r}.")
        self.render_mode = render_mode
        self._start = start
        self._with_probabilities = probabilities
        self._size = self._level.width * self._level.height
        self._game: Game | None = None
        self._steps = 0
        self.observation_space = Box(-1, 8, (self._level.height, self._level.width), np.int8)
        self.action_space = Discrete(self._size)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Cells, Info]:
        """A seed deals the board that it deals in `bench`. Later boards follow from it."""
        super().reset(seed=seed)
        deal = self.np_random.integers(MAX_SEED) if seed is None else seed % (MAX_SEED + 1)
        self._game, self._steps = Game(*self._level, int(deal), self._start), 0
        return self._observe(self._game.position)

    def step(self, action: SupportsIndex) -> tuple[Cells, float, bool, bool, Info]:
        """A click on an open cell changes nothing, but uses up one of the episode's steps."""
        game = self._begun()
        if np.asarray(action).ndim or not 0 <= as_int(action) < self._size:
            raise InvalidAction(
                f"An action is row * width + col, from 0 to {self._size - 1}, not {action!r}."
            )
        changed = game.play("open", *divmod(as_int(action), self._level.width))
        self._steps += 1
        terminated = game.status != "playing"
        truncated = not terminated and self._steps >= self._size
        observation, info = self._observe(game.position)
        return observation, float(changed and game.status == "won"), terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The action mask, where Stable-Baselines3's MaskablePPO looks for it."""
        return np.asarray(self._begun().position, np.int8).ravel() < 0

    def render(self) -> Any:
        game = self._begun()
        if self.render_mode == "rgb_array":
            from minescope.gym.frame import frame_of

            return frame_of(game)
        if self.render_mode == "human":
            print(game.position)
        return str(game.position) if self.render_mode == "ansi" else None

    def _begun(self) -> Game:
        if self._game is None:
            raise ResetNeeded("Call reset() first.")
        return self._game

    def _observe(self, position: Position) -> tuple[Cells, Info]:
        observation = np.asarray(position)
        info: Info = {"action_mask": (observation.ravel() < 0).view(np.int8)}
        if self._with_probabilities:
            analysis = analyse(position)
            # An open cell holds no mine. NaN there would spoil a loss, and fail `check_env`.
            info["probabilities"] = np.where(observation < 0, np.asarray(analysis), 0.0)
            info["exact"] = analysis.exact
        if self.render_mode == "human":
            self.render()
        return observation, info
