"""An immediate-mode canvas: each frame says what to draw, and no sprite holds any state.

Screens are laid out for 1280 x 720, with y growing downwards. A window of another shape shows more round
that, out to `bounds`. Art is rasterised for the window's own pixels, so it is sharp at any size.
"""

import contextlib
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import arcade
from PIL import Image

from game.content.art.pictures import BadPicture, find_picture, load_picture, rasterise
from game.ui.draw import fonts
from game.ui.draw.atlas import Atlas, AtlasFull
from game.ui.draw.colours import INK, WHITE
from game.ui.draw.geometry import Box
from game.ui.draw.lettering import Align, Lettering
from game.ui.draw.quads import Layers, QuadRenderer, nine_slice, shifted, tint_of, turned, upright

WIDTH, HEIGHT = 1280, 720
BLEED = 2
MAX_REMEMBERED = 3000
PREPARING_SECONDS = 0.005
"""In one frame."""

Rehearsal = Iterator[None]
"""Draws things that will be needed, and yields wherever it may stop until the next frame."""


@dataclass(slots=True)
class _Recording:
    state: object
    quads: bytes
    at: tuple[float, float]
    moved: bytes


class Canvas:
    def __init__(self, context: arcade.ArcadeContext, folders: Sequence[Path]) -> None:
        self._context, self._folders = context, folders
        self._renderer = QuadRenderer(context)
        self._atlas = Atlas(context, 2048)
        self._pixels = (0, 0)
        self._larger_text = self.still = False
        self._preparing_left = 0.0
        self._rehearsals: dict[Hashable, Rehearsal] = {}
        self._layers: Layers = []
        self._quads: list[bytes] = []
        self._regions: dict[Hashable, Any] = {}
        self._remembered: dict[Hashable, bytes] = {}
        self._stamps: dict[Hashable, bytes] = {}
        self._latest: dict[Hashable, _Recording] = {}
        self.resize(WIDTH, HEIGHT)

    def resize(self, width: int, height: int) -> None:
        """In the framebuffer's pixels."""
        if (width, height) == self._pixels or not width * height:
            return
        self._pixels = width, height
        self._scale = self._density = min(width / WIDTH, height / HEIGHT)
        shown_w, shown_h = width / self._scale, height / self._scale
        self.bounds = Box((WIDTH - shown_w) // 2, (HEIGHT - shown_h) // 2, shown_w, shown_h)
        side = min(
            2048 if self._scale <= 0.6 else 4096 if self._scale <= 2.2 else 8192, self._context.info.MAX_TEXTURE_SIZE
        )
        if side != self._atlas.side:
            self._atlas = Atlas(self._context, side)
        self.reload(self._folders)

    def reload(self, folders: Sequence[Path]) -> None:
        """Forget all art. It is read again, from these folders, as it is drawn."""
        self._folders = folders
        self._atlas.clear()
        self._regions.clear()
        self._lettering = Lettering(self._atlas)
        self._remembered.clear()
        self.forget_stamps()
        self._white = self._atlas.add(Image.new("RGBA", (8, 8), "white"), 1, bleed=3)

    def set_comforts(self, *, larger_text: bool, still: bool) -> None:
        """With `still`, nothing grows or squashes."""
        self._larger_text, self.still = larger_text, still
        self.forget_stamps()

    def readable(self, size: float) -> float:
        """The size at which text is really drawn."""
        return max(size, min(24, round(size * 1.22))) if self._larger_text else size

    def start_afresh(self) -> None:
        """For a new screen. A crowded atlas is emptied now, so that it does not fill in the middle of a round."""
        if self._atlas.half_full:
            self.reload(self._folders)
        self.forget_stamps()

    def forget_stamps(self) -> None:
        self._stamps.clear()
        self._latest.clear()
        self._rehearsals.clear()

    def frame(self, paint: Callable[[], None]) -> None:
        """Gather what `paint` draws, and then send it all to the screen."""
        for coarseness in (1, 1, 2, 4):  # A full atlas is emptied. If one frame fills it, that goes coarser.
            self._layers, self._density = [], self._scale / coarseness
            self._preparing_left = PREPARING_SECONDS
            self._begin_layer(1, 0, 0)
            try:
                paint()
            except AtlasFull:
                self.reload(self._folders)
            else:
                self._renderer.draw(self._layers, self._atlas.texture)
                return

    def _begin_layer(self, zoom: float, x: float, y: float) -> None:
        self._transform = zoom, x, y
        across, down = 2 / self.bounds.width, -2 / self.bounds.height
        view = (zoom * across, zoom * down, (x - self.bounds.left) * across - 1, (y - self.bounds.top) * down + 1)
        self._quads = []
        self._layers.append((view, self._quads))

    @contextlib.contextmanager
    def view(self, zoom: float, x: float, y: float, detail: float = 1) -> Iterator[None]:
        """Draw scaled by `zoom`, with the origin at x, y. Art is rasterised as if the zoom were `detail`."""
        outer, density = self._transform, self._density
        self._begin_layer(outer[0] * zoom, outer[1] + outer[0] * x, outer[2] + outer[0] * y)
        self._density = density * detail
        yield
        self._density = density
        self._begin_layer(*outer)

    def stamp(self, key: Hashable, paint: Callable[[], None]) -> None:
        """Draw something that never changes: `paint` runs only the first time for each key."""
        key = key, self._density, self.bounds
        if key not in self._stamps:
            if len(self._stamps) > MAX_REMEMBERED:
                self._stamps.clear()
            self._stamps[key] = self._record(paint)
        self._quads.append(self._stamps[key])

    def seldom(self, name: Hashable, state: object, paint: Callable[[], None], x: float = 0, y: float = 0) -> None:
        """Draw something that seldom changes, moved by x, y. `paint` runs again only when `state` has changed."""
        state = state, self._density
        known = self._latest.get(name)
        if not known or known.state != state:
            quads = self._record(paint)
            known = self._latest[name] = _Recording(state, quads, (0, 0), quads)
        if known.at != (x, y):
            known.at, known.moved = (x, y), shifted(known.quads, x, y)
        self._quads.append(known.moved)

    def prepare(self, key: Hashable, rehearse: Callable[[], Rehearsal], detail: float = 1) -> None:
        """Have ready whatever a rehearsal draws, without showing it, so that no later frame has to wait."""
        density = self._density
        if (key := (key, density * detail)) not in self._rehearsals:
            self._rehearsals[key] = rehearse()
        shown, self._quads, self._density = self._quads, [], density * detail
        began = time.perf_counter()
        for _ in self._rehearsals[key] if self._preparing_left > 0 else ():
            if time.perf_counter() - began > self._preparing_left:
                break
        self._preparing_left -= time.perf_counter() - began
        self._quads, self._density = shown, density

    def flattened(self, key: Hashable, box: Box, cells: tuple[int, int], paint: Callable[[], None]) -> None:
        """Like `stamp`, but as one picture of all that is in a box: hundreds of quads cost even when tiny.

        The box is a grid of so many cells. Each gets whole pixels, as a `shape` does, and so stays as sharp.
        """
        key = key, box, self._density
        if key not in self._regions:
            density = self._density * min(1, self._room_to_flatten(box))
            width, height = (
                max(1, round(side / count * density)) * count for side, count in zip(box[2:], cells, strict=True)
            )
            across, down = 2 * width / (width + 2 * BLEED) / box.width, 2 * height / (height + 2 * BLEED) / box.height
            layer = (across, down, -box.x * across, -box.y * down), [self._record(paint)]
            image = self._renderer.picture([layer], self._atlas.texture, (width + 2 * BLEED, height + 2 * BLEED))
            self._regions[key] = self._atlas.add(image, density, BLEED)
        self._quads.append(upright(self._regions[key], box.left, box.top, box.right, box.bottom, tint_of(WHITE, 1)))

    def can_flatten(self, box: Box) -> bool:
        """Whether that would lose no detail."""
        return self._room_to_flatten(box) >= 1

    def _room_to_flatten(self, box: Box) -> float:
        """As a multiple of the box. Half of the atlas's shelves are left for all else."""
        return self._atlas.side * min(0.9 / box.width, 0.5 / box.height) / self._density

    def _record(self, paint: Callable[[], None]) -> bytes:
        outer, self._quads = self._quads, []
        paint()
        recorded, self._quads = self._quads, outer
        return b"".join(recorded)

    def _remember(self, make: Callable[..., bytes], *arguments: Hashable) -> None:
        key = arguments, self._density
        quads = self._remembered.get(key)
        if quads is None:
            if len(self._remembered) > MAX_REMEMBERED:
                self._remembered.clear()
            quads = self._remembered[key] = make(self._density, *arguments)
        self._quads.append(quads)

    def picture(
        self, name: str, x: float, y: float, size: float, *, colour: str = INK, tint: str = WHITE,
        alpha: float = 1, angle: float = 0, grow: float = 1, squash: float = 1, flip: bool = False,
    ) -> None:  # fmt: skip
        """A picture centred on x, y, with its longer side `size` long.

        `name` is a path from the data folder, or just "fx/coin" for art/fx/coin.svg. Each size and each
        `colour` (an SVG's currentColor) is rasterised anew, so animate with `grow` and `tint`.
        """
        if self.still:
            grow = squash = 1
        key = name, size, colour, self._density
        region = self._regions.get(key)
        if region is None:
            region = self._regions[key] = self._atlas.add(self._load(name, size, colour), self._density)
        half_w = region.width * grow / (-2 * squash if flip else 2 * squash)
        half_h = region.height * grow * squash / 2
        if angle:
            self._quads.append(turned(region, x, y, half_w, half_h, angle, tint_of(tint, alpha)))
        else:
            self._quads.append(upright(region, x - half_w, y - half_h, x + half_w, y + half_h, tint_of(tint, alpha)))

    def has(self, name: str) -> bool:
        """A replay may name the pictures of a pack that is not loaded."""
        if name not in self._regions:
            try:
                self._regions[name] = find_picture(self._folders, name)
            except BadPicture:
                self._regions[name] = None
        return self._regions[name] is not None

    def _load(self, name: str, size: float, colour: str) -> Image.Image:
        pixels = max(1, round(size * self._density))
        try:
            return load_picture(find_picture(self._folders, name if "." in name else f"art/{name}.svg"), pixels, colour)
        except BadPicture:  # It was checked when the data was loaded, so it has gone or broken since.
            return load_picture(find_picture(self._folders[:1], "art/ui/warning.svg"), pixels)

    def shape(self, svg: Callable[..., str], arguments: tuple[Hashable, ...], box: Box, alpha: float = 1) -> None:
        """SVG elements made by code, in the box's own coordinates. Shapes side by side join with no seam."""
        key = svg, arguments, box.width, box.height, self._density
        if key not in self._regions:
            width, height = (max(1, round(side * self._density)) for side in (box.width, box.height))
            scale = f"translate({BLEED} {BLEED}) scale({width / box.width} {height / box.height})"
            image = _svg(f'<g transform="{scale}">{svg(*arguments)}</g>', width + 2 * BLEED, height + 2 * BLEED)
            self._regions[key] = self._atlas.add(image, self._density, BLEED)
        self._quads.append(upright(self._regions[key], box.left, box.top, box.right, box.bottom, tint_of(WHITE, alpha)))

    def fill(self, box: Box, colour: str, alpha: float = 1) -> None:
        left, top, width, height = box
        self._quads.append(upright(self._white, left, top, left + width, top + height, tint_of(colour, alpha)))

    def box(
        self, box: Box, colour: str | None, radius: float = 14, *, line: str | None = INK, thickness: float = 3,
        alpha: float = 1,
    ) -> None:  # fmt: skip
        """A rounded box, with its outline inside it."""
        self._remember(self._box, box, colour, radius, line, thickness, alpha)

    def _box(
        self,
        density: float,
        box: Box,
        colour: str | None,
        radius: float,
        line: str | None,
        thickness: float,
        alpha: float,
    ) -> bytes:
        key = colour, radius, line, thickness, density
        if key not in self._regions:
            side = 2 * round(radius * density) + 2
            edge = thickness * density if line else 0
            rect = (
                f'<rect x="{edge / 2}" y="{edge / 2}" width="{side - edge}" height="{side - edge}" '
                f'rx="{max(0, side / 2 - 1 - edge / 2)}" fill="{colour or "none"}" stroke="{line or "none"}" '
                f'stroke-width="{edge}"/>'
            )
            self._regions[key] = self._atlas.add(_svg(rect, side, side), density)
        box = box.grown(1 / density)  # For the clear border.
        return nine_slice(
            self._regions[key], box.left, box.top, box.right, box.bottom, tint_of(WHITE, alpha), colour is None
        )

    def text(
        self, text: str, x: float, y: float, size: float, colour: str = INK, *, align: Align = "centre",
        width: float | None = None, outline: str | None = None, alpha: float = 1, grow: float = 1,
    ) -> None:  # fmt: skip
        """One line, whose capitals are centred on y. It is made to fit `width`. Animate with `grow`."""
        self._remember(
            self._lettering.line,
            text,
            x,
            y,
            self.readable(size),
            colour,
            align,
            width,
            outline,
            alpha,
            1 if self.still else grow,
        )

    def paragraph(self, text: str, box: Box, size: float, colour: str = INK, align: Align = "left") -> None:
        """Wrapped from the top of a box, and cut short at its bottom."""
        if len(fonts.wrapped(text, larger := self.readable(size), box.width)) * larger * 1.3 <= box.height:
            size = larger
        lines = (fonts.evenly_wrapped if align == "centre" else fonts.wrapped)(text, size, box.width)
        room = max(1, int(box.height / (size * 1.3)))
        x = {"left": box.left, "centre": box.x, "right": box.right}[align]
        for number, line in enumerate(lines[:room]):
            more = " ..." if number == room - 1 and len(lines) > room else ""
            y = box.top + size * (0.65 + 1.3 * number)
            self._remember(self._lettering.line, line + more, x, y, size, colour, align, box.width, None, 1, 1)


def _svg(elements: str, width: int, height: int) -> Image.Image:
    root = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
    return rasterise(f"{root}{elements}</svg>", width, height)
