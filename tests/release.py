"""A program written against release 0.1.0. `pinned/test_release.py` holds every release to it.

It uses only what that release made public. Run with that release, it writes down what it was
answered, and the files and pickles that it was given, in pinned/release.jsonl:

    python -m venv /tmp/old && /tmp/old/bin/pip install "git+file://$PWD@eedd7af"
    PYTHONHASHSEED=0 /tmp/old/bin/python tests/release.py
"""

import json
import pickle
import shlex
import sys
from base64 import b64encode
from contextlib import chdir, redirect_stderr, redirect_stdout
from copy import deepcopy
from hashlib import sha256
from io import BytesIO, StringIO, TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import minescope
from minescope.cli import run

ANSWERS = Path(__file__).parent / "pinned/release.jsonl"

# Wording, timing and the coach's tuning are free to change, so only their types are kept.
FREE = {"reason", "text", "summary", "message", "cpu_ms_per_game", "margin"}
ERRORS = ValueError, IndexError, minescope.UnreadableBoard, minescope.Contradiction
MEMBERS = {
    "Position": "width height mines cells rows",
    "Analysis": "exact layouts safe proven_mines interior position density",
    "Proof": "row col is_mine clues uses_counter pattern kind text",
    "Game": "position status exploded moves layout seed",
    "Layout": "width height mines rows",
    "Move": "action row col guess reason",
}
BOARD = "5x2x3\n121HH\nFHHHH\n"
CROP = "3x2\n121\nHHH\n"

EXPRESSIONS = r"""
Position(width=3, height=1, mines=None, cells="1FH").without_flags()
Position.parse(text="1 2 1\n? ? ?", mines=2)
Position.parse("F1?\n???", left=0)
Position.parse("1?")
board[0, 1], {board: 1}[Position.parse(str(board))]
board[2, 0]
analyse(position=board, budget=10**6)
analyse(board, density=0.25)
analyse(crop, density=0.15, open_edges=["top", "left", "right"])
analyse(crop)
analyse(Position.parse("2x1x1\n3H"))
explain(position=board, row=1, col=1)
explain(crop, 1, 1, open_edges=["left", "right"])
explain(Position.parse("5x3x1\nH1HHH\nHHHHH\nHHH1H"), 1, 2)
explain(board, 0, 4), explain(board, 0, 0), explain(board, 1, 0)
Layout(width=3, height=2, mines=[(0, 0)]), {Layout.from_rows(rows=["*."]): 1}.popitem()
Game(width=5, height=4, mines=3, seed=7, start="opening")
played(Game(9, 9, 10, 42), ("open", 4, 4), ("flag", 2, 3), ("flag", 0, 0), ("unflag", 0, 0))
played(Game.from_layout(Layout.from_rows(["*..", "..."])), ("open", 1, 1), ("open", 0, 0))
played(Game.from_layout(layout=Layout.from_rows([".....", "*.*.*"]), position=board), chord)
Game(9, 9, 10, 1).play(action="flag", row=0, col=0), Game(9, 9, 10, 1).play("chord", 0, 0)
Game(9, 9, 10).play("poke", 0, 0)
Game(3, 3, 9)
Move(action="open", row=1, col=2, guess=True, reason=str), Move("flag", 0, 0)
player().moves(Position.parse("3x2x2\n121\nHHH"))
player(name="safest", seed=1, start="opening", budget=10**6).moves(position=board.without_flags())
player("rules", 5).moves(Position.parse("4x1x2\nHH1H"))
player().moves(Position.parse("2x1x1\n1H"))
player("rules", 5), player("best", 0, "opening")
player("nobody")
""".strip().splitlines()

BOT = """
from types import SimpleNamespace

def make(seed, start):
    def moves(position):
        row, col = divmod(position.cells.index("H"), position.width)
        return [SimpleNamespace(action="open", row=row, col=col)]
    return SimpleNamespace(moves=moves)
"""
COMMANDS = """
solve board --why 2,2 --json
solve board --ignore-flags --svg board.svg
solve typed --mines 1.0 --json
solve typed --left 1 --json
solve crop --density 0.2 --open-edges left,right --json
solve share-link --json
solve crop-link --json
solve jsminesweeper-link --json
solve impossible --json
solve typed --json
convert typed --left 1
convert typed --mines 1 --to share
convert board --to jsminesweeper
convert crop-link --to share
convert share-link --to mine --output out
convert layout --to mbf --output out
convert board --to mbf
review seeded-record --json
review no-guess-record --json
review replayed-record --json
review position-record --json
review absent --json
generate --level 5x4x3 --no-guess --seed 1 --json
generate --level beginner --start opening --count 2 --seed 1 --json
generate --level 4x4x12 --no-guess --json
autoplay --level 3x3x1 --seed 2 --player rules --start classic --json
autoplay --level 3x3x1 --seed 2 --player old_bot:make --delay 0
bench --level 5x4x3 --games 8 --seed 3 --player rules --against old_bot:make --jobs 1 --json
bench --level hard --games 1 --start opening --player old_bot:make --json
bench --boards boards --json
bench --player os:getcwd --games 1 --json
bench --player nobody --json
solve -h
frob
""".strip().splitlines()
# Each is `generate`, and is kept as a digest of its boards.
DEALS = """
--level expert
--level expert --start opening
--level intermediate
--level 1x9x2
--level expert --no-guess
--level 8x8x20 --no-guess --hardest any
--level medium --no-guess --hardest patterns
--level medium --no-guess --hardest rules
""".strip().splitlines()


def played(game, *moves):
    for move in moves:
        game.play(*move)
    return game


