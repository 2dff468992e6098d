"""Why a run of games cannot go on."""


class BenchError(Exception):
    """A bot, a worker or a cluster failed. The message names the cause."""
