"""A PNG shows as it does in its maker's viewer, or `check` says why not."""

import io
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageOps

from tests.support.art import BLUE, RED, assert_shows, assert_told, drawn, png

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6


def saved(image, kind="PNG", **options):
    image.save(content := io.BytesIO(), kind, **options)
    return content.getvalue()


def profile_chunk(profile):
    return b"name\0\0" + zlib.compress(profile)


def srgb_profile():
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def red_and_blue_swapped():
    return srgb_profile().replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def linear_grey():
    header = srgb_profile()[4:128].replace(b"RGB ", b"GRAY")
    rest = struct.pack(">I4sII", 1, b"kTRC", 144, 12) + b"curv" + bytes(8)
    return struct.pack(">I", 156) + header + rest


KINDS = {
    "16-bit grey": (png(1, 16, GREY, b"\x40\x40"), (64, 64, 64, 255)),
    "16-bit grey and alpha": (png(1, 16, GREY_ALPHA, b"\x40\x40\x80\x80"), (64, 64, 64, 128)),
    "16-bit colour": (png(1, 16, RGB, b"\x40\x40\x80\x80\xc0\xc0"), (64, 128, 192, 255)),
    "2-bit grey": (png(1, 2, GREY, b"\x40"), (85, 85, 85, 255)),
    "palette": (png(1, 4, PALETTE, b"\x10", PLTE=b"\0\0\0\xff\0\0", tRNS=b"\0\x80"), (255, 0, 0, 128)),
    "linear gamma": (png(1, 8, GREY, b"\x37", gAMA=struct.pack(">I", 100_000)), (127, 127, 127, 255)),
    "usual gamma": (png(1, 8, GREY, b"\x37", gAMA=struct.pack(">I", 45_455)), (55, 55, 55, 255)),
    "profile": (png(1, 8, RGBA, b"\xff\0\0\x80", iCCP=profile_chunk(red_and_blue_swapped())), (0, 0, 255, 128)),
    "palette and profile": (
        png(1, 8, PALETTE, b"\0", iCCP=profile_chunk(red_and_blue_swapped()), PLTE=b"\xff\0\0"),
        BLUE,
    ),
    "grey profile": (png(1, 8, GREY, b"\x37", iCCP=profile_chunk(linear_grey())), (128, 128, 128, 255)),
    "damaged EXIF": (png(1, 8, RGB, b"\xff\0\0", eXIf=b"nonsense"), RED),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_png_shows_its_own_colour(tmp_path, kind):
    assert_shows(tmp_path, *KINDS[kind])


@pytest.mark.parametrize(
    "picture",
    [
        png(2, 16, GREY, b"\x40\x41\x40\x42", tRNS=b"\x40\x41"),
        png(2, 4, GREY, b"\xf3", tRNS=b"\0\x0f"),
        png(2, 1, GREY, b"\x80", tRNS=b"\0\x01"),
        png(2, 16, RGB, b"\x40\x41" * 3 + b"\x41\x00" * 3, tRNS=b"\x40\x41" * 3),
    ],
    ids=["16-bit grey", "4-bit grey", "1-bit", "16-bit colour"],
)
def test_the_see_through_colour_is_clear_at_any_depth(tmp_path, picture):
    assert list(drawn(tmp_path, picture, 2).getchannel("A").tobytes()) == [0, 255, 0, 255]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_turned_upright(tmp_path, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    picture = saved(Image.frombytes("RGB", (3, 2), bytes(range(18))), exif=exif)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(picture))).convert("RGBA")
    image = drawn(tmp_path, picture, 3)
    assert (image.size, image.tobytes()) == (upright.size, upright.tobytes())


def test_a_profile_that_cannot_be_used_is_warned_of(tmp_path):
    for profile in (b"nonsense", linear_grey()):
        picture = png(1, 8, RGB, b"\xff\0\0", iCCP=profile_chunk(profile))
        assert_shows(tmp_path, picture, RED, ("art/m.png:1: warning: ", "colour profile"))


def test_an_animation_is_warned_of(tmp_path):
    picture = saved(Image.new("RGB", (4, 4), "red"), save_all=True, append_images=[Image.new("RGB", (4, 4), "blue")])
    assert_shows(tmp_path, picture, RED, ("art/m.png:1: warning: ", "first frame"))


@pytest.mark.parametrize("mode", ["RGB", "CMYK", "L"])
def test_a_renamed_jpeg_is_told_for_what_it_is(tmp_path, mode):
    assert_told(tmp_path, saved(Image.new(mode, (4, 4)), "JPEG"), ("ingredients.toml:6: mango.icon: ", "is a JPEG"))


def test_an_empty_canvas_and_a_speck_on_one_are_warned_of(tmp_path):
    canvas = Image.new("RGBA", (400, 400))
    assert_told(tmp_path, saved(canvas), ("art/m.png:1: warning: ", "nothing shows"))
    canvas.paste("red", (10, 10, 50, 50))
    assert_told(tmp_path, saved(canvas), ("art/m.png:1: warning: ", "speck"))
