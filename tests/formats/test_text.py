import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brute import grids
from cases import shared_lines
from minescope import Layout, Position, UnreadableBoard
from minescope.board.edges import SIDES
from minescope.board.question import Question
from minescope.board.total import MissingTotal
from minescope.formats.text.read import Reading, SeveralReadings, read_text

ROWS = ["1?2F11F", "2F32211", "F?3F100", "??F2100", "???1000"]
BOARD = Position(7, 5, 6, "".join(ROWS).replace("?", "H"))
BARE = "\n".join(ROWS)
CODES = [[int({"?": 10, "F": 11}.get(mark, mark)) for mark in row] for row in ROWS]


def written(between="", line="{}", marks=None):
    cells = [between.join((marks or {}).get(mark, mark) for mark in row) for row in ROWS]
    return "\n".join(line.format(row, n=at + 1, a="abcde"[at]) for at, row in enumerate(cells))


FORMS = {
    "indented": written(" ", "\t\t{}"),
    "inline code": written(line="`{}`"),
    "numbered": "  1 2 3 4 5 6 7\n" + written(" ", "{n} {}"),
    "lettered, packed": "  abcdefg\n" + written("", "{n} {}"),
    "row letters": written(" ", "{a} {}"),
    "column numbers": "0123456\n" + BARE,
    "labels below": written(" ", "{n} {}") + "\n  a b c d e f g",
    "box": "+-------+\n" + written("", "|{}|") + "\n+-------+",
    "drawn box": "┌───────────────┐\n" + written(" ", "│ {} │") + "\n└───────────────┘",
    "ruled": "-" * 15 + "\n" + written("|", "|{}|\n" + "-" * 15),
    "markdown, headed": "|col" * 7 + "|\n" + "|-" * 7 + "|\n" + written("|", "|{}|"),
    "markdown, dashes": "| " * 7 + "|\n" + "|-" * 7 + "|\n" + written("|", "|{}|", {"?": "-"}),
    "decimal points": written(",", marks={"1": "1.0", "0": "0.0"}),
    "quoted cells": written('","', '"{}"'),
    "spreadsheet margins": "My board,,,,,,,,\n,,,,,,,,\n" + written(",", ",{},") + "\n,,,,,,,,",
    "spreadsheet header": "7x5x6,,,,,,\n" + written(","),
    "trailing commas": written(",", "{},", {"0": ""}),
    "spaces for zeros": written(marks={"0": " "}),
    "spaced, spaces for zeros": written(" ", marks={"0": " ", "?": "."}),
    "two shades, dark covered": written(marks={"?": "⬛", "0": "⬜"}),
    "two shades, light covered": written(marks={"?": "⬜", "0": "⬛"}),
    "two shades of block": written(marks={"?": "█", "0": "░"}),
    "a square for zeros": written(marks={"0": "□"}),
    "a square for zeros, dots covered": written(marks={"0": "□", "?": "."}),
    "a square for zeros, crosses covered": written(marks={"0": "⬜", "?": "x"}),
    "a square for zeros, stars covered": written(marks={"0": "□", "?": "*"}),
    "a square for covered cells, dots for zeros": written(marks={"0": ".", "?": "□"}),
    "frame": f"{'#' * 9}\n{written(line='#{}#')}\n{'#' * 9}",
    "frame, stated size": f"7x5\n{'#' * 9}\n{written('', '#{}#', {'?': '#'})}\n{'#' * 9}",
    "gap, stated size": "7x5\n" + BARE.replace("211\n", "211\n\n"),
    "a long comment": f"7x5x6\n{BARE}\n" + "Some words.\n" * 2000,
    "stars for covered cells": written(marks={"?": "*"}),
    "stars and dots": written(marks={"?": "*", "0": "."}),
    "minus one for covered cells": written(",", marks={"?": "-1"}),
    "bullets": written(line="* {}"),
    "commented out": written(line="# {}"),
    "numbered list": written(line="{n}. {}"),
    "x for flags": written(marks={"?": "#", "F": "X"}),
    "full width": written(marks={"?": "\uff1f", "1": "\uff11"}),
    "terminal colours": written(" ", marks={"1": "\x1b[34m1\x1b[0m"}),
    "one line": " ".join(ROWS).translate(str.maketrans("?F0", "x*.")),
    "one line with a header": "7x5x6 " + " ".join(ROWS),
    "slashes": "/".join(ROWS),
    "escaped newlines": json.dumps(str(BOARD)),
    "list of strings, indented": json.dumps(ROWS, indent=2),
    "array": json.dumps(CODES),
    "array, indented": json.dumps(CODES, indent=2),
    "array in code": f"board = np.array({CODES})",
    "float array": str(CODES).replace(",", ".").replace("].", "]\n").replace("]", ".]", 5),
    "float array with commas": str(CODES).replace(", ", "., ").replace("].", "]"),
    "spaced floats": "\n".join(" ".join(f"{code}.0" for code in row) for row in CODES),
    "array without commas": str(CODES).replace(",", ""),
    "title as wide as the board": f"Game #12\n{BARE}",
    "total in brackets": f"7x5 (6)\n{BARE}",
    "underlined title": f"Puzzle 12\n=========\n{BARE}",
    "another size in a comment": f"7x5x6\n{BARE}\nCut from a 30x16x99 game",
    "words under the header": f"7x5x6\nMy game\n{BARE}",
    "file comment": f"7x5x6\n{BARE}\nGame created by Minesweeper Coach 1.04\n2021-03-04 10:00",
}


