"""Digits, flags and mines in styles drawn at random, for the screenshot reader to learn from.

A glyph is a list of layers, each a mask of SIZE × SIZE pixels with its colour or picture.
"""

import math
from functools import cache
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

SIZE = 64

# Strokes through points of a 4 × 8 box, as pairs of digits. Each digit has several forms.
STROKES = {
    "0": ["204048080020"],
    "1": ["2028", "022028", "022028 0848", "112028 0848", "002028 0848", "102028", "032028"],
    "2": ["01004044040848", "0200404306 060848", "004044040848", "010040420748 0708 0848"],
    "3": ["004044 1444 444808", "01004044 2444 44480807", "004024444808", "00404808 0444"],
    "4": [
        "000444 4048",
        "100444 3038",
        "300545 3038",
        "000545 3238",
        "200646 3338",
        "1004 0444 4840",
    ],
    "5": ["400004444808", "40000343480807", "400003434808"],
    "6": ["400008484404", "41400008484404", "30030848 484404", "0008484404"],
    "7": ["004048", "00404228", "004018", "0040432528", "01004018", "0040422628"],
    "8": ["204044040020 244448080424", "204044040020 244448080424", "204048080020 0444"],
    "?": ["01004043 432425 2828", "020040432526 2828"],
}
BITMAPS = [
    "75557 26227 71747 71317 55711 74717 74757 71122 75757",
    "25552 26222 61247 61216 55711 74616 34757 71244 75257",
    "ehjlphe 4c4444e eh1248v v2421he 26aiv22 vgu11he 68guhhe v124888 ehhehhe",
    "errrrre 6e6666f er36cov u33e33u 37bjv33 vou33re eourrre v336ccc errerre",
]
ICONS = {
    "Symbola_hint.ttf": {"F": "⚑⚐🚩🏴🏳⛳", "*": "💣✹✸✺☀💥⚙✷❋☠"},
    "FontAwesome.otf": {"F": "\uf024\uf11d", "*": "\uf1e2\uf013\uf0a3\uf185"},
    "MaterialIcons-Regular.ttf": {"F": "\ue153\ue16e\uef75", "*": "\ue8b8\ue3aa\ue1ac"},
    "NotoColorEmoji.ttf": {"F": "🚩🚩🚩🏴⛳", "*": "💣💣💥"},
}
UNUSABLE = ("Symbols", "D050000L", "Z003", "Hairline", "Thin", "Math", "Ital", "Obli", "webfont")


class Fonts:
    """The fonts under a folder, by family, so that a large family is drawn no more often."""

    def __init__(self, folder):
        paths = sorted(Path(folder).rglob("*.[ot]tf"))
        self.icons = [path for path in paths if path.name in ICONS]
        families = {}
        for path in paths:
            if path not in self.icons and not any(word in path.name for word in UNUSABLE):
                families.setdefault(path.stem.partition("-")[0], []).append(path)
        self.families = list(families.values())

    def any(self, random):
        return random.choice(random.choice(self.families))


