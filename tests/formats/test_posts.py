"""Boards as they are posted. The posts are model-written, and so are their answers."""

import pytest

from minescope import Layout
from minescope.formats.text.read import SeveralReadings, read_text

# Each post, with its rows and its total. Several answers mean that the reader must ask.
POSTS = {
    "forum, code tags": (
        "Hi,\nI keep losing here.\n[code]\n? ? ? ?\n1 2 2 1\n0 0 0 0\n[/code]\n2 mines left :)",
        "HHHH 1221 0000 /2",
    ),
    "forum, legend": (
        "x = mine, o = unopened\n\n1 x 2 o\n1 1 2 o\n0 0 1 o\n\nWhich one now?",
        "1F2H 112H 001H",
    ),
    "forum, legend of unknown marks": (
        "Key: @ is a flag, + is covered\n1@2+\n112+\n001+",
        "1F2H 112H 001H",
    ),
    "forum, a pattern named after the board": (
        "? ? ? ? ? ? ?\n1 1 2 1 1 0 0\n\nI was told that this is a\n\n1-2-1\n\nbut why?",
        "HHHHHHH 1121100",
    ),
    "forum, remarks beside the rows": (
        "? ? ?   <- these three\n1 2 1\n0 0 0   (already open)",
        "HHH 121 000",
    ),
    "forum, named rows": ("Row 1: ? ? ?\nRow 2: 1 2 1\nRow 3: 0 0 0", "HHH 121 000"),
    "forum, before and after": (
        "Before:\n? ? ?\n1 1 ?\nAfter my click:\n? ? 1\n1 1 ?",
        "HHH 11H",
        "HH1 11H",
    ),
    "reddit, table": (
        "Is this a guess?\n\n| | | |\n|:-:|:-:|:-:|\n|?|?|?|\n|1|2|1|\n\nEDIT: solved",
        "HHH 121",
    ),
    "reddit, table with bold labels": (
        "| |A|B|C|\n|---|---|---|---|\n|**1**|?|?|?|\n|**2**|1|2|1|",
        "HHH 121",
    ),
    "reddit, escaped": ("\\# \\# \\#\n\n1 2 1\n\n\\_ \\_ \\_", "HHH 121 000"),
    "reddit, indented": ("No idea.\n\n    F 2 ?\n    1 2 ?\n    0 1 ?\n\n50/50?", "F2H 12H 01H"),
    "stack exchange, letters": (
        "Consider\n\n    a b c d e\n    f 2 2 1 g\n\nWhat is the chance that b is a mine?",
        "HHHHH H221H",
    ),
    "stack exchange, letters past F": (
        "A B C D E F G\n1 1 2 1 2 1 1\n0 0 0 0 0 0 0",
        "HHHHHHH 1121211 0000000",
    ),
    "stack exchange, a column of letters": ("A 1 0\nB 2 0\nC 1 0", "H10 H20 H10"),
    "stack exchange, x y z": ("x y z\n1 2 1", "HHH 121"),
    "stack exchange, letters and dots": (
        ". . . . .\n. A B C .\n. 1 3 2 .\n. . . . .\nMines: 5",
        "HHHHH HHHHH H132H HHHHH /5",
    ),
    "stack exchange, a claim is no legend": ("A B C\n1 2 1\n0 0 0\nA is a mine.", "HHH 121 000"),
    "stack exchange, packed rows of letters": ("abc\n1?2\ndef", "HHH 1H2 HHH"),
    "stack exchange, named in the text": ("Is P or Q safer?\n1 P ?\n1 Q ?", "1HH 1HH"),
    "stack exchange, a cross asked about": ("Is x safe?\n1 x ?\n1 ? ?", "1HH 1HH"),
    "labels, or letters that a number needs": (
        "A B C D\n2 F 1 ?\n1 1 1 ?",
        "2F1H 111H",
        "HHHH 2F1H 111H",
    ),
    "letters or labels": ("A B C\n1 2 1\n? ? ?", "121 HHH", "HHH 121 HHH"),
    "discord, emoji": ("help pls\n🟦🟦🟦\n1️⃣2️⃣1️⃣\n⬜⬜⬜\n🤔", "HHH 121 000"),
    "discord, names": (
        ":blue_square::blue_square:\n:one::one:\nonly 1 mine left",
        "HH 11 /1",
    ),
    "chat, one line": ("? ? ? / 1 2 1 / 0 0 0", "HHH 121 000"),
    "chat, with a time": ("sam — Today at 14:02\n###\n121\n...\nany ideas", "HHH 121 000"),
    "sheet, tabs": ("\tA\tB\tC\n1\t?\t?\t?\n2\t1\t2\t1\n3\t\t\t", "HHH 121 000"),
    "sheet, empty cells are covered": ("0,1,,\n0,1,2,\n0,0,1,\nMines,2,,", "01HH 012H 001H /2"),
    "sheet, named corner": ("r/c,1,2,3\n1,?,?,?\n2,1,2,1", "HHH 121"),
    "program, size and total": ("2 4 2\n....\n1221", "HHHH 1221 /2"),
    "program, boxes": ("[ ][ ][ ]\n[1][2][1]\nMines left: 2", "HHH 121 /2"),
    "program, ruled": (
        "    0   1   2\n  +---+---+---+\n0 |   |   |   |\n  +---+---+---+\n1 | 1 | 2 | 1 |\n"
        "  +---+---+---+\n2 | 0 | 0 | 0 |\n  +---+---+---+\nEnter your move:",
        "HHH 121 000",
    ),
    "program, labels of a crop": (
        "   12 13 14\n7   ?  ?  ?\n8   1  2  1\n9   0  0  0",
        "HHH 121 000",
    ),
    "program, braces": ("{0, 1, 10},\n{0, 1, 10}", "01H 01H"),
    "forum, quoted with a signature": (
        "jo wrote:\n> stuck on this\n> # # # #\n> 1 2 2 1\n> . . . .\n\nOpen the ends.\n-- \nsam",
        "HHHH 1221 0000",
    ),
    "forum, legend in brackets": (
        "My board (U = unknown, M = mine, - = open):\nU U U\nM 2 1\n1 1 -",
        "HHH F21 110",
    ),
    "forum, legend in a sentence": (
        "The X's are flags and the O's are unopened squares.\nX 2 O\n1 2 O\n0 1 O",
        "F2H 12H 01H",
    ),
    "forum, numbered questions": (
        "? ? ?\n1 2 1\n0 0 0\n\n1. Is it solvable?\n2. If so, how?",
        "HHH 121 000",
    ),
    "forum, total in a sentence": (
        "I'm down to this, with 2 mines left:\nF ? ? ?\n2 3 2 1",
        "FHHH 2321 /3",
    ),
    "reddit, first row as headings": ("?|?|?\n-|-|-\n1|2|1\n0|0|0", "HHH 121 000"),
    "reddit, stars and a rule": (
        "Title\n\n---\n\n    * 2 ?\n    1 2 ?\n\n---\n\nthanks",
        "F2H 12H",
    ),
    "reddit, spoiler answer": ("? ? ?\n1 2 1\n\n>!the middle is safe!<", "HHH 121"),
    "stack exchange, matrix": (
        "$$\\begin{matrix}\na & b & c \\\\\n1 & 2 & 1 \\\\\n0 & 0 & 0\n\\end{matrix}$$",
        "HHH 121 000",
    ),
    "stack exchange, letters in boxes": (
        "+---+---+---+\n| A | B | C |\n+---+---+---+\n| D | 3 | E |\n+---+---+---+\n"
        "| F | G | H |\n+---+---+---+",
        "HHH H3H HHH",
    ),
    "stack exchange, packed letters": ("ABCD\n1221\n0000", "HHHH 1221 0000"),
    "stack exchange, two rows of letters": ("abc\nd2e\nfgh", "HHH H2H HHH"),
    "discord, fence on the rows": ("```??1\n??1\n111```\nwhat now lol", "HH1 HH1 111"),
    "discord, spoilers": (
        "Here's a board sized 2x2 with 1 mine:\n||:bomb:|| ||:one:||\n||:one:|| ||:one:||",
        "*. ..",
    ),
    "discord, spoilers give the total": ("||:bomb:||:one::zero:", "H10 /1"),
    "chat, short replies": ("hm\nok\n? ? ? ?\n1 2 2 1\nlol\nty", "HHHH 1221"),
    "chat, flags and crosses": ("🚩2️⃣⬜\n1️⃣2️⃣⬜\n0️⃣1️⃣⬜\n3 bombs total", "F2H 12H 01H /3"),
    "sheet, semicolons and a title": ("Game 4;;\n;;\n?;?;?\n1;2;1\n0;0;0", "HHH 121 000"),
    "sheet, last tabs lost": (
        "?\t?\t1\t\n1\t1\t1\t\n\t\t\t\n1\t1\t\t\n?\t1",
        "HH10 1110 0000 1100 H100",
    ),
    "sheet, pandas": (",0,1,2\n0,10,10,10\n1,1,2,1", "HHH 121"),
    "program, pandas": (
        "    0   1   2\n0  10  10  10\n1   1   2   1\n\n[2 rows x 3 columns]",
        "HHH 121",
    ),
    "program, status line": (
        "Mines: 2  Flags: 0  Time: 13\n   a b c\n 1 - - -\n 2 1 2 1\n 3 0 0 0\n> ",
        "HHH 121 000 /2",
    ),
    "program, lists of strings": (
        "['-', '-', '-']\n['1', '2', '1']\n[' ', ' ', ' ']",
        "HHH 121 000",
        "000 121 HHH",
    ),
    "program, a board file": (
        "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 2\n[view]\nUUU\n121",
        "HHH 121 /2",
    ),
    "program, a contest": ("3 5\n*....\n.....\n..*..", "*.... ..... ..*.."),
    "program, a numbered corner": ("0 1 2 3 4\n1 ? ? ? ?\n2 1 2 2 1", "HHHH 1221"),
    "program, a prompt": ("    0 1 2\n    - - -\n0 | # # #\n1 | 1 2 1\nx y> ", "HHH 121"),
    "program, blocks and spaces": ("|     1 ■ |\n| 1 1 1 ■ |\n| ■ ■ ■ ■ |", "001H 111H HHHH"),
    "reddit, dashes under a rule": (
        "&#x200B;\n\n| | A | B |\n|-|-|-|\n| 1 | - | - |\n| 2 | 1 | 1 |\n| 3 | 0 | 0 |",
        "HH 11 00",
    ),
    "program, underscores": (" _ _ _\n|?|?|?|\n|1|2|1|", "HHH 121"),
}


def answers(text):
    try:
        boards = [read_text(text).board]
    except SeveralReadings as doubt:
        boards = [reading.board for reading in doubt.readings]
    for board in boards:
        if isinstance(board, Layout):
            yield " ".join(board.rows)
        else:
            total = board.position.mines
            yield " ".join(board.position.rows) + ("" if total is None else f" /{total}")


@pytest.mark.parametrize("name", POSTS)
def test_a_post_is_read_as_it_was_meant(name):
    text, *meant = POSTS[name]
    assert list(answers(text)) == meant
