"""Boards drawn in the manner of well-known games, for the screenshot reader to read."""

from dataclasses import dataclass
from io import BytesIO
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from minescope.board.game import Game
from minescope.board.layout import deal, shuffled
from minescope.board.level import Level

UNIT = 64  # Cells are drawn at this size, then scaled.
CLASSIC_INKS = ["#00f", "#008000", "#f00", "#000080", "#800000", "#008080", "#000", "#808080"]
BRIGHT_INKS = ["#7cc7ff", "#66c266", "#f78", "#e8f", "#da2", "#6cc", "#999", "#d0d8e0"]
GOOGLE_INKS = ["#1976d2", "#388e3c", "#d32f2f", "#7b1fa2", "#ff8f00", "#0097a7", "#424242", "#999"]
GNOME_FACES = ["#dfc", "#eeb", "#edb", "#ec8", "#f9a", "#fa8", "#f86", "#f34"]
SEGMENTS = {
    "02356789": [(2, 1), (11, 1), (9, 4), (4, 4)],
    "045689": [(1, 2), (4, 5), (4, 9), (1, 11)],
    "01234789": [(12, 2), (9, 5), (9, 9), (12, 11)],
    "2345689-": [(2, 11.5), (4, 10), (9, 10), (11, 11.5), (9, 13), (4, 13)],
    "0268": [(1, 12), (4, 14), (4, 18), (1, 21)],
    "013456789": [(12, 12), (9, 14), (9, 18), (12, 21)],
    "0235689": [(2, 22), (11, 22), (9, 19), (4, 19)],
}


@dataclass(frozen=True)
class Skin:
    covered: list  # Two colours make a chequer.
    opened: list
    inks: list
    background: str
    bevel: tuple = ()  # Light and shadow.
    gap: int = 0
    clue_faces: tuple = ()
    flag: str = "#e22"
    digit_size: int = 46


SKINS = {
    "classic": Skin(["#c0c0c0"], ["#c0c0c0"], CLASSIC_INKS, "#c0c0c0", bevel=("#fff", "#808080")),
    "classic dark": Skin(["#4c545c"], ["#384048"], BRIGHT_INKS, "#464e56", ("#707880", "#222a32")),
    "google": Skin(["#aad751", "#a2d149"], ["#e5c29f", "#d7b899"], GOOGLE_INKS, "#4a752c"),
    "gnome": Skin(
        ["#babdb6"], ["#dededc"], ["#2e3436"] * 8, "#f6f5f4", (), 2, GNOME_FACES, "#2e3436", 36
    ),
    "flat dark": Skin(["#46506a"], ["#20242e"], BRIGHT_INKS, "#14161c", gap=2),
    "seamless": Skin(
        ["#d5d2cc"], ["#212121", "#252525"], ["#d5d2cc"] * 8, "#424242", digit_size=30
    ),
}


