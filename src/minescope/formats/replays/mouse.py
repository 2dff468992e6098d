"""From mouse events to moves, the same for every format."""

from typing import Final, Literal

from minescope.board.errors import UnreadableBoard
from minescope.board.game import Action, Game, Status
from minescope.board.grid import Cell
from minescope.board.level import Level
from minescope.board.record import Record, TimedMove
from minescope.formats.replays.recording import Event, Input, Recording

Click = Literal["open", "chord", "mark", "flag"]

# A file's own clock and that of its events differ by rounding, never by this much.
_CLOCKS_AGREE_WITHIN_MS: Final = 1000


class _Buttons:
    """Which buttons are held, and so what each press or release means."""

    def __init__(self) -> None:
        self._left = self._right = False
        self._on_left_up: Click | None = None

    def click(self, happened: Input) -> Click | None:
        click: Click | None = None
        match happened:
            case Input.LEFT_DOWN:
                self._left, self._on_left_up = True, "open"
            case Input.SHIFT_LEFT_DOWN:
                self._left, self._on_left_up = True, "chord"
            case Input.LEFT_UP:
                click = "chord" if self._left and self._right else self._on_left_up
                self._left, self._on_left_up = False, None
            case Input.RIGHT_DOWN:
                click = None if self._left or self._right else "mark"
                self._right = True
            case Input.RIGHT_UP:
                if self._left and self._right:
                    click, self._on_left_up = "chord", None
                self._right = False
            case Input.BOTH_DOWN:
                self._left = self._right = True
            case Input.MIDDLE_UP:
                click = "chord"
            case Input.FLAG_IN_PLACE:
                click = "flag"
        return click


class _Table:
    """The game being replayed. It knows nothing of question marks, so they are kept here."""

    def __init__(self, recording: Recording) -> None:
        self.game = Game.from_layout(recording.layout)
        self.moves: list[TimedMove] = []
        self.question_marks = recording.question_marks
        self.started_ms: int | None = None
        self._flags: set[Cell] = set()
        self._questioned: set[Cell] = set()

    def click(self, click: Click, cell: Cell, ms: int) -> None:
        action = self._next_mark(cell) if click == "mark" else click
        if self.game.play(action, *cell):
            if action in ("flag", "unflag"):
                self._flags ^= {cell}
            elif self.started_ms is None:
                self.started_ms = ms
        # A click that changes nothing is kept, as it counts against efficiency.
        elapsed = 0 if self.started_ms is None else max(ms - self.started_ms, self._last_ms)
        self.moves.append(TimedMove(action, *cell, elapsed))

    @property
    def _last_ms(self) -> int:
        return self.moves[-1].ms if self.moves else 0

    def _next_mark(self, cell: Cell) -> Action:
        if cell in self._questioned:
            self._questioned.remove(cell)
            return "unflag"
        if cell not in self._flags:
            return "flag"
        if self.question_marks:
            self._questioned.add(cell)
        return "unflag"


def play(recording: Recording) -> Record:
    """The game that the events make, timed from its first opening."""
    if recording.square < 1 or not recording.events:
        raise UnreadableBoard("The replay is truncated or damaged: it has no mouse events to play.")
    layout = recording.layout
    table = _Table(recording)
    last = _play_events(recording, table)
    ms = last.ms if recording.stated_ms is None else recording.stated_ms
    _check_ending(recording, table.game.status, unplayed_ms=ms - last.ms)
    level = Level(layout.width, layout.height, len(layout.mines))
    return Record(level, layout=layout, moves=_ending_at(max(ms, 0), table.moves))


def _play_events(recording: Recording, table: _Table) -> Event:
    """Play until the game or the events end. Returns the last event played."""
    width, height = recording.layout.width, recording.layout.height

    def click_on(click: Click, row: int, col: int, ms: int) -> None:
        if 0 <= row < height and 0 <= col < width:
            table.click(click, (row, col), ms)

    for row, col in recording.flags:
        click_on("flag", row, col, 0)
    buttons = _Buttons()
    for event in recording.events:
        if event.input is Input.TOGGLE_QUESTION_MARKS:
            table.question_marks = not table.question_marks
        elif click := buttons.click(event.input):
            click_on(click, event.y // recording.square, event.x // recording.square, event.ms)
            if table.game.status != "playing":
                break
    return event


def _check_ending(recording: Recording, status: Status, unplayed_ms: int) -> None:
    if recording.stated_status not in (None, status):
        raise UnreadableBoard(
            f"The replay is damaged: it says that the game was {recording.stated_status}, "
            "but its clicks do not end it so."
        )
    if status == "playing" and recording.stops_mid_line:
        raise UnreadableBoard("The replay is truncated: it stops in the middle of a line.")
    if status == "playing" and unplayed_ms > _CLOCKS_AGREE_WITHIN_MS:
        raise UnreadableBoard("The replay is truncated: its events stop before its stated time.")


def _ending_at(ms: int, moves: list[TimedMove]) -> tuple[TimedMove, ...]:
    """The moves with the last one at the file's own time, which is the one its player knows."""
    earlier = [move._replace(ms=ms) if move.ms > ms else move for move in moves[:-1]]
    return (*earlier, *(move._replace(ms=ms) for move in moves[-1:]))
