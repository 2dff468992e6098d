"""How well screenshots are read: whole, cropped, rescaled and compressed, and how quickly.

python benchmarks/screenshots.py [FOLDER]

The folder and its `wild` hold whole boards, and its `crops` parts of boards with `open-edges.json`.
Beside each picture is a `.mine` file with its true position. Fails when a target is missed.
"""

import json
import sys
from collections import Counter
from io import BytesIO
from pathlib import Path
from random import Random
from time import process_time

from measuring import CASES, process_megabytes
from PIL import Image

from minescope import Contradiction, Position, UnreadableBoard, analyse
from minescope.vision.grid import Grid
from minescope.vision.picture import decode
from minescope.vision.read import read_picture

TARGET_EXACT = {"whole boards": 0.9, "crops": 0.75}
TARGET_SECONDS = 1
SCALES = (0.75, 1.3)
CUTS = 6  # From each whole board, both on the grid's lines and off them.
COLUMNS = ("pictures", "exact", "refused", "wrong size", "unmarked", "doubtful", "edges right")
COLUMNS += ("cut closed", "false proofs")


def saved(picture, kind="PNG"):
    file = BytesIO()
    picture.save(file, kind, quality=70, compress_level=1)
    return file.getvalue()


def pictures_in(*folders):
    paths = sorted(path for folder in folders for path in folder.glob("*.*"))
    return {
        path: Image.fromarray(decode(path.read_bytes()))
        for path in paths
        if path.suffix in (".png", ".jpg", ".webp")
    }


def truth_of(path):
    return Position.parse(path.with_suffix(".mine").read_text("utf-8"))


def attempt(content):
    try:
        return read_picture(content)
    except UnreadableBoard:
        return None


def judge(reading, rows, edges=frozenset(), total=None, spare_rows=0):
    """Counts for one picture. A wrong total with no cell in doubt counts as unmarked too."""
    if reading is None:
        return Counter(pictures=1, refused=1)
    read, found = reading.position, reading.question.open_edges
    if read.width != len(rows[0]) or not 0 <= read.height - len(rows) <= spare_rows:
        return Counter({"pictures": 1, "wrong size": 1})
    pairs = enumerate(zip(read.cells, "".join(rows), strict=False))
    wrong = {divmod(at, read.width) for at, (mark, true) in pairs if mark != true}
    miscounted = read.mines not in (None, total) and not reading.doubtful
    return Counter(
        {
            "pictures": 1,
            "exact": int(not wrong),
            "unmarked": len(wrong - set(reading.doubtful)) + miscounted,
            "doubtful": len(reading.doubtful),
            "edges right": int(found == edges),
            "cut closed": len(edges - found),
        }
    )


def whole_boards(pictures, change):
    tally = Counter()
    for path, picture in pictures.items():
        truth = truth_of(path)
        for content in change(picture):
            tally += judge(attempt(content), truth.rows, total=truth.mines)
    return tally


def rescaled(picture):
    sizes = [[round(side * scale) for side in picture.size] for scale in SCALES]
    return [saved(picture.resize(size, Image.Resampling.LANCZOS)) for size in sizes]


def real_crops(pictures, edges):
    tally = Counter()
    for path in pictures:
        # A label may stop above the rows that a button floats over.
        reading = attempt(path.read_bytes())
        tally += judge(reading, truth_of(path).rows, frozenset(edges[path.stem]), spare_rows=2)
    return tally


