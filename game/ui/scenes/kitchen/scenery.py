"""All of a kitchen that never moves: its tiles, the wall behind it, its decor, and the labels on crates."""

import itertools
from collections.abc import Sequence
from functools import partial

from game.content.kitchen.map import Cell, KitchenMap
from game.content.kitchen.recipes import CHOPPED
from game.content.schema.catalog import Catalog
from game.ui.draw.canvas import Canvas, Preload
from game.ui.draw.colours import INK, WHITE
from game.ui.draw.geometry import Box
from game.ui.scenes.kitchen.camera import FAR_DETAIL, Camera
from game.ui.scenes.kitchen.customers import spot_of
from game.ui.scenes.kitchen.tile_art import TILE_W
from game.ui.scenes.kitchen.tiles import Tiles, centre_of
from game.ui.scenes.room import Palette, draw_wall
from game.ui.scenes.scene import Staging

WALL_BOTTOM = 30
BUBBLE_REACH = 76
"""How far to each side of a customer their order hides the wall, on the screen."""


class Scenery:
    """With no GPU even a still sprite costs, so as much is flattened into one as can be with no loss of sharpness."""

    def __init__(self, kitchen: KitchenMap, catalog: Catalog, staging: Staging, chefs: int) -> None:
        self._map, self._catalog, self._staging = kitchen, catalog, staging
        self.tiles = Tiles(kitchen, catalog, staging.palette, chefs)
        self._cells = kitchen.width + 2, kitchen.height + 2

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        self._draw_part(canvas, camera, camera.detail, camera.in_view(canvas.bounds))

    def preload(self, canvas: Canvas, camera: Camera, detail: float) -> Preload:
        """Have every part ready that a following camera may come to."""
        yield from self.tiles.preload(canvas)
        for chunk in self.tiles.chunks:
            self._draw_part(canvas, camera, detail, chunk.grown(-1))
            yield

    def _draw_part(self, canvas: Canvas, camera: Camera, detail: float, in_view: Box) -> None:
        reach = camera.reach(canvas.bounds)
        wall, state = Box(reach.left, reach.top, reach.width, WALL_BOTTOM - reach.top), (self, reach)
        fits = canvas.can_flatten(self.tiles.with_rim)
        if detail == FAR_DETAIL or (fits and not camera.following):
            canvas.layer("scenery", state, partial(self._paint_flat, canvas, wall, detail, camera.following))
        elif fits:
            canvas.layer("scenery", state, partial(self._paint_on_flat_ground, canvas, wall, detail))
        else:
            canvas.layer("wall", state, partial(self._paint_wall, canvas, wall, detail, moving=True))
            self.tiles.draw(canvas, in_view)
            canvas.cached("trimmings", self, partial(self._paint_trimmings, canvas))

    def _paint_flat(self, canvas: Canvas, wall: Box, detail: float, moving: bool) -> None:
        """Flatten everything, for a camera that stands still or is too far off for the fine detail to be seen."""
        whole = self.tiles.with_rim
        self._paint_wall(canvas, wall, detail, moving)
        canvas.flattened(whole, partial(self.tiles.draw, canvas, whole), self._cells if moving else None)
        self._paint_trimmings(canvas)

    def _paint_on_flat_ground(self, canvas: Canvas, wall: Box, detail: float) -> None:
        """Flatten all but the stations, which would look soft under a camera that follows closely."""
        whole = self.tiles.with_rim
        self._paint_wall(canvas, wall, detail, moving=True)
        canvas.flattened(whole, partial(self.tiles.draw_ground, canvas, whole), self._cells)
        self.tiles.draw_stations(canvas, whole)
        self._paint_trimmings(canvas)

    def _paint_wall(self, canvas: Canvas, wall: Box, detail: float, moving: bool) -> None:
        paint = partial(draw_wall, canvas, wall, self._staging.palette)
        if canvas.can_flatten(wall.grown(2)):
            canvas.flattened(wall.grown(2), paint, (1, 1) if moving else None)
        else:
            paint()
        _draw_decor(canvas, self._map, self._staging.palette, detail)

    def _paint_trimmings(self, canvas: Canvas) -> None:
        _draw_keepsakes(canvas, self._map, self._staging.keepsakes)
        if self._staging.labels:
            _draw_labels(canvas, self._map, self._catalog)


def _draw_decor(canvas: Canvas, kitchen: KitchenMap, palette: Palette, zoom: float) -> None:
    """Draw plants at the corners, stools, and pictures wherever customers leave room."""
    width = kitchen.width * TILE_W
    for x in (-6, width + 6):
        canvas.picture("decor/plant", x, -52, 124)
    taken = [(-40.0, 40.0), (width - 40, width + 40)]
    for seat in kitchen.cells("seat"):
        spot = spot_of(kitchen, seat)
        if spot.side == "top":
            taken.append((spot.x - BUBBLE_REACH / zoom, spot.x + BUBBLE_REACH / zoom))
        elif spot.side != "inside":
            canvas.picture("stations/stool", spot.x, spot.y + 42, 77)
    decor = itertools.cycle(palette.decor)
    for (_, left), (right, _) in itertools.pairwise(sorted(taken)):
        count = int((right - left + 140) // 230)
        for number in range(count):
            canvas.picture(next(decor), left + (right - left) * (number + 0.5) / count, -100, 96)


def _draw_keepsakes(canvas: Canvas, kitchen: KitchenMap, pictures: Sequence[str]) -> None:
    """Put each keepsake on a bare counter: corners first, where none can be taken for a station."""

    def order(cell: Cell) -> tuple[bool, bool, int]:
        column, row = kitchen.place(cell)
        return bool(kitchen.beside(cell)), row > 0, min(column, kitchen.width - 1 - column)

    rim = (kitchen.cell(column, row) for row in {0, kitchen.height - 1} for column in range(kitchen.width))
    bare = sorted((cell for cell in rim if kitchen.tiles[cell].kind == "counter"), key=order)
    for picture, cell in zip(pictures, bare, strict=False):
        x, y = centre_of(kitchen, cell)
        canvas.picture(picture, x, y - 12, 70)


def _draw_labels(canvas: Canvas, kitchen: KitchenMap, catalog: Catalog) -> None:
    for cell in kitchen.cells("crate"):
        x, y = centre_of(kitchen, cell)
        words = kitchen.tiles[cell].crate
        name = (catalog.ingredients.get(words.removeprefix(CHOPPED)) or catalog.recipes[words]).name
        canvas.text(name, x, y + 20, 16, WHITE, outline=INK, width=TILE_W + 6)
