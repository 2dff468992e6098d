import json

import pytest

from cases import shared_files
from minescope import UnreadableBoard
from minescope.board.bbbv import Parts
from minescope.formats.read import is_game, open_board, read_games
from minescope.formats.record_json import from_json, to_json
from replaying import (
    BINARY,
    CLICKS,
    LAYOUT,
    MOVES,
    avf,
    evf,
    evfs,
    mvf,
    old_mvf,
    rawvf,
    read_game,
    rmv,
)

UNFINISHED = "Status: unfinished"
FILES = BINARY | {"rawvf": rawvf(header="Player: \xe9\nTime: 1,5")}
FILES["no total"] = rawvf().replace(b"Mines: 1\n", b"")
FILES["late events"] = rawvf([*CLICKS, ("rc", 9000, 0, 0)])
FILES["record"] = json.dumps(to_json(read_game(avf()))).encode()


@pytest.mark.parametrize("path", shared_files("replays/*vf", "replays/*.rmv", "replays/more/*vf*"))
def test_real_replays_match(path):
    record = read_game(path.read_bytes())
    assert json.loads(path.with_name("expected.json").read_text())[path.name] == {
        **record.level._asdict(),
        "won": record.replay().status == "won",
        "seconds": record.moves[-1].ms / 1000,
        "bbbv": Parts(record.layout).bbbv,
        "layout": record.layout.rows,
    }
    assert from_json(to_json(record)) == record
    assert is_game(path.read_bytes())


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_game(name):
    record = read_game(FILES[name])
    assert (record.layout, record.moves) == (LAYOUT, MOVES)
    with pytest.raises(UnreadableBoard, match="recorded game"):
        open_board(FILES[name])


@pytest.mark.parametrize(
    ("events", "header", "actions"),
    [
        ("lc lr", "", "open"),
        ("lr", "", ""),
        ("lc rc lr rr", "", "chord"),
        ("lc rc rr lr", "", "chord"),
        ("rc lc lr rr", "", "flag chord"),
        ("mc mr", "", "chord"),
        ("sc lr lc lr", "", "chord open"),
        ("rc rr rc rr rc rr", "", "flag unflag flag"),
        ("rc rr rc rr rc rr rc", "Marks: On", "flag unflag unflag flag"),
        ("lc lr lc lr", "SuperClick: On", "open chord"),
        ("mt rc rr rc rr rc rr", "", "flag unflag unflag"),
    ],
)
def test_buttons_make_moves(events, header, actions):
    record = read_game(
        rawvf([(name, 0, 1, 1) for name in events.split()], f"{header}\n{UNFINISHED}")
    )
    assert [move.action for move in record.moves] == actions.split()


def test_a_click_acts_where_it_is_released_and_only_on_the_board():
    clicks = [("lc", 0, 0, 0), ("lr", 0, 0, -1), ("lc", 0, 0, 0), ("lr", 0, 1, 1)]
    assert read_game(rawvf(clicks, UNFINISHED)).moves == (("open", 1, 1, 0),)


