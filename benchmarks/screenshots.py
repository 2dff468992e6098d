"""How well screenshots are read, skin by skin, and what a full-HD one costs.

python benchmarks/screenshots.py [FOLDER]

The folder holds pictures named SKIN-ANYTHING, each beside a `.mine` file with its true position.
Fails when a target is missed or anything is misread in silence.
"""

import sys
from collections import Counter, defaultdict
from io import BytesIO
from pathlib import Path
from time import process_time

from measuring import CASES, process_megabytes
from PIL import Image

from minescope import Position, UnreadableBoard
from minescope.vision.read import read_picture

SCALES = (0.75, 0.9, 1.25, 1.5, 2)
TARGET_EXACT = {"original": 0.9, "rescaled": 0.8, "JPEG 70": 0.8}
TARGET_SECONDS = 2
TARGET_MEGABYTES = 500


def saved(picture, kind="PNG"):
    file = BytesIO()
    picture.save(file, kind, quality=70, compress_level=1)
    return file.getvalue()


def variants(picture):
    yield "original", saved(picture)
    for scale in SCALES:
        size = (round(picture.width * scale), round(picture.height * scale))
        yield "rescaled", saved(picture.resize(size, Image.Resampling.LANCZOS))
    yield "JPEG 70", saved(picture, "JPEG")


def judge(content, truth):
    """Counts for one picture. A wrong size, total or unmarked cell is a silent misread."""
    try:
        reading = read_picture(content)
    except UnreadableBoard:
        return Counter(pictures=1, cells=len(truth.cells))
    read = reading.position
    pairs = enumerate(zip(read.cells, truth.cells, strict=False))
    wrong = {divmod(at, read.width) for at, (mark, true) in pairs if mark != true}
    misshapen = (read.width, read.height) != (truth.width, truth.height)
    miscounted = read.mines not in (None, truth.mines)
    return Counter(
        pictures=1,
        cells=len(truth.cells),
        exact=read.rows == truth.rows,
        doubtful=len(reading.doubtful),
        counters=reading.from_counter,
        silent=misshapen or miscounted or not wrong <= set(reading.doubtful),
    )


def report_cost(pictures):
    """Each picture on a full-HD desktop of noise, which is slow to decode and full of edges."""
    slowest = 0
    for picture in pictures:
        desktop = Image.effect_noise((1920, 1080), 20).convert("RGB")
        desktop.paste(picture, (300, 40))
        content, start = saved(desktop), process_time()
        read_picture(content)
        slowest = max(slowest, process_time() - start)
    megabytes = process_megabytes()
    print(f"Full HD: at most {slowest:.2f} s of CPU and {megabytes:.0f} MB for the whole process")
    return slowest <= TARGET_SECONDS and megabytes <= TARGET_MEGABYTES


def report_accuracy(pictures):
    tallies = defaultdict(Counter)
    for path, picture in pictures.items():
        truth = Position.parse(path.with_suffix(".mine").read_text("utf-8"))
        for variant, content in variants(picture):
            counts = judge(content, truth)
            for skin in (path.stem.partition("-")[0], "all"):
                tallies[skin, variant].update(counts)
    print(f"{'skin':15}{'pictures':10}{'exact':>8}{'doubtful':>10}{'counters':>10}{'silent':>8}")
    for (skin, variant), tally in sorted(tallies.items()):
        exact, doubt = f"{tally['exact']:d}/{tally['pictures']}", tally["doubtful"] / tally["cells"]
        print(
            f"{skin:15}{variant:10}{exact:>8}{doubt:10.2%}{tally['counters']:10}{tally['silent']:8}"
        )
    totals = [(tallies["all", variant], share) for variant, share in TARGET_EXACT.items()]
    return all(
        total["exact"] >= share * total["pictures"]
        and total["doubtful"] < 0.02 * total["cells"]
        and not total["silent"]
        for total, share in totals
    )


def main(folder=CASES / "screenshots"):
    paths = [path for path in Path(folder).iterdir() if path.suffix in (".png", ".jpg", ".webp")]
    pictures = {path: Image.open(path).convert("RGB") for path in sorted(paths)}
    # Cost comes first, as the enlarged pictures would raise the peak of memory.
    return 0 if all([report_cost(pictures.values()), report_accuracy(pictures)]) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
