"""From a replay's file to its records, the same for every format."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from minescope.board.bbbv import Parts
from minescope.board.clicks import Click, rehearse, timed_clicks
from minescope.board.errors import UnreadableBoard
from minescope.board.game import Game, Status
from minescope.board.level import Level
from minescope.board.mouse import MAX_SQUARE, pack
from minescope.board.record import Record, TimedMove
from minescope.formats.replays import avf, evf, mvf, rawvf, rmv
from minescope.formats.replays.recording import ENDED, ENDING_NAMES, Recording

# A file's own clock and that of its events differ by rounding, never by this much.
_CLOCKS_AGREE_WITHIN_MS: Final = 1000


def _one(read: Callable[[bytes], Recording]) -> Callable[[bytes], list[Record]]:
    return lambda content: [_record(_checked(read(content)))]


def _read_set(content: bytes) -> list[Record]:
    checked = []
    for number, game in enumerate(evf.games_in_set(content), 1):
        try:
            checked.append(_checked(evf.read_evf(game)))
        except UnreadableBoard as error:
            raise UnreadableBoard(f"Game {number} of the set cannot be read. {error}") from None
    return [_record(recording) for recording in checked]


# In the order in which they are recognised.
_FORMATS: Final = [
    (rmv.is_rmv, _one(rmv.read_rmv)),
    (rawvf.is_rawvf, _one(rawvf.read_rawvf)),
    (mvf.is_mvf, _one(mvf.read_mvf)),
    (mvf.is_old_mvf, _one(mvf.read_old_mvf)),
    (evf.is_set, _read_set),
    (evf.is_evf, _one(evf.read_evf)),
    (avf.is_avf, _one(avf.read_avf)),
]


def is_replay(content: bytes) -> bool:
    return any(fits(content) for fits, _ in _FORMATS)


def read_replays(content: bytes) -> list[Record]:
    """The game in a replay, or the games in a set."""
    for fits, read in _FORMATS:
        if fits(content):
            return read(content)
    raise UnreadableBoard(
        "This is not a minescope game record or an AVF, RMV, EVF, EVFS, MVF or RAWVF replay, or it "
        "is truncated near its start. MVR replays are not supported."
    )


def _checked(recording: Recording) -> Recording:
    """Refuse a file that disagrees with itself. This is far quicker than making its record."""
    _check_board(recording)
    if next(recording.events(), None) is None:
        raise UnreadableBoard("The replay is truncated or damaged: it has no mouse events to play.")
    game = Game.from_layout(recording.layout, recording.initial)
    played_ms = rehearse(game, recording.mouse, (recording.outline or recording.events)())
    _check_ending(recording, game.status)
    # In a game that has not ended, a move that the outline lacks may be the last event.
    if game.status != "playing" or not recording.outline:
        _checked_ms(recording, game.status, played_ms)
    return recording


def _record(recording: Recording) -> Record:
    """The game that the events make, timed from its first opening."""
    layout = recording.layout
    game = Game.from_layout(layout, recording.initial)
    events, clicks = timed_clicks(game, recording.mouse, list(recording.events()))
    ms = _checked_ms(recording, game.status, events[-1][0] if events else 0)
    return Record(
        Level(layout.width, layout.height, len(layout.mines)),
        layout=layout,
        initial=recording.initial,
        moves=_moves(clicks, max(ms, 0)),
        assisted=recording.assisted,
        date=recording.date,
        player=recording.player.decode("utf-8", "replace").strip() or None,
        source=recording.source,
        mouse=replace(recording.mouse, events=pack(events)),
    )


def _check_board(recording: Recording) -> None:
    if not 1 <= (square := recording.mouse.square) <= MAX_SQUARE:
        raise UnreadableBoard(
            f"The replay is damaged: it says that a cell is {square} pixels wide."
        )
    if recording.stated_bbbv and recording.stated_bbbv != (bbbv := Parts(recording.layout).bbbv):
        raise UnreadableBoard(
            f"The replay is damaged: it says that its 3BV is {recording.stated_bbbv}, "
            f"but its mines make {bbbv}."
        )


def _check_ending(recording: Recording, status: Status) -> None:
    if status in recording.endings:
        return
    if recording.endings == ENDED:
        raise UnreadableBoard(
            "The replay is truncated or damaged: it stops without an ending, neither won nor lost."
        )
    stated = " or ".join(ENDING_NAMES[ending] for ending in recording.endings)
    found = "it stops without an ending" if status == "playing" else f"its clicks say {status}"
    raise UnreadableBoard(
        f"The replay is truncated or damaged: it says that the game was {stated}, but {found}."
    )


def _checked_ms(recording: Recording, status: Status, played_ms: int) -> int:
    """The game's time: the one that the file states, if any."""
    stated_ms = played_ms if recording.stated_ms is None else recording.stated_ms
    # A converter copies its original's time, which Arbiter sometimes gets wrong. The time is then
    # no evidence against a win, or against a loss that the file states.
    if recording.source == "rawvf" and (status == "won" or recording.endings == ("lost",)):
        return stated_ms
    if status == "playing" and stated_ms < played_ms:  # Idle clicks may follow the last move.
        return stated_ms
    if abs(stated_ms - played_ms) > _CLOCKS_AGREE_WITHIN_MS:
        raise UnreadableBoard(
            f"The replay is truncated or damaged: it says that the game took {stated_ms / 1000} s, "
            f"but its clicks take {played_ms / 1000} s."
        )
    return stated_ms


def _moves(clicks: list[Click], ms: int) -> tuple[TimedMove, ...]:
    """The last one is at the file's own time, which is the one that its player knows."""
    moves = [
        TimedMove(click.action, *click.cell, min(max(click.ms, 0), ms))
        for click in clicks
        if click.cell
    ]
    return (*moves[:-1], *(move._replace(ms=ms) for move in moves[-1:]))
