from xml.etree import ElementTree

from minescope import Position, analyse
from sketch import board


def words(drawn, tag):
    root = ElementTree.fromstring(drawn._repr_svg_())
    return [element.text for element in root.findall(f".//{{*}}{tag}")]


def test_a_position_draws_its_clues():
    assert words(Position.parse("4x1x2\n1HHF"), "text") == ["1"]


def test_proven_cells_are_named():
    titles = words(analyse(board("1HH", 1)), "title")
    assert titles[1:] == ["row 1, column 2 is a mine", "row 1, column 3 is safe"]


def test_a_cell_that_needs_a_flag_is_not_drawn_as_a_proof():
    analysis = analyse(board("1HHF", 2))
    assert words(analysis, "title")[1:] == [
        "row 1, column 2 is a mine",
        "row 1, column 3 is safe if the flags are right",
    ]
    assert analysis._repr_svg_().count("stroke-dasharray") == 1


def test_a_near_certainty_is_not_drawn_as_a_proof():
    for density, label in (0.9999, ">99%"), (0.0001, "<1%"):
        analysis = analyse(board("H"), density=density)
        assert words(analysis, "text")[0] == label
        assert len(words(analysis, "title")) == 1


def test_estimates_and_densities_are_labelled():
    lattice = board("HHHHHHH H2H2H2H HHHHHHH H2H3H2H HHHHHHH")
    texts = words(analyse(lattice, density=0.2, budget=0), "text")
    assert [text[0] for text in texts if text.endswith("%")] == ["~"] * lattice.cells.count("H")
    assert "Approximate" in " ".join(texts)
    assert "density of 0.2" in " ".join(texts)
