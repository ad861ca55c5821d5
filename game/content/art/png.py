"""Reads a PNG of any depth, colour profile and orientation as upright, 8-bit sRGB."""

import io
import struct
import warnings
from functools import lru_cache
from typing import TYPE_CHECKING

from PIL import Image

from game.content.art.flaws import TOO_LARGE, BadPicture, Flaw, check_size

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

SCREEN_GAMMA = 2.2
_HAS_COLOUR = 2
"""This bit of a PNG's colour type is set unless the picture is grey."""
_ORIENTATION_TAG = 0x0112
_UPRIGHTING = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def draw_png(content: bytes, pixels: int) -> tuple[Image.Image, list[Flaw]]:
    """Return the picture with its longer side `pixels` long, and its flaws."""
    flaws: list[Flaw] = []
    with warnings.catch_warnings(action="ignore"):  # Pillow warns of large pictures and of damaged notes.
        source = _open(content)
        turn = _exif_transpose(source)
    if getattr(source, "is_animated", False):
        flaws.append(Flaw("this PNG is animated, and only its first frame is drawn. Export one frame."))
    depth, colour_type = struct.unpack_from("12xBB", content, content.index(b"IHDR"))
    scale = pixels / max(source.size)
    size = max(1, round(source.width * scale)), max(1, round(source.height * scale))
    image = _as_rgba(source, depth).resize(size, Image.Resampling.LANCZOS)
    if "icc_profile" in source.info:
        is_grey = not colour_type & _HAS_COLOUR
        if transform := _transform_to_srgb(source.info["icc_profile"] or b"", "L" if is_grey else "RGB"):
            converted = transform.apply(image.convert(transform.input_mode))
            image = Image.merge("RGBA", (*converted.split(), image.getchannel("A")))
        else:
            flaws.append(Flaw("its colour profile is damaged or does not fit it. Export it again as sRGB."))
    elif source.info.get("gamma") and "srgb" not in source.info:
        image = _with_screen_gamma(image, source.info["gamma"])
    return image if turn is None else image.transpose(turn), flaws


def _open(content: bytes) -> Image.Image:
    if content.startswith(b"\xff\xd8\xff"):
        raise BadPicture("this is a JPEG under the name of a PNG. Open it, and export it as a PNG.")
    try:
        image = Image.open(io.BytesIO(content), formats=["PNG"])
    except Image.DecompressionBombError as error:
        raise BadPicture(TOO_LARGE) from error
    check_size(*image.size)
    image.load()
    return image


def _exif_transpose(image: Image.Image) -> Image.Transpose | None:
    """Return the turn that sets a picture upright. An unreadable EXIF note is ignored, as viewers ignore it."""
    try:
        return _UPRIGHTING.get(image.getexif().get(_ORIENTATION_TAG, 1))
    except (SyntaxError, ValueError, TypeError, struct.error):
        return None


def _as_rgba(image: Image.Image, depth: int) -> Image.Image:
    """Convert to 8-bit RGBA.

    Pillow alone clips 16-bit grey to white, and leaves a see-through colour at the file's depth.
    """
    clear = image.info.get("transparency")
    if image.mode.startswith("I"):
        deep = image.convert("I")
        image = deep.point(lambda level: level / 257 + 0.5).convert("L")
        image.info.pop("transparency", None)
        if clear is not None:
            image.putalpha(deep.point([255 * (level != clear) for level in range(1 << 16)], "L"))
    elif clear is not None and image.mode in ("1", "L"):
        image.info["transparency"] = min(255, clear * 255 // ((1 << depth) - 1))
    elif clear is not None and image.mode == "RGB" and depth == 16:
        image.info["transparency"] = tuple(level >> 8 for level in clear)
    return image.convert("RGBA")


@lru_cache(maxsize=16)
def _transform_to_srgb(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    from PIL import ImageCms  # It is slow to import, and few pictures need it.

    try:
        return ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    except ImageCms.PyCMSError:
        return None


def _with_screen_gamma(image: Image.Image, gamma: float) -> Image.Image:
    curve = [round(255 * (level / 255) ** (1 / (gamma * SCREEN_GAMMA))) for level in range(256)]
    return image.point(curve * 3 + list(range(256)))
