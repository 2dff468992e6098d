"""Positions from real games, typed at random in the ways that people type them."""

from minescope import Game

GAPS = ["", " ", " ", "  ", ",", ";", "\t", "|", " | "]
MARKS = {"H": "???##Hx.-■", "F": "FFF*!X🚩", "0": "00000._-"}
LINES = ["{}"] * 4 + ["    {}", "> {}", "`{}`", "|{}|"]
POSTS = ["{}", "{}\n", "Stuck here:\n\n{}\n\nAny ideas?", "```\n{}\n```"]


def position_in_play(random):
    width, height = random.randint(2, 7), random.randint(2, 7)
    game = Game(width, height, 1 + width * height // random.randint(5, 8), random.randrange(10**6))
    game.play("open", 0, 0)
    position = game.position
    for cell in random.sample(range(width * height), width * height // 3):
        row, col = divmod(cell, width)
        game.play("flag" if (row, col) in game.layout.mines else "open", row, col)
        position = game.position if game.status == "playing" else position
    return position


def typed(position, random):
    """No two marks are alike, and labels may lie on any side or none."""
    marks = {}
    for mark, choices in MARKS.items():
        marks[mark] = random.choice([each for each in choices if each not in marks.values()])
    rows = [[marks.get(mark, mark) for mark in row] for row in position.rows]
    gap, top, side = (
        random.choice(GAPS),
        *random.choices(["", "", "1234567", "0123456", "ABCDEFG"], k=2),
    )
    if side:
        rows = [[label + " " * (not gap), *row] for label, row in zip(side, rows, strict=False)]
    if top:
        corner = [" " * len(rows[0][0])] if side else []
        rows.insert(random.choice([0, 0, len(rows)]), [*corner, *top[: position.width]])
    if "|" in gap and random.random() < 0.3:  # A Markdown table has a rule under its first line.
        rows.insert(1, [random.choice(["-", "---", ":-:"])] * len(rows[0]))
    line = random.choice(LINES)
    return random.choice(POSTS).format("\n".join(line.format(gap.join(row)) for row in rows))