@cache
def lettered(path, text, size=56, stroke=0):
    """The text, cut to its ink. Small sizes come out as a pixel font."""
    coloured = "Emoji" in path.name
    size = 109 if coloured else size
    image = Image.new("RGBA", (size * (len(text) + 2), size * 3))
    draw = ImageDraw.Draw(image)
    draw.fontmode = "L" if size > 20 else "1"
    font = ImageFont.truetype(path, size)
    draw.text((size, size // 2), text, "white", font, stroke_width=stroke, embedded_color=coloured)
    image = image.crop(image.getchannel("A").getbbox())
    if size <= 20:
        image = image.resize((image.width * 5, image.height * 5), Image.Resampling.NEAREST)
    return image if coloured else image.getchannel("A")


def placed(image, height, stretch=1, shift=(0, 0)):
    """In the middle of a cell, `height` of the cell high."""
    high = max(round(height * SIZE), 2)
    wide = min(max(round(high * stretch * image.width / image.height), 2), round(0.88 * SIZE))
    cell = Image.new(image.mode, (SIZE, SIZE))
    corner = [
        round((SIZE - side) / 2 + by * SIZE) for side, by in zip((wide, high), shift, strict=True)
    ]
    cell.paste(image.resize((wide, high), Image.Resampling.BILINEAR), corner)
    return cell


def grown(mask, by):
    return mask.filter(ImageFilter.BoxBlur(by)).point(lambda level: min(level * 6, 255))


def typeface(random, fonts):
    """A function from a digit or `?` to its shape, all in one style."""
    path, kind = fonts.any(random), random.random()
    if kind < 0.58:
        stroke = random.choice([0, 0, 0, 1, 2, 3])
        return lambda text: lettered(path, text, stroke=stroke)
    if kind < 0.66:
        size = random.choice([12, 14, 16])
        return lambda text: lettered(path, text, size)
    if kind < 0.72:
        bitmaps = random.choice(BITMAPS).split()
        return lambda text: lettered(path, text) if text == "?" else _bitmap(bitmaps[int(text)])
    wide, thick = random.uniform(24, 50), random.uniform(5, 15)
    tall, cut = min(thick * random.uniform(0.6, 1), 12), random.choice([0, 3, 6, 9])
    pixels = random.choice([0, 0, 10, 10, 12, 14])
    return lambda text: _stroked(random.choice(STROKES[text]), wide, (thick, tall), cut, pixels)


def _bitmap(rows):
    mask = Image.new("L", (5, len(rows)))
    mask.putdata([255 * int(bit) for row in rows for bit in f"{int(row, 32):05b}"])
    return mask.resize((40, 8 * len(rows)), Image.Resampling.NEAREST)


def _stroked(strokes, wide, pen, cut, pixels):
    """Drawn with a square pen, as block digits are. `cut` takes the corners off."""
    mask = Image.new("L", (80, 72))
    draw = ImageDraw.Draw(mask)
    if strokes in STROKES["1"]:
        wide, cut, pen = wide * 0.8, 0, (pen[0] * 1.25, pen[1])
    for stroke in strokes.split():
        pairs = zip(stroke[::2], stroke[1::2], strict=True)
        points = [complex(12 + int(x) * wide / 4, 12 + int(y) * 6) for x, y in pairs]
        path = points[:1]
        for before, corner, after in zip(points, points[1:], points[2:], strict=False):
            ways = [before - corner, after - corner]
            path += [corner + way / abs(way) * min(cut, abs(way) / 2) for way in ways]
        path += points[-1:]
        for start, end in pairwise(path):
            steps = int(abs(end - start) / 2) + 1
            for step in range(steps + 1):
                at = start + (end - start) * step / steps
                x, y = at.real - pen[0] / 2, at.imag - pen[1] / 2
                draw.rectangle((x, y, x + pen[0] - 1, y + pen[1] - 1), 255)
    mask = mask.crop(mask.getbbox())
    if pixels:
        small = mask.resize((max(round(pixels * mask.width / mask.height), 1), pixels))
        sharp = small.point(lambda level: 255 * (level > 110))
        mask = sharp.resize(mask.size, Image.Resampling.NEAREST)
    return mask


def icon(random, fonts, symbol, colour, height):
    path = random.choice(fonts.icons)
    image = placed(lettered(path, random.choice(ICONS[path.name][symbol])), height)
    if random.random() < 0.15:
        image = ImageOps.mirror(image)
    return [
        (image.getchannel("A"), image.convert("RGB")) if image.mode == "RGBA" else (image, colour)
    ]


def flag(random, cloth_colour, pole_colour, height):
    between = random.uniform
    pole, cloth = Image.new("L", (96, 96)), Image.new("L", (96, 96))
    x, top, foot = 44, 16, 80
    reach, drop, thick = between(22, 46), between(24, 44), between(2, 8)
    tip, low, wave = x + reach, top + drop, between(0, 5)
    ripple = [(x + reach * at / 8, wave * math.sin(at * math.pi / 4)) for at in range(9)]
    pennant = [(x, top), (tip, top + drop * random.choice([0.5, 0.5, between(0, 1)])), (x, low)]
    banner = [(at, top + by) for at, by in ripple] + [(at, low + by) for at, by in ripple[::-1]]
    swallowtail = [(x, top), (tip, top), (tip - reach / 3, top + drop / 2), (tip, low), (x, low)]
    outline = random.choice([pennant, pennant, pennant, pennant, banner, banner, swallowtail])
    ImageDraw.Draw(cloth).polygon(outline, 255)
    draw = ImageDraw.Draw(pole)
    start = random.choice([top, top - 3, low - 4])
    draw.rectangle((x - thick / 2, start, x + thick / 2, foot), 255)
    half, rise, base = between(8, 30), between(4, 18), random.randrange(6)
    middle = x + random.choice([0, between(0, 6)])
    if base == 0:
        draw.polygon([(middle - half, foot), (x, foot - rise), (middle + half, foot)], 255)
    elif base == 1:
        draw.pieslice((x - half, foot - rise, x + half, foot + rise), 180, 360, 255)
    elif base in (2, 3):
        draw.rectangle((middle - half, foot - rise * 0.6, middle + half, foot), 255)
        if base == 3:
            draw.rectangle((middle - half / 2, foot - rise * 1.1, middle + half / 2, foot), 255)
    both = Image.merge("LA", (pole, cloth)).convert("RGBA").split()
    both = Image.merge("RGB", (both[0], both[3], both[3]))
    if random.random() < 0.2:
        both = both.rotate(between(-20, 25), Image.Resampling.BILINEAR)
    if random.random() < (0.6 if base < 4 else 0.2):
        both = ImageOps.mirror(both)
    shift = (between(-0.06, 0.06), between(-0.04, 0.04))
    pole, cloth, _ = placed(both.crop(both.getbbox()), height, between(0.85, 1.15), shift).split()
    layers = [(pole, pole_colour), (cloth, cloth_colour)]
    return [(grown(cloth, 1), pole_colour), *layers] if random.random() < 0.2 else layers


def mine(random, colour, shine, height):
    between = random.uniform
    body, gleam = Image.new("L", (SIZE, SIZE)), Image.new("L", (SIZE, SIZE))
    draw, middle, reach = ImageDraw.Draw(body), complex(SIZE, SIZE) / 2, height * SIZE / 2
    spikes = random.choice([0, 4, 6, 8, 8, 8, 8, 10, 12, 16])
    radius = reach * (between(0.55, 0.85) if spikes else 0.85)
    draw.circle((32, 32), radius, 255)
    thick, pointed, short = between(1, 4), random.random() < 0.4, random.choice([1, 0.85])
    turn = random.choice([0, 0, 0.5])
    for at in range(spikes):
        angle = 2 * math.pi * (at + turn) / spikes
        way = complex(math.cos(angle), math.sin(angle))
        end, side = middle + way * reach * (short if at % 2 else 1), way * 1j * thick
        corners = [middle + 3 * side, end, middle - 3 * side]
        if not pointed:
            corners = [middle + side, end + side, end - side, middle - side]
        draw.polygon([(corner.real, corner.imag) for corner in corners], 255)
    if random.random() < 0.6:
        spot = 32 - radius * random.choice([0.35, 0.35, 0])
        ImageDraw.Draw(gleam).circle((spot, spot), radius * between(0.15, 0.35), 255)
        gleam = gleam.filter(ImageFilter.BoxBlur(random.choice([0, 0, 2, 4])))
    return [(body, colour), (ImageChops.darker(gleam, body), shine)]


def cross(random, colour):
    mask = Image.new("L", (SIZE, SIZE))
    near, width = random.randint(4, 15), random.randint(4, 9)
    far = SIZE - near
    ImageDraw.Draw(mask).line((near, near, far, far), 255, width)
    ImageDraw.Draw(mask).line((near, far, far, near), 255, width)
    return [(mask, colour)]


def pointer(random, height):
    """An arrow or a hand, with its tip at the top left."""
    arrow = [(1, 1), (1, 17), (5, 13), (8, 20), (10.5, 19), (7.5, 12.5), (12.5, 12.5)]
    dart = [(1, 1), (14, 13), (7, 14), (1, 20)]
    hand = [(5, 1), (8, 1), (8, 7), (16, 9), (16, 15), (14, 20), (6, 20), (1, 11), (3, 10), (5, 12)]
    fill, line = random.choice([("white", "black")] * 3 + [("black", "white")])
    image = Image.new("RGBA", (72, 88))
    corners = [(4 * x, 4 * y) for x, y in random.choice([arrow, arrow, arrow, dart, hand])]
    ImageDraw.Draw(image).polygon(corners, fill, line, random.randint(3, 5))
    return image.resize((round(height * 72 / 88), round(height)), Image.Resampling.BOX)
