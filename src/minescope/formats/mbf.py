"""MBF and ABF layouts: width, height, a two-byte total, then a column and row for each mine."""

import struct
from typing import Final

from minescope.board.layout import Layout
from minescope.formats.binary import Cursor, checked_layout

_HEADER: Final = struct.Struct(">BBH")


def is_mbf(content: bytes) -> bool:
    """The format has no signature but a length that fits its header."""
    if len(content) < _HEADER.size:
        return False
    width, height, mines = _HEADER.unpack_from(content)
    return bool(mines <= width * height and len(content) == _HEADER.size + 2 * mines)


def from_hex(text: str) -> bytes | None:
    """The file that the text spells in hex, if it does."""
    try:
        content = bytes.fromhex(text)
    except ValueError:
        return None
    # With no mines it is more likely a small board of digits.
    return content if is_mbf(content) and len(content) > _HEADER.size else None


def read_mbf(content: bytes) -> Layout:
    cursor = Cursor(content, "MBF file")
    width, height, mines = _HEADER.unpack(cursor.take(_HEADER.size))
    return checked_layout(width, height, mines, cursor.cells(mines))


def write_mbf(layout: Layout) -> bytes:
    header = _HEADER.pack(layout.width, layout.height, len(layout.mines))
    return header + b"".join(bytes([col, row]) for row, col in sorted(layout.mines))