@pytest.mark.parametrize("version", [1, 2])
def test_a_lost_rmv_game_is_read(version):
    clicks = [*CLICKS[:2], ("lc", 1400, 0, 0), ("lr", 1500, 0, 0)]
    assert read_game(rmv(version, end=15, clicks=clicks)).replay().exploded == {(0, 0)}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (evf(2), "EVF version 2 is not supported"),
        (evf(5), "EVF version 5 is not supported"),
        (evf(summary=0), "says that the game was lost or unfinished, but its clicks say won"),
        (evfs(evf(), evf(mode=2)), "Game 2 of the set .* cheat"),
        (evfs(*[evf()] * 5001), "the limit is 5,000 games"),
        (evfs(*[evf().replace(b"\2\3", b"\xc8\xc8", 1)] * 61), "2,400,000 cells"),
        (mvf(mode=4), "cheat"),
        (mvf("9"), "not supported"),
        (avf().replace(b"B2T", b"B3T"), "3BV is 3, but its mines make 2"),
        (rmv().replace((1500).to_bytes(3) + b"sum", (9000).to_bytes(3) + b"sum"), "took 9.0 s"),
        (rawvf(header="Status: Loss"), "says that the game was lost, but its clicks say won"),
        (rawvf() + b"1.5 boom", "says that the game was lost"),
        (rawvf(CLICKS[:3], "Status: won"), "won, but it stops without an ending"),
        (rawvf(CLICKS[:3]), "stops without an ending"),
        (rawvf(header="SuperFlag: On"), "SuperFlag"),
        (evf(mode=11), "recursive"),
        (rmv(3), "RMV version 3"),
        (rmv(end=15), "says that the game was lost"),
        (rmv(end=17), "says that the game was unfinished"),
        (rmv(end=99), "code 99"),
        (avf(47), "AVF version 47"),
        (avf()[:16], "truncated"),
        (rawvf(header="Mode: Cheat"), "cheat"),
        (rawvf(header="Level: marathon"), "marathon"),
        (rawvf(header="SquareSize: 0"), "damaged"),
        (rawvf(header="Mines: 2"), "places 1"),
        (rawvf(CLICKS[:3], "Time: 9"), "truncated"),
        (rawvf()[:-4], "truncated"),
        (rawvf().replace(b"mv (24 8)", b"mv (24"), "the event at 0.4 s has no place"),
        (rawvf().replace(b"1.5 lr (40 8)", b"1.5 lr\n(40 8)"), "the event at 1.5 s has no place"),
        (evf().replace(b"id\x80", b"id\x20"), "says that the game was won"),
        (bytes([3, 2, 0, 1, 0, 0]), "MBF layout"),
        (bytes(400), "not a minescope game record"),
        (b"\x00\x00\x00\x18ftypmp42" + b"video" * 9, "not a minescope game record"),
        (b"3x1x1\n1HH\n", "not a minescope game record"),
        (b'{"format": ', "not JSON"),
        (b'{"a":' + b"[" * 100_000, "not JSON"),
        (b"", "empty"),
        (b"\3" * 11_000_000, "10 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(UnreadableBoard, match=cause):
        read_game(content)


def test_the_oldest_mvf_is_read():
    record = read_game(old_mvf())
    assert record.moves == (("open", 1, 0, 0), ("open", 7, 7, 1500))
    assert (record.layout.mines, record.player, record.date) == ({(0, 0)}, "name", None)


def test_a_set_opens_as_several_games():
    lost = [*CLICKS[:2], ("lc", 1400, 0, 0), ("lr", 1500, 0, 0)]
    games = read_games(evfs(evf(3), evf(summary=0, clicks=lost)))
    assert [game.replay().status for game in games] == ["won", "lost"]


@pytest.mark.parametrize("write", [rmv, evf])
def test_a_middle_click_chords(write):
    middle = [("rr", 210, 0, 0), ("mc", 250, 1, 0), ("mr", 300, 1, 0)]
    assert read_game(write(clicks=[*CLICKS[:3], *middle, *CLICKS[6:]])).moves == MOVES


@pytest.mark.parametrize("time", ["0:01.5", "1e3", "9" * 13])
def test_a_time_that_is_not_in_seconds_gives_way_to_the_clicks(time):
    assert read_game(rawvf(header=f"Time: {time}")).moves == MOVES


@pytest.mark.parametrize(
    ("content", "source", "date", "player"),
    [
        (avf() + b"\rSkin: 3.1\rZo\xc3\xab\rArbiter", "avf", None, "Zoë"),
        (avf().replace(b"|B2", b"|3.9.2025.17:00:08:6660|B2"), "avf", "2025-09-03T17:00:08", None),
        (evf(), "evf", "2001-09-09T01:46:40Z", "name"),
        (evf(summary=0x88), "evf", "2001-09-09T01:46:40", "name"),
        (mvf(), "mvf", "2013-05-01T11:55:13", "name"),
        (rawvf(header="Timestamp: 2021-05-23 17:55:44.5Z"), "rawvf", "2021-05-23T17:55:44Z", None),
        (rawvf(header="Timestamp: 31.2.2021.1:02:03:4\nPlayer: A: b"), "rawvf", None, "A: b"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_replay_keeps_its_source_date_and_player(content, source, date, player):
    record = read_game(content)
    assert (record.source, record.date, record.player) == (source, date, player)
