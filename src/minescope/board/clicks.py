"""From mouse events to clicks: what each one did, and whether speed players count it. Compiled."""

from collections.abc import Iterable
from typing import Literal

from minescope.board.flood import COVERED, FLAG, MINE, ZERO
from minescope.board.game import Action, Game
from minescope.board.grid import Cell, neighbours
from minescope.board.mouse import Event, Kind, Mouse

Button = Literal["left", "right", "double"]


class Click:
    def __init__(self, event: int, button: Button, cell: Cell | None) -> None:
        self.event = event  # The index of the event that made it.
        self.ms = 0
        self.button = button
        self.action: Action = (
            "open" if button == "left" else "flag" if button == "right" else "chord"
        )
        self.cell = cell  # None outside the board.
        self.changed: list[int] = []  # The cells flagged, unflagged or opened, mines included.
        self.counted = True
        self.effective = False  # It opened something, or was the first flag on a mine.

    @property
    def opens(self) -> bool:
        return self.button != "right" and bool(self.changed)


class Buttons:
    """Which buttons are held, and so what each press or release means."""

    def __init__(self) -> None:
        self.left = self.right = self.middle = False
        self._on_left_up: Button | None = None

    def click(self, kind: Kind) -> Button | None:
        click: Button | None = None
        match kind:
            case "lc" | "sc":
                self.left, self._on_left_up = True, "left" if kind == "lc" else "double"
            case "lr":
                click = "double" if self.left and self.right else self._on_left_up
                self.left, self._on_left_up = False, None
            case "rc":
                click = None if self.left or self.right else "right"
                self.right = True
            case "rr":
                if self.left and self.right:
                    click, self._on_left_up = "double", None
                self.right = False
            case "mc":
                self.middle = True
            case "mr":
                click, self.middle = "double", False
        return click

    @property
    def pending(self) -> Button | None:
        """The click that a release would make."""
        return "double" if self.middle or (self.left and self.right) else self._on_left_up


def timed_clicks(game: Game, mouse: Mouse, events: list[Event]) -> tuple[list[Event], list[Click]]:
    """Play the events. Returns that same list, cut to the length of the game, and its clicks.

    Both are on a clock that reads 0 at the first opening and never runs back. `mouse` gives the
    settings. The clicks are the only record of the flags: `game.moves` leaves them out.
    """
    table = _Table(game, mouse, keeps_clicks=True)
    table.play(events)
    clicks = table.clicks
    if game.status != "playing":
        del events[clicks[-1].event + 1 if clicks else 0 :]
    if events:
        _retime(events, next((click.event for click in clicks if click.opens), len(events) - 1))
    for click in clicks:
        click.ms = events[click.event][0]
    return events, clicks


def rehearse(game: Game, mouse: Mouse, events: Iterable[Event]) -> int:
    """Play the events and keep nothing. Returns the ms from the first opening to the end."""
    table = _Table(game, mouse, keeps_clicks=False)
    table.play(events)
    return table.ms


def _retime(events: list[Event], first: int) -> None:
    """From the `first` event, whose time becomes 0, out to each end."""
    zero = events[first][0]
    for places in (range(first + 1, len(events)), range(first, -1, -1)):
        now = 0
        for at in places:
            ms, kind, x, y = events[at]
            now = max(now, ms - zero) if at > first else min(now, ms - zero)
            if now != ms:
                events[at] = now, kind, x, y


