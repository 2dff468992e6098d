"""Whatever is given to a reader, it refuses it in words or reads something whole."""

import json
from base64 import b64encode
from contextlib import suppress
from dataclasses import replace
from io import BytesIO, StringIO
from random import Random
from types import SimpleNamespace

import pytest

import replaying
from asking import ask
from cases import CASES
from fuzzing import PIECES, damaged, damaged_json, fuzz, randoms
from minescope import Contradiction, Layout, Position, UnreadableBoard, analyse
from minescope.api.handle import handle
from minescope.bench import BenchError
from minescope.bench.protocol import ProgramPlayer
from minescope.board.history import history_of
from minescope.board.level import Level
from minescope.board.question import Question
from minescope.board.record import Record, TimedMove
from minescope.cli.engine import engine
from minescope.formats.board_lines import board_fields, board_lines
from minescope.formats.links import jsminesweeper_link
from minescope.formats.mbf import write_mbf
from minescope.formats.read import is_game, open_board, read_games
from minescope.formats.record_json import from_json, to_json
from minescope.formats.replays.write_rawvf import write_rawvf
from minescope.formats.share import _checksum, _fragment, challenge_link, mine_file, share_link
from minescope.vision.read import read_picture
from posting import position_in_play, typed
from skins import SKINS, draw_window, played, saved

BOARD = "4x3x3\n1F2H\n12HH\n01HH\n"
QUESTION = Question(Position.parse(BOARD), ignore_flags=True)
CROP = Question(replace(QUESTION.position, mines=None), 0.15, frozenset(["top", "left"]), True)
LAYOUT = Layout.from_rows([".*..", "..*.", "...*"])
MOVES = (TimedMove("open", 2, 0, 0), TimedMove("flag", 0, 1, 400), TimedMove("open", 1, 2, 900))
SEEDED = Record(Level(4, 3, 3), seed=7, moves=MOVES)
FIXED = Record(Level(4, 3, 3), layout=LAYOUT, initial=QUESTION.position, moves=MOVES, first=(0, 0))
RECORDS = [to_json(record) for record in (SEEDED, FIXED, *read_games(replaying.evf()))]
ON_A_RECORD = "replay again challenge review digest measures playback zini rawvf"

TEXTS = {
    "mine": BOARD,
    "mine, with assumptions": mine_file(CROP),
    "share link": share_link(QUESTION),
    "share link of a crop": share_link(CROP),
    "challenge link": challenge_link(SEEDED),
    "challenge link, fixed": challenge_link(FIXED),
    "svg": ask("write", format="svg", position=BOARD)["text"],
    "jsminesweeper": jsminesweeper_link(QUESTION),
    "mine bits": "https://example.org/?b=1&m=00000000010000g80",
    "game id": "9x9n35:0,0,me0691ca8a278f3c371688",
    "mbf in hex": write_mbf(LAYOUT).hex(" "),
    "record": json.dumps(RECORDS[-1], indent=1),
    "rawvf, ours": write_rawvf(FIXED),
    "rawvf": replaying.rawvf(header="Time: 1.5\nTimestamp: 3.9.2025.17:00:08").decode(),
}
POST = "Is P safe? Expert (30x16), the corner. x = mine, 2 mines left:\n[[1, 10]] <- ||:one:||"
FILES = {name: text.encode() for name, text in TEXTS.items()} | replaying.BINARY
FILES |= {"mbf": write_mbf(LAYOUT), "old mvf": replaying.old_mvf()}
REAL = sorted([*CASES.glob("files/*.m*"), *CASES.glob("replays/**/*-*.*v*")])


def read(content):
    """What the file holds, or None if it is refused."""
    with suppress(UnreadableBoard):
        return read_games(content)[0] if is_game(content) else open_board(content).board
    return None


