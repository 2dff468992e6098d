import shlex
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path

import psutil
import pytest

from minescope import Game, player
from minescope.bench.batch import Deal, Match
from minescope.bench.run import BACKLOG, play_run
from minescope.bench.score import Score
from minescope.bench.workers import Workers, cluster_workers, local_workers
from minescope.board.level import EASY, Level

MATCH = Match(("safest", "rules"), Level(8, 8, 12), "classic")
DEALS = [Deal(seed) for seed in range(100, 140)]
EXAMPLE = Path(__file__).parents[2] / "examples/bot.mjs"


def played_on(workers):
    scores = [Score(), Score()]
    assert max(play_run(MATCH, DEALS, workers, scores)) == len(DEALS)
    return [(list(score.won), score.guesses) for score in scores]


def played_by_hand(name):
    won, guesses = [], 0
    for seed, _ in DEALS:
        game, bot = Game(*MATCH.level, seed), player(name, seed)
        while game.status == "playing":
            for move in bot.moves(game.position):
                guesses += move.guess and bool(game.moves)
                game.play(move.action, move.row, move.col)
        won.append(game.status == "won")
    return won, guesses


@pytest.fixture(scope="module")
def expected():
    return [played_by_hand(name) for name in MATCH.players]


@pytest.mark.parametrize("jobs", [1, 3])
def test_any_number_of_processes_plays_the_same_games(jobs, expected):
    with local_workers(jobs) as workers:
        assert played_on(workers) == expected


def test_a_dask_cluster_plays_the_same_games_and_ends_the_programs_of_a_run(expected):
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    cluster = distributed.LocalCluster(n_workers=1, threads_per_worker=2, processes=False, **local)
    match = Match((f"exec:node {shlex.quote(str(EXAMPLE))}",), EASY, "classic")
    before = set(psutil.Process().children())
    with cluster:
        with cluster_workers(cluster.scheduler_address, match.run) as workers:
            assert (workers.size, played_on(workers)) == (2, expected)
            assert max(play_run(match, DEALS[:6], workers, [Score()])) == 6
            programs = set(psutil.Process().children()) - before
        assert 1 <= len(programs) <= workers.size
        assert not any(each.is_running() for each in programs)


def test_an_endless_run_deals_only_a_little_ahead():
    seeds = count()
    with ThreadPoolExecutor(1) as executor:
        match = Match(("rules",), EASY, "classic")
        list(islice(play_run(match, map(Deal, seeds), Workers(executor, 1), [Score()]), 2))
    assert next(seeds) <= (BACKLOG + 2) ** 2
