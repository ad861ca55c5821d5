"""Lays out a line of text as sprites, one for each letter."""

from typing import Literal

from PIL import Image

from game.ui.draw import fonts
from game.ui.draw.poses import pose, tint_of
from game.ui.draw.textures import Textures, with_clear_edge

Align = Literal["left", "centre", "right"]
_SHARE_BEFORE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


def line_of_text(
    textures: Textures, density: float, text: str, x: float, y: float, size: float, colour: str, align: Align,
    width: float | None, outline: str | None, alpha: float, grow: float,
) -> bytes:  # fmt: skip
    """Give the poses of a line's letters. Each starts on a whole pixel, which keeps it sharp."""
    if width is not None:
        text, size = fonts.fitted(text, size, width)
    x -= fonts.text_width(text, size) * grow * _SHARE_BEFORE[align]
    baseline = round((y + size * grow * fonts.CAP_HEIGHT / 2) * density) / density
    pixels, scale = max(1, round(size * density)), grow / density
    inks = [(outline, max(1, round((1.5 + size / 16) * density)))] if outline else []
    poses = []
    for ink, stroke in [*inks, (colour, 0)]:
        pen, tint = x, tint_of(ink, alpha)
        for letter in text:
            if letter != " ":
                art = textures.get(_letter_image, letter, pixels, stroke)
                left, top, across, down = fonts.ink_box(letter, pixels, stroke)
                x_mid = round(pen * density) / density + (left + across / 2) * scale
                y_mid = baseline + (top + down / 2) * scale
                poses.append(pose(art.slot, x_mid, y_mid, art.across * scale, art.down * scale, 0, tint))
            pen += fonts.advance(letter) * size * grow
    return b"".join(poses)


def _letter_image(letter: str, pixels: int, stroke: int) -> Image.Image:
    return with_clear_edge(fonts.render(letter, pixels, stroke))
