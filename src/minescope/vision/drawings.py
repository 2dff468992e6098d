"""Drawings of the digits, flags and mines, in the forms that games give them.

A drawing is paths separated by `|`. A path is points, each two hex digits: x and y on a grid
from 0 to c, with y downwards. A path that starts with `#` is filled.
"""

from collections.abc import Iterator
from itertools import product
from typing import Final

from PIL import Image, ImageDraw

from minescope.board.position import FLAG

MINE: Final = "*"

_DRAWINGS: Final = {
    "1": [
        "60 6c",
        "90 9c | 90 13",
        "80 8c | 80 22",
        "70 7c | 70 22 | 1c cc",
        "60 6c | 60 33 | 1c bc",
        "60 6c | 60 31 | 3c 9c",
    ],
    "2": [
        "02 21 40 70 a1 b3 a5 0c cc",
        "03 11 40 80 b1 c3 b5 28 0b 0c cc",
        "02 10 b0 c2 c4 09 0c cc",
        "00 c0 c6 06 0c cc",
    ],
    "3": [
        "02 21 50 80 b1 b4 86 46 | 86 b7 c9 bb 8c 4c 1b 0a",
        "01 40 80 b1 b4 86 46 | 86 b7 c9 bb 8c 4c 0b",
        "00 b0 c2 c4 a6 46 | a6 c8 ca bc 0c",
        "10 b0 55 95 c8 bb 8c 4c 0b",
    ],
    "4": ["9c 90 80 08 09 c9", "9c 90 | 40 06 c6", "ac a0 | 20 07 c7"],
    "5": [
        "b0 20 16 45 75 b6 c8 bb 8c 4c 1b 0a",
        "b0 10 15 75 b6 c8 bb 8c 4c 0b",
        "c0 00 06 b6 c8 ca bc 0c",
    ],
    "6": [
        "b1 80 50 21 05 08 1b 5c 8c bb c8 b6 85 55 07",
        "90 50 22 06 08 1b 5c 8c bb c8 b6 85 55 07",
        "b0 20 02 0a 2c ac ca c8 a6 06",
    ],
    "7": ["00 c0 c1 4c", "00 c0 c3 6c", "02 00 c0 76 5c"],
    "8": [
        "46 14 12 40 80 b2 b4 86 46 18 09 1b 4c 8c bb c9 b7 86",
        "26 04 02 20 a0 c2 c4 a6 26 08 0a 2c ac ca c8 a6",
    ],
    FLAG: [
        "#70 13 76 | 70 7a | #4a 9a cc 1c",
        "#70 03 76 | 70 79 | #49 99 cb cc 0c 0b",
        "#20 c3 27 | 20 2c | 0c 4c",
        "#10 c4 18 | 10 1c",
        "#30 c3 36 | 30 3c | 0c 8c",
        "#10 c1 c7 16 | 10 1c",
        "#00 a0 a8 08 | a0 ac | #79 c9 cc 7c",
    ],
    MINE: [
        "#40 80 b2 c6 ba 8c 4c 1a 06 12",
        "#42 82 a4 a8 8a 4a 28 24 | 60 6c | 06 c6 | 22 aa | a2 2a",
    ],
}
SYMBOLS: Final = tuple(_DRAWINGS)

_CANVAS: Final = 72
_HEIGHT: Final = 40
_WIDTHS: Final = (24, 32, 42)
_PENS: Final = (4, 7, 10, 13)
_FINE_PENS: Final = (2, 4, 6)  # For flagpoles and spikes.


def draw_all(symbol: str) -> Iterator[Image.Image]:
    """Each drawing of the symbol, narrow to wide and light to bold, in white on black."""
    pens = _PENS if symbol.isdigit() else _FINE_PENS
    widths = (_HEIGHT,) if symbol == MINE else _WIDTHS
    for drawing, width, pen in product(_DRAWINGS[symbol], widths, pens):
        canvas = Image.new("L", (_CANVAS, _CANVAS))
        draw = ImageDraw.Draw(canvas)
        for path in drawing.split("|"):
            points = [
                (14 + int(x, 16) * width / 12, 14 + int(y, 16) * _HEIGHT / 12)
                for x, y in map(tuple, path.strip(" #").split())
            ]
            if "#" in path:
                draw.polygon(points, fill=255)
            else:
                draw.line(points, fill=255, width=pen, joint="curve")
                for x, y in points:
                    draw.ellipse((x - pen / 2, y - pen / 2, x + pen / 2, y + pen / 2), fill=255)
        yield canvas
