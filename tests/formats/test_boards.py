import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from brute import grids
from cases import shared_files
from minescope import Layout, Position, UnreadableBoard
from minescope.board.question import Question
from minescope.formats.links import is_link, jsminesweeper_link
from minescope.formats.mbf import write_mbf
from minescope.formats.read import open_board
from minescope.formats.share import share_link

GAME = Position.parse("""8x8x10
    00000000 00000000 00122111 112FHHHH 1F22HHHH 1121HHHH HHHHHHHH HHHHHHHH""")
GAME_CODE = "aiaiaaakccmd2OUb2cVcmTR"
CROP = Position(3, 2, None, "121HHH")
MASKED = "me0691ca8a278f3c371688"  # The mines in a game ID of Simon Tatham's Mines.


def read_board(source, **total):
    board = open_board(source, **total).board
    return board.position if isinstance(board, Question) else board.layout


@st.composite
def layouts(draw):
    width, height = draw(st.integers(1, 200)), draw(st.integers(1, 200))
    cells = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    return Layout(width, height, draw(st.sets(cells, min_size=1)))


@pytest.mark.parametrize("path", shared_files("files/*.mine"))
def test_real_positions_open(path):
    assert str(read_board(path.read_bytes())) == path.read_text().replace("?", "H")


@pytest.mark.parametrize("path", shared_files("files/*.mbf"))
def test_real_layouts_fit_the_positions_of_their_games(path):
    layout = read_board(path.read_bytes())
    position = read_board(path.with_name(f"{path.stem}-midgame.mine").read_bytes())
    assert (layout.width, layout.height) == (position.width, position.height)
    assert len(layout.mines) == position.mines
    assert all(position[mine] in "HF" for mine in layout.mines)


@pytest.mark.parametrize(
    "link",
    [
        f"https://davidnhill.github.io/JSMinesweeper/index.html?board=8x8x10&analysis={GAME_CODE}",
        f"index.html?board=9x9x1&amp;analysis={GAME_CODE}\r\n".encode(),
        f"Have a look at [this](https://example.org/?analysis={GAME_CODE}).",
        f"analysis={GAME_CODE}",
        f"Stuck here\n\nhttps://example.org/?analysis={GAME_CODE}\n",
        f"{GAME}Saved from https://example.org/?b=1",
    ],
)
def test_an_analysis_link_is_decoded(link):
    assert read_board(link) == GAME


def test_evident_mines_count_towards_the_numbers():
    position = read_board("?analysis=ahahaaavf3h2c2d2b2e2b2b5l2b2b2TOO")
    assert position.rows[4:] == ["F6F5FFF", "F6F7F8F", "HHHHHHH"]


def test_an_analysis_link_is_written_with_numbers_less_their_flags():
    link = jsminesweeper_link(Question(Position.parse("3x2x2\n1F2\n12H")))
    assert link.endswith("?board=3x2x2&analysis=adacaaacb2lblS")


@pytest.mark.parametrize("address", ["https://example.org/", "https://example.org/#/game/zini"])
def test_a_link_of_mine_bits_is_a_layout(address):
    layout = read_board(f"{address}?b=1&m=00000000010000g80")
    assert layout == Layout(9, 9, [(5, 4), (7, 7), (8, 4)])
    assert read_board(f"{address}?b=0302&m=gg") == Layout(3, 2, [(0, 0), (1, 2)])
    assert read_board(f"{address}?b=811&m=g{'0' * 17}") == Layout(8, 11, [(0, 0)])


def test_an_mbf_file_puts_the_column_first():
    layout = Layout(3, 2, [(0, 0), (1, 2)])
    assert read_board("03 02 00 02 00 00 02 01") == layout
    assert write_mbf(layout) == bytes([3, 2, 0, 2, 0, 0, 2, 1])


def test_a_share_link_keeps_its_form():
    link = "#analyse?v=1&board=3x2-121-HHH&density=0.2&edges=top,left"
    question = Question(CROP, 0.2, frozenset(["left", "top"]))
    assert share_link(question) == link
    assert open_board(f"https://example.org/{link}") == (question, ())
    assert read_board(share_link(Question(CROP)), left=2).mines == 2


@given(grids(max_side=9))
@example(Position(3, 1, 1, "F0H"))
@example(Position(3, 1, 1, "H0F"))
def test_an_analysis_link_reads_back_unless_that_site_would_misread_it(position):
    if position[0, 0] == "F" and "0" in "".join(row[:2] for row in position.rows[:2]):
        with pytest.raises(UnreadableBoard, match="row 1, column 1"):
            jsminesweeper_link(Question(position))
    else:
        assert read_board(jsminesweeper_link(Question(position))) == position


