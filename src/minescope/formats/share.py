"""Our own links and files: a position with its assumptions, and a board for a friend to play."""

import re
from collections.abc import Mapping
from typing import Final
from urllib.parse import urlencode
from zlib import crc32

from minescope.board.edges import in_order, parse_edges
from minescope.board.errors import UnreadableBoard
from minescope.board.level import parse_level
from minescope.board.position import Position
from minescope.board.question import Question
from minescope.board.record import Record, TimedMove
from minescope.formats.record_json import FORMAT, VERSION, from_json

# Version 2 adds `flags` and `total`. A position that needs neither is written as version 1, so that
# an older copy of minescope opens what it can and refuses the rest.
_QUESTION_VERSIONS: Final = ("1", "2")
_CHALLENGE_VERSION: Final = "1"
_CHALLENGE_FIELDS: Final = ("v", "level", "seed", "start", "mines", "hardest", "first", "from")

# Other programs take whatever follows a .mine file's last row as a comment.
_ASSUMES: Final = "minescope assumes:"
ASSUMPTIONS_LINE: Final = re.compile(rf"{_ASSUMES}([^\r\n]*+)")

Fields = Mapping[str, str]


def share_link(question: Question) -> str:
    """A URL fragment, to follow the address of the page. No server is sent a fragment."""
    fields = _assumptions(question)
    return _fragment("analyse", v=fields.pop("v"), board=_dashed(question.position), **fields)


def mine_file(question: Question) -> str:
    """The canonical text, and a line for any assumptions that it cannot hold."""
    fields = _assumptions(question)
    line = " ".join([_ASSUMES, *(f"{name}={value}" for name, value in fields.items())])
    return f"{question.position}{line}\n" if len(fields) > 1 else str(question.position)


def read_share_link(fields: Fields) -> Question:
    if "v" not in fields or "board" not in fields:
        raise UnreadableBoard("The share link is truncated: it needs v= and board=.")
    _check_version(fields, _QUESTION_VERSIONS)
    return with_assumptions(_undashed(fields["board"]), fields)


def with_assumptions(position: Position, fields: Fields) -> Question:
    _check_version(fields, _QUESTION_VERSIONS)
    if fields["v"] != "1" and not fields.keys() & {"flags", "total"}:
        raise UnreadableBoard("The text is damaged or cut short: v=2 needs flags= or total=.")
    return Question(
        position,
        _density(fields["density"]) if "density" in fields else None,
        parse_edges(fields.get("edges", "")),
        ignore_flags=_is_set(fields, "flags", "ignored"),
        from_counter=_is_set(fields, "total", "counter") and position.mines is not None,
    )


def _assumptions(question: Question) -> dict[str, str]:
    fields = {
        "v": _QUESTION_VERSIONS[question.ignore_flags or question.from_counter],
        "density": str(question.density or ""),
        "edges": ",".join(in_order(question.open_edges)),
        "flags": "ignored" * question.ignore_flags,
        "total": "counter" * question.from_counter,
    }
    return {name: value for name, value in fields.items() if value}


def _density(text: str) -> float:
    if not re.fullmatch(r"[0-9]*+\.?[0-9]*+(?<=[0-9])(e-[0-9]+)?", text) or not 0 < float(text) < 1:
        raise UnreadableBoard("The density must be a number between 0 and 1.")
    return float(text)


def _is_set(fields: Fields, name: str, value: str) -> bool:
    if fields.get(name, value) != value:
        raise UnreadableBoard(f"The text is damaged or cut short: {name}= can only be {value}.")
    return name in fields


def challenge_link(record: Record) -> str:
    """A URL fragment that starts the same board from the same first click, or the same position."""
    fields = {"v": _CHALLENGE_VERSION, "level": str(record.level), "seed": str(record.seed)}
    if record.layout:
        bits = "".join(record.layout.rows).translate(str.maketrans("*.", "10"))
        fields["mines"] = f"{int(bits, 2):x}"
    else:
        fields["start"] = record.start
    if record.hardest:
        fields["hardest"] = record.hardest
    if record.initial:
        fields["from"] = _dashed(record.initial)
    else:
        opened = (f"{row},{col}" for action, row, col in record.replay().moves if action == "open")
        if not (first := next(opened, None)):
            raise UnreadableBoard("Open a cell first: the link holds the game's first click.")
        fields["first"] = first
    return _fragment("play", **fields, check=_checksum(fields))


def read_challenge_link(fields: Fields) -> Record:
    """The game just after its first click."""
    if fields.get("v"):
        _check_version(fields, (_CHALLENGE_VERSION,))
    # Cut short or mistyped, the link could still name a board, but another one.
    if fields.get("check") != _checksum(fields):
        raise UnreadableBoard("The link to a game is truncated or damaged. Copy it again, whole.")
    try:
        width, height, _ = level = parse_level(fields["level"])
        value: dict[str, object] = {**level._asdict(), "seed": int(fields["seed"])}
        value |= {name: fields.get(name) for name in ("start", "hardest")}
        if "mines" in fields:
            bits = f"{int(fields['mines'], 16):0{width * height}b}"
            marks = bits.translate(str.maketrans("10", "*."))
            value["layout"] = [marks[at : at + width] for at in range(0, len(marks), width)]
        if "from" in fields:
            value |= {"initial": _undashed(fields["from"]).rows, "assisted": True, "moves": []}
        else:
            row, col = map(int, fields["first"].split(","))
            value["moves"] = [list(TimedMove("open", row, col, 0))]
        return from_json({"format": FORMAT, "version": VERSION, **value})
    except (KeyError, ValueError) as error:
        cause = f" {error}" if isinstance(error, UnreadableBoard) else ""
        raise UnreadableBoard(f"The link to a game is damaged.{cause}") from None


def _checksum(fields: Fields) -> str:
    values = "&".join(fields.get(name, "") for name in _CHALLENGE_FIELDS)
    return f"{crc32(values.encode(errors='replace')):08x}"


def _check_version(fields: Fields, known: tuple[str, ...]) -> None:
    if (version := fields.get("v", "")) not in known:
        raise UnreadableBoard(
            f"This was written as version {version[:10]!r}, "
            f"and this minescope reads up to version {known[-1]}."
        )


def _fragment(screen: str, /, **fields: str) -> str:
    return f"#{screen}?{urlencode(fields, safe=',')}"


def _dashed(position: Position) -> str:
    return "-".join(str(position).split())


def _undashed(text: str) -> Position:
    return Position.parse(text.replace("-", "\n"))