def played(width, height, mines, share=0.5, seed=1, flags=0.6):
    """A game played outwards from the middle over `share` of the board, flagging some mines."""
    random = Random(seed)
    first = (height // 2, width // 2)
    layout = deal(Level(width, height, mines), seed, "opening", first)
    game = Game.from_layout(layout)
    game.play("open", *first)
    cells = [(row, col) for row in range(height) for col in range(width)]
    cells = sorted(shuffled(cells, random), key=lambda at: abs(complex(*at) - complex(*first)))
    for cell in cells[: round(share * len(cells))]:
        if cell not in layout.mines:
            game.play("open", *cell)
        elif random.random() < flags:
            game.play("flag", *cell)
    return game.position


def draw_board(rows, skin, size=24, font=None):
    """The cells alone. Besides a position's marks there are `?`, a covered cell with an emblem
    `@`, and a lost game's mine `*`, exploded mine `!` and wrong flag `X`."""
    font = font or ImageFont.load_default(skin.digit_size)
    tiles = {
        (mark, odd): _tile(mark, odd, skin, font) for mark in set("".join(rows)) for odd in (0, 1)
    }
    board = Image.new("RGB", (UNIT * len(rows[0]), UNIT * len(rows)))
    for row, marks in enumerate(rows):
        for col, mark in enumerate(marks):
            board.paste(tiles[mark, (row + col) % 2], (col * UNIT, row * UNIT))
    return board.resize((round(size * len(rows[0])), round(size * len(rows))), Image.Resampling.BOX)


def draw_window(rows, skin, size=24, counter=None, font=None):
    """The board in a frame, under a counter and a timer when `counter` is the text to show."""
    board = draw_board(rows, skin, size, font)
    margin, header = round(0.75 * size), round(3.4 * size)
    shape = (board.width + 2 * margin, board.height + header + margin)
    window = Image.new("RGB", shape, skin.background)
    if skin.bevel:
        well = (margin - 3, header - 3, margin + board.width + 2, header + board.height + 2)
        ImageDraw.Draw(window).rectangle(well, skin.bevel[1])
    window.paste(board, (margin, header))
    if counter:
        timer = _display("147", size)
        window.paste(_display(counter, size), (margin + 4, margin))
        window.paste(timer, (margin + board.width - timer.width - 4, margin))
    return window


def on_desktop(window, shape=(1280, 720), at=(333, 61)):
    """The window among a gradient, a table and lines of text."""
    desktop = Image.linear_gradient("L").resize(shape).convert("RGB")
    draw = ImageDraw.Draw(desktop)
    draw.rectangle((10, 10, 310, shape[1] - 10), "white")
    for y in range(10, shape[1] - 30, 20):
        for x in range(10, 310, 75):
            draw.rectangle((x, y, x + 75, y + 20), outline="grey")
            draw.text((x + 5, y + 4), str(x * y), "black")
        draw.text((shape[0] - 300, y), "1 2 3 1 1 0 2 2 1 3 4 1 1 2 " * 3, "lime")
    desktop.paste(window, at)
    return desktop


def with_pointer(picture, x, y, size=24):
    """A copy, with an arrow whose tip is at this pixel."""
    corners = [(0, 0), (0, 16), (4, 12), (7, 19), (10, 18), (7, 12), (12, 12)]
    picture = picture.copy()
    arrow = [(x + across * size / 20, y + down * size / 20) for across, down in corners]
    ImageDraw.Draw(picture).polygon(arrow, "white", "black")
    return picture


def pixels_of(picture):
    return np.asarray(picture.convert("RGB"))


def saved(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def _tile(mark, odd, skin, font):
    closed = mark in "HF?@"
    faces = skin.covered if closed else skin.opened
    face = faces[odd % len(faces)]
    if skin.clue_faces and mark in "12345678":
        face = skin.clue_faces[int(mark) - 1]
    if mark == "!":
        face = "#e00"
    tile = Image.new("RGB", (UNIT, UNIT), skin.background)
    draw = ImageDraw.Draw(tile)
    far = UNIT - 1 - skin.gap
    draw.rounded_rectangle((skin.gap, skin.gap, far, far), 3 * skin.gap, face)
    if skin.bevel and closed:
        draw.polygon([(0, 0), (64, 0), (0, 64)], skin.bevel[0])
        draw.polygon([(64, 64), (64, 0), (0, 64)], skin.bevel[1])
        draw.rectangle((8, 8, 55, 55), face)
    elif skin.bevel:
        draw.line([(1, 64), (1, 1), (64, 1)], skin.bevel[1], 4)

    if mark == "F" and skin.bevel:
        draw.polygon([(36, 12), (15, 22), (36, 32)], skin.flag)
        draw.polygon([(32, 32), (36, 32), (36, 41), (48, 51), (16, 51), (32, 41)], "black")
    elif mark == "F":
        draw.polygon([(19, 13), (50, 24), (23, 36), (23, 51), (19, 51)], skin.flag)
    elif mark in "*!X@":
        draw.ellipse((16, 16, 48, 48), skin.inks[6])
        draw.line([(32, 9), (32, 55), (32, 32), (9, 32), (55, 32)], skin.inks[6], 4)
        draw.rectangle((24, 24, 29, 29), "white")
    elif mark == "?":
        draw.text((32, 32), mark, "black", font, "mm", stroke_width=1)
    elif mark in "12345678":
        draw.text((32, 32), mark, skin.inks[int(mark) - 1], font, "mm", stroke_width=1)
    if mark == "X":
        draw.line([(10, 10), (54, 54), (32, 32), (10, 54), (54, 10)], "red", 6)
    return tile


def _display(text, size):
    display = Image.new("RGB", (13 * 8 * len(text), 23 * 8))
    draw = ImageDraw.Draw(display)
    for at, digit in enumerate(text):
        for digits, corners in SEGMENTS.items():
            points = [(8 * (13 * at + x), 8 * y) for x, y in corners]
            draw.polygon(points, "#f00" if digit in digits else "#400")
    return display.resize([round(side * size / 128) for side in display.size], Image.Resampling.BOX)
