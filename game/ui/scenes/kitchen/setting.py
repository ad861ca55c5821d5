"""What stands round a kitchen and never moves: the wall, its decor, and the labels on crates."""

import itertools
import math
from collections.abc import Iterable, Sequence
from functools import partial

from game.content.kitchen.map import Cell, KitchenMap
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import INK, WHITE
from game.ui.draw.geometry import Box
from game.ui.scenes.kitchen.diners import Spot
from game.ui.scenes.kitchen.tile_art import TILE_W
from game.ui.scenes.kitchen.tiles import centre_of
from game.ui.scenes.room import Palette, draw_wall

WALL_BOTTOM = 30
WALL_STRIP = 512
BUBBLE_REACH = 76
"""How far to each side of a customer their order hides the wall, on the screen."""


def draw_back_wall(canvas: Canvas, palette: Palette, in_view: Box) -> None:
    """In strips, so that a moving camera can use each again."""
    if in_view.top < WALL_BOTTOM:
        top = in_view.top // 256 * 256
        for strip in range(math.floor(in_view.left / WALL_STRIP), math.ceil(in_view.right / WALL_STRIP)):
            box = Box(strip * WALL_STRIP, top, WALL_STRIP, WALL_BOTTOM - top)
            canvas.stamp(("wall", box), partial(draw_wall, canvas, box, palette))


def draw_decor(canvas: Canvas, palette: Palette, width: float, spots: Iterable[Spot], zoom: float) -> None:
    """Plants at the corners, stools, and pictures wherever customers leave room."""
    for x in (-6, width + 6):
        canvas.picture("decor/plant", x, -52, 124)
    taken = [(-40.0, 40.0), (width - 40, width + 40)]
    for spot in spots:
        if spot.side == "top":
            taken.append((spot.x - BUBBLE_REACH / zoom, spot.x + BUBBLE_REACH / zoom))
        elif spot.side != "inside":
            canvas.picture("stations/stool", spot.x, spot.y + 42, 77)
    decor = itertools.cycle(palette.decor)
    for (_, left), (right, _) in itertools.pairwise(sorted(taken)):
        count = int((right - left + 140) // 230)
        for number in range(count):
            canvas.picture(next(decor), left + (right - left) * (number + 0.5) / count, -100, 96)


def draw_keepsakes(canvas: Canvas, kitchen: KitchenMap, pictures: Sequence[str]) -> None:
    """Each on a bare counter of its own: corners first, where none can be taken for a station."""

    def order(cell: Cell) -> tuple[bool, bool, int]:
        column, row = kitchen.place(cell)
        return bool(kitchen.beside(cell)), row > 0, min(column, kitchen.width - 1 - column)

    rim = (kitchen.cell(column, row) for row in {0, kitchen.height - 1} for column in range(kitchen.width))
    bare = sorted((cell for cell in rim if kitchen.tiles[cell].kind == "counter"), key=order)
    for picture, cell in zip(pictures, bare, strict=False):
        x, y = centre_of(kitchen, cell)
        canvas.picture(picture, x, y - 12, 70)


def draw_labels(canvas: Canvas, kitchen: Kitchen) -> None:
    for cell in kitchen.map.cells("crate"):
        x, y = centre_of(kitchen.map, cell)
        name = kitchen.catalog.ingredients[kitchen.map.tiles[cell].crate].name
        canvas.text(name, x, y + 20, 16, WHITE, outline=INK, width=TILE_W + 6)
