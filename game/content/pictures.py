"""Finds, checks and rasterises pictures. A pack's picture replaces a built-in one of the same path."""

import io
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from game.content.problems import BadData
from game.content.source import is_inside, read_bytes

MAX_PIXELS_A_SIDE = 4096


class BadPicture(Exception):
    """Its text says what is wrong, and what to do about it."""


def find_picture(folders: Sequence[Path], name: str) -> Path:
    if not name.lower().endswith((".svg", ".png")):
        raise BadPicture(f'"{name}" is neither an .svg nor a .png file. Use one of those.')
    for folder in reversed(folders):
        if not is_inside(folder, folder / name):
            raise BadPicture(f'"{name}" is outside the pack. Copy the picture into its art folder.')
        with suppress(OSError):  # Such as a name that is too long for the file system.
            if (folder / name).is_file():
                return (folder / name).resolve()
    raise BadPicture(f'there is no picture "{name}". Give its path from the pack\'s folder, with / in it.')


def load_picture(path: Path, pixels: int, colour: str = "#3b2a2f") -> Image.Image:
    """The picture with its longer side `pixels` long. In an SVG, `currentColor` becomes `colour`."""
    try:
        content = read_bytes(path)
        if path.suffix.lower() == ".svg":
            return rasterise(_self_contained(content).replace("currentColor", colour), pixels, pixels)
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(content), formats=["PNG"])
        _check_size(*image.size)
        scale = pixels / max(image.size)
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        return image.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
    except BadData as error:
        raise BadPicture(error.problems[0].fault.message) from error
    except ElementTree.ParseError as error:
        raise BadPicture(f"{path.name} is broken ({error}). Mend it there, or export it again.") from error
    except Image.DecompressionBombError as error:
        raise _too_large() from error
    except (OSError, ValueError, LookupError, SyntaxError, RecursionError) as error:
        raise BadPicture(f"{path.name} is broken, or is not what its name says. Export it again.") from error


def rasterise(svg: str, width: int, height: int) -> Image.Image:
    """As large as fits the size."""
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, height=height, dpi=96, skip_system_fonts=True)
    return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")


def _self_contained(content: bytes) -> str:
    """resvg would open any file that an SVG links to, and packs may reach nothing outside themselves."""
    root = ElementTree.fromstring(content)
    for element in root.iter():
        for name, value in element.attrib.items():
            if name.endswith("href") and not (value.startswith("#") and "image" not in element.tag.lower()):
                raise BadPicture("this SVG links to or embeds another picture. Use shapes only, or a PNG.")
    sides = (re.match(r"[\d.]+(?=(px)?$)", root.get(side, "")) for side in ("width", "height"))
    _check_size(*(float(side[0]) for side in sides if side))
    return ElementTree.tostring(root, encoding="unicode")


def _check_size(*sides: float) -> None:
    if any(side > MAX_PIXELS_A_SIDE for side in sides):
        raise _too_large()


def _too_large() -> BadPicture:
    return BadPicture(f"this picture is over the limit of {MAX_PIXELS_A_SIDE} pixels a side. Shrink it.")
