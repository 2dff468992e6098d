import json
from base64 import b64encode
from collections import Counter
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from asking import ask
from cases import shared_files, shared_lines
from minescope import Position
from minescope.formats.record_json import from_json

POSITION = "3x2x2\n121\nHHH\n"


def opened(source):
    content = source if isinstance(source, bytes) else source.encode()
    return ask("open", content=b64encode(content).decode())


def test_a_missing_total_stays_missing_and_the_usual_one_is_suggested():
    assert opened("?????????\n" * 9)["position"].startswith("9x9\n")
    assert ask("suggest-total", width=9, height=9) == {"total": 10}
    assert ask("suggest-total", width=9, height=7) == {"total": None}


def test_a_layout_opens_as_a_game_on_those_mines():
    record = from_json(opened("*..\n..*")["record"])
    assert (record.layout.rows, record.moves) == (["*..", "..*"], ())


def test_a_game_record_opens_for_review_unless_it_is_cut():
    record = {**opened("*..\n..*")["record"], "moves": [["open", 0, 1, 0]]}
    assert opened(json.dumps(record)) == {"game": record}
    assert "truncated" in opened(json.dumps(record)[:-9])["error"]["message"]


@pytest.mark.parametrize("extra", ["density=0.2", "edges=top"])
def test_a_link_with_a_total_is_not_part_of_a_board(extra):
    assert "mine total" in opened(f"#analyse?v=1&board=3x2x2-121-HHH&{extra}")["error"]["message"]


@given(st.binary() | st.text().map(str.encode) | st.binary().map(b"\xff\xd8\xff".__add__))
def test_anything_opens_or_is_unreadable(content):
    assert opened(content).get("error", {"kind": "unreadable"})["kind"] == "unreadable"


@pytest.mark.parametrize("path", shared_files("files/*.mine", "files/*.mbf"))
def test_real_files_open(path):
    assert ("record" if path.suffix == ".mbf" else "position") in opened(path.read_bytes())


@pytest.mark.parametrize("case", shared_lines("typed.jsonl"))
def test_typed_text_is_never_misread(case):
    reply = opened(case["text"])
    if case["position"] is None:
        assert "error" in reply or Position.parse(reply["position"]).mines is None
    else:
        assert Position.parse(reply["position"], case["mines"]) == Position.parse(case["position"])


@pytest.mark.parametrize("link", ["share", "jsminesweeper"])
def test_a_link_reads_back(link):
    assert opened(ask("write", format=link, position=POSITION)["text"])["position"] == POSITION


def test_a_share_link_carries_the_density_and_the_edges():
    part = {"position": "3x2\n121\nHHH\n", "density": 0.15, "openEdges": ["top", "left"]}
    unset = {"ignoreFlags": False, "fromCounter": False, "skipped": []}
    assert opened(ask("write", format="share", **part)["text"]) == part | unset


def test_the_drawing_shows_the_proofs_unless_the_position_is_impossible():
    def titles(position):
        drawing = ElementTree.fromstring(ask("write", format="svg", position=position)["text"])
        return [title.text for title in drawing.iterfind(".//{*}g/{*}title")]

    assert "row 2, column 2 is safe" in titles(POSITION)
    assert titles("2x1x1\n8H") == []


def test_play_from_here_deals_every_layout_that_fits_equally_often():
    position = "3x2x1\nH1H\nHHH\n"
    records = [ask("play-from", position=position, seed=seed)["record"] for seed in range(500)]
    dealt = Counter(tuple(record["layout"]) for record in records)
    assert len(dealt) == 5
    assert all(70 < count < 130 for count in dealt.values())
    assert str(from_json(records[0]).replay().position) == position
    assert records[0]["assisted"]


def test_a_board_of_mines_alone_is_refused_before_it_replaces_a_game():
    assert "mines" in ask("play-from", position="2x1x2\nHH", seed=0)["error"]["message"]


def test_an_impossible_position_cannot_be_played():
    error = ask("play-from", position="2x1x1\n8H", seed=0)["error"]
    assert error["kind"] == "contradiction"
    assert "row 1, column 1" in error["message"]


def test_an_ambiguous_text_comes_with_each_of_its_readings():
    answer = opened("Any ideas\nx?F\n121\n2 mines")
    assert "ambiguous" in answer["doubt"]
    readings = answer["readings"]
    assert [each["meaning"] for each in readings] == ["x is a covered cell", "x is a flag"]
    assert [each["position"] for each in readings] == ["3x2x2\nHHF\n121\n", "3x2x2\nFHF\n121\n"]
    assert readings[1]["board"] == {"width": 3, "height": 2, "marks": "FHF121"}
    assert readings[1]["skipped"] == ["Any ideas", "2 mines"]
