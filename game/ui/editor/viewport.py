"""Shows the kitchen being edited: pan, zoom, and all that is drawn over its tiles."""

import math
import re
from collections.abc import Mapping
from typing import get_args

from game.content.kitchen.legend import LegendEntry
from game.content.kitchen.map import TILES, UNREACHABLE, WALKABLE, Place, Tile
from game.content.schema.catalog import Catalog
from game.studio.editor.draft import Draft, Edge, Ink
from game.studio.editor.review import Review
from game.studio.editor.tools import Toolbox
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import AMBER, CHEFS, GOLD, INK, RED, WHITE
from game.ui.draw.geometry import Box, clamp
from game.ui.scenes.kitchen.camera import Camera
from game.ui.scenes.kitchen.hazards import draw_gate_block
from game.ui.scenes.kitchen.tile_art import TILE_H, TILE_W, WATER
from game.ui.scenes.kitchen.tiles import Tiles, centre_of, draw_tile
from game.ui.scenes.room import MENU_PALETTE, Palette, palette_for
from game.ui.widgets.parts import badge

ZOOMS = 0.1, 1.6
MOST_GHOSTS = 400


def tile_box(place: Place) -> Box:
    return Box(place[0] * TILE_W, place[1] * TILE_H, TILE_W, TILE_H)


def tile_of(ink: Ink, catalog: Catalog) -> Tile:
    try:
        return TILES[ink] if isinstance(ink, str) else LegendEntry.model_validate(ink).tile(catalog.stations)
    except (KeyError, ValueError):
        return Tile("counter", "an unknown tile")


def draw_ink(canvas: Canvas, ink: Ink, catalog: Catalog, palette: Palette, x: float, y: float) -> None:
    """Draw one tile by itself, for the palette and the ghost."""
    tile = tile_of(ink, catalog)
    on_floor = tile.kind in WALKABLE
    canvas.box(
        Box.around(x, y, TILE_W + 4, TILE_H + 6),
        WATER if tile.kind == "wet" else palette.floor if on_floor else palette.counter,
        10,
        line=palette.floor_check if on_floor else INK,
    )
    if tile.kind == "counter":
        canvas.box(Box(x - TILE_W / 2 - 2, y + 12, TILE_W + 4, 22), palette.counter_front, 8)
    if prop := catalog.props.get(tile.prop):  # At one size, since a large one would hide its neighbours.
        canvas.picture(prop.icon, x, y, TILE_W - 8)
    else:
        draw_tile(canvas, tile, catalog, x, y)
    _draw_marker(canvas, tile, x, y)


def _draw_marker(canvas: Canvas, tile: Tile, x: float, y: float) -> None:
    """Draw what a round would put on a tile."""
    if tile.kind == "start":
        canvas.picture(f"chefs/{(tile.owner or 0) + 1}_front", x - 8, y - 4, 68)
        badge(canvas, tile.owner or 0, x + 20, y + 14, 28)
    elif tile.kind == "gate":
        draw_gate_block(canvas, x, y, 0.6)


