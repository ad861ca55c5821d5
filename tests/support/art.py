"""Pictures made for a test, and what the game makes of them."""

import struct
import zlib

import pytest

from game.content.art.pictures import load_picture
from tests.support.designer import MANGO, assert_reports, write

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 128, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def svg(body, page='viewBox="0 0 9 9"'):
    """The body starts on line 2."""
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {page}>\n{body}</svg>'


def square(attributes='fill="red"'):
    return f'<rect width="9" height="9" {attributes}/>'


def png(width, depth, colour_type, row, **chunks):
    """A square PNG whose rows are all alike. Pillow cannot write most of the kinds that there are."""
    header = struct.pack(">IIBBBBB", width, width, depth, colour_type, 0, 0, 0)
    chunks = {"IHDR": header, **chunks, "IDAT": zlib.compress((b"\0" + row) * width), "IEND": b""}
    named = [name.encode() + data for name, data in chunks.items()]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in named)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _name_for(picture):
    return "art/m.svg" if isinstance(picture, str) else "art/m.png"


def drawn(pack, picture, pixels=18, **options):
    return load_picture(write(pack, {_name_for(picture): picture}) / _name_for(picture), pixels, **options)


def assert_told(pack, picture, *expected):
    """What `check` says of a pack whose mango has this picture."""
    name = _name_for(picture)
    assert_reports(pack, {"ingredients.toml": f'{MANGO}icon = "{name}"', name: picture}, *expected)


def assert_shows(pack, picture, colour, *expected):
    """The picture's middle has this colour, and `check` says just what is expected."""
    assert drawn(pack, picture).getpixel((9, 9)) == pytest.approx(colour, abs=2)
    assert_told(pack, picture, *expected)
