"""Lays out a rounded box as sprites: two ends and a stretched middle, in one row or, if it is tall, in three."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image

from game.ui.draw.colours import WHITE
from game.ui.draw.geometry import Box
from game.ui.draw.poses import pose, tint_of
from game.ui.draw.textures import MARGIN, Textures, svg_image, with_clear_edge

TALLEST_ROW = 130
"""A box up to this height gets textures of its own height, since with no GPU every sprite costs."""

Cut = Literal["end", "middle"] | int
"""What a sprite shows of a box along one axis: an end, the middle, or the whole of it at so many pixels.

The far end is the near one, mirrored.
"""


class _Style(NamedTuple):
    """The smallest box of one look, in pixels."""

    side: int
    colour: str | None
    line: str | None
    thickness: float


def rounded_box(
    textures: Textures, density: float, box: Box, colour: str | None, radius: float, line: str | None,
    thickness: float, alpha: float,
) -> bytes:  # fmt: skip
    style = _Style(2 * round(radius * density) + 2, colour, line, thickness * density if line else 0)
    box, smallest = box.grown(1 / density), (style.side + 2) / density  # With the clear edge.
    rows: list[tuple[Cut, float, float]] = [(max(style.side + 2, round(box.height * density)), box.y, box.height)]
    if box.height > max(smallest, TALLEST_ROW) or not colour:
        rows = _slices(box.top, box.height, smallest)
    tint = tint_of(WHITE, alpha)
    columns = _slices(box.left, box.width, smallest)
    return b"".join(
        pose(textures.get(_cut, style, across, down).slot, x, y, width, height, 0, tint)
        for down, y, height in rows
        for across, x, width in columns
        if colour or not across == down == "middle"
    )


def _slices(start: float, length: float, smallest: float) -> list[tuple[Cut, float, float]]:
    """Give, along one axis, the cut, centre and length of each sprite."""
    end = min(smallest, length) / 2
    ends: list[tuple[Cut, float, float]] = [("end", start + end / 2, end), ("end", start + length - end / 2, -end)]
    return [*ends, ("middle", start + length / 2, length - smallest)] if length > smallest else ends


def _cut(style: _Style, across: Cut, down: Cut) -> Image.Image:
    image = _smallest_box(style)
    half = image.width // 2
    if isinstance(down, int):
        image = _heightened(image, down + 2 * MARGIN)
    spans: dict[Cut, tuple[int, int]] = {"end": (0, half + MARGIN), "middle": (half - MARGIN, half + MARGIN)}
    (left, right), (top, bottom) = spans[across], spans.get(down, (0, image.height))
    return image.crop((left, top, right, bottom))


def _heightened(image: Image.Image, height: int) -> Image.Image:
    """Repeat the middle row of a square image."""
    side, half = image.width, image.width // 2
    taller = image.resize((side, height), Image.Resampling.NEAREST, (0, half, side, half + 1))
    taller.paste(image.crop((0, 0, side, half)))
    taller.paste(image.crop((0, half, side, side)), (0, height - half))
    return taller


@lru_cache(maxsize=128)
def _smallest_box(style: _Style) -> Image.Image:
    side, colour, line, edge = style
    rect = (
        f'<rect x="{edge / 2}" y="{edge / 2}" width="{side - edge}" height="{side - edge}" '
        f'rx="{max(0, side / 2 - 1 - edge / 2)}" fill="{colour or "none"}" stroke="{line or "none"}" '
        f'stroke-width="{edge}"/>'
    )
    return with_clear_edge(svg_image(rect, side, side))
