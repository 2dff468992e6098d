"""The board as pixels, for Gymnasium's videos."""

from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from minescope.board.game import Game

_SIDE: Final = 24
_INKS: Final = ("blue", "green", "red", "navy", "maroon", "teal", "black", "gray")
_EXPLODED: Final = -2  # No action flags a cell, so the flag's code is free.


def frame_of(game: Game) -> NDArray[np.uint8]:
    """An array of height × width × 3."""
    codes = np.asarray(game.position)
    for cell in game.exploded:
        codes[cell] = _EXPLODED
    return np.vstack([np.hstack([_tile(code) for code in row]) for row in codes.tolist()])


@cache
def _tile(code: int) -> NDArray[np.uint8]:
    ground = {_EXPLODED: "red", -1: "darkgray"}.get(code, "whitesmoke")
    tile = Image.new("RGB", (_SIDE, _SIDE), ground)
    pen, middle = ImageDraw.Draw(tile), _SIDE / 2
    pen.rectangle((0, 0, _SIDE, _SIDE), outline="gray")
    if code == _EXPLODED:
        pen.ellipse((middle / 2, middle / 2, middle * 1.5, middle * 1.5), "black")
    elif code > 0:
        font = ImageFont.load_default(_SIDE * 0.75)
        pen.text((middle, middle), str(code), _INKS[code - 1], font, anchor="mm")
    return np.asarray(tile)
