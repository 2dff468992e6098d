import io
import sys
from threading import Event

import pytest

from minescope.cli import progress, review
from minescope.cli.output import notice


class Screen(io.StringIO):
    """A terminal that tells when it is first written to."""

    def __init__(self):
        super().__init__()
        self.written = Event()

    def isatty(self):
        return True

    def write(self, text):
        self.written.set()
        return super().write(text)

    def lines(self):
        """As they end up, once each carriage return has let a line be written over."""
        lines = []
        for written in self.getvalue().split("\n"):
            line = ""
            for part in written.split("\r"):
                line = part + line[len(part) :]
            lines.append(line.rstrip())
        return lines


@pytest.fixture(autouse=True)
def quick_ticks(monkeypatch):
    monkeypatch.setattr(progress, "TICK_SECONDS", 0.001)


def slow_review(monkeypatch, wait):
    """Make `review` wait once its moves are judged."""
    judge = review.coach.review
    monkeypatch.setattr(
        review.coach, "review", lambda *given, **named: (judge(*given, **named), wait())[0]
    )


def test_a_terminal_sees_how_far_a_review_is_and_then_nothing(cli, blunder, monkeypatch):
    monkeypatch.setattr(sys, "stderr", screen := Screen())

    def until_shown():
        for _ in range(10_000):
            if "Reviewing: click 2 of 2" in screen.getvalue():
                return
            Event().wait(0.001)
        pytest.fail("No progress was shown.")

    slow_review(monkeypatch, until_shown)
    assert cli("review", blunder, "--json").json["status"] == "lost"
    assert screen.lines() == [""]


def test_a_pipe_gets_no_progress(cli, blunder, monkeypatch):
    slow_review(monkeypatch, lambda: Event().wait(0.05))
    ran = cli("review", blunder, "--json")
    assert (ran.json["status"], ran.err) == ("lost", "")


def test_a_notice_takes_the_place_of_the_line(monkeypatch):
    monkeypatch.setattr(sys, "stderr", screen := Screen())
    with progress.working("A job with a long name"):
        assert screen.written.wait(10)
        notice("Short.")
    assert screen.lines() == ["Short.", ""]