def check_file(content):
    """What is read can be stored and written out, and comes back the same."""
    found = read(content)
    if isinstance(found, Question):
        assert read(share_link(found).encode()) == read(mine_file(found).encode()) == found
    elif found and found.level.mines < found.level.width * found.level.height:
        assert from_json(json.loads(json.dumps(to_json(found)))) == found
        if found.source not in (None, "minescope") and not content.startswith(b"{"):
            assert history_of(found).has_pointer  # Its moves are those that its clicks make.


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file(name):
    fuzz(check_file, (damaged(random, FILES[name]) for random in randoms(200, name)))


@pytest.mark.skipif(not REAL, reason="../shared/cases is absent")
def test_a_damaged_real_file():
    files = [path.read_bytes() for path in REAL]
    fuzz(check_file, (damaged(each, each.choice(files)) for each in randoms(40, "real")))


# Cut short, these two can be whole files of another kind, as can the first few bytes of any.
@pytest.mark.parametrize("name", sorted(FILES.keys() - {"mine, with assumptions", "mbf in hex"}))
def test_a_cut_file_is_never_read_as_another(name):
    content, whole = FILES[name], read(FILES[name])
    assert whole
    for length in range(min(24, len(content) - 4), len(content)):
        assert read(content[:length]) in (None, whole), content[:length]


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("line_end", ["\r\n", "\r", " \n", "\n\n"])
def test_line_ends_and_a_byte_order_mark_change_nothing(name, line_end):
    text = f"{TEXTS[name]}\n".replace("\n", line_end)
    assert read(text.encode("utf-8-sig")) == read(FILES[name])


def test_a_typed_board_is_never_read_as_another():
    def check(case):
        text, position = case
        with suppress(UnreadableBoard, Contradiction):  # Both are said aloud.
            assert analyse(Position.parse(text, mines=position.mines)).position == position
            understood.append(text)

    games = [(random, position_in_play(random)) for random in randoms(400, "typed")]
    understood = []
    fuzz(check, ((typed(position, random), position) for random, position in games))
    assert len(understood) > 0.7 * len(games)


def test_a_damaged_typed_board():
    posts = ((each, typed(position_in_play(each), each)) for each in randoms(400, "slips"))
    fuzz(check_file, (damaged(random, text.encode()) for random, text in posts))


def test_a_long_run_of_anything():
    """This is what makes a careless regular expression take quadratic time."""

    def text(random):
        whole = random.choice(
            [*TEXTS.values(), *[POST] * 8, typed(position_in_play(random), random)]
        )
        at = random.randrange(len(whole))
        parts = [*random.sample(PIECES, 2), *[whole[at : at + random.randint(1, 12)]] * 2]
        unit = "".join(random.sample(parts, random.randint(1, 2)))
        return (whole[:at] + unit * (100_000 // len(unit)) + whole[at:]).encode(errors="replace")

    fuzz(read, map(text, randoms(15, "runs")))


def test_a_record_with_a_wrong_field():
    def check(text):
        check_file(text.encode())
        for name in ("import", "open"):
            check_reply(ask(name, content=b64encode(text.encode()).decode()))
        if isinstance(record := read(text.encode()), Record):
            for name in ON_A_RECORD.split():
                check_reply(ask(name, record=to_json(record)))

    fuzz(check, (damaged_json(each, each.choice(RECORDS)) for each in randoms(200, "record")))


def check_reply(reply):
    assert reply.get("error", {}).get("kind") != "internal", reply


def test_a_challenge_link_with_a_true_checksum_and_a_wrong_field():
    def link(random):
        fields = {"v": "1", "level": "4x3x3", "seed": "7", "first": "2,0"}
        fields |= random.choice(
            [{"start": "opening"}, {"mines": "421", "from": "4x3x3-1F2H-12HH-01HH"}]
        )
        name = random.choice(list(fields))
        fields[name] = damaged(random, fields[name].encode()).decode(errors="replace")
        return _fragment("play", **fields, check=_checksum(fields)).encode()

    fuzz(check_file, map(link, randoms(300, "challenge")))


def test_a_damaged_line_of_boards():
    def check(text):
        with suppress(UnreadableBoard):
            for line in board_lines(StringIO(text)):
                game, fields = line.opened_game(), json.loads(line.text)
                assert game.layout.rows == fields["layout"]
                assert json.dumps(game.moves[0][1:]) == json.dumps(fields["start"])

    fuzz(check, lines_like(board_fields(LAYOUT, [2, 0]), 500))


def lines_like(value, count):
    for random in randoms(count, str(value)):
        if random.random() < 0.7:
            yield damaged_json(random, value)
        else:
            yield damaged(random, json.dumps(value).encode()).decode(errors="replace")


def test_the_engine_answers_every_line(monkeypatch, capsys):
    def check(text):
        lines = BytesIO(text.encode())
        monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=lines, isatty=lambda: False))
        engine.callback()
        replies = list(map(json.loads, capsys.readouterr().out.splitlines()))
        assert len(replies) == len(BytesIO(text.encode()).readlines())
        assert all(("moves" in reply) != ("error" in reply) for reply in replies)

    request = {"game": 0, "start": "classic", "position": BOARD, "proof": True}
    fuzz(check, lines_like(request | {"probabilities": True}, 400))


