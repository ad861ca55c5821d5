"""Gathers a frame as a short run of SpriteLists, and draws each under Arcade's camera."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import arcade
from PIL import Image

from game.ui.draw.batch import Batch
from game.ui.draw.geometry import Box
from game.ui.draw.sprites import Drawing, SpriteLayer
from game.ui.draw.textures import Textures

Layer = SpriteLayer | Batch


class _Pass(NamedTuple):
    layer: Layer
    shown: Box
    """The part of the layer that fills the screen."""


class Renderer:
    """Scenery has layers with names. The layers for entities and batches are used again in the order of the frame."""

    def __init__(self, context: arcade.ArcadeContext, textures: Textures) -> None:
        self._context, self._textures = context, textures
        self._camera = arcade.Camera2D()
        self._scenery: dict[Hashable, tuple[object, SpriteLayer]] = {}
        self._entities: list[SpriteLayer] = []
        self._batches: list[Batch] = []
        self.begin()

    @property
    def layers(self) -> list[Layer]:
        """These are the layers of the latest frame, back to front."""
        return [step.layer for step in self._passes]

    def clear(self) -> None:
        """Drop every Sprite, and forget the scenery."""
        for layer in (*self._entities, *(layer for _, layer in self._scenery.values())):
            layer.clear()
        self._scenery.clear()
        self.begin()

    def begin(self) -> None:
        self._passes: list[_Pass] = []
        self._free_entities, self._free_batches = iter(self._entities[:]), iter(self._batches[:])

    def add_batch(self, poses: bytes, shown: Box) -> None:
        if (batch := next(self._free_batches, None)) is None:
            self._batches.append(batch := Batch(self._textures.atlas))
        batch.show(poses)
        self.add(batch, shown)

    def add_entities(self, drawings: dict[Hashable, Drawing], shown: Box) -> None:
        if (layer := next(self._free_entities, None)) is None:
            self._entities.append(layer := SpriteLayer(self._textures))
        layer.show(drawings)
        self.add(layer, shown)

    def add(self, layer: Layer, shown: Box) -> None:
        """Put a layer in front of all that the frame has."""
        self._passes.append(_Pass(layer, shown))

    def scenery(self, name: Hashable, state: object, poses: Callable[[], bytes]) -> SpriteLayer:
        """Give the layer of this name. `poses` is asked only if the state has changed."""
        known = self._scenery.get(name)
        if known and known[0] == state:
            return known[1]
        layer = known[1] if known else SpriteLayer(self._textures)
        layer.show({name: (poses(), 0, 0)})
        self._scenery[name] = state, layer
        return layer

    def draw(self) -> None:
        """Draw the frame on the active framebuffer."""
        self._draw(self._passes)

    def photograph(self, poses: bytes, shown: Box, size: tuple[int, int]) -> Image.Image:
        """Draw some sprites off screen, and give the picture with its alpha premultiplied."""
        batch = Batch(self._textures.atlas)
        batch.show(poses)
        target = self._context.framebuffer(color_attachments=[self._context.texture(size)])
        with target.activate():
            target.clear()
            self._draw([_Pass(batch, shown)] if poses else [])
        return Image.frombytes("RGBa", size, target.read(components=4), "raw", "RGBa", 0, -1)  # Bottom row first.

    def _draw(self, passes: Sequence[_Pass]) -> None:
        context, camera, aimed_at = self._context, self._camera, None
        target = context.active_framebuffer
        # Arcade measures the window in the desktop's units, which on a dense screen are not pixels.
        camera.viewport = arcade.LBWH(0, 0, *(context.window.get_size() if target.is_default else target.size))
        for layer, shown in passes:
            if shown != aimed_at:
                aimed_at = shown
                camera.position = shown.x, -shown.y
                camera.projection = arcade.XYWH(0, 0, shown.width, shown.height)
                camera.use()
            layer.draw()