@pytest.mark.parametrize("case", shared_lines("typed.jsonl") + shared_lines("typed-more.jsonl"))
def test_shared_cases(case):
    if case["position"] is None:
        with pytest.raises(UnreadableBoard):
            Position.parse(case["text"], case["mines"])
    else:
        assert str(Position.parse(case["text"], case["mines"])) == case["position"]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_position(form):
    assert Position.parse(FORMS[form], mines=6) == BOARD


@pytest.mark.parametrize(
    "caption",
    [
        "6 mines",
        "Total mines = 6",
        "Flags: 5 Mines: 6",
        "Mines left: 0",
        "0 mines remaining",
        "Beginner (5x7, 6 mines)",
        "Here is a board sized 7x5 with 6 mines:",
        "mines,6",
        "Beginner 7x5 6 mines",
        "There are 6 mines in total.",
        "I have 0 mines left",
        "Flags left: 0",
        "Lives left: 3, mines: 6",
        "Total: 6 mines",
        "Puzzle 3: 6 mines",
        "6 mines (custom)",
        "Mines: 6 (6 flagged)",
        "Mines: 6, 6 flags",
        "Mines: 6 / Flags: 6",
        "Mine count: 6",
        "Remaining: 0 mines",
        "Mines: 0 (remaining)",
        "Status: 0 mines left",
    ],
)
def test_a_caption_gives_the_total(caption):
    assert Position.parse(f"{caption}\n{BARE}") == Position.parse(f"{BARE}\n{caption}") == BOARD


@pytest.mark.parametrize(
    "caption",
    [
        "",
        "Expert",
        "Are there 2 mines by the 3?",
        "I found 3 mines",
        "Mines: 6-10",
        "Mines: 002",
        "Is row 2 mine?",
        "I think 2 mines",
        "The counter says 2 mines",
        "Adjacent mines: 2",
        "Lives left: 3",
        "Tiles remaining: 7",
        "Total: 35",
        "Still to find: 3 mines",
        "Left on the board: 3 mines",
        "Counter shows: 3 mines",
        "Flagged: 1 mine",
        "Found - 2 mines",
        "Mines: 2 (found)",
        "Mines: 3 / 10",
        "Mines: 2, 3",
        "Mine 2, 3 is wrong",
        "Mines: 1 000",
        "1 200 mines",
    ],
)
def test_a_total_is_never_assumed(caption):
    with pytest.raises(MissingTotal) as raised:
        Position.parse(f"{caption}\n{BARE}")
    assert pickle.loads(pickle.dumps(raised.value)).position == Position(7, 5, None, BOARD.cells)


def test_a_standard_size_suggests_its_total():
    with pytest.raises(MissingTotal, match="usually has 10"):
        Position.parse("?????????\n" * 9)


