"""How long `minescope review` takes to refuse a damaged 10 MB replay. The target is 1 s.

Each file is whole in form, and only playing it to its end shows the fault: the game is never won.

python benchmarks/damaged.py [OTHER/.venv/bin/minescope]
"""

import json
import struct
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from commands import OURS, cost_of

from minescope.formats.replays.evf import MOST_GAMES

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))
import replaying
from replaying import CLICKS, CODES, LAYOUT

ROOM = 10 * 2**20 - 2000
TARGET_SECONDS = 1
BEGUN = CLICKS[:2]  # One number is open, at x = 8 and y = 24.

# What fills a file: an event or two, and their x and y.
FILLINGS = {
    "Moves": [("mv", 8, 24), ("mv", 9, 24)],
    "Idle clicks": [("lc", 8, 24), ("lr", 8, 24)],
    "Idle chords": [("mc", 8, 24), ("mr", 8, 24)],
    "Flags on and off": [("rc", 8, 8), ("rr", 8, 8)],
}


def filled(parts, room=ROOM):
    unit = b"".join(parts)
    return unit * (room // len(unit))


def rawvf(events):
    lines = (f"1.25 {name} 1 2 ({x} {y})\n".encode() for name, x, y in events)
    return replaying.rawvf(BEGUN) + filled(lines)


def avf(events):
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65}
    begun = replaying.avf()[: -8 * (len(CLICKS) - len(BEGUN) + 1)]
    return begun + filled(bytes([codes[n], 0, 2, x, 0, 0, 0, y]) for n, x, y in events) + bytes(8)


def rmv(events, clicks=BEGUN):
    more = filled(
        b"\x1c\0\0" if name == "mv" else struct.pack(">BIhh", CODES[name], 0, x, y)
        for name, x, y in events
    )
    whole = bytearray(replaying.rmv(clicks=clicks))
    whole[24:28] = (int.from_bytes(whole[24:28]) + len(more)).to_bytes(4)
    at = len(replaying.rmv(clicks=BEGUN)) - 10  # After the first click.
    return whole[:at] + more + whole[at:]


def evf3(events):
    more = filled(struct.pack(">B3xHH", CODES[name], x, y) for name, x, y in events)
    return replaying.evf(3, clicks=BEGUN)[:-1] + more + b"\xff"


def evf4(events):
    whole = replaying.evf(clicks=[*BEGUN, ("mv", 0, events[0][2] // 16, 0)])
    return whole[:-3] + filled(bytes([CODES[e[0]]]) + bytes(5) for e in events) + whole[-3:]


def mvf(events):
    clicks = [*BEGUN, *((name, 0, y // 16, x - 8) for name, x, y in events)]
    whole = replaying.mvf("5", clicks=clicks)
    head, begun, more = whole[:-23], whole[-20:-10], filled([whole[-10:]])
    return head + (len(begun + more) // 5).to_bytes(3) + begun + more


def old_mvf(events):
    held = {"lc": 1, "mc": 2, "rc": 4}
    more = filled(struct.pack(">2xBHHx", held.get(name, 0), x, y) for name, x, y in events)
    whole = replaying.old_mvf()
    return whole[:24] + more + whole[40:]


def evfs(events, repeats=3000):
    """Games of the size of a real Expert one, and then a damaged one."""
    more = [(name, 1500, y // 16, x // 16) for name, x, y in events] * repeats
    game = replaying.evf(
        clicks=[*CLICKS[:-2], *((n, 400, r, c) for n, _, r, c in more), *CLICKS[-2:]]
    )
    count = min(ROOM // (len(game) + 11), MOST_GAMES - 1)
    return replaying.evfs(*[game] * count, replaying.evf(clicks=BEGUN))


def record(events):
    """Its last move, or its last mouse event, is malformed."""
    fields = {"format": "minescope-game", "version": 1, "width": 3, "height": 2, "mines": 1}
    fields |= {"layout": LAYOUT.rows, "moves": [["open", 1, 0, 0]]}
    if (name := events[0][0]) == "mv":
        fields["mouse"] = {"square": 16, "events": filled([b"8mv1,-2 "]).decode() + "8mv"}
    else:
        move = [{"lc": "open", "mc": "chord", "rc": "flag"}[name], 1, 0, 1000]
        fields["moves"] += [move] * (ROOM // (len(json.dumps(move)) + 2)) + [move[:3]]
    return json.dumps(fields).encode()


FORMATS = {
    "AVF": avf,
    "RMV": rmv,
    "EVF 3": evf3,
    "EVF 4": evf4,
    "EVFS": evfs,
    "EVFS, tiny games": lambda events: evfs(events, repeats=1),
    "MVF 0.97": mvf,
    "MVF 0.96": old_mvf,
    "RAWVF": rawvf,
    "A game record": record,
}


def seconds_to_refuse(content, command, path):
    path.write_bytes(content)
    cost = cost_of([command, "review", path])
    assert cost.status == 2
    return cost.cpu


if __name__ == "__main__":
    command, slowest = sys.argv[1] if sys.argv[1:] else OURS, 0
    print(f"| Format | {' | '.join(FILLINGS)} |\n|---|{'---|' * len(FILLINGS)}")
    with TemporaryDirectory() as folder:
        for name, write in FORMATS.items():
            files = map(write, FILLINGS.values())
            times = [seconds_to_refuse(each, command, Path(folder, "replay")) for each in files]
            print(f"| {name} | {' | '.join(f'{each:.2f} s' for each in times)} |", flush=True)
            slowest = max(slowest, *times)
    sys.exit(0 if slowest <= TARGET_SECONDS else f"The slowest took {slowest:.2f} s.")
