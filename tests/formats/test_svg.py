from xml.etree import ElementTree

from minescope import Position
from minescope.formats.svg import svg

POSITION = Position.parse("4x1x2\n1HHF")


def words(picture, tag):
    return [element.text for element in ElementTree.fromstring(picture).findall(f".//{{*}}{tag}")]


def test_a_position_draws_its_clues():
    assert words(POSITION._repr_svg_(), "text") == ["1"]


def test_proven_cells_are_named():
    picture = svg(POSITION, [[None, 1.0, 0.0, None]])
    assert words(picture, "title")[1:] == ["row 1, column 2 is a mine", "row 1, column 3 is safe"]


def test_a_near_certainty_is_not_drawn_as_a_proof():
    picture = svg(POSITION, [[None, 0.9999, 0.0001, None]])
    assert words(picture, "text") == ["1", ">99%", "<1%"]
    assert len(words(picture, "title")) == 1


def test_estimates_and_densities_are_labelled():
    _, first, second, estimate, density = words(
        svg(POSITION, [[None, 0.25, 0.5, None]], exact=False, density=0.2), "text"
    )
    assert (first, second) == ("~25%", "~50%")
    assert "Approximate" in estimate
    assert "density of 20.0%" in density
