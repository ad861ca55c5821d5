"""What screens draw on. Each frame says what it shows, and the canvas keeps Arcade's sprites in step with that.

Screens are laid out for 1280 x 720, with y growing downwards. A window of another shape shows more round
that, out to `bounds`. Art is rasterised for the window's own pixels, so it is sharp at any size.
"""

import contextlib
import math
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import arcade

from game.ui.draw.brush import Brush
from game.ui.draw.colours import WHITE
from game.ui.draw.geometry import Box
from game.ui.draw.poses import POSE, moved, pose, tint_of
from game.ui.draw.renderer import Layer, Renderer
from game.ui.draw.sprites import Drawing
from game.ui.draw.textures import MARGIN, AtlasFull, Textures

WIDTH, HEIGHT = 1280, 720
ROUND_ROWS = 1800
"""The rows of the atlas that the art of a busy round takes at 1280 x 720, with a little to spare."""
FEW_SPRITES = 200
"""So many at the front of a view are quicker to move into the next batch than to draw by themselves."""
PRELOAD_SECONDS = 0.005
"""The time that one frame may spend on preloading."""

Paint = Callable[[], object]
Preload = Iterator[None]
"""Draws things that will be needed, and yields wherever it may stop until the next frame."""
_Purpose = Literal["show", "record", "preload"]
"""Why something is being drawn: for this frame, as a part of something that is kept, or only to have it ready."""


@dataclass(slots=True)
class _Recording:
    state: object
    density: float
    poses: bytes
    offset: tuple[float, float]
    moved: bytes