class Viewport:
    def __init__(self) -> None:
        self.camera = Camera(Box(0, 0, 1, 1))
        self.show_reach = False
        self.heat: Mapping[Place, float] = {}
        """This says how busy each tile was, from 0 to 1."""
        self.marked: tuple[Place, float] | None = None
        self._review: Review | None = None

    def fit(self, draft: Draft) -> None:
        stage = self.camera.stage
        width = draft.width * TILE_W
        height = draft.height * TILE_H
        self.camera.x, self.camera.y = width / 2, height / 2
        self._set_zoom(min(1, (stage.width - 90) / width, (stage.height - 100) / height))

    def _set_zoom(self, zoom: float) -> None:
        self.camera.zoom = zoom = clamp(zoom, *ZOOMS)
        self.camera.detail = 2 ** math.ceil(math.log2(zoom) - 0.1)

    def zoom_by(self, factor: float, x: float, y: float) -> None:
        """Zoom, keeping whatever is at x, y on the screen in its place."""
        before = self._to_world(x, y)
        self._set_zoom(self.camera.zoom * factor)
        after = self._to_world(x, y)
        self.camera.x += before[0] - after[0]
        self.camera.y += before[1] - after[1]

    def pan(self, dx: float, dy: float) -> None:
        self.camera.x -= dx / self.camera.zoom
        self.camera.y -= dy / self.camera.zoom

    def shift(self, columns: int, rows: int) -> None:
        self.camera.x += columns * TILE_W
        self.camera.y += rows * TILE_H

    def go_to(self, place: Place, time: float) -> None:
        self.camera.x = tile_box(place).x
        self.camera.y = tile_box(place).y
        self.marked = (place, time)
        self._set_zoom(max(self.camera.zoom, 0.5))

    def _to_world(self, x: float, y: float) -> tuple[float, float]:
        return self.camera.in_view(Box(x, y, 0, 0))[:2]

    def place_at(self, x: float, y: float) -> Place:
        world_x, world_y = self._to_world(x, y)
        return math.floor(world_x / TILE_W), math.floor(world_y / TILE_H)

    def handles(self, draft: Draft) -> dict[Edge, Box]:
        """Return the box on the screen by which each edge is dragged."""
        left, top = self.camera.to_screen(0, 0)
        right, bottom = self.camera.to_screen(draft.width * TILE_W, draft.height * TILE_H + 16)
        x, y = (left + right) / 2, (top + bottom) / 2
        boxes = (
            Box.around(left - 20, y, 26, 60),
            Box.around(right + 20, y, 26, 60),
            Box.around(x, top - 20, 60, 26),
            Box.around(x, bottom + 20, 60, 26),
        )
        return dict(zip(get_args(Edge), boxes, strict=True))

    def draw(self, canvas: Canvas, review: Review, toolbox: Toolbox, cursor: Place | None, time: float) -> None:
        catalog, kitchen = review.content.catalog, review.map
        palette = palette_for(catalog, review.level) if review.level else MENU_PALETTE
        if review is not self._review:
            self._review = review
            self._tiles = Tiles(kitchen, catalog, palette)
        in_view = self.camera.in_view(self.camera.stage)
        with self.camera.looking(canvas):
            self._tiles.draw(canvas, in_view)
            for cell in kitchen.cells("start") + kitchen.cells("gate"):
                _draw_marker(canvas, kitchen.tiles[cell], *centre_of(kitchen, cell))
            if self.show_reach:
                self._draw_reach(canvas, review)
            if self.heat:
                canvas.layer("heat", self.heat, lambda: self._draw_heat(canvas))
            ghost = toolbox.ghost(cursor) if cursor else {}
            for place, ink in list(ghost.items())[:MOST_GHOSTS]:
                box = tile_box(place)
                draw_ink(canvas, ink, catalog, palette, box.x, box.y)
                canvas.fill(box, WHITE, 0.4)
        self._draw_marks(canvas, review, toolbox, cursor, time)

    def _draw_reach(self, canvas: Canvas, review: Review) -> None:
        """Draw a stripe in each chef's colour along every row that they can walk."""
        kitchen, runs = review.map, list[tuple[int, int]]()
        for chef, room in enumerate(kitchen.reach):
            if not chef or room is not kitchen.reach[chef - 1]:  # The spare column ends each row's last run.
                runs = [run.span() for run in re.finditer(b"\x01+", bytes([steps < UNREACHABLE for steps in room]))]
            for start, end in runs:
                box = tile_box(kitchen.place(start))
                stripe = Box(box.left + 6, box.top + 20 + 10 * chef, (end - start) * TILE_W - 12, 8)
                canvas.fill(stripe, CHEFS[chef], 0.75)

    def _draw_heat(self, canvas: Canvas) -> None:
        for place, share in self.heat.items():
            canvas.fill(tile_box(place), RED, round(0.75 * share**0.7, 2))

    def _on_screen(self, first: Place, last: Place) -> Box:
        left, right = sorted((first[0], last[0]))
        top, bottom = sorted((first[1], last[1]))
        x, y = self.camera.to_screen(left * TILE_W, top * TILE_H)
        return Box(x, y, (right - left + 1) * TILE_W * self.camera.zoom, (bottom - top + 1) * TILE_H * self.camera.zoom)

    def _draw_marks(self, canvas: Canvas, review: Review, toolbox: Toolbox, cursor: Place | None, time: float) -> None:
        draft = review.draft
        for fault in review.faults[:100]:
            if fault.tile:
                box = self._on_screen(fault.tile, fault.tile)
                canvas.box(box.grown(3), None, 8, line=AMBER if fault.warning else RED, thickness=4)
                canvas.picture("ui/warning" if fault.warning else "ui/cross", box.right, box.top, 24)
        if self.marked and (age := time - self.marked[1]) < 1.5:
            canvas.box(
                self._on_screen(self.marked[0], self.marked[0]).grown(round(8 + 6 * math.sin(age * 14))),
                None,
                14,
                line=GOLD,
                thickness=5,
            )
        if toolbox.mirror:
            whole = self._on_screen((0, 0), (draft.width - 1, draft.height - 1))
            axis = (3, whole.height) if toolbox.mirror == "sideways" else (whole.width, 3)
            canvas.fill(Box.around(whole.x, whole.y, *axis), CHEFS[3], 0.8)
        if toolbox.selection:
            canvas.box(self._on_screen(*toolbox.selection).grown(2), None, 6, line=CHEFS[0], thickness=4)
        if cursor and draft.holds(cursor):
            canvas.box(self._on_screen(cursor, cursor).grown(2), None, 6, line=INK, thickness=2)
        for (edge, box), angle in zip(self.handles(draft).items(), (180, 0, 270, 90), strict=True):
            canvas.box(box, GOLD if toolbox.dragged == edge else WHITE, 10, thickness=2)
            canvas.picture("ui/arrow", box.x, box.y, 18, angle=angle, tint=INK)
