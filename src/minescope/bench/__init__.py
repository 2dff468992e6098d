"""Many games, and their statistics. Read in this order:

bots      finds a player by name, and lets it play one game
batch     a few games: the unit of work
score     wins, and their confidence intervals
workers   where batches are played: this machine's cores, or a cluster
run       spreads the batches over the workers
orphans   ends a worker whose parent has gone
"""


class BenchError(Exception):
    """A bot, a worker or a cluster failed. The message names the cause."""
