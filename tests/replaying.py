"""One small game, written out in each replay format."""

import struct
from math import cos, sin, sqrt

from minescope import Layout
from minescope.formats.read import read_games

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
CODES = {"mv": 1, "lc": 2, "lr": 3, "rc": 4, "rr": 5, "mc": 6, "mr": 7}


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


def evf(version=4, summary=0x80, mode=0, clicks=CLICKS):
    start = struct.pack(">5BHBHH", version, summary, 0, 2, 3, 1, 16, mode, 2)
    if version == 3:
        events = b"".join(
            bytes([CODES[name]]) + ms.to_bytes(3) + struct.pack(">HH", x, y)
            for name, ms, x, y in pixels(clicks)
        )
        return start + (1500).to_bytes(3) + b"name\0" * 8 + b"\x80" + events + b"\xff"
    events = b"".join(
        struct.pack(
            ">BHBBhh", 255, now[1] - then[1], CODES[now[0]], 0, now[2] - then[2], now[3] - then[3]
        )
        for then, now in zip([("", 0, 0, 0), *pixels(clicks)], pixels(clicks), strict=False)
    )
    names = (
        (1500).to_bytes(4)
        + struct.pack(">2xQ8x", 10**15)
        + b"name\0" * (6 if summary & 8 else 4)
        + b"\0\2id"
    )
    return start + names + b"\x80\0\1metric\0" + events + bytes(3)


def evfs(*games):
    return b"\0\0\2" + b"".join(b"game\0" + len(game).to_bytes(4) + game + b"cs" for game in games)


def samples(clicks, bits):
    """Each sample's time, the buttons then held, x and y."""
    held = 0
    for name, ms, x, y in pixels(clicks):
        held ^= bits.get(name[0], 0) if name != "mv" else 0
        yield ms, held, x, y


def mvf(release="7", key=4321, mode=1, clicks=CLICKS):
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    size = 5 if release == "5" else 6
    waves = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)][:size]
    digits = "".join(f"{round(abs(wave) * 1e8):08}" for wave in waves)
    places = [at for digit in "0123456789" for at in range(len(digits)) if digits[at] == digit]
    events = b""
    for ms, held, x, y in samples(clicks, {"l": 4, "m": 2, "r": 1}):
        bits = held | (y + 32) << 3 | (x + 32) << 14 | ms << 25
        if size == 5:
            bits = held | y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        shuffled = sum((bits >> at & 1) << place for at, place in enumerate(places))
        events += shuffled.to_bytes(size, "little")
    start = (b"\x11Minesweeper Clone".ljust(27) + release.encode()).ljust(74 if size == 5 else 71)
    time = struct.pack(">HBHH6x", 1, 50, 2, 2) if size == 5 else (1500).to_bytes(3)
    fields = struct.pack(">BBH5B", 5, 1, 2013, 11, 55, 13, 4, mode) + time
    board = bytes([0, 3, 2, 0, 1, 1, 1]) + b"\4name"
    return start + fields + board + key.to_bytes(2) + len(clicks).to_bytes(3) + events


def old_mvf():
    """Only standard sizes have this form, so it is another game: one mine, and two clicks."""
    clicks = [*CLICKS[:2], ("lc", 1400, 7, 7), ("lr", 1500, 7, 7)]
    events = b"".join(
        struct.pack(">BBBHHx", ms // 1000, ms % 1000 // 10, held, x, y)
        for ms, held, x, y in samples(clicks, {"l": 1})
    )
    trailer = struct.pack(">HB100sx20sx", 1, 50, b"name".ljust(100), b"c" * 20)
    return bytes([8, 8, 0, 1, 0, 0, 0, 0]) + events + trailer


def read_game(content):
    return read_games(content)[0]


BINARY = {"avf": avf(), "rmv1": rmv(1), "rmv2": rmv(2), "evf3": evf(3), "evf4": evf(4)}
BINARY |= {"converted": evf(summary=0x88), "evfs": evfs(evf()), "mvf97": mvf("5"), "mvf2007": mvf()}
