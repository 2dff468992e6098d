import contextlib
import json
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cases import shared_files
from minescope import Layout, UnreadableBoard
from minescope.coach.bbbv import bbbv_left
from minescope.formats.read import is_game, open_board, read_game
from minescope.formats.record_json import from_json, to_json

LAYOUT = Layout.from_rows(["*..", "..."])
# Open a 1, flag the mine, chord, and open the zeros: (name, ms, row, col).
CLICKS = [
    ("lc", 0, 1, 0),
    ("lr", 0, 1, 0),
    ("rc", 200, 0, 0),
    ("lc", 250, 1, 0),
    ("rr", 300, 1, 0),
    ("lr", 310, 1, 0),
    ("mv", 400, 0, 1),
    ("lc", 1400, 0, 2),
    ("lr", 1500, 0, 2),
]
MOVES = (("open", 1, 0, 0), ("flag", 0, 0, 200), ("chord", 1, 0, 300), ("open", 0, 2, 1500))
CODES = {"mv": 1, "lc": 2, "lr": 3, "rc": 4, "rr": 5}


def pixels(clicks=CLICKS):
    return [(name, ms, col * 16 + 8, row * 16 + 8) for name, ms, row, col in clicks]


def rawvf(clicks=CLICKS, header=""):
    events = "".join(f"{ms / 1000} {name} ({x} {y})\n" for name, ms, x, y in pixels(clicks))
    return f"Width: 3\nHeight: 2\nMines: 1\n{header}\nBoard:\n*00\n000\nEvents:\n{events}".encode()