def test_a_bots_reply_is_taken_as_it_stands_or_refused():
    def check(text):
        bot = ProgramPlayer(SimpleNamespace(ask=lambda *_: text.encode()), 0, "classic", None)
        with suppress(BenchError):
            moves = [(m.action, m.row, m.col) for m in bot.moves(QUESTION.position)]
            assert repr(moves) == repr(
                [(m["action"], m["row"], m["col"]) for m in json.loads(text)["moves"]]
            )

    move = {"action": "open", "row": 0, "col": 3, "guess": True, "reason": "A hunch."}
    fuzz(check, lines_like({"moves": [move, move]}, 500))


DIGEST = ask("digest", record=RECORDS[1])["digest"]
ASKED = {"position": BOARD, "ignoreFlags": False, "effort": "normal", "start": "classic"}
REQUESTS = {
    "odds advice hint candidates": ASKED,
    "odds hint": {"position": str(CROP.position), "density": 0.2, "openEdges": ["top"]},
    "reason compare call": ASKED | {"cell": [1, 2]},
    "step play-from": ASKED | {"player": "best", "seed": 3, "first": [0, 0]},
    "write": ASKED | {"format": "svg"},
    "loss": ASKED | {"exploded": [1, 2]},
    "move": {
        "record": RECORDS[0] | {"moves": []},
        "gesture": "press",
        "cell": [0, 0],
        "noGuess": "any",
    },
    "drill": {"position": BOARD, "showings": 2, "streak": 1},
    "trends": {"groups": [[DIGEST] * 3]},
    "weaknesses": {"games": [["id", DIGEST]]},
    "suggest-total picture-size": {"width": 30, "height": 30},
    "picture frame": {"width": 30, "box": [0, 0, 3, 30], "rows": 3, "stream": 1, "number": 0},
    "open import": {"content": b64encode(FILES["avf"]).decode()},
}


@pytest.mark.parametrize("names", REQUESTS)
def test_every_request_gets_a_reply_that_a_browser_can_parse(names):
    def check(text):
        assert isinstance(json.loads(handle(text, bytes(3600)), parse_constant=pytest.fail), dict)

    for name in names.split():
        check_reply(json.loads(handle(json.dumps({"ask": name, **REQUESTS[names]}), bytes(3600))))
        fuzz(check, lines_like({"ask": name, **REQUESTS[names]}, 40))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_damaged_picture_is_never_read_as_another_board_without_a_doubt(kind):
    def check(content):
        with suppress(UnreadableBoard):
            reading = read_picture(content)
            assert reading.position.rows == rows or reading.doubtful or reading.question.open_edges

    rows = played(8, 6, 9).rows
    files = [saved(draw_window(rows, skin, 20), kind) for skin in SKINS.values()]
    with pytest.raises(UnreadableBoard, match="damaged"):
        read_picture(files[0][:900])
    garbling = Random(153)  # In a JPEG file, it makes a 1 look a little more like a 2.
    fuzz(check, (damaged(each, each.choice(files)) for each in [garbling, *randoms(8, kind)]))
