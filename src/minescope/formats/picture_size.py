"""The sizes of picture that are worth decoding. This needs neither NumPy nor Pillow."""

from typing import Final

from minescope.board.errors import UnreadableBoard

MAX_MEGAPIXELS: Final = 40
MIN_CELL: Final = 9  # Pixels. Smaller digits cannot be told apart, and JPEG's blocks are 8.
MIN_SIDE: Final = 3  # Cells.

TOO_LARGE: Final = f"The picture is too large: the limit is {MAX_MEGAPIXELS} megapixels."
# Past this a side is too long for a JPEG file, and for a browser's canvas.
_MAX_PIXELS_ALONG: Final = 65_535


def check_picture_size(width: int, height: int) -> None:
    """Refuse, by the size in its header, a picture that is too large or cannot hold a board."""
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise UnreadableBoard(TOO_LARGE)
    if min(width, height) < MIN_SIDE * MIN_CELL or max(width, height) > _MAX_PIXELS_ALONG:
        raise UnreadableBoard(
            f"No Minesweeper board fits in a picture of {width:,}×{height:,} pixels: "
            "it is too small or too thin."
        )
