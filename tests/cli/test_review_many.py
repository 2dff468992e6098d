import csv
import json
from pathlib import Path

import pytest


@pytest.fixture
def folder(blunder):
    record = json.loads(Path(blunder).read_text())
    Path("games/old").mkdir(parents=True)
    Path("games/a.json").write_text(json.dumps(record | {"player": "=1+1\n\x1b[2J"}))
    Path("games/old/b.json").write_text(json.dumps(record))
    Path("games/.hidden").write_text("?")
    return "games"


def test_a_row_for_each_game_and_then_the_weaknesses(cli, folder):
    ran = cli("review", folder)
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.count("lost, mistake") == 2
    assert "What cost most in 2 games" in ran.out
    assert ": 2 times, costing about 200 points." in ran.out


def test_a_bad_file_is_named_and_the_rest_go_on(cli, folder, blunder):
    Path("games/bad.avf").write_text("?")
    ran = cli("review", "gone", folder, "--json")
    games = [json.loads(line) for line in ran.out.splitlines()]
    assert [Path(game.pop("file")).name for game in games] == ["a.json", "b.json"]
    assert games[1] == {"game": 1, **cli("review", blunder, "--json").json}
    assert ran.status == 2
    assert "gone: No such file" in ran.err
    assert "bad.avf: This is not" in ran.err


def test_names_stay_text_in_a_spreadsheet(cli, folder, blunder):
    Path(blunder).rename("=A1.json")
    first, second, _ = csv.DictReader(cli("review", "=A1.json", folder, "--csv").out.splitlines())
    assert (first["file"], second["player"]) == ("'=A1.json", "'=1+1\\n\\x1b[2J")
    assert (first["loss"], first["mistakes"], first["seconds"]) == ("mistake", "1", "1.5")


def test_a_folders_other_files_are_listed_and_are_no_failure(cli, folder):
    Path("notes").mkdir()
    assert "no games" in cli("review", "notes").err
    Path("notes/times.json").write_text("{}")
    assert "no games" in cli("review", "notes").err
    ran = cli("review", folder, "notes")
    assert (ran.status, ran.err) == (0, f"Not read as games:\n  {Path('notes/times.json')}\n")
    assert cli("review", folder, "notes/times.json").status == 2
