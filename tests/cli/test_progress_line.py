import io
import sys
from time import sleep

import pytest

from minescope.bench.score import Score
from minescope.cli import progress, review
from minescope.cli.bench_progress import follow
from minescope.cli.output import notice


class Screen(io.StringIO):
    def isatty(self):
        return True

    def wait_for(self, text):
        for _ in range(10_000):
            if text in self.getvalue():
                return
            sleep(0.001)
        pytest.fail(f"{text!r} was not shown.")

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
    slow_review(monkeypatch, lambda: screen.wait_for("Reviewing: click 2 of 2"))
    assert cli("review", blunder, "--json").json["status"] == "lost"
    assert screen.lines() == [""]


def test_a_terminal_sees_the_win_rates_so_far(monkeypatch):
    monkeypatch.setattr(sys, "stderr", screen := Screen())

    def run():
        yield 2
        screen.wait_for("Playing: 2 of 1,000, 50.0% against 0.0% won")

    follow(run(), [Score(bytearray([1, 0])), Score(bytearray(2))], games=1000, seed=0)
    assert screen.lines() == [""]


def test_a_pipe_gets_no_progress(cli, blunder, monkeypatch):
    slow_review(monkeypatch, lambda: sleep(0.05))
    ran = cli("review", blunder, "--json")
    assert (ran.json["status"], ran.err) == ("lost", "")


def test_a_notice_takes_the_place_of_the_line(monkeypatch):
    monkeypatch.setattr(sys, "stderr", screen := Screen())
    with progress.working("A job with a long name"):
        screen.wait_for("long name")
        notice("Short.")
    assert screen.lines() == ["Short.", ""]
