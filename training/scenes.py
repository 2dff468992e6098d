"""Tiles with known symbols, cut from small boards in skins that are made up at random."""

import colorsys
from io import BytesIO
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import glyphs
from glyphs import SIZE, grown, lettered, placed
from minescope.vision.grid import Grid
from minescope.vision.network import SYMBOLS
from minescope.vision.reading import Rectangle

USUAL_INKS = [
    "#888 #00f #008000 #f00 #000080 #800000 #008080 #000 #808080",
    "#888 #1976d2 #388e3c #d32f2f #7b1fa2 #ff8f00 #0097a7 #424242 #999",
    "#888 #7cc7ff #66c266 #f78 #e8f #da2 #6cc #999 #d0d8e0",
]
SHOWN = "111222333444556677880FFFFF***X??....HHHHH"
SIDE = 5  # Cells along a scene's board.
UNSURE = -1  # A label that is not learnt from.
RAMP = Image.linear_gradient("L").resize((SIZE, SIZE))
RAMPS = [RAMP, RAMP.rotate(180), ImageChops.add(RAMP, RAMP.rotate(90), 2)]
RAMPS += [RAMPS[2].rotate(180), Image.radial_gradient("L").resize((SIZE, SIZE))]


def any_colour(random):
    saturation = random.choice([0, 0.1, 0.4, 1]) * random.random() ** 0.5
    levels = colorsys.hsv_to_rgb(random.random(), saturation, random.uniform(0.08, 1) ** 0.7)
    return tuple(round(255 * level) for level in levels)


def shaded(colour, by):
    return tuple(min(max(round(level + by), 0), 255) for level in colour)


def mixed(one, other, share):
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def rgb(name):
    return Image.new("RGB", (1, 1), name).getpixel((0, 0))


def legible(random, face, wanted=None):
    """The colour wanted, or any other, that stands out on `face`."""
    colour = wanted or any_colour(random)
    while abs(np.dot(np.subtract(colour, face), (0.3, 0.55, 0.15))) < 32:
        colour = any_colour(random)
    return colour


def red(random):
    return (random.randint(170, 255), random.randint(0, 70), random.randint(0, 60))