def cuts(path, picture, past_line):
    """For some parts of the board that hold numbers: the picture, its cells and its cut sides."""
    truth, reading, random = truth_of(path), attempt(path.read_bytes()), Random(path.name)
    if reading is None or len(reading.position.cells) != len(truth.cells):
        return
    grid = Grid(reading.box, truth.height, truth.width)

    def stretch(length):
        count = random.randint(4, length - 1)
        start = random.choice([0, length - count, random.randint(0, length - count)])
        return start, start + count

    for _ in range(200):
        (top, bottom), (left, right) = stretch(truth.height), stretch(truth.width)
        rows = [row[left:right] for row in truth.rows[top:bottom]]
        is_cut = (left > 0, top > 0, right < truth.width, bottom < truth.height)
        lines = zip(grid.part(top, bottom, left, right).box, (-1, -1, 1, 1), strict=True)
        cut = [round(at + way * past_line(random) * grid.cell_width) for at, way in lines]
        box = [
            at if yes else end
            for at, yes, end in zip(cut, is_cut, (0, 0, *picture.size), strict=True)
        ]
        sides = zip(("left", "top", "right", "bottom"), is_cut, strict=True)
        if sum(mark in "12345678" for mark in "".join(rows)) >= 4:
            corner = (
                grid.box.left - box[0],
                grid.box.top - box[1],
                grid.cell_width,
                grid.cell_height,
            )
            yield picture.crop(box), rows, frozenset(side for side, yes in sides if yes), corner


def proves_falsely(reading, whole, corner):
    """Whether the part proves anything that the whole board does not."""
    question, (x, y, wide, high) = reading.question, corner
    top, left = round((reading.box.top - y) / high), round((reading.box.left - x) / wide)
    density = 0.2 if question.position.mines is None else None
    try:
        part = analyse(question.position, density=density, open_edges=question.open_edges)
    except Contradiction:
        return False
    claims = [(part.safe, whole.safe), (part.proven_mines, whole.proven_mines)]
    return any((row + top, col + left) not in true for said, true in claims for row, col in said)


def cut_by_program(pictures, past_line):
    tally = Counter()
    for path, picture in pictures.items():
        whole = analyse(truth_of(path))
        for _, (part, rows, edges, corner) in zip(
            range(CUTS), cuts(path, picture, past_line), strict=False
        ):
            reading = attempt(saved(part))
            tally += judge(reading, rows, edges)
            tally["false proofs"] += bool(reading and proves_falsely(reading, whole, corner))
    return tally


def slowest_full_hd(pictures):
    """Each picture on a full-HD desktop of noise, which is slow to decode and full of edges."""
    slowest = 0
    for picture in pictures:
        desktop, fitted = Image.effect_noise((1920, 1080), 20).convert("RGB"), picture.copy()
        fitted.thumbnail(desktop.size)
        desktop.paste(fitted, ((1920 - fitted.width) // 2, (1080 - fitted.height) // 2))
        content, start = saved(desktop), process_time()
        attempt(content)
        slowest = max(slowest, process_time() - start)
    return slowest


def main(folder=CASES / "screenshots"):
    folder = Path(folder)
    whole, crops = pictures_in(folder, folder / "wild"), pictures_in(folder / "crops")
    edges = json.loads((folder / "crops/open-edges.json").read_text("utf-8")) if crops else {}
    seconds = slowest_full_hd(whole.values())
    print(f"Full HD: at most {seconds:.2f} s of CPU, and {process_megabytes():.0f} MB in all")
    tallies = {
        "whole boards": whole_boards(whole, lambda picture: [saved(picture)]),
        "crops": real_crops(crops, edges),
        "rescaled": whole_boards(whole, rescaled),
        "JPEG 70": whole_boards(whole, lambda picture: [saved(picture, "JPEG")]),
        "cut on lines": cut_by_program(whole, lambda _: 0),
        "cut off lines": cut_by_program(whole, lambda random: random.uniform(0.1, 0.7)),
    }
    print(" " * 14, *COLUMNS, sep="  ")
    for name, tally in tallies.items():
        print(f"{name:14}", *(f"{tally[column]:{len(column)}}" for column in COLUMNS), sep="  ")
    exact = all(
        tallies[name]["exact"] >= share * tallies[name]["pictures"]
        for name, share in TARGET_EXACT.items()
    )
    honest = not any(tally["unmarked"] or tally["false proofs"] for tally in tallies.values())
    return 0 if exact and honest and seconds <= TARGET_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
