from pathlib import Path

import pytest

from minescope.server import serve as server


@pytest.mark.parametrize(
    ("command", "kind", "cause"),
    [
        ("solve", "usage", "Missing argument"),
        ("slove", "usage", "No such command"),
        ("solve absent.mine", "file", "absent.mine"),
        ("solve runs/seed=7.mine", "file", "No such file"),
        ("solve bare --mines 1 --reading 3", "unreadable", "no reading 3"),
        ("solve .", "file", "."),
        ("solve bare --mines 1.5", "usage", "whole number"),
        ("solve bare --mines 1 --left 1", "usage", "not both"),
        ("solve bare --mines 1 --density 0.2", "usage", "--density"),
        ("solve bare --mines 1 --open-edges top", "usage", "--open-edges"),
        ("solve bare --open-edges top", "usage", "--density"),
        ("solve bare --density 0.2 --open-edges up", "unreadable", "up"),
        ("solve bare --density 20", "unreadable", "density"),
        ("solve bare --density nan", "unreadable", "density"),
        ("solve bare --mines 1 --why 0,0", "usage", "from 1,1"),
        ("solve bare --mines 1 --why 3,1", "usage", "to 2,2"),
        ("solve bare --mines 1 --svg absent/board.svg", "file", "board.svg"),
        ("solve game.json", "unreadable", "'minescope review'"),
        ("review bare", "unreadable", "not a minescope game record"),
        ("review game.json --csv", "usage", "not both"),
        ("autoplay --level 9x9x81", "unreadable", "0 to 80 mines"),
        ("autoplay --player clever", "usage", "best, safest, rules"),
        ("bench --level 201x9x1", "unreadable", "200×200"),
        ("bench --level huge", "unreadable", "not a level"),
        ("bench --games 0", "usage", "the least is 1."),
        ("bench --jobs 1025", "usage", "the most is 1,024."),
        ("bench --start middle", "usage", "--start"),
        ("bench --player absent_module:make", "usage", "absent_module"),
        ("bench --player bots/bot.py:Bot", "usage", "is not a player"),
        ("bench --player bot.py:make", "usage", "my_bot:Bot for Bot in my_bot.py"),
        ("bench --against exec:", "usage", "needs a command"),
        ("bench --player exec:./absent", "usage", "no such program"),
        ("bench --player exec:'bot", "usage", "No closing quotation"),
        ("bench --move-time 0", "usage", "above 0"),
        ("bench --move-time nan", "usage", "above 0"),
        ("bench --boards absent.jsonl", "usage", "absent.jsonl"),
        ("bench --boards empty", "unreadable", "no boards"),
        ("bench --scheduler nonsense://127.0.0.1", "play", "Dask"),
        ("generate --hardest rules", "usage", "--no-guess"),
        ("generate --no-guess --level 9x9x75", "unreadable", "0 to 72 mines"),
    ],
)
def test_a_mistake_gets_status_2_and_names_its_cause(cli, blunder, command, kind, cause):
    Path("bare").write_text("??\n11\n")
    Path("empty").touch()
    ran = cli(*command.split(), "--json")
    assert (ran.status, ran.json["error"]["kind"]) == (2, kind)
    assert cause in ran.json["error"]["message"] in ran.err


def test_a_name_cannot_drive_the_terminal(cli):
    ran = cli("solve", "\x1b[2J[bold]name")
    assert (ran.status, ran.out) == (2, "")
    assert r"\x1b[2J[bold]name" in ran.err


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [([], (None, True)), (["serve", "--port", "8123.0", "--no-browser"], (8123, False))],
)
def test_serving_is_the_default_command(cli, monkeypatch, arguments, expected):
    calls = []
    monkeypatch.setattr(server, "serve", lambda port, browser, _: calls.append((port, browser)))
    assert cli(*arguments).status == 0
    assert calls == [expected]