def texture(random):
    """A mask of mottling, grain, streaks or gloss."""
    if random.random() < 0.5:
        wide, high = random.choice([(3, 3), (4, 4), (6, 6), (10, 10), (24, 24), (2, 16), (16, 2)])
        grain = Image.frombytes("L", (wide, high), random.randbytes(wide * high))
        return grain.resize((SIZE, SIZE), Image.Resampling.BICUBIC)
    gloss = Image.new("L", (SIZE, SIZE))
    draw, inset = ImageDraw.Draw(gloss), random.randint(4, 12)
    for _ in range(random.randint(1, 3)):
        x, y, level = random.randint(20, 70), random.randint(20, 70), random.randint(90, 255)
        match random.randrange(4):
            case 0:
                draw.ellipse((-x, -y, x, y), level)
            case 1:
                draw.rectangle((0, 0, SIZE, y // 2 + 5), level)
            case 2:
                draw.line((inset, y, inset, inset, x, inset), level, random.randint(2, 6))
            case 3:
                draw.rounded_rectangle((inset, inset, 63 - inset, 63 - inset), 4, None, level, 3)
    return gloss.filter(ImageFilter.BoxBlur(random.choice([0, 1, 2, 5])))


class Skin:
    """The look of one imaginary program."""

    def __init__(self, random, fonts):
        self.random, self.fonts = random, fonts
        between, chance = random.uniform, random.random
        self.style = random.choice(["bevel"] * 4 + ["gapped"] * 3 + ["ruled", "ruled", "seamless"])
        self.covered, self.open = any_colour(random), any_colour(random)
        if self.style == "bevel" and chance() < 0.7:
            self.covered = random.choice([shaded((192,) * 3, between(-15, 40)), self.covered])
            self.open = shaded(self.covered, random.choice([0, between(-30, 15)]))
        tint = shaded(self.open, between(-90, 30))
        self.line = random.choice(
            [any_colour(random), tint, tint, shaded((30,) * 3, between(-30, 30))]
        )
        if self.style == "bevel":
            self.line = shaded(self.open, -between(15, 110))
        self.gap = random.choice([1, 1, 2, 2, 3, 4, 5]) if self.style == "gapped" else 0
        self.radius = random.choice([0, 0, 0, 3, 3, 6, 6, 10, 16, 26]) if self.gap else 0
        self.bevel = random.randint(2, 10) if self.style == "bevel" or chance() < 0.2 else 0
        self.relief = between(15, 110), between(15, 120)
        self.rule = random.randint(1, 5), chance() < 0.5
        self.bare_open = self.style == "seamless" or (self.gap and chance() < 0.25)
        self.chequer = between(2, 12) * (chance() < (0.6 if self.style == "seamless" else 0.1))
        self.ramps = [
            (random.choice(RAMPS), between(-60, 60)) if chance() < share else None
            for share in (0.15, 0.3)
        ]
        self.textures = [
            (texture(random), between(-40, 55) * strength) if chance() < share else None
            for share, strength in ((0.15, 0.6), (0.35, 1))
        ]
        self.outline = shaded(self.line, between(-90, 40)) if chance() < 0.15 else None
        self.tinted, self.dims = chance() < 0.12, chance() < 0.15
        self.typeface = glyphs.typeface(random, fonts)
        room = 0.86 - (self.gap + self.bevel / 3) / 32
        self.height, self.stretch = between(0.28, room), between(0.85, 1.2)
        self.icon_height = between(0.38, room)
        self.shift = random.gauss(0, 0.02), random.gauss(0, 0.03)
        self.inks = random.choice([*USUAL_INKS, USUAL_INKS[0], None, None, "one", "one"])
        self.plain_ink = legible(random, self.open)
        self.effect = random.choice([None] * 8 + ["shadow", "outline", "sheen", "sheen"])
        self.sheen = random.choice(["white", "black"])
        self.sheen_mask = random.choice(RAMPS).point(lambda level: level // 3)

    def tile(self, symbol, odd):
        random = self.random
        raised = symbol in "HF?" or (symbol in "*X" and random.random() < 0.4)
        face = shaded(self.covered if raised else self.open, self.chequer * odd)
        if random.random() < {"*": 0.4, "F": 0.2, "?": 0.3, "X": 0.2, "H": 0.08}.get(symbol, 0):
            face = random.choice([any_colour(random), red(random) if symbol in "*X" else face])
        elif self.tinted and symbol.isdigit():
            face = any_colour(random)
        tile = self._blank(face, raised)
        for mask, paint in self._layers(symbol, face):
            tile.paste(paint, mask=mask)
            if self.effect == "sheen":
                tile.paste(self.sheen, mask=ImageChops.multiply(mask, self.sheen_mask))
        return tile

    def _blank(self, face, raised):
        paint = Image.new("RGB", (SIZE, SIZE), face)
        if ramp := self.ramps[raised]:
            paint.paste(shaded(face, ramp[1]), mask=ramp[0])
        if grain := self.textures[raised]:
            paint.paste(shaded(face, grain[1]), mask=grain[0])
        draw, near, far = ImageDraw.Draw(paint), self.gap, SIZE - 1 - self.gap
        if raised and self.bevel:
            low, high = near + self.bevel, far - self.bevel
            for corner, inner, by in ((near, low, self.relief[0]), (far, high, -self.relief[1])):
                points = [(near, far), (corner, corner), (far, near), (high, low), (inner, inner)]
                draw.polygon([*points, (low, high)], shaded(face, by))
        if self.style == "ruled" or (self.style == "bevel" and (not raised or self.outline)):
            width, all_round = self.rule
            end = SIZE - 1 if all_round else 2 * SIZE
            draw.rectangle((0, 0, end, end), outline=self.line, width=-(-width // (1 + all_round)))
        if self.style == "seamless" and self.random.random() < 0.4:
            self._shore(draw, self.open if raised else self.covered, raised)
        if not self.gap or (self.bare_open and not raised):
            return paint
        if self.outline:
            draw.rounded_rectangle((near, near, far, far), self.radius, None, self.outline, 2)
        tile = Image.new("RGB", (SIZE, SIZE), self.open if self.bare_open else self.line)
        shape = Image.new("L", (SIZE, SIZE))
        ImageDraw.Draw(shape).rounded_rectangle((near, near, far, far), self.radius, 255)
        tile.paste(paint, mask=shape)
        return tile

    def _shore(self, draw, colour, raised):
        """Where covered cells merge, only the outside of their mass has an edge."""
        inset = self.random.randint(1, 5 if raised else 3)
        sides = [self.random.choice([0, 30]) for _ in range(4)]
        box = [-9 - sides[0], -9 - sides[1], SIZE + 8 + sides[2], SIZE + 8 + sides[3]]
        draw.rounded_rectangle(box, 9 + inset + 10 * raised, None, colour, 9 + inset)

    def _layers(self, symbol, face):
        random = self.random
        dark = legible(random, face, random.choice([(0, 0, 0), (40, 40, 40), (255,) * 3, None]))
        if symbol.isdigit():
            return self._digit(symbol, face)
        if symbol == "?":
            return self._note(face, dark)
        if symbol in "F*" and random.random() < 0.25:
            colour = random.choice([dark, red(random) if symbol == "F" else dark])
            return glyphs.icon(random, self.fonts, symbol, colour, self.icon_height)
        if symbol == "F":
            cloth = random.choice([red(random), red(random), dark, legible(random, face)])
            cloth = cloth if np.abs(np.subtract(cloth, face)).max() > 70 else dark
            pole = random.choice([dark, dark, cloth, legible(random, face)])
            return glyphs.flag(random, cloth, pole, self.icon_height)
        if symbol == "*":
            return glyphs.mine(random, dark, random.choice(["white", face]), self.icon_height)
        if symbol == "X":
            under = random.choice("**FF.")
            colour = red(random) if face[0] - face[1] < 80 else "black"
            colour = random.choice([colour, dark]) if under == "." else colour
            return self._layers(under, face) + glyphs.cross(random, colour)
        return []

    def _digit(self, digit, face):
        random = self.random
        wanted = self.plain_ink if self.inks == "one" else None
        if self.inks in USUAL_INKS:
            wanted = rgb(self.inks.split()[int(digit)])
        ink = legible(random, face, wanted)
        if self.dims and random.random() < 0.6:
            contrast = np.abs(np.subtract(ink, face)).max()
            ink = mixed(face, ink, min(random.uniform(28, 80) / contrast, 1))
        mask = placed(self.typeface(digit), self.height, self.stretch, self.shift)
        behind = shaded(face, random.choice([-70, 70]))
        if self.effect == "shadow":
            return [(ImageChops.offset(mask, 2), behind), (mask, ink)]
        return (
            [(grown(mask, 1), behind), (mask, ink)] if self.effect == "outline" else [(mask, ink)]
        )

    def _note(self, face, ink):
        """What may be drawn on a cell that stays covered."""
        random, kind = self.random, self.random.random()
        if kind < 0.5:
            return [(placed(self.typeface("?"), self.icon_height * 0.9, self.stretch), ink)]
        if kind < 0.85:
            number = random.choice(
                [0, 100, 50, random.randrange(10), *random.sample(range(100), 4)]
            )
            text = f"{number}%" if number < 10 or random.random() < 0.7 else str(number)
            shape = lettered(random.choice(self.fonts.families[::4])[0], text)
            shift = (0, 0) if random.random() < 0.8 else (0, random.uniform(-0.2, 0.2))
            return [(placed(shape, random.uniform(0.2, 0.34), 1, shift), ink)]
        square = placed(Image.new("L", (8, 8), 255), random.uniform(0.2, 0.6))
        return [(square, random.choice([any_colour(random), "#0c0", "#dd0", "orange"]))]


def clutter(random, fonts, side):
    """What lies around a board: panels, frames, text and icons. One cell is SIZE / 2 wide."""
    image = Image.new("RGB", (side, side), any_colour(random))
    draw = ImageDraw.Draw(image)
    for _ in range(random.randint(2, 7)):
        x, y, colour = random.randrange(-20, side), random.randrange(-20, side), any_colour(random)
        box = (x, y, x + random.randint(8, 2 * side), y + random.randint(8, 2 * side))
        fill = random.choice([None, any_colour(random)])
        draw.rounded_rectangle(box, random.choice([0, 0, 8]), fill, colour, random.randint(1, 8))
    words = ["Game", "Help", "New game", "Mines: 10", "00:42", "Expert", "Options", "099", "Time"]
    for _ in range(random.randint(0, 7)):
        text = lettered(random.choice(fonts.families[::3])[0], random.choice(words))
        high = random.choice([7, 10, 14, 20, 40])
        mask = text.resize((high * text.width // text.height, high))
        image.paste(any_colour(random), (random.randrange(-40, side), random.randrange(side)), mask)
    if random.random() < 0.15:
        coarse = random.choice([side, side // 2, side // 6])
        grain = Image.frombytes("RGB", (coarse, coarse), random.randbytes(3 * coarse**2))
        image = Image.blend(image, grain.resize(image.size), random.uniform(0.2, 1))
    return image


def worn(random, image, size):
    """At `size`, as a screenshot may come: scaled, blurred, dithered or compressed."""
    filters = [Image.Resampling.BOX] * 3 + [Image.Resampling.BILINEAR, Image.Resampling.HAMMING]
    image = image.resize((size, size), random.choice(filters))
    if random.random() < 0.15:
        image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.3, 0.5 + size / 400)))
    elif random.random() < 0.1:
        image = image.filter(ImageFilter.SHARPEN)
    if random.random() < 0.35:
        file = BytesIO()
        image.save(file, "JPEG", quality=random.randint(45, 95))
        image = Image.open(file)
    elif random.random() < 0.07:
        image = image.convert("P")
    elif random.random() < 0.07:
        image = image.quantize(random.choice([32, 64]), Image.Quantize.FASTOCTREE)
    return np.asarray(image.convert("RGB"))


def scene(seed, fonts):
    """Some tiles of one skin, each one's symbol, and whether the pointer lies over it."""
    random = Random(seed)
    skin, whole = Skin(random, fonts), SIDE * SIZE
    shown = random.choices(SHOWN, k=SIDE**2)
    board = Image.new("RGB", (whole, whole))
    for at, symbol in enumerate(shown):
        board.paste(skin.tile(symbol, at % 2), (at % SIDE * SIZE, at // SIDE * SIZE))
    cover = Image.new("L", board.size)
    for _ in range(random.choice([0, 1, 1])):
        arrow = glyphs.pointer(random, SIZE * random.uniform(0.45, 1.35))
        corner = (random.randrange(whole - 30), random.randrange(whole - 30))
        board.paste(arrow, corner, arrow)
        cover.paste(255, corner, arrow)
    hidden = np.asarray(cover.reduce(SIZE)).ravel() / 255
    cell = max(random.choice([12, 14, 16, 16, 18, 20, 24, 24, 28, 32, 40]), 6.5 / skin.height)
    size = round(SIDE * cell) + random.choice([0, random.randrange(SIDE)])
    pixels, cell = worn(random, board, size), size / SIDE

    def cut(pixels, x, y, scale, count):
        box = [cell * at for at in (x, y, x + scale * count, y + scale * count)]
        return list(Grid(Rectangle(*box), count, count).tiles(pixels).reshape(-1, 24, 24, 3))

    slip = [min(max(random.gauss(0, 0.04), -0.12), 0.12) for _ in "xy"]
    tiles = cut(pixels, *slip, 1, SIDE)
    labels = [SYMBOLS.index(symbol) for symbol in shown]
    labels = [UNSURE if share > 0.3 else label for label, share in zip(labels, hidden, strict=True)]
    pointed = [1 if share > 0.05 else UNSURE if share else 0 for share in hidden]

    # A grid in the wrong place, one of the wrong size, and one beside the board.
    astray = random.sample([random.uniform(0.33, 0.67), random.choice([0, 0.5])], 2)
    strays = cut(pixels, astray[0] + 1, astray[1] + 1, 1, 2)[:3]
    scale = random.choice([0.5, 0.5, 2, 2, 1.5, 3])
    strays += random.sample(cut(pixels, 0, 0, scale, 2), 2)[: 1 + (scale < 3)]
    beside = cut(worn(random, clutter(random, fonts, 96), round(3 * cell)), 0, 0, 1, 3)
    strays += random.sample(beside, 4)
    strays = [tile for tile in strays if np.ptp(tile[5:-5, 5:-5], axis=(0, 1)).max() > 24]
    labels += [SYMBOLS.index("#")] * len(strays)
    return np.stack(tiles + strays), labels, pointed + [UNSURE if hidden.any() else 0] * len(strays)