def value_of(expression):
    """Its value, or the error that it raises."""
    names = {name: getattr(minescope, name) for name in minescope.__all__}
    board, crop = map(minescope.Position.parse, (BOARD, CROP))
    names |= {"board": board, "crop": crop, "played": played, "chord": ("chord", 0, 0)}
    try:
        return eval(expression, names)
    except ERRORS as error:
        return error


def described(value):
    """All that a program can learn of a value, as JSON."""
    kind = type(value).__name__
    if isinstance(value, Exception):
        return {"raises": [error.__name__ for error in ERRORS if isinstance(value, error)]}
    if isinstance(value, list | tuple | frozenset):
        return {kind: [*map(described, sorted(value) if kind == "frozenset" else value)]}
    if callable(getattr(value, "moves", None)):
        return described(value.moves(minescope.Position.parse("4x1x2\nHH1H")))
    if kind not in MEMBERS:
        return value
    fields = {name: described(getattr(value, name)) for name in MEMBERS[kind].split()}
    if kind == "Position":
        fields["str"] = str(value)
    if kind == "Analysis":
        fields["probability"] = [value.probability(*cell) for cell in cells_of(value.position)]
    if kind == "Game":
        clicks = [("open", *cell) for cell in reversed(cells_of(value.position))]
        fields["played on"] = str(played(deepcopy(value), *clicks).position)
    return {kind: fixed_part(fields)}


def cells_of(position):
    return [divmod(at, position.width) for at in range(len(position.cells))]


def fixed_part(fields):
    return {key: type(value).__name__ if key in FREE else value for key, value in fields.items()}


def command(arguments, files):
    """Its exit status, its two streams and the files that it wrote, in a folder of these files."""
    with (
        TemporaryDirectory() as folder,
        chdir(folder),
        patch.dict("os.environ", TTY_COMPATIBLE="0", FORCE_COLOR="", NO_COLOR="1"),
        patch("sys.path", sys.path.copy()),
        redirect_stdout(TextIOWrapper(BytesIO(), "utf-8", newline="\n")) as out,
        redirect_stderr(StringIO()) as err,
    ):
        for name, text in files.items():
            Path(name).write_text(text, "utf-8")
        status = run(arguments)
        out.seek(0)
        new = [path for path in Path().iterdir() if path.is_file() and path.name not in files]
        return status, out.read(), err.getvalue(), {path.name: path.read_bytes() for path in new}


def answer_to(line, files):
    status, out, _, written = command(shlex.split(line), files)
    answer = {"status": status, "written": sorted(written)}
    if "--json" in line:
        answer["out"] = [json.loads(each, object_hook=fixed_part) for each in out.splitlines()]
    elif line.startswith("convert"):
        answer["out"] = out + written.get("out", b"").hex()
    return answer


def deal_of(options):
    _, out, *_ = command(f"generate {options} --seed {2**53 - 12} --count 8 --json".split(), {})
    boards = [[b["layout"], b["start"], b["hardest"]] for b in map(json.loads, out.splitlines())]
    return sha256(json.dumps(boards).encode()).hexdigest()[:10]


def stored_files():
    """What the user typed, and what that release's page and command line gave them to keep."""
    from minescope.app.handle import handle

    def ask(name, **fields):
        return json.loads(handle(json.dumps({"ask": name, **fields})))

    def printed(line):
        return command(line.split(), {})[1]

    size = {"format": "minescope-game", "version": 1, "width": 5, "height": 4, "mines": 3}
    begun = {**size, "seed": 7, "start": "opening", "assisted": False, "moves": []}
    moves = [["open", 0, 0, 0], ["flag", 0, 4, 400], ["unflag", 0, 4, 900], ["open", 3, 4, 1500]]
    dealt = ask("move", record=begun, gesture="press", cell=[0, 0], noGuess="any")["dealt"]
    seeded = begun | {"moves": moves}
    records = {
        "seeded-record": seeded,
        "no-guess-record": begun | dealt | {"moves": moves[:1]},
        "replayed-record": ask("again", record=seeded)["record"] | {"moves": moves[:2]},
        "position-record": ask("play-from", position=BOARD, seed=1)["record"]
        | {"moves": [["chord", 0, 0, 0], ["open", 1, 2, 700]]},
    }
    crop = {"position": CROP, "density": 0.2, "openEdges": ["left", "right"]}
    return {
        "board": BOARD,
        "crop": CROP,
        "typed": "1 ?\n1 ?",
        "impossible": "2x1x1\n3H",
        "old_bot.py": BOT,
        "share-link": ask("write", format="share", position=BOARD)["text"],
        "crop-link": ask("write", format="share", **crop)["text"],
        "jsminesweeper-link": ask("write", format="jsminesweeper", position=BOARD)["text"],
        "layout": printed("generate --level 5x4x3 --seed 1"),
        "boards": printed("generate --level 5x4x3 --no-guess --count 3 --seed 1 --json"),
        **{name: json.dumps(record) for name, record in records.items()},
    }


if __name__ == "__main__":
    if not command(["--version"], {})[1].startswith("minescope 0.1.0 "):
        sys.exit(__doc__)
    files = stored_files()
    answers = {"files": files}
    for expression in EXPRESSIONS:
        value = value_of(expression)
        # Pickled first, while a move has yet to work out its reason.
        pickled = None if isinstance(value, ERRORS) else b64encode(pickle.dumps(value)).decode()
        answers[expression] = {"value": described(value), "pickle": pickled}
    answers |= {line: answer_to(line, files) for line in COMMANDS}
    answers |= {options: deal_of(options) for options in DEALS}
    ANSWERS.write_text("".join(f"{json.dumps(each)}\n" for each in answers.items()), "utf-8")
