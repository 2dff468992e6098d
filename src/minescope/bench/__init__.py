"""Many games, and their statistics. Read in this order:

bots          finds a player by name, and lets it play one game
protocol      a bot's turn as two lines of JSON
program       the process of a bot that speaks that protocol
host          runs a Python bot as such a process, so that a time limit can stop it
batch         a few games: the unit of work
score         wins, and their confidence intervals
regret        where a bot's chance of winning went
workers       where batches are played: this machine's cores, or a cluster
run           spreads the batches over the workers
whereabouts   what a worker was doing and printed, in case it fails
orphans       ends a worker whose parent has gone
"""


class BenchError(Exception):
    """A bot, a worker or a cluster failed. The message names the cause."""
