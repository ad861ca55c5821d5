"""A kitchen in miniature, cheap enough for a page of them."""

import itertools

from game.content.kitchen.map import KitchenMap, Tile
from game.content.schema.catalog import Catalog
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GOLD, INK
from game.ui.draw.geometry import Box
from game.ui.scenes.food import draw_stock
from game.ui.scenes.kitchen.tile_art import WATER
from game.ui.scenes.kitchen.tiles import HEADING_ANGLES, draw_station
from game.ui.scenes.room import Palette
from game.ui.widgets.parts import badge

FLOOR_COLOURS = {"conveyor": "#66757f", "wet": WATER, "gate": GOLD}


def draw_thumbnail(
    canvas: Canvas, kitchen: KitchenMap, catalog: Catalog, palette: Palette, room: Box, chefs: int
) -> None:
    def colour(tile: Tile) -> str:
        plain = tile.kind in ("floor", "start")
        return palette.floor if plain else FLOOR_COLOURS.get(tile.kind, palette.counter_front)

    def paint() -> None:
        side = max(1, min((room.width - 6) // kitchen.width, (room.height - 6) // kitchen.height, 36))
        box = Box.around(room.x, room.y, side * kitchen.width, side * kitchen.height)
        canvas.box(box.grown(3), INK, 5, line=None)
        for row in range(kitchen.height):
            left, start = box.left, kitchen.cell(0, row)
            for fill, run in itertools.groupby(kitchen.tiles[start : start + kitchen.width], colour):
                width = side * len(list(run))
                canvas.fill(Box(left, box.top + row * side, width, side), fill)
                left += width
        size = max(8, side * 1.15 // 2 * 2)
        for cell, tile in enumerate(kitchen.tiles):
            column, row = kitchen.place(cell)
            x, y = box.left + (column + 0.5) * side, box.top + (row + 0.5) * side
            if (tile.owner or 0) >= chefs:
                continue
            if tile.crate:
                draw_stock(canvas, catalog, tile.crate, x, y, size)
            elif prop := catalog.props.get(tile.prop):
                canvas.picture(prop.icon, x, y, side * prop.width_tiles)
            elif tile.kind == "conveyor":
                canvas.picture("ui/arrow", x, y, size * 0.5, angle=HEADING_ANGLES[tile.heading], tint=GOLD)
            elif tile.kind == "start":
                badge(canvas, tile.owner or 0, x, y, size)
            elif tile.station:
                draw_station(canvas, tile, catalog, x, y, size * 0.9)

    canvas.layer(("thumbnail", room), (kitchen, palette, chefs), paint)