def test_a_size_alone_leaves_the_total_open():
    assert Position.parse("2x1\n1?") == Position(2, 1, None, "1H")
    assert Position.parse("2x1\n1H", mines=1).mines == 1


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("121\n???", ["121", "HHH"]),
        ("1 2 3\n1 ? ?\n2 ? ?", ["123", "1HH", "2HH"]),
        ("  1 2\n1 ? 1\n2 1 1", ["H1", "11"]),
        ("1x2x1\nxxxxx", ["1H2H1", "HHHHH"]),
        ("010\n---", ["010", "HHH"]),
        (",1,-\n1,1,-\n-,-,-\n-,1,-\n-,-,-", ["01H", "11H", "HHH", "H1H", "HHH"]),
        ("| | |\n|-|-|\n| | |\n|1|1|\n|?|1|", ["00", "11", "H1"]),
        ("| - | - |\n| 1 | 1 |\n| ? | ? |", ["00", "11", "HH"]),
        ("| 0 | 0 |\n| 1 | 1 |\n| - | - |\n| - | - |", ["00", "11", "HH", "HH"]),
        ("| 1 | 1 |\n| - | - |\n| ? | ? |\n| ? | ? |", ["11", "HH", "HH"]),
        ("|--|\n|11|\n|--|\n|?1|\n|--|", ["11", "H1"]),
        ("?1 \n11 \n   \n 11\n 1?", ["H10", "110", "000", "011", "01H"]),
        (",,\n1,1,\n?,1,", ["000", "110", "H10"]),
        ("+---+\n|   |\n| 11|\n| 1?|\n+---+", ["000", "011", "01H"]),
        ("|  |\n+--+\n|11|\n+--+\n|?1|", ["00", "11", "H1"]),
        ("3x3\n   \n 11\n 1?", ["000", "011", "01H"]),
        ("  a b\n1 ? 1 1\n2 1 1 2", ["H1", "11"]),
        ("[[10], [1]]", ["H", "1"]),
        ("1 ?1?\n2 111", ["H1H", "111"]),
        ("1   ? 1\n2   1 1", ["H1", "11"]),
        ("1 | ? 1\n2 | 1 1", ["H1", "11"]),
        ("3x2\n1,,1\n2,,0", ["1H1", "2H0"]),
        ("[[ 0  1 10]\n [ 1  2 10]]", ["01H", "12H"]),
        ("121\n***", ["121", "HHH"]),
        ("###\n#1#\n###", ["HHH", "H1H", "HHH"]),
        ("3x3\n###\n#0#\n###", ["HHH", "H0H", "HHH"]),
        ("x1■", ["F1H"]),
        ("11\n1*", ["11", "1F"]),
        ("🟩🟦\n11", ["HH", "11"]),
        ("xx 11", ["HH", "11"]),
        ("10\n??", ["10", "HH"]),
        ("? | 1 |  \n1 | 1 |  ", ["H10", "110"]),
        ("\t1\t\n\t\t", ["H1H", "HHH"]),
        ("| 10|\n|10 |", ["H10", "10H"]),
        ("1.\n..", ["1H", "HH"]),
        ("1?1 <- this one\n111", ["1H1", "111"]),
        ("0,1,\n1,2,\n,,", ["01H", "12H", "HHH"]),
        ("0 1   1\n1 2 1  ", ["01H1", "121H"]),
        ("  | 1 | ?\n  | 1 | ?", ["01H", "01H"]),
        ("1\n?", ["1", "H"]),
        ("? 1 ?", ["H1H"]),
        ("|A 1 ? ?|\n|B 1 * 1|\n|C 1 1 1|", ["1HH", "1F1", "111"]),
        ("|A  1  ?  ?|\n|B  1  *  1|\n|C  1  1  1|", ["1HH", "1F1", "111"]),
        ("* A B C\n1 1 ? ?\n2 1 * 1\n3 1 1 1", ["1HH", "1F1", "111"]),
        ("||:bomb:||:one:\n||:one:|| ||1\ufe0f\u20e3||", ["H1", "HH"]),
    ],
)
def test_look_alikes(text, rows):
    assert Position.parse(text, mines=1).rows == rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1?1\n11\n???", "Row 2 has 2 cells"),
        ("1?\n111\n???", "Row 1 has 2 cells"),
        ("1?1\n1,11\n111", "Row 2 has 4 cells.*'1,11'"),
        ("111\nqqq", "'q' at row 2, column 1"),
        ("Beginner (4x3, 1 mine)\n1???\n????", "3 rows of 4"),
        ("Board: ???\n121\n000", "damaged row"),
        ("x1 x2 x3\n1  2  1\n0  0  0", "Row 1 has 6 cells"),
        ("???\n\n?1?\n\n??", "Row 3 has 2 cells"),
        ("1,,?\n1,1,0", "blank at row 1, column 2"),
        ("Q?1\n111", "'Q' at row 1, column 1"),
        ("1 ? 1\n1 9 1", "'9' at row 2, column 2"),
        ("1?qz1\n11111", "damaged row"),
        ("1?111xyz\n11111", "damaged row"),
        ("1 1 oops ?\n1 1 1 1 1", "damaged row"),
        (":one::some_square:\n11", "row 1, column 2"),
        ("0a b c\n1 ? 1\n1 1 1", "Row 1"),
        ("1,?,#REF!\n1,1,1", "damaged row"),
        ("1 1 1\n1 oops ?", "damaged row"),
        ("1?1\nand then\n111", "Row 2"),
        ("0.?\n0.?", "ambiguous"),
        ("5x3x1\nHHHHH\nHHHHH", "3 rows of 5"),
        ("2x1x2\n??", "disagree"),
        ("2 mines\n???\nMines: 3", "more than one mine count"),
        ("4x2x1\nF1HH\nHHHH\nMines: 3", "more than one mine count"),
        ("4x2x1\nF1HH\nHHHH\nMines left: 2", "disagree"),
        ("1 1 1 ...\n? ? ? ...", "'...' at row 1, column 4"),
        ('[[null, null], ["?", 1]]', "'null' in row 1"),
        ("[[0, 0], [1, 1], [None, None]]", "'None' in row 3"),
        ("NA,NA,NA\n?,1,?\n?,?,?", "damaged row"),
        ("? 1 ?\n? ? ?\nnan 1 nan", "damaged row"),
        ("[[1, 10], [1, 1", "brackets"),
        ("?1??\n????\n----", "a rule or cells"),
        ("_____\n??1??\n?????", "a rule or cells"),
        ("|?|1|\n|1|1|\n|-|-|\n|?|?|", "a rule or cells"),
        ("|     |\n|  1  |", "Too few marks"),
        ("just words", "no board"),
        ("?" * 201, "200×200"),
        ("?\n" * 201, "200×200"),
        ("?\n" * 400_000, "200×200"),
        ("?" * 2_000_000, "1 MB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(UnreadableBoard, match=cause):
        Position.parse(text, mines=1)


@pytest.mark.parametrize(
    "text",
    ["*..\n...", "*10\n110", "[[-1, 1, 0], [1, 1, 0]]", "||💣||||1||||0||\n||1||||1||||0||"],
)
def test_a_text_that_shows_every_mine_is_a_layout(text):
    assert read_text(text).board == Layout(3, 2, [(0, 0)])


@pytest.mark.parametrize(
    ("text", "mines", "doubt"),
    [
        ("⬜⬜\n11\n⬛⬛", 1, "⬛ is an open zero.*⬜ is an open zero"),
        ("■■□\n11□", 1, "□ is a covered cell, or □ is an open zero"),
        ("x?F\n121", 2, "x is a covered cell, or x is a flag"),
        ("1|1\n-|-\n-|-", 1, "every line is cells, or the dashes are a table's rule"),
        ("####\n#1?#\n####", 1, "the ring of # is a frame"),
        ("1?\n11\n\n1F\n11", 1, "block 1 is the board, or block 2"),
        ("```\n1?\n11\n```\n```\n1F\n11\n```", 1, "block 2"),
        ("1,?\n1,1\n,\n1,1\n0,0", 1, "block 2"),
        ("1 ? ?\n2 ? 2\n3 ? 1\n4 ? ?", None, "every line is cells, or labels fill the first col"),
        ("0,1,x,2,\n0,1,2,,\n0,0,1,,", None, "every line is cells, or the empty edges"),
        ("1 2 3\n? ? ?\n1 2 1", 2, "every line is cells, or labels fill the first line"),
        ("1 1 ? ?\n2 1 ? ?", None, "every line is cells, or labels fill the first column"),
        ("0 1 2 3\n? ? ? ?\n1 2 2 1", None, "labels fill the first line"),
        ("1 2 3 4\n? ? ? ?\n1 2 2 1", 4, "labels fill the first line"),  # Neither is possible.
        ("A B C D\n1 2 2 1\n? ? ? ?", None, "labels fill the first line.*every line is cells"),
        ("0,1,,\n0,1,,\n0,1,2,", None, "every line is cells, or the empty edges are a margin"),
        ("1 2 3 4\n? ? ? ?\n1 2 2 1", 2, "every line is cells, or labels fill the first line"),
    ],
)
def test_a_doubt_is_named_and_can_be_settled(text, mines, doubt):
    with pytest.raises(SeveralReadings, match=doubt) as raised:
        read_text(text, mines)
    readings = pickle.loads(pickle.dumps(raised.value)).readings
    assert len({reading.meaning for reading in readings}) == len(readings) > 1
    for number, reading in enumerate(readings, 1):
        assert read_text(text, mines, reading=number) == reading
    for number in (0, len(readings) + 1):
        with pytest.raises(UnreadableBoard, match=f"no reading {number}"):
            read_text(text, mines, reading=number)


@pytest.mark.parametrize(
    ("text", "mines", "rows"),
    [
        ("1 2 3\n? ? ?\n1 2 1", 1, ["123", "HHH", "121"]),  # Labels would not help.
        ("? ? ?\n1 3 1\n. . .", 2, ["HHH", "131", "000"]),  # The dots are not covered.
        ("? ? ?\n1 2 1\n. . .", 3, ["HHH", "121", "000"]),
        ("x x ?\n1 2 1\n0 0 0", 2, ["FFH", "121", "000"]),  # The wrong flag stays one.
        ("1|3|X\n-|-|-\n1|2|2\n0|0|0", 3, ["13F", "HHH", "122", "000"]),  # The dashes are cells.
        (
            "0 1 *\n1 2 ?\n2 ? ?\n3 ? 2\n4 ? ?\n5 1 ?\n  1 2",
            3,
            ["1F", "2H", "HH", "H2", "HH", "1H"],
        ),
        ("A B C\n1 3 1\n0 0 0", 2, ["HHH", "131", "000"]),
        ("? ? 3 .\n? 2 1 .\n? 1 . .", None, ["HH30", "H210", "H100"]),  # A crop.
    ],
)
def test_a_slip_never_makes_another_board(text, mines, rows):
    assert read_text(text, mines).board.position.rows == rows


@pytest.mark.parametrize(
    "words",
    [
        "Expert game (30x16, 99 mines), this is the corner:",
        "Expert, 99 mines. This is the top-left corner:",
        "This 4x3 piece is from a 30x16x99 game",
        "30x16 with 99 mines. Is the 2x2 safe?",
    ],
)
def test_a_part_of_a_board_has_a_density_and_no_total(words):
    text, part = f"{words}\n001?\n112?\n???1", Position(4, 3, None, "001H112HHHH1")
    assert read_text(text) == Reading(Question(part, 99 / 480, frozenset(SIDES)), (words,))
    assert Position.parse(text) == part


def test_lines_that_are_not_cells_are_listed_as_typed():
    text = "> Help!\n```\n  A B\n +---+\n1 ? ? <- here\n2 1 1\n```\n    // Hm\nMines: 1"
    assert read_text(text).skipped == ("> Help!", "  A B", "<- here", "    // Hm", "Mines: 1")


def test_a_total_from_the_counter_says_so():
    assert read_text("1F?\n1 mine left").board.from_counter
    assert read_text("1F?", left=1).board.from_counter
    assert Position.parse("1F?", left=1).mines == 2
    assert not read_text("1F?\nMines: 2", left=1).board.from_counter


def test_open_edges_go_with_a_board_that_has_no_total():
    top = frozenset(["top"])
    assert read_text("3?", open_edges=top).board == Question(Position(2, 1, None, "3H"), None, top)


@given(grids(max_side=6), st.sampled_from(["", " ", ",", "\t", " | "]))
def test_a_written_position_reads_back(position, between):
    assert Position.parse(str(position)) == position
    header, *rows = str(position).replace("H", "?").split()
    assert Position.parse("\r\n".join([header, *map(between.join, rows)])) == position
