"""One texture that holds everything on screen, so that a frame takes only a few draw calls."""

from typing import NamedTuple

import arcade
from PIL import Image, ImageOps

SHELF_STEP = 8


class AtlasFull(Exception):
    pass


class Region(NamedTuple):
    u0: float
    v0: float
    u1: float
    v1: float
    width: float
    height: float
    """On the canvas."""


class Atlas:
    """Packs pictures on shelves. Nothing is taken out: when it is full, the canvas empties it and redraws."""

    def __init__(self, context: arcade.ArcadeContext, side: int) -> None:
        self.side = side
        self.texture = context.texture((side, side), wrap_x=context.CLAMP_TO_EDGE, wrap_y=context.CLAMP_TO_EDGE)
        self.clear()

    def clear(self) -> None:
        self._shelves: dict[int, tuple[int, int]] = {}
        self._used = 0

    @property
    def half_full(self) -> bool:
        return 2 * self._used > self.side

    def add(self, image: Image.Image, density: float, bleed: int = 0) -> Region:
        """`density` is pixels to a canvas unit.

        A picture gets a clear border, so that its edge is smooth. One that must join its neighbours without
        a seam brings `bleed` pixels of their edges instead.
        """
        if not bleed:
            image = ImageOps.expand(image, 2)
        x, y = self._find_room(*image.size)
        self.texture.write(image.convert("RGBa").tobytes(), viewport=(x, y, *image.size))
        inset = bleed or 1
        x, y = x + inset, y + inset
        width, height = image.width - 2 * inset, image.height - 2 * inset
        side = self.side
        return Region(x / side, y / side, (x + width) / side, (y + height) / side, width / density, height / density)

    def _find_room(self, width: int, height: int) -> tuple[int, int]:
        height += -height % SHELF_STEP
        x, y = self._shelves.get(height, (self.side, 0))
        if x + width > self.side:
            if self._used + height > self.side or width > self.side:
                raise AtlasFull
            x, y = 0, self._used
            self._used += height
        self._shelves[height] = x + width, y
        return x, y
