"""A position from a screenshot. This module alone needs neither Pillow nor NumPy."""

import re

_SIGNATURE = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)


def is_picture(content: bytes) -> bool:
    """Whether the bytes begin as a PNG, JPEG or WebP file does."""
    return _SIGNATURE.match(content) is not None
