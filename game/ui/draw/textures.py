"""Turns pictures, shapes and letters into Arcade textures, each rasterised once for the pixels that it covers."""

import itertools
from collections.abc import Callable, Hashable, Sequence
from pathlib import Path

import arcade
from arcade.texture_atlas import AtlasRegion
from PIL import Image, ImageOps
from pyglet.image.atlas import AllocatorException

from game.content.art.pictures import BadPicture, find_picture, load_picture, rasterise

MARGIN = 1
"""The pixels round each texture that are never shown, and only feed the filter at its edge."""
PREMULTIPLIED = arcade.gl.ONE, arcade.gl.ONE_MINUS_SRC_ALPHA
"""How sprites are blended. With premultiplied alpha, filtering leaves no dark fringe round a picture."""
MOST_TEXTURES = 8000
"""Arcade's atlas has slots for 8,192."""

_names = map(str, itertools.count())


class AtlasFull(Exception):
    """There is no room for another texture until the atlas is emptied."""


class Art(arcade.Texture):
    """A texture with a margin. `across` and `down` are its size in pixels without that."""

    __slots__ = "across", "down", "slot"
    slot: int
    """This is its number in the atlas."""

    def __init__(self, image: Image.Image) -> None:
        super().__init__(image.convert("RGBa"), hash=next(_names), hit_box_algorithm=arcade.hitbox.algo_bounding_box)
        self.across, self.down = image.width - 2 * MARGIN, image.height - 2 * MARGIN


class _Region(AtlasRegion):
    def __deepcopy__(self, memo: object) -> "_Region":
        """Arcade copies each region that it is given, which is half the cost of a texture. This one is new anyway."""
        return self


class _Atlas(arcade.DefaultTextureAtlas):
    def get_image_region_info(self, hash: str) -> AtlasRegion:
        """Leave out an image's margin. Arcade's shader cuts half a pixel more, which would blur all else."""
        whole, inset = super().get_image_region_info(hash), MARGIN - 0.5
        x, y, width, height = whole.x + inset, whole.y + inset, whole.width - 2 * inset, whole.height - 2 * inset
        return _Region(self, x, y, width, height)  # type: ignore[arg-type]


class Textures:
    """The atlas has a fixed size, since growing it would stall a round. When it is full, the canvas empties it."""

    def __init__(self, context: arcade.ArcadeContext, side: int, folders: Sequence[Path]) -> None:
        self.atlas = _Atlas((side, side), border=0, auto_resize=False, ctx=context)
        self.folders = folders
        self._made: dict[Hashable, Art] = {}
        self.in_slot: dict[int, Art] = {}
        self._found: dict[str, bool] = {}
        self._lowest = 0.0

    def clear(self) -> None:
        """Empty the atlas. It keeps any texture that a sprite still has, so drop the sprites first."""
        self._made.clear()
        self.in_slot.clear()
        self._found.clear()
        if self._lowest:
            self.atlas.rebuild()
        self._lowest = 0

    def has_room(self, rows: float) -> bool:
        """Whether so many rows of pixels are free, and half of the slots."""
        return self._lowest + rows <= self.atlas.height and 2 * len(self._made) <= MOST_TEXTURES

    def get(self, draw: Callable[..., Image.Image], *arguments: Hashable) -> Art:
        """Give the texture that `draw` makes from these arguments, margin included. It is drawn only once."""
        key = draw, arguments
        return self._made.get(key) or self._add(key, draw(*arguments))

    def _add(self, key: Hashable, image: Image.Image) -> Art:
        if len(self._made) >= MOST_TEXTURES:
            raise AtlasFull
        texture = Art(image)
        try:
            texture.slot, region = self.atlas.add(texture)
        except AllocatorException as error:
            raise AtlasFull from error
        self._lowest = max(self._lowest, region.y + region.height)
        self._made[key] = self.in_slot[texture.slot] = texture
        return texture

    def has(self, name: str) -> bool:
        if name not in self._found:
            try:
                self._found[name] = bool(find_picture(self.folders, name))
            except BadPicture:
                self._found[name] = False
        return self._found[name]

    def picture(self, name: str, pixels: int, colour: str) -> Art:
        """Give the texture of a picture file, with its longer side so many pixels long."""
        return self.get(_picture_image, tuple(self.folders), name, pixels, colour)


def _picture_image(folders: Sequence[Path], name: str, pixels: int, colour: str) -> Image.Image:
    try:
        image = load_picture(find_picture(folders, name if "." in name else f"art/{name}.svg"), pixels, colour)
    except BadPicture:  # It was checked when the data was loaded, so it has gone or broken since.
        image = load_picture(find_picture(folders[:1], "art/ui/warning.svg"), pixels)
    return with_clear_edge(image)


def shape_image(
    svg: Callable[..., str], arguments: tuple[Hashable, ...], width: float, height: float, density: float
) -> Image.Image:
    """Rasterise SVG made by code. What it draws past the edge fills the margin, so neighbours have no seam."""
    across, down = max(1, round(width * density)), max(1, round(height * density))
    transform = f"translate({MARGIN} {MARGIN}) scale({across / width} {down / height})"
    return svg_image(f'<g transform="{transform}">{svg(*arguments)}</g>', across + 2 * MARGIN, down + 2 * MARGIN)


def white_image() -> Image.Image:
    return Image.new("RGBA", (4, 4), "white")


def with_clear_edge(image: Image.Image) -> Image.Image:
    """Add one clear pixel all round, so that the edge is smooth at any angle, and a margin round that."""
    return ImageOps.expand(image, 1 + MARGIN)


def svg_image(elements: str, width: int, height: int) -> Image.Image:
    root = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
    return rasterise(f"{root}{elements}</svg>", width, height)
