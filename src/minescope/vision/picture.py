"""From a file's bytes to its pixels. Only this module needs Pillow."""

import warnings
from io import BytesIO
from typing import Final

import numpy as np
from PIL import ExifTags, Image, ImageOps

from minescope.board.errors import UnreadableBoard
from minescope.formats.picture_size import TOO_LARGE, check_picture_size
from minescope.vision.arrays import Pixels

_DAMAGED: Final = "The picture is damaged, or is not a PNG, JPEG or WebP file."


def decode(content: bytes) -> Pixels:
    """The picture in RGB, the right way up. Its size is checked before it is decoded."""
    try:
        # Pillow warns of large sizes and of odd metadata, and the library never prints.
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(content), formats=["PNG", "JPEG", "WEBP"])
            check_picture_size(*picture.size)
            _turn_upright(picture)
            return np.asarray(_on_white(picture))
    except Image.DecompressionBombError:
        raise UnreadableBoard(TOO_LARGE) from None
    except UnreadableBoard:
        raise
    except (OSError, SyntaxError, ValueError) as error:
        raise UnreadableBoard(_DAMAGED) from error


def _turn_upright(picture: Image.Image) -> None:
    # Pillow writes the other tags out again as it turns a picture, and fails on malformed ones.
    exif = picture.getexif()
    for tag in set(exif) - {ExifTags.Base.Orientation}:
        del exif[tag]
    ImageOps.exif_transpose(picture, in_place=True)


def _on_white(picture: Image.Image) -> Image.Image:
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    layer = picture.convert("RGBA")
    backing = Image.new("RGB", picture.size, "white")
    backing.paste(layer, mask=layer)
    return backing
