"""The public `read`."""

import errno
import os
import re
from collections.abc import Iterator
from typing import Final
from warnings import warn

from minescope.board.edges import in_order
from minescope.board.errors import UnreadableBoard
from minescope.board.layout import Layout
from minescope.board.position import Position
from minescope.board.question import Question
from minescope.board.record import Record
from minescope.formats.read import is_game, is_picture, open_board, read_games, read_limited

Found = tuple[Position | Layout | Record, list[str]]  # With all that it leaves unsaid.

# One line that ends like a file's name.
_FILE_NAME: Final = re.compile(r"[^\n]{0,500}\w\.[A-Za-z]\w{1,4}")


def read(source: str | bytes | os.PathLike[str]) -> Position | Layout | Record:
    """The position, mine layout or game in a file, in a file's bytes, or in a text or link.

    A string is a path if there is such a file. What the command line would give a notice of, such
    as a doubtful cell in a picture, is a warning here.
    """
    if isinstance(source, os.PathLike) or (isinstance(source, str) and os.path.exists(source)):
        with open(source, "rb") as file:
            source = read_limited(file)
    if isinstance(source, str):
        found, notices = _in_text(source)
    elif isinstance(source, bytes | bytearray | memoryview):
        found, notices = _in_bytes(bytes(source))
    else:
        raise TypeError(f"read() takes a path, bytes or text, not a {type(source).__name__}.")
    for notice in notices:
        warn(notice, stacklevel=2)
    return found


def _in_text(text: str) -> Found:
    if is_game(content := text.encode(errors="replace")):
        return _in_bytes(content)
    try:
        return _board_in(text)
    except UnreadableBoard:
        if _FILE_NAME.fullmatch(text) and "://" not in text:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), text) from None
        raise


def _in_bytes(content: bytes) -> Found:
    if is_picture(content):
        return _in_picture(content)
    if not is_game(content):
        return _board_in(content)
    first, *rest = read_games(content)
    several = f"The file holds {len(rest) + 1:,} games, and only the first is returned."
    return first, [several] if rest else []


def _board_in(source: str | bytes) -> Found:
    board, skipped = open_board(source)
    notices = [f"Not read as cells: {list(skipped)!r:.500}"] if skipped else []
    if isinstance(board, Question):
        return board.believed, [*notices, *_assumptions(board)]
    if board.layout and not board.moves and not board.initial:
        return board.layout, notices
    return board, notices


def _in_picture(content: bytes) -> Found:
    from minescope.vision.read import read_picture
    from minescope.vision.reading import doubt_text

    reading = read_picture(content)
    notices = [doubt_text(reading)] if reading.doubtful else []
    if reading.ending == "lost":
        notices.append("The picture shows a lost game. This is the position before its last click.")
    return reading.position, [*notices, *_assumptions(reading.question)]


def _assumptions(question: Question) -> Iterator[str]:
    """Those that a `Position` cannot hold."""
    if question.open_edges:
        yield (
            "This looks like part of a board. If so, analyse it with a density and "
            f"open_edges={list(in_order(question.open_edges))}, or what is proven may be wrong."
        )
    if question.density is not None:
        yield f"The board has no mine total. Analyse it with density={question.density}."
