"""What `handle`, `solve` and `review` give on the fixed inputs in `pinned/`.

python tests/pinning.py          rewrites pinned/digests.json, after a change that is meant
python tests/pinning.py NAME     prints one input's answers, to compare two checkouts
"""

import hashlib
import json
import sys
from base64 import b64encode
from functools import partial
from pathlib import Path

import release
from asking import ask
from minescope import Position

PINNED = Path(__file__).with_name("pinned")
DIGESTS = PINNED / "digests.json"


def request(name, **fields):
    """The reply, less its ticket, which is random."""
    return {key: value for key, value in ask(name, **fields).items() if key != "ticket"}


def command(name, content, *options):
    """A command's exit status, its two streams and the picture that it drew, if any."""
    status, out, err, written = release.command([name, "input", *options], {"input": content})
    return status, out, err, [picture.decode().replace("\r", "") for picture in written.values()]


def solve(position, *options, density=None, openEdges=(), ignoreFlags=False, start=None):
    """`solve`, given the fields of a request from the page. It has no start rule."""
    options += ("--density", str(density)) * bool(density) + ("--ignore-flags",) * ignoreFlags
    return command("solve", position, "--open-edges", ",".join(openEdges), *options)


def some_cells(position, marks, count):
    """Cells with these marks, spread over the board."""
    cells = [divmod(at, position.width) for at, mark in enumerate(position.cells) if mark in marks]
    return cells[:: max(len(cells) // count, 1)][:count]


def position_answers(position, **fields):
    board = Position.parse(position)
    about = partial(request, position=position, **fields)
    solved = partial(solve, position, **fields)
    covered, flags = some_cells(board, "H", 3), some_cells(board, "F", 1)
    unflagged = covered + some_cells(board, "12345678", 1)

    def why(cells):
        return [solved("--why", f"{row + 1},{col + 1}", "--json") for row, col in cells]

    start = fields.get("start", "classic")
    return {
        "overlay": [about("odds"), about("advice")],
        "hint": about("hint"),
        "reason": [about("reason", cell=cell) for cell in unflagged + flags],
        "step": [about("step", player=name, seed=1, start=start) for name in ("best", "rules")],
        "call": [about("call", cell=cell) for cell in covered],
        "write": [about("write", format=form) for form in ("share", "jsminesweeper", "svg")],
        "open": request("open", content=b64encode(position.encode()).decode()),
        "play-from": about("play-from", seed=1),
        "solve": solved("--svg", "board.svg"),
        "solve --why": why(unflagged),
        "solve --why, of a flag": why(flags),
    }


def game_answers(record):
    text = json.dumps(record)
    first_click = {"record": {**record, "moves": []}, "gesture": "press", "cell": (4, 4)}
    return {
        "play": [request("replay", record=record), request("again", record=record)],
        "move": [request("move", **first_click, noGuess=logic) for logic in (None, "any")],
        "puzzle": request("puzzle", seed=record["seed"]),
        "review in the page": request("review", record=record),
        "review": [command("review", text), command("review", text, "--json")],
    }


def cases(file):
    """By name, the fields of each input in the file."""
    lines = (PINNED / file).read_text("utf-8").splitlines()
    return {case.pop("name"): case for case in map(json.loads, lines)}


def inputs():
    """By name, a function that gives that input's answers."""
    return {
        name: partial(answers, **fields)
        for file, answers in (("positions.jsonl", position_answers), ("games.jsonl", game_answers))
        for name, fields in cases(file).items()
    }


def digests(answers):
    return {
        question: hashlib.sha256(json.dumps(answer).encode()).hexdigest()[:10]
        for question, answer in answers.items()
    }


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(inputs()[sys.argv[1]](), indent=1, ensure_ascii=False))
    else:
        pinned = {name: digests(answers()) for name, answers in inputs().items()}
        DIGESTS.write_text(json.dumps(pinned, indent=1) + "\n", "utf-8")
