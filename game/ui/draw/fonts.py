"""Letters in Fredoka One, or in Liberation Sans where it has none (Central European, Greek, Cyrillic)."""

from functools import cache, lru_cache

import arcade
import font_fredoka_one
from PIL import Image, ImageDraw, ImageFont

from game.ui.draw.geometry import Box

MEASURING_SIZE = 200
CAP_HEIGHT = 0.7
"""As a share of the size."""


@lru_cache(maxsize=128)
def _font(fallback: bool, pixels: int) -> ImageFont.FreeTypeFont:
    liberation = ":system:fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
    path = arcade.resources.resolve(liberation) if fallback else font_fredoka_one.font_files["FredokaOne"]
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)


@cache
def _needs_fallback(letter: str) -> bool:
    font = _font(False, 24)
    return not letter.isascii() and bytes(font.getmask(letter)) == bytes(font.getmask("\uffff"))


@cache
def advance(letter: str) -> float:
    """Say how far a letter moves the pen, at size 1."""
    return _font(_needs_fallback(letter), MEASURING_SIZE).getlength(letter) / MEASURING_SIZE


@lru_cache(maxsize=1024)
def text_width(text: str, size: float) -> float:
    return sum(map(advance, text)) * size


@lru_cache(maxsize=4096)
def ink_box(letter: str, pixels: int, stroke: int) -> Box:
    """Give the pixels that a letter covers, as seen from where the pen stands on the baseline."""
    left, top, right, bottom = _font(_needs_fallback(letter), pixels).getbbox(letter, anchor="ls", stroke_width=stroke)
    return Box(left, top, max(1, int(right - left)), max(1, int(bottom - top)))


def render(letter: str, pixels: int, stroke: int) -> Image.Image:
    """Draw a white letter that fills its `ink_box`."""
    font, box = _font(_needs_fallback(letter), pixels), ink_box(letter, pixels, stroke)
    mask = Image.new("L", (int(box.width), int(box.height)))
    ImageDraw.Draw(mask).text((-box.left, -box.top), letter, 255, font, anchor="ls", stroke_width=stroke)
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return image


def fitted(text: str, size: float, width: float) -> tuple[str, float]:
    """Fit text to a width: make it smaller, and cut it short if that is not enough."""
    natural = text_width(text, size)
    if natural <= width:
        return text, size
    size = max(int(size * width / natural), round(size * 0.75))
    if text_width(text, size) <= width:
        return text, size
    return text[: fitting_letters(text, size, width - text_width("...", size))].rstrip() + "...", size


def fitting_letters(text: str, size: float, width: float) -> int:
    for count, letter in enumerate(text):
        width -= advance(letter) * size
        if width < 0:
            return count
    return len(text)


@lru_cache(maxsize=256)
def wrapped(text: str, size: float, width: float) -> tuple[str, ...]:
    lines = []
    for rest in text.split("\n"):
        while (count := max(1, fitting_letters(rest, size, width))) < len(rest):
            space = rest.rfind(" ", 1, count + 1)
            cut = space if space > 0 else count
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return tuple(lines)


@lru_cache(maxsize=256)
def evenly_wrapped(text: str, size: float, width: float) -> tuple[str, ...]:
    """Wrap text in as few lines as can be, but narrowly, so that no last word stands alone."""
    lines = wrapped(text, size, width)
    for share in (0.6, 0.7, 0.8, 0.9) if len(lines) > 1 else ():
        if len(narrower := wrapped(text, size, width * share)) == len(lines) and " ".join(narrower) == text:
            return narrower
    return lines
