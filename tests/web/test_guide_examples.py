"""Every board in the guide, and every figure quoted about one, against the engine."""

import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

import guide_proofs
import minescope
from brute import cells_of, layouts
from minescope import Game, analyse
from minescope.board.edges import CLOSED
from minescope.board.grid import neighbours
from minescope.board.level import EXPERT
from minescope.board.words import percent
from minescope.formats.links import read_link
from minescope.proofs.evidence import evidence_of
from minescope.proofs.patterns import largest_pattern
from minescope.solver.analysis import chance_all_safe
from minescope.solver.fifty_fifty import fifty_fifties

PAGES = sorted((Path(minescope.__file__).parent / "web" / "guide").glob("*.html"))


class Guide(HTMLParser):
    """Figures, and claims. A claim is about the last board before it."""

    def __init__(self):
        super().__init__()
        self.figures, self.claims = [], []
        self.figure = self.position = self.claim = None
        for self.page in PAGES:
            self.feed(self.page.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.claim = attributes.get("data-claim")
        if tag == "figure":
            self.figure = attributes
        elif "#analyse?" in attributes.get("href", ""):
            self.position = read_link(attributes["href"]).position
            self.figures.append(pytest.param(self.position, self.figure, id=self.page.stem))

    def handle_data(self, text):
        if self.claim:
            name = f"{self.page.stem}: {self.claim}"
            self.claims.append(pytest.param(self.position, self.claim, text, id=name))
        self.claim = None


GUIDE = Guide()


def arrangements(position):
    """The ways to satisfy the numbers, whatever the total and the interior."""
    interior = analyse(position).interior
    return {mines - interior for mines in layouts(position, use_total=False)}


def naive(position, *cell):
    ways = arrangements(position)
    return sum(cell in mines for mines in ways) / len(ways)


def with_frontier_mines(position, fitting, counts):
    interior = analyse(position).interior
    return sum(len(mines - interior) in counts or not counts for mines in fitting)


def opening(_position, row, col):
    """The chance that a safe first click on Expert shows a zero."""
    empty = Game(*EXPERT).position
    around = [
        divmod(near, EXPERT.width) for near in neighbours(*EXPERT[:2])[row * EXPERT.width + col]
    ]
    start = analyse(empty)
    return chance_all_safe(start, [(row, col), *around]) / chance_all_safe(start, [(row, col)])


ANSWERS = {
    "arrangements": lambda p, *counts: with_frontier_mines(p, arrangements(p), counts),
    "chance": lambda p, *cell: analyse(p).probability(*cell),
    "fifty-fifty": lambda p: sum(map(len, fifty_fifties(analyse(p)))),
    "layouts": lambda p, *counts: with_frontier_mines(p, layouts(p), counts),
    "layouts-on": lambda p, *cell: sum(cell in mines for mines in layouts(p)),
    "left": lambda p: p.mines - p.cells.count("F"),
    "mines": lambda p: len(analyse(p).proven_mines),
    "naive": naive,
    "opening": opening,
    "safe": lambda p: len(analyse(p).safe),
    "total": lambda p: p.mines,
}


def test_every_figure_and_claim_is_found():
    source = "".join(page.read_text("utf-8") for page in PAGES)
    assert len(GUIDE.figures) == source.count("<figure") > 0
    assert len(GUIDE.claims) == source.count("data-claim") > 0


@pytest.mark.parametrize(("position", "claim", "text"), GUIDE.claims)
def test_a_quoted_figure_is_right(position, claim, text):
    name, *numbers = claim.split()
    answer = ANSWERS[name](position, *map(int, numbers))
    assert text == (percent(answer, text.count(".")) if "%" in text else str(answer or "none"))


@pytest.mark.parametrize(("position", "figure"), GUIDE.figures)
def test_a_board_is_labelled_rightly(position, figure):
    analysis = analyse(position)
    covered = cells_of(position, "H")
    words = figure.get("data-odds", ". " * len(covered)).split()
    labels = {cell: word for cell, word in zip(covered, words, strict=True) if word != "."}
    for cell, label in labels.items():
        chance = naive(position, *cell) if "data-naive" in figure else analysis.probability(*cell)
        assert f"{label.rstrip('?')}%" == percent(chance)
        assert label.endswith("?") == (cell in analysis.conditional)

    pairs = re.findall(r"(\d+),(\d+)", figure.get("data-clues", ""))
    if clues := [(int(row), int(col)) for row, col in pairs]:
        for mines in layouts(position, clues, use_total=False):
            assert {cell: "100" if cell in mines else "0" for cell in labels} == labels
    if "data-pattern" in figure:
        assert largest_pattern(evidence_of(position, CLOSED), clues).name == figure["data-pattern"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_are_relative_and_lead_somewhere(page):
    for address in re.findall(r'(?:href|src)="([^"#]*)', page.read_text("utf-8")):
        assert not address.startswith("/")
        assert (page.parent / address).exists()


def test_the_drawn_proofs_are_the_engines():
    written = (guide_proofs.GUIDE / "proofs.json").read_text("utf-8")
    assert written == guide_proofs.proofs_json(), "Run `python tests/guide_proofs.py`."
    assert written.count('"steps"') == sum("data-prove" in one.values[1] for one in GUIDE.figures)
