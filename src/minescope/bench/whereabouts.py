"""What a worker is doing, in memory that its parent can read once it has died, and has printed."""

import os
from collections.abc import Iterable
from io import TextIOWrapper
from typing import Final, Protocol

from minescope.board.position import Position

# The largest board as text, and a bot's name.
NOTE_BYTES: Final = 41_000
# How much of a bot's standard error is kept, to quote if it fails.
TAIL_LENGTH: Final = 2000


class Tail(TextIOWrapper):
    """A stream that remembers the end of what was printed to it."""

    text = ""

    def write(self, text: str) -> int:
        written = super().write(text)
        self.text = (self.text + text)[-TAIL_LENGTH:]
        return written


class Note(Protocol):
    """An array of characters from `multiprocessing`."""

    value: bytes


_own: list[Note] = []  # One in a local worker, and none elsewhere.


def keep_in(note: Note) -> None:
    _own.append(note)


def note_turn(name: str, seed: int, position: Position) -> None:
    for note in _own:
        note.value = f"{os.getpid()}\t{seed}\t{position}\t{name[:100]}".encode(errors="replace")


def note_no_turn() -> None:
    for note in _own:
        note.value = b""


def last_turn(notes: Iterable[Note], pid: int | None) -> tuple[str, int, Position] | None:
    """The bot, seed and position that this worker was busy with, if any."""
    for note in notes:
        match note.value.decode(errors="replace").split("\t", 3):
            case [owner, seed, position, name] if owner == str(pid):
                return name, int(seed), Position.parse(position)
    return None
