import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw

from minescope.board.errors import UnreadableBoard
from minescope.formats.read import is_picture
from minescope.vision.read import read_picture
from skins import on_desktop, saved


def squared_paper(text=""):
    paper = Image.new("RGB", (361, 361), "white")
    draw = ImageDraw.Draw(paper)
    for at in range(81):
        x, y = at % 9 * 40, at // 9 * 40
        draw.rectangle((x, y, x + 40, y + 40), outline="black")
        draw.text((x + 13, y + 6), text[at : at + 1], "black", font_size=26)
    return paper


NO_BOARD = {
    "one pixel": lambda: Image.new("L", (1, 1)),
    "a strip": lambda: Image.new("L", (3000, 30)),
    "plain": lambda: Image.new("RGB", (300, 200), "silver"),
    "noise": lambda: Image.fromarray(np.random.default_rng(1).integers(0, 256, (300, 400), "u1")),
    "desktop": lambda: on_desktop(Image.new("RGB", (200, 200), "silver")),
    "chessboard": lambda: Image.fromarray(
        (np.indices((320, 320)) // 40).sum(axis=0).astype("u1") % 2 * 90 + 120
    ),
    "squared paper": squared_paper,
    "sudoku": lambda: squared_paper("53  7    6  195    98    6 8   6   3" * 3),
}


@pytest.mark.parametrize("draw", NO_BOARD.values(), ids=NO_BOARD)
def test_a_picture_with_no_board_is_refused(draw):
    with pytest.raises(UnreadableBoard, match="No Minesweeper board"):
        read_picture(saved(draw()))


@pytest.mark.parametrize("side", [6400, 14000])
def test_the_size_limit_is_checked_before_decoding(side):
    header_only = saved(Image.new("1", (side, side)), compress_level=1)[:100]
    with pytest.raises(UnreadableBoard, match="40 megapixels"):
        read_picture(header_only)


@pytest.mark.parametrize("size", [(2, 19_000_000), (19_000_000, 2), (40, 900_000), (26, 500)])
def test_a_picture_too_thin_for_a_board_is_refused_from_its_header(size):
    header = b"IHDR" + struct.pack(">2I5B", *size, 8, 2, 0, 0, 0)
    chunk = struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))
    with pytest.raises(UnreadableBoard, match="too thin"):
        read_picture(b"\x89PNG\r\n\x1a\n" + chunk + b"\0\0\0\1IDAT")


@pytest.mark.parametrize("content", [b"", b"3x1x1\n1HH", b"RIFF\0\0\0\0WAVE", b"GIF89a"])
def test_other_files_are_not_pictures(content):
    assert not is_picture(content)
