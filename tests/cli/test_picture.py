import pytest

from skins import SKINS, draw_board, draw_window, played, with_pointer

CLASSIC = SKINS["classic"]
POSITION = played(12, 9, 20)
WINDOW = draw_window(POSITION.rows, CLASSIC, counter=f"{20 - POSITION.cells.count('F'):03}")
CORNER = WINDOW.crop((0, 0, 18 + 24 * 7 + 12, 82 + 24 * 6))


@pytest.fixture
def solve_picture(cli):
    def run(picture, *options):
        picture.save("shot.png")
        return cli("solve", "shot.png", *options)

    return run


def test_the_counter_gives_the_total_unless_an_option_does(solve_picture):
    ran = solve_picture(WINDOW, "--json")
    assert ran.json["position"] == str(POSITION)
    assert "counter makes 20 mines" in ran.err
    assert solve_picture(WINDOW, "--mines", 22, "--json").json["position"].startswith("12x9x22\n")
    ran = solve_picture(WINDOW, "--density", 0.2, "--open-edges", "right", "--json")
    assert (ran.json["position"][:5], ran.json["open_edges"]) == ("12x9\n", ["right"])


def test_a_crop_is_solved_with_the_open_edges_that_were_found(solve_picture):
    answer = solve_picture(CORNER, "--density", 0.2, "--json").json
    assert (answer["position"][:4], answer["open_edges"]) == ("7x6\n", ["bottom", "right"])


@pytest.mark.parametrize("options", [(), ("--mines", 20)])
def test_a_crop_asks_for_a_density(solve_picture, options):
    ran = solve_picture(CORNER, *options)
    assert ran.status == 2
    assert "part of a board, which goes on at the bottom and right" in ran.err
    assert "--density" in ran.err


def test_a_total_makes_a_tight_picture_whole_and_that_is_said(solve_picture):
    ran = solve_picture(draw_board(POSITION.rows, CLASSIC), "--mines", 20, "--json")
    assert (ran.json["position"], ran.json["open_edges"]) == (str(POSITION), [])
    assert "taken as whole" in ran.err


def test_doubtful_cells_are_listed_and_named(solve_picture):
    ran = solve_picture(with_pointer(WINDOW, 18 + 24 + 6, 82 + 2, 20), "--json")
    assert ran.json["doubtful"] == [[0, 1]]
    assert "could not be read for certain: row 1, column 2" in ran.err


def test_a_lost_game_is_solved_as_it_stood_before_the_click(solve_picture):
    window = draw_window(["HH*HH", "H!HH*", "11111", "00000"], CLASSIC)
    ran = solve_picture(window, "--mines", 3, "--json")
    assert ran.json["position"] == "5x4x3\nHHHHH\nHHHHH\n11111\n00000\n"
    assert "before the fatal click, at row 2, column 2" in ran.err
    assert "proven safe" in ran.err


def test_a_won_game_gets_a_plain_message(solve_picture):
    ran = solve_picture(draw_window(played(9, 9, 10, share=1).rows, CLASSIC))
    assert (ran.status, "game that is won" in ran.err) == (2, True)


def test_numbers_that_clash_are_a_doubtful_reading_and_not_the_players_fault(solve_picture):
    ran = solve_picture(draw_window(["HHHHH", "13111", "00000", "00000"], CLASSIC), "--mines", 2)
    assert "reading of the picture is doubtful" in ran.err
    assert "row 2, column 2" in ran.err
    assert "No layout" not in ran.err
