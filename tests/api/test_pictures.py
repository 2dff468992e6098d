import json
from base64 import b64encode

from asking import ask
from minescope.api.handle import handle
from minescope.vision.read import read_pixels
from skins import SKINS, draw_window, pixels_of, played, saved

EARLY, LATER = (
    draw_window(played(12, 9, 20, share).rows, SKINS["classic"]) for share in (0.3, 0.5)
)


def send(name, picture, **fields):
    request = json.dumps({"ask": name, "width": picture.width, **fields})
    return json.loads(handle(request, picture.convert("RGBA").tobytes()))


def test_a_file_is_known_as_a_picture_and_its_pixels_read_as_on_the_command_line():
    assert ask("open", content=b64encode(saved(EARLY)).decode()) == {"isPicture": True}
    reply, reading = send("picture", EARLY), read_pixels(pixels_of(EARLY))
    assert (reply["position"], tuple(reply["box"])) == (str(reading.position), reading.box)


def test_a_process_that_missed_a_frame_reads_afresh_and_claims_no_new_game():
    frames = [(0, EARLY), (1, EARLY), (3, EARLY), (4, LATER), (5, LATER)]
    changes = [send("frame", picture, stream=7, number=at)["change"] for at, picture in frames]
    assert changes == ["new game", "unchanged", "position", "position", "unchanged"]


def test_a_wrong_flag_makes_no_cell_proven_safe_in_a_loss():
    text = ask("loss", position="2x2x1\nFH\n11", exploded=[0, 1])["text"]
    assert text.endswith("No cell was proven safe.")


def test_a_clash_in_a_picture_is_a_doubtful_reading():
    note = ask("odds", position="3x2x1\nHHH\n131", fromPicture=True)["note"]
    assert note["lines"][0] == "The reading of the picture is doubtful."
    assert note["highlights"]["suspect"]
    note = ask("odds", position="3x2x2\nHFH\n121", fromPicture=True)["note"]
    assert note["lines"][0] == "A flag must be wrong, or a cell was misread."
