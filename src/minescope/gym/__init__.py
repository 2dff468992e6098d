"""Importing this registers "minescope/Minesweeper-v0" with Gymnasium. It needs `minescope[gym]`.

environment   the game, a step at a time
frame         the board as pixels
"""

try:
    from gymnasium import register as _register
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "minescope.gym needs Gymnasium: install minescope[gym].", name=error.name
    ) from error

_register("minescope/Minesweeper-v0", entry_point="minescope.gym.environment:Minesweeper")