@given(layouts())
def test_every_written_layout_reads_back(layout):
    assert read_board(write_mbf(layout)) == read_board(write_mbf(layout).hex(" ")) == layout


def test_the_largest_board_fits_in_a_link():
    position = Position(200, 200, 9999, "H" * 39_999 + "F")
    for link in share_link, jsminesweeper_link:
        assert read_board(link(Question(position))) == position


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("https://example.org/game/123", "never fetched"),
        (f"?analysis={GAME_CODE[:-1]}", "truncated"),
        (f"?analysis={GAME_CODE}{'Z' * 5000}", "over 64 cells"),
        ("?analysis=zzzzaaaab", "200×200"),
        ("?analysis=acabaaabM2", "row 1, column 1 is 9"),
        ("?b=32&m=gg\n?b=32&m=g0", "more than one board"),
        ("?b=1&m=00", "takes 17"),
        ("?b=7&m=00", "not a board size"),
        ("?b=32&m=0v", "outside"),
        ("#analyse?v=3&board=1x1-H", "version '3'"),
        ("#analyse?v=1&board=2x2-HH", "2 rows of 2"),
        ("#analyse?v=1&board=1x1-H&density=nan", "density"),
        ("#analyse?v=1&board=1x1-H&density=1.5", "density"),
        ("#analyse?v=1&board=1x1-H&edges=north", "edges"),
        ("#analyse?v=1&board=1x1x1-H&edges=top", "mine total"),
        ("#analyse?v=1&board=1x1-H&density=0.2&edges=", "truncated"),
        ("#analyse?v=1&amp;board=1x1-H&amp;dens", "truncated"),
        ("#analyse?v=2&board=1x1-H&density=0.2", "cut short"),
        ("1x1\nH\nminescope assumes: v=2 flags=ign", "cut short"),
        ("9x9n10#123456789012345", "only a random seed"),
        ("9x9:r10,u,0123abcd", "only a random seed"),
        (f"9x9:0,0,{MASKED[:-1]}", "21 hex digits"),
        (f"9x9n10:0,0,{MASKED}", "names 10 mines"),
        (f"9x9:8,0,{MASKED}", "no safe cell"),
        (f"9x9:0,9,{MASKED}", "no safe cell"),
        (f"999x999:0,0,{MASKED}", "200×200"),
        ("4x2:u81 or 4x2:u18", "more than one"),
        ("<svg><title>A board</title></svg>", "SVG drawing"),
        (bytes([9, 9, 0, 2, 1, 1, 1]), "whole MBF"),
        (bytes([3, 3, 0, 2, 1, 1, 1]), "whole MBF"),
        (bytes([9, 9, 0, 2, 1, 1, 1, 1]), "places 1"),
        (bytes([9, 9, 0, 1, 9, 1]), "outside"),
        ("1x1x0\nH".encode("utf-16"), "UTF-8"),
        (b'{"format": "minescope-game"}', "review"),
        (b'```\n{"format": "minescope-game"}\n```', "JSON alone"),
        (b"?" * 2_000_000, "1 MB"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_fault_is_named(source, cause):
    with pytest.raises(UnreadableBoard, match=cause):
        read_board(source)


@pytest.mark.parametrize(
    "text",
    [
        f"9x9:0,0,{MASKED}",
        f"9x9n35:0,0,{MASKED}\n",
        f"9x9n35aX0Y0:0,0,{MASKED}",
        f"Try 9x9:0,0,{MASKED}, it is hard.",
        f"https://example.org/mines.html#9x9:0,0,{MASKED}",
        f"https://example.org/mines.html#9x9n35%3A0%2C0%2C{MASKED}",
    ],
)
def test_a_game_id_of_mines_is_a_game_after_its_first_click(text):
    game = open_board(text).board.replay()
    assert (len(game.layout.mines), game.layout.rows[0]) == (35, ".....****")
    assert list(game.moves) == [("open", 0, 0)]


def test_a_game_id_puts_the_column_first_and_may_be_plain():
    record = open_board("4x2:2,1,u81").board
    assert (record.layout.rows, record.first) == (["*...", "...*"], (1, 2))
    assert read_board("4x2:2,1,81") == read_board("4x2:u81") == record.layout


@pytest.mark.parametrize(
    "text",
    [
        "3x2:\n121\nHHH",
        "3x2: my board\n121\n???",
        "3x2: 121 ???",
        "3x2:mines left 2\n121\nHHH",
        "Board 3x2#2\n121\nHHH",
        "8x4:00112211\n00112211\n????????\n????????",
        "2x2:1,1,1,H",
        "8x2x3:01121100 HHHHHHHH",
    ],
)
def test_a_typed_board_is_not_taken_for_a_game_id(text):
    assert not is_link(text)