def avf(version=52):
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17}
    events = b"".join(
        bytes([codes[name], 0, ms // 1000 + 1, x, ms % 1000 // 10, 0, 0, y])
        for name, ms, x, y in pixels()
    )
    board = bytes([version, 9, 9, 9, 9, 6, 2, 1, 0, 1, 1, 1])
    return board + b"\x7f[[3|W3H2M1|B2T2.50]fills" + events + bytes(8)


def rmv(version=2, end=16, clicks=CLICKS):
    left, top = (12, 56) if version == 1 else (0, 0)
    events = b"".join(
        bytes([CODES[name]]) + ms.to_bytes(3) + struct.pack(">xhh", x + left, y + top)
        for name, ms, x, y in pixels(clicks)[1:]
    )
    events += bytes([18, 2, 0, end]) + (1500).to_bytes(3)
    board, properties = bytes([0, 0, 0, 0, 3, 2, 0, 1, 0, 0]), bytes([0, 0, 0, 3, 2, 0, 16])
    before = [b"program", bytes(2), board, b"", properties]
    before = [b"result", *before] if version == 1 else [*before, b""]
    sizes = struct.pack(">6HIH", *map(len, before), len(events), 3)
    start = b"*rmv" + version.to_bytes(2) + bytes(4 if version == 1 else 6)
    return start + sizes + b"".join(before) + events + b"sum"


def evf(version=4, summary=0x80, mode=0):
    start = struct.pack(">5BHBHH", version, summary, 0, 2, 3, 1, 16, mode, 2)
    if version == 3:
        events = b"".join(
            bytes([CODES[name]]) + ms.to_bytes(3) + struct.pack(">HH", x, y)
            for name, ms, x, y in pixels()
        )
        return start + (1500).to_bytes(3) + b"name\0" * 8 + b"\x80" + events + b"\xff"
    events = b"".join(
        struct.pack(
            ">BHBBhh", 255, now[1] - then[1], CODES[now[0]], 0, now[2] - then[2], now[3] - then[3]
        )
        for then, now in zip([("", 0, 0, 0), *pixels()], pixels(), strict=False)
    )
    names = (1500).to_bytes(4) + bytes(18) + b"name\0" * 4 + b"\0\2id"
    return start + names + b"\x80\0\1metric\0" + events + bytes(3)


BINARY = {"avf": avf(), "rmv1": rmv(1), "rmv2": rmv(2), "evf3": evf(3), "evf4": evf(4)}
FILES = BINARY | {"rawvf": rawvf(header="Player: \xe9\nTime: 1,5")}
FILES["record"] = json.dumps(to_json(read_game(avf()))).encode()


@pytest.mark.parametrize("path", shared_files("replays/*vf", "replays/*.rmv"))
def test_real_replays_match(path):
    record = read_game(path.read_bytes())
    assert json.loads(path.with_name("expected.json").read_text())[path.name] == {
        **record.level._asdict(),
        "won": record.replay().status == "won",
        "seconds": record.moves[-1].ms / 1000,
        "bbbv": bbbv_left(record.layout),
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
        ("mt rc rr rc rr rc rr", "", "flag unflag unflag"),
    ],
)
def test_buttons_make_moves(events, header, actions):
    record = read_game(rawvf([(name, 0, 1, 1) for name in events.split()], header))
    assert [move.action for move in record.moves] == actions.split()


def test_a_click_acts_where_it_is_released_and_only_on_the_board():
    clicks = [("lc", 0, 0, 0), ("lr", 0, 0, -1), ("lc", 0, 0, 0), ("lr", 0, 1, 1)]
    assert read_game(rawvf(clicks)).moves == (("open", 1, 1, 0),)


@pytest.mark.parametrize("version", [1, 2])
def test_a_lost_rmv_game_is_read(version):
    clicks = [*CLICKS[:2], ("lc", 1400, 0, 0), ("lr", 1500, 0, 0)]
    assert read_game(rmv(version, end=15, clicks=clicks)).replay().exploded == {(0, 0)}


def test_events_after_the_end_are_ignored():
    assert read_game(rawvf([*CLICKS, ("rc", 9000, 0, 0)])).moves == MOVES


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (evf(2), "EVF version 2 is not supported"),
        (evf(5), "EVF version 5 is not supported"),
        (evf(summary=0x88), "converted"),
        (evf(mode=11), "recursive"),
        (rmv(3), "RMV version 3"),
        (rmv(end=15), "says that the game was lost"),
        (rmv(end=17), "abandoned game"),
        (rmv(end=99), "code 99"),
        (avf(47), "AVF version 47"),
        (avf()[:16], "truncated"),
        (rawvf(header="Mode: Cheat"), "cheat"),
        (rawvf(header="Level: marathon"), "marathon"),
        (rawvf(header="SquareSize: 0"), "damaged"),
        (rawvf(header="Mines: 2"), "places 1"),
        (rawvf(CLICKS[:3], "Time: 9"), "truncated"),
        (rawvf()[:-4], "truncated"),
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


@pytest.mark.parametrize("name", BINARY)
def test_a_file_cut_anywhere_is_refused(name):
    for length in range(1, len(BINARY[name])):
        with pytest.raises(UnreadableBoard, match=r"truncated|MBF"):
            read_game(BINARY[name][:length])


def test_a_rawvf_file_cut_inside_a_line_is_refused():
    whole = rawvf().replace(b"\n0.2 ", b"\nnumber1 1 2\n0.2 ")
    for length in range(1, len(whole)):
        if not whole[:length].endswith((b")", b"\n")):
            with pytest.raises(UnreadableBoard, match=r"truncated|whole number"):
                read_game(whole[:length])
    assert read_game(whole + b"1.5 won").moves == MOVES


@pytest.mark.parametrize("name", FILES)
@given(st.data())
def test_a_cut_or_corrupted_file_is_refused_or_can_be_played(name, data):
    content = bytearray(FILES[name])
    places = st.integers(0, len(content) - 1)
    for at, byte in data.draw(st.dictionaries(places, st.integers(0, 255), max_size=4)).items():
        content[at] = byte
    record = None
    with contextlib.suppress(UnreadableBoard):
        record = read_game(bytes(content[: data.draw(st.none() | places)]))
    if record is not None:
        assert from_json(to_json(record)).replay().moves == record.replay().moves
