"""Playing a game, for the benchmarks that look at its positions."""

from minescope import player


def play(game, name, start="classic"):
    """Play to the end, yielding each position that the player is shown."""
    bot = player(name, game.seed, start)
    while game.status == "playing":
        position = game.position
        yield position
        for move in bot.moves(position):
            game.play(move.action, move.row, move.col)