class Canvas(Brush):
    """The brush says what is drawn. The methods here say how long its sprites last, and through which view."""

    def __init__(self, context: arcade.ArcadeContext, folders: Sequence[Path]) -> None:
        super().__init__(Textures(context, _atlas_side(context, 1), folders))
        self._context = context
        self._renderer = Renderer(context, self._textures)
        self._pixels = (0, 0)
        self._purpose: _Purpose = "show"
        self._preload_left = 0.0
        self._preloads: dict[Hashable, Preload] = {}
        self._preloaded: set[Hashable] = set()
        self._recordings: dict[Hashable, _Recording] = {}
        self._entities: dict[Hashable, Drawing] = {}
        """These entities are waiting to be given a layer."""
        self._looks: dict[Hashable, tuple[object, float, bytes]] = {}
        """For each entity in this frame: its state, the density of its art, and its poses."""
        self._last_looks = self._looks.copy()
        self.resize(WIDTH, HEIGHT)

    @property
    def layers(self) -> list[Layer]:
        """The sprites of the latest frame, back to front."""
        return self._renderer.layers

    def resize(self, width: int, height: int) -> None:
        """The size is in the framebuffer's pixels."""
        if (width, height) == self._pixels or not width * height:
            return
        self._pixels = width, height
        self._scale = self._density = min(width / WIDTH, height / HEIGHT)
        shown_w, shown_h = width / self._scale, height / self._scale
        self.bounds = Box((WIDTH - shown_w) // 2, (HEIGHT - shown_h) // 2, shown_w, shown_h)
        if (side := _atlas_side(self._context, self._scale)) != self._textures.atlas.width:
            self.forget_sprites()
            self._textures = Textures(self._context, side, self._textures.folders)
            self._renderer = Renderer(self._context, self._textures)
        self.reload(self._textures.folders)

    def reload(self, folders: Sequence[Path]) -> None:
        """Forget all art. It is read again, from these folders, as it is drawn."""
        self.forget_sprites()
        self._layouts.clear()
        self._pictures.clear()
        self._textures.folders = folders
        self._textures.clear()

    def set_accessibility(self, *, larger_text: bool, still: bool) -> None:
        """With `still`, nothing grows or squashes."""
        self._larger_text, self.still = larger_text, still
        self.forget_sprites()

    def start_afresh(self) -> None:
        """Get ready for a new screen. A crowded atlas is emptied, so that it does not fill in mid-round."""
        if not self._textures.has_room(ROUND_ROWS * self._scale):
            self.reload(self._textures.folders)
        self.forget_sprites()

    def forget_sprites(self) -> None:
        """Have everything that is cached or kept in a layer painted again."""
        self._recordings.clear()
        self._looks.clear()
        self._last_looks.clear()
        self._preloads.clear()
        self._preloaded.clear()
        self._renderer.clear()

    def frame(self, paint: Paint) -> None:
        """Gather what `paint` draws, and then send it all to the screen."""
        for coarseness in (1, 1, 2, 4):  # A full atlas is emptied. If one frame fills it, that goes coarser.
            self._density, self._preload_left = self._scale / coarseness, PRELOAD_SECONDS
            self._poses, self._entities, self._shown, self._purpose = [], {}, self.bounds, "show"
            self._last_looks, self._looks = self._looks, {}
            self._renderer.begin()
            with contextlib.suppress(AtlasFull):
                paint()
                self._end_layers()
                self._renderer.draw()
                return
            self.reload(self._textures.folders)

    @contextlib.contextmanager
    def view(self, zoom: float, x: float, y: float, detail: float = 1) -> Iterator[None]:
        """Draw scaled by `zoom`, with the origin at x, y. Art is rasterised as if the zoom were `detail`."""
        outer, density = self._shown, self._density
        self._end_layers()
        self._shown = Box((outer.left - x) / zoom, (outer.top - y) / zoom, outer.width / zoom, outer.height / zoom)
        self._density = density * detail
        yield
        rest = b"".join(self._poses)
        few = len(rest) <= FEW_SPRITES * POSE.size
        self._poses = [] if few else [rest]
        self._end_layers()
        self._poses = [moved(rest, x, y, zoom)] if few else []
        self._shown, self._density = outer, density

    def entity(self, key: Hashable, state: object, paint: Paint, x: float = 0, y: float = 0) -> None:
        """Draw an entity, moved by x, y. It has Sprites of its own for as long as each frame draws it.

        `paint` runs again only when `state` has changed. Entities drawn one after another share a SpriteList.
        """
        if self._purpose != "show":
            self._poses.append(moved(self._record(paint), x, y))
            return
        if self._poses:
            self._end_layers()
        known = self._last_looks.get(key)
        if not known or known[0] != state or known[1] != self._density:
            known = state, self._density, self._record(paint)
        self._looks[key] = known
        self._entities[key] = known[2], x, y

    def cached(self, key: Hashable, state: object, paint: Paint, x: float = 0, y: float = 0) -> None:
        """Draw something that seldom changes, moved by x, y. `paint` runs again only when `state` has changed."""
        recording = self._recordings.get(key)
        if not recording or recording.state != state or recording.density != self._density:
            poses = self._record(paint)
            recording = self._recordings[key] = _Recording(state, self._density, poses, (0, 0), poses)
        if recording.offset != (x, y):
            recording.offset, recording.moved = (x, y), moved(recording.poses, x, y)
        self._poses.append(recording.moved)

    def layer(self, name: Hashable, state: object, paint: Paint) -> None:
        """Draw scenery, which has a SpriteList to itself and keeps it even while out of sight.

        `paint` runs again only when `state` has changed.
        """
        if self._purpose == "record":
            paint()
            return
        layer = self._renderer.scenery((name, self._density), state, lambda: self._record(paint))
        if self._purpose == "show":
            self._end_layers()
            self._renderer.add(layer, self._shown)

    def preload(self, key: Hashable, steps: Callable[[], Preload], detail: float = 1) -> None:
        """Have ready whatever the steps draw, without showing it, so that no later frame has to wait."""
        key = key, self._density * detail
        if self._preload_left <= 0 or key in self._preloaded:
            return
        if key not in self._preloads:
            self._preloads[key] = steps()
        density, deadline = self._density, time.perf_counter() + self._preload_left

        def go_on() -> None:
            if all(time.perf_counter() < deadline for _ in self._preloads[key]):
                self._preloaded.add(key)

        self._density = density * detail
        self._record(go_on, "preload")
        self._density, self._preload_left = density, deadline - time.perf_counter()

    def flattened(self, box: Box, paint: Paint, cells: tuple[int, int] | None = None) -> None:
        """Draw all that `paint` puts in a box as one sprite, since with no GPU even a still sprite costs.

        `paint` runs every time, so call this from within a `layer`.
        In a view that stands still, the picture has the screen's own pixels. For one that moves, say how
        many `cells` the box is a grid of. Each then gets whole pixels, as a `shape` does, and stays as sharp.
        """
        density = min(self._density, self._densest_picture_of(box))
        if not cells:
            box, cells = self._on_whole_pixels(box), (1, 1)
        across = max(1, round(box.width / cells[0] * density)) * cells[0]
        down = max(1, round(box.height / cells[1] * density)) * cells[1]
        size = across + 2 * MARGIN, down + 2 * MARGIN
        shown = Box.around(box.x, box.y, box.width * size[0] / across, box.height * size[1] / down)
        texture = self._textures.get(self._renderer.photograph, self._record(paint), shown, size)
        self._poses.append(pose(texture.slot, box.x, box.y, box.width, box.height, 0, tint_of(WHITE, 1)))

    def can_flatten(self, box: Box) -> bool:
        """Whether the atlas has room to flatten a box with no loss of detail."""
        return self._densest_picture_of(box) >= self._density

    def _densest_picture_of(self, box: Box) -> float:
        """Half of the atlas is left for all else."""
        return self._textures.atlas.width * min(0.95 / box.width, 0.5 / box.height)

    def _on_whole_pixels(self, box: Box) -> Box:
        shown = self._shown
        pixel = shown.width / self._pixels[0]
        left, top = box.left - (box.left - shown.left) % pixel, box.top - (box.top - shown.top) % pixel
        return Box(left, top, math.ceil(box.width / pixel + 1) * pixel, math.ceil(box.height / pixel + 1) * pixel)

    def _record(self, paint: Paint, purpose: _Purpose = "record") -> bytes:
        outer = self._poses, self._purpose
        self._poses, self._purpose = [], purpose
        paint()
        recorded = b"".join(self._poses)
        self._poses, self._purpose = outer
        return recorded

    def _end_layers(self) -> None:
        """Hand over what is waiting: any entities, and then all that has been drawn in front of them."""
        if self._entities:
            self._renderer.add_entities(self._entities, self._shown)
        if poses := b"".join(self._poses):
            self._renderer.add_batch(poses, self._shown)
        self._poses, self._entities = [], {}


def _atlas_side(context: arcade.ArcadeContext, scale: float) -> int:
    return min(2048 if scale <= 0.6 else 4096 if scale <= 2.2 else 8192, context.info.MAX_TEXTURE_SIZE)
