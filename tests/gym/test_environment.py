import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import minescope.gym  # noqa: F401
from minescope import Game, Position, analyse, player
from minescope.bench.batch import Deal, Match
from minescope.board.level import Level

NAME = "minescope/Minesweeper-v0"


@pytest.mark.parametrize("probabilities", [False, True])
def test_gymnasium_finds_nothing_to_warn_of(probabilities):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(NAME, level="easy", probabilities=probabilities).unwrapped)


@pytest.mark.parametrize("start", ["classic", "opening"])
def test_an_episode_is_the_game_that_bench_deals(start):
    env, returns = gymnasium.make(NAME, level="9x6x12", start=start), []
    for seed in range(20):
        (observation, _), game = env.reset(seed=seed), Game(9, 6, 12, seed, start)
        bot, total = player("safest", start=start), 0
        while game.status == "playing":
            move = bot.moves(game.position)[0]
            game.play(move.action, move.row, move.col)
            if move.action == "open":
                observation, reward, ended, truncated, info = env.step(move.row * 9 + move.col)
                total += reward
                assert (ended, truncated) == (game.status != "playing", False)
                assert Position.from_array(observation, 12) == game.position.without_flags()
                assert info["action_mask"].tolist() == (observation.ravel() == -1).tolist()
                assert info["action_mask"].tolist() == env.unwrapped.action_masks().tolist()
        returns.append(total)
    [score] = Match(("safest",), Level(9, 6, 12), start).play([Deal(seed) for seed in range(20)])
    assert returns == list(score.won)
    assert 0 < score.wins < 20


def test_clicks_on_an_open_cell_change_nothing_until_the_episode_is_cut_off():
    env = gymnasium.make(NAME, level="easy")
    env.reset(seed=1)
    first = env.step(0)[0]
    for step in range(2, 82):
        observation, *outcome, _ = env.step(0)
        assert (observation == first).all()
        assert outcome == [0, False, step == 81]


@pytest.mark.parametrize("action", [-1, 81, (1, 2)])
def test_an_action_off_the_board_is_refused(action):
    env = gymnasium.make(NAME, level="easy").unwrapped
    env.reset()
    with pytest.raises(gymnasium.error.InvalidAction, match="0 to 80"):
        env.step(action)


def test_the_probabilities_are_the_solvers():
    env = gymnasium.make(NAME, level="easy", start="opening", probabilities=True)
    env.reset(seed=3)
    observation, *_, info = env.step(40)
    expected = np.nan_to_num(np.asarray(analyse(Position.from_array(observation, 10))))
    assert info["exact"]
    np.testing.assert_array_equal(info["probabilities"], expected)
    assert "probabilities" not in gymnasium.make(NAME).reset()[1]


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_of_environments_plays_on_by_its_masks(mode):
    envs = gymnasium.make_vec(NAME, 2, mode, level="5x4x5", probabilities=True)
    (observations, info), ended = envs.reset(seed=0), 0
    for _ in range(30):
        actions = info["action_mask"].argmax(axis=1)
        observations, _, terminated, _, info = envs.step(actions)
        ended += terminated.sum()
    envs.close()
    assert observations.shape == info["probabilities"].shape == (2, 4, 5)
    assert ended > 2


def test_each_way_of_rendering(capsys):
    envs = {
        mode: gymnasium.make(NAME, level="3x2x1", render_mode=mode)
        for mode in ("ansi", "human", "rgb_array")
    }
    for env in envs.values():
        env.reset(seed=0)
    assert envs["ansi"].render() == capsys.readouterr().out[:-1] == "3x2x1\nHHH\nHHH\n"
    before = envs["rgb_array"].render()
    envs["rgb_array"].step(1)
    changed = (envs["rgb_array"].render() != before).any(axis=2)
    assert changed.shape == (48, 72)
    assert changed.sum() == changed[:24, 24:48].sum() > 0