class _Table:
    """The game being played. It knows nothing of question marks, so they are kept here.

    A file can hold millions of clicks, so the game is asked only about those that open something.
    """

    def __init__(self, game: Game, mouse: Mouse, keeps_clicks: bool) -> None:
        position = game.position
        self.clicks: list[Click] = []
        self.ms = 0
        self._keeps_clicks = keeps_clicks
        self._game = game
        self._is_over = game.status != "playing"
        self._square = mouse.square
        self._question_marks = mouse.question_marks
        self._super_click = mouse.super_click
        self._width, self._height = position.width, position.height
        self._neighbours = neighbours(position.width, position.height)
        self._marks = game._marks
        self._shown = list(game._marks)
        self._numbers = game.layout._numbers if game.layout else b""
        self._begun = position._has_clues
        self._flags = self._shown.count(FLAG)
        self._ever_flagged = {cell for cell, mark in enumerate(self._shown) if mark == FLAG}
        self._questioned = [False] * len(self._shown)
        self._counted_from = 0

    def play(self, events: Iterable[Event]) -> None:
        buttons = Buttons()
        # A right press that marked nothing, and so may be the first half of a two-button chord.
        doubtful: Click | None = None
        at, began, is_timing = -1, 0, False
        for ms, kind, x, y in events:
            if self._is_over:
                break
            at += 1
            if is_timing and ms - began > self.ms:
                self.ms = ms - began
            if kind == "mv":
                continue
            if kind == "mt":
                self._question_marks = not self._question_marks
            elif (button := buttons.click(kind)) is not None:
                row, col = y // self._square, x // self._square
                click = self._click(at, button, row, col)
                if doubtful is not None and button == "double" and kind != "mr":
                    doubtful.counted = False
                if button == "right" and not self._is_covered(row, col):
                    doubtful = click
                if not is_timing and click.opens:
                    began, is_timing = ms, True
            if not buttons.right:
                doubtful = None

    def _is_covered(self, row: int, col: int) -> bool:
        return self._has(row, col) and self._shown[row * self._width + col] in (COVERED, FLAG)

    def _has(self, row: int, col: int) -> bool:
        return 0 <= row < self._height and 0 <= col < self._width

    def _click(self, event: int, button: Button, row: int, col: int) -> Click:
        inside = self._has(row, col)
        if self._super_click and button == "left" and inside and not self._is_covered(row, col):
            button = "double"
        click = Click(event, button, (row, col) if inside else None)
        cell = row * self._width + col
        if not inside:
            click.counted = button != "double"
        elif button == "right":
            self._mark(click, cell)
        elif self._would_open(button, cell):
            self._open(click, cell)
        if self._keeps_clicks:
            self.clicks.append(click)
            if not self._begun and not self._flags:
                self._count_afresh()
        return click

    def _mark(self, click: Click, cell: int) -> None:
        if self._shown[cell] == FLAG:
            click.action = "unflag"
            self._questioned[cell] = self._question_marks
            self._show(click, cell, COVERED)
        elif self._shown[cell] == COVERED and self._questioned[cell]:
            click.action = "unflag"
            self._questioned[cell] = False
        elif self._shown[cell] == COVERED:
            self._show(click, cell, FLAG)

    def _show(self, click: Click, cell: int, mark: int) -> None:
        """Plant a flag, or lift one."""
        self._marks[cell] = self._shown[cell] = mark
        self._flags += 1 if mark == FLAG else -1
        click.changed.append(cell)
        if cell not in self._ever_flagged:
            click.effective = bool(self._numbers) and self._numbers[cell] == MINE
            self._ever_flagged.add(cell)

    def _would_open(self, button: Button, cell: int) -> bool:
        if button == "left":
            return self._shown[cell] == COVERED
        flags = covered = 0
        for near in self._neighbours[cell]:
            flags += self._shown[near] == FLAG
            covered += self._shown[near] == COVERED
        return covered > 0 and self._shown[cell] == ZERO + flags

    def _open(self, click: Click, cell: int) -> None:
        game, marks, shown = self._game, self._marks, self._shown
        game.play(click.action, cell // self._width, cell % self._width)
        assert game.layout is not None
        self._numbers = game.layout._numbers
        self._begun, self._is_over = True, game.status != "playing"
        reached = [cell, *self._neighbours[cell]]
        for near in reached:
            if shown[near] != marks[near]:
                shown[near] = marks[near]
                click.changed.append(near)
                if marks[near] == ZERO:
                    reached += self._neighbours[near]
        click.effective = bool(click.changed) or click.button == "double"
        click.changed += sorted(row * self._width + col for row, col in game.exploded)

    def _count_afresh(self) -> None:
        """While the board is as it was dealt, nothing counts."""
        for click in self.clicks[self._counted_from :]:
            click.counted = click.effective = False
        self._counted_from = len(self.clicks)
        self._ever_flagged.clear()
