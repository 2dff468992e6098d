import pytest
from PIL import ExifTags, Image, ImageDraw

from minescope.board.position import Position
from minescope.vision.read import read_picture
from skins import SKINS, draw_board, draw_window, on_desktop, played, saved

CLASSIC = SKINS["classic"]
MIDGAME = played(16, 12, 36)
EVERY_DIGIT = Position.parse(
    """
    002FFF2HH
    003F8F3HH
    113FFF2HH
    1F456542H
    12FFFFFF2
    014F7F7F2
    002F4FF21""",
    mines=22,
)
every_skin = pytest.mark.parametrize("skin", SKINS.values(), ids=SKINS)


def assert_reads(picture, position, kind="PNG", **options):
    reading = read_picture(saved(picture, kind, **options))
    assert reading.position.rows == position.rows
    assert len(reading.doubtful) <= 2
    assert reading.ending is None
    return reading


@every_skin
def test_a_board_is_found_on_a_cluttered_desktop(skin):
    assert_reads(on_desktop(draw_window(MIDGAME.rows, skin, 22.4)), MIDGAME)


@every_skin
@pytest.mark.parametrize("size", [19.2, 61])
def test_a_tight_crop_reads_at_any_zoom(skin, size):
    position = played(9, 8, 14)
    board = draw_board(position.rows, skin, size)
    assert_reads(board.crop((1, 1, board.width - 1, board.height)), position)


@every_skin
@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
def test_lossy_formats_read(skin, kind):
    assert_reads(draw_window(MIDGAME.rows, skin, 28), MIDGAME, kind, quality=70)


@every_skin
@pytest.mark.parametrize(
    "position",
    [
        Position(9, 9, 10, "H" * 81),
        Position(9, 9, 10, "H" * 40 + "2" + "H" * 40),
        played(12, 12, 25, share=0),
        played(12, 12, 25, share=0.9, flags=0),
        played(12, 12, 25, share=0.9, flags=1),
    ],
    ids=["new", "one clue", "first opening", "late without flags", "late with flags"],
)
def test_every_stage_of_a_game_reads(skin, position):
    if skin is SKINS["seamless"] and not position.cells.strip("H"):
        pytest.skip("A new game in this skin is one plain rectangle.")
    assert_reads(draw_window(position.rows, skin), position)


@every_skin
def test_every_digit_reads(skin):
    assert set(EVERY_DIGIT.cells) == set("HF012345678")
    assert_reads(draw_board(EVERY_DIGIT.rows, skin, 32), EVERY_DIGIT)


@every_skin
def test_a_question_mark_is_a_covered_cell(skin):
    rows = [row.replace("H", "?", 1) for row in MIDGAME.rows]
    assert_reads(draw_window(rows, skin, 32), MIDGAME)


@every_skin
def test_cells_that_look_alike_share_a_group(skin):
    reading = read_picture(saved(draw_window(MIDGAME.rows, skin, 26.3)))
    pairs = set(zip(reading.groups, MIDGAME.cells, strict=True))
    assert len(pairs) == len(set(reading.groups)) <= len(set(MIDGAME.cells)) + 1


def test_covered_cells_with_an_emblem_are_not_symbols():
    rows = [row.replace("H", "@") for row in played(16, 12, 36, 0.2).rows]
    reading = read_picture(saved(draw_window(rows, SKINS["flat dark"])))
    assert (reading.position.rows, reading.ending) == (played(16, 12, 36, 0.2).rows, None)


def test_transparent_surroundings_and_a_rotation_tag_are_honoured():
    picture = Image.new("RGBA", (500, 400))
    picture.paste(draw_board(MIDGAME.rows, CLASSIC), (40, 40))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # To be shown a quarter turn clockwise.
    reading = assert_reads(picture.rotate(90, expand=True), MIDGAME, exif=exif)
    assert reading.box == pytest.approx((40, 40, 424, 328), abs=1.5)


@every_skin
def test_a_cell_under_the_pointer_is_doubtful(skin):
    row, col = divmod(MIDGAME.cells.index("2"), MIDGAME.width)
    board = draw_board(MIDGAME.rows, skin, 32)
    arrow = [(32 * col + x, 32 * row + y) for x, y in [(9, 4), (27, 20), (17, 21), (9, 29)]]
    ImageDraw.Draw(board).polygon(arrow, "white", "black")
    assert (row, col) in read_picture(saved(board)).doubtful


def test_cells_hidden_in_the_middle_are_doubtful():
    board = draw_board(MIDGAME.rows, CLASSIC)
    ImageDraw.Draw(board).rectangle((96, 96, 167, 143), "white")
    hidden = {(row, col) for row in (4, 5) for col in (4, 5, 6)}
    assert hidden <= set(read_picture(saved(board)).doubtful)


def test_numbers_that_clash_are_doubtful():
    rows = ["HHHHH", "13111", "00000", "00000"]
    reading = read_picture(saved(draw_window(rows, CLASSIC)))
    assert reading.position.rows == rows
    assert (1, 1) in reading.clashing
    assert set(reading.clashing) <= set(reading.doubtful)


def test_a_wrong_flag_is_read_as_it_stands():
    position = Position.parse("HHHHH\nHFFHH\n11111\n00000", mines=4)
    assert_reads(draw_board(position.rows, CLASSIC), position)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_turned_picture_is_read_whatever_its_other_tags_hold(kind):
    rows = played(9, 7, 10).rows
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "text"})
    # The maker's name becomes the resolution, which should be a number.
    malformed = exif.tobytes().replace(b"\x01\x0f", b"\x01\x1a")
    turned = draw_board(rows, SKINS["classic"]).rotate(90, expand=True)
    assert read_picture(saved(turned, kind, exif=malformed)).position.rows == rows
