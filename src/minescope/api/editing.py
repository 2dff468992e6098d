"""Bringing a board in, writing it out, and playing on from it."""

from base64 import b64decode
from collections.abc import Callable
from random import Random
from typing import Final

from minescope.api.messages import Message, answer_to, question_fields
from minescope.board.errors import Contradiction
from minescope.board.layout import Layout
from minescope.board.level import Level, usual_total
from minescope.board.position import COVERED, FLAG
from minescope.board.record import Record, TimedMove
from minescope.board.scan import marked
from minescope.coach.answer import Answer
from minescope.formats.links import jsminesweeper_link
from minescope.formats.read import Opened, is_game, is_picture, open_board, opened, read_games
from minescope.formats.record_json import from_json, to_json
from minescope.formats.share import challenge_link, mine_file, share_link
from minescope.formats.text.read import Reading, SeveralReadings
from minescope.solver.analysis import known_total
from minescope.solver.sampling import sample_layout


def open_content(request: Message) -> Message:
    """A `position` to analyse, a `record` to play, or a `game` to review. A set is imported."""
    content = b64decode(request["content"])
    if is_picture(content):
        return {"isPicture": True}  # The page decodes it, and asks again with its pixels.
    if is_game(content) or not content:  # That reader says when a file is empty.
        game, *more = read_games(content)
        return {"isSet": True} if more else {"game": to_json(game)}
    try:
        return _opened_fields(open_board(content))
    except SeveralReadings as several:
        return {"doubt": str(several), "readings": list(map(_reading_fields, several.readings))}


def _reading_fields(reading: Reading) -> Message:
    board = reading.board
    marks = (
        "".join(board.rows).replace(".", COVERED)
        if isinstance(board, Layout)
        else board.position.cells
    )
    size = board if isinstance(board, Layout) else board.position
    preview = {"width": size.width, "height": size.height, "marks": marks}
    return {**_opened_fields(opened(reading)), "meaning": reading.meaning, "board": preview}


def _opened_fields(what: Opened) -> Message:
    board, skipped = what
    if isinstance(board, Record):
        return _to_play(board)
    return {**question_fields(board), "skipped": skipped}


def suggest_total(request: Message) -> Message:
    return {"total": usual_total(request["width"], request["height"])}


def write(request: Message) -> Message:
    return {"text": _WRITERS[request["format"]](answer_to(request))}


def challenge(request: Message) -> Message:
    return {"text": challenge_link(from_json(request["record"]))}


def play_from(request: Message) -> Message:
    """A game that begins at the position, on any one of the layouts that fit it."""
    answer, seed = answer_to(request), request["seed"]
    position = answer.position
    level = Level(position.width, position.height, known_total(position))
    if not position._has_clues:
        # An ordinary deal, so that the first click is free.
        flags = tuple(TimedMove("flag", *cell, 0) for cell in marked(position, FLAG))
        return _to_play(Record(level, seed, moves=flags))
    try:
        layout = sample_layout(position, Random(seed))
    except Contradiction:
        raise Contradiction(f"This position cannot be played. {answer.diagnosis.text}") from None
    return _to_play(Record(level, layout=layout, initial=position, assisted=True))


def _to_play(record: Record) -> Message:
    record.replay()  # A refusal must come now, before the page gives up its game for this one.
    return {"record": to_json(record)}


_WRITERS: Final[dict[str, Callable[[Answer], str]]] = {
    "share": lambda answer: share_link(answer.question),
    "mine": lambda answer: mine_file(answer.question),
    "jsminesweeper": lambda answer: jsminesweeper_link(answer.question),
    "svg": Answer.picture,
}
