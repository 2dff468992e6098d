"""`minescope review` of many games: on every core, a row for each, and then the weaknesses."""

import csv
import io
import json
import os
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import nullcontext
from typing import Final, Literal, NamedTuple

from minescope.bench.workers import Workers, local_workers, usable_cores
from minescope.board.errors import UnreadableBoard
from minescope.cli.output import notice, notice_list, printable, say
from minescope.cli.progress import working
from minescope.cli.source import read_bytes
from minescope.coach.digest import Digest, digest_of
from minescope.coach.review import Review, review
from minescope.coach.review_report import review_fields
from minescope.coach.weaknesses import Weaknesses
from minescope.formats.read import is_game, read_games

Style = Literal["text", "json", "csv"]

COLUMNS: Final = (
    *("file", "game", "date", "player", "width", "height", "mines", "status", "loss", "seconds"),
    *("bbbv", "bbbv_solved", "bbbv_per_second", "clicks", "efficiency", "zini", "stnb"),
    *("accuracy", "mistakes", "cost", "luck"),
)
_ROW: Final = "{:10}  {:9}  {:14}  {:>8}  {:>5}  {:>8}  {:>4}  {}"
_HEADINGS: Final = ("Date", "Level", "Result", "Time", "3BV/s", "Mistakes", "Cost", "File")
_GAME_SUFFIXES: Final = (".avf", ".rmv", ".evf", ".evfs", ".mvf", ".mvr", ".rawvf")
# Enough to keep a worker busy behind one slow game, and few enough that memory stays level.
_QUEUED_PER_WORKER: Final = 8


class _Row(NamedTuple):
    name: str
    line: str
    digest: Digest


# A file's rows; or why it cannot be read; or None for a file that never was a game.
_Result = list[_Row] | str | None


def review_many(paths: Sequence[str], style: Style) -> bool:
    """Returns whether every game could be read."""
    total = sum(1 for _ in _files(paths))
    heading = {"text": _ROW.format(*_HEADINGS), "csv": _csv_line(list(COLUMNS))}.get(style)
    weaknesses, others, all_read, done = Weaknesses(), [], True, 0
    jobs = 1 if "-" in paths else min(usable_cores(), total)  # A worker has no standard input.
    with (
        local_workers(jobs) if jobs > 1 else nullcontext() as workers,
        working("Reviewing", lambda: f"{done:,} of {total:,} files"),
    ):
        for file, result in _reviews(paths, style, workers):
            done += 1
            if result is None:
                others.append(_one_line(file))
            elif isinstance(result, str):
                notice(f"Error: {_one_line(file)}: {result}")
                all_read = False
            else:
                for row in result:
                    if heading and not weaknesses.games:
                        say(heading)
                    say(row.line)
                    weaknesses.add(row.name, row.digest)
    notice_list("Not read as games:", others)
    if len(others) == total:
        raise UnreadableBoard("There are no games to review there.")
    if style == "text":
        _say_weaknesses(weaknesses)
    return all_read


def _files(paths: Sequence[str]) -> Iterator[str]:
    """In order of name, without a folder's hidden files."""
    for path in paths:
        if not os.path.isdir(path):
            yield path
            continue
        unlisted: list[OSError] = []
        for folder, folders, names in os.walk(path, onerror=unlisted.append):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            files = (os.path.join(folder, name) for name in sorted(names) if name[0] != ".")
            yield from filter(os.path.isfile, files)  # A pipe would be waited on for ever.
        yield from (error.filename for error in unlisted)  # Reading one then names its fault.


def _reviews(
    paths: Sequence[str], style: Style, workers: Workers | None
) -> Iterator[tuple[str, _Result]]:
    named = set(paths)
    jobs = ((file, file in named, style) for file in _files(paths))
    if workers is None:
        yield from (_review_file(*job) for job in jobs)
        return
    queued: deque[Future[tuple[str, _Result]]] = deque()
    for job in jobs:
        queued.append(workers.executor.submit(_review_file, *job))
        if len(queued) > _QUEUED_PER_WORKER * workers.size:
            yield queued.popleft().result()
    yield from (future.result() for future in queued)


def _review_file(file: str, is_named: bool, style: Style) -> tuple[str, _Result]:
    try:
        content = read_bytes(file)
        if not (is_named or file.lower().endswith(_GAME_SUFFIXES) or is_game(content)):
            return file, None
        records = read_games(content)
        return file, [
            _row(file, number, len(records) > 1, review(record), style)
            for number, record in enumerate(records, 1)
        ]
    except UnreadableBoard as error:
        return file, str(error)
    except OSError as error:
        return file, f"{error.strerror}."


def _row(file: str, number: int, in_set: bool, game: Review, style: Style) -> _Row:
    digest = digest_of(game)
    name = _one_line(file) + f", game {number}" * in_set
    if style == "text":
        return _Row(name, _text_line(name, game, digest), digest)
    fields = {"file": file, "game": number, **review_fields(game)}
    if style == "json":
        return _Row(name, json.dumps(fields), digest)
    fields["mistakes"] = len(digest["mistakes"])
    return _Row(name, _csv_line([fields[column] for column in COLUMNS]), digest)


def _text_line(name: str, game: Review, digest: Digest) -> str:
    speed, cost = digest["speed"], digest["cost"]
    results = {"won": "won", "lost": f"lost, {game.loss}", "playing": "unfinished"}
    return _ROW.format(
        (game.measures.date or "-")[:10],
        str(game.level),
        results[game.status],
        f"{digest['seconds']:.2f}",
        "-" if speed is None else f"{speed:.2f}",
        len(digest["mistakes"]),
        "-" if cost is None else round(100 * cost),
        name,
    )


def _csv_line(values: list[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(map(_inert, values))
    return line.getvalue()


def _inert(value: object) -> object:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    if not isinstance(value, str):
        return value
    text = _one_line(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _one_line(name: str) -> str:
    return printable(name).replace("\n", "\\n")


def _say_weaknesses(weaknesses: Weaknesses) -> None:
    say(f"\n{weaknesses.headline}")
    for weakness in weaknesses.ranked():
        _, name, move = weakness.examples[0]
        say(f"  {weakness.name}: {weakness.text} See move {move + 1} of {name}")
