"""What stands round a kitchen and never moves: the wall, its decor, and the labels on crates."""

import itertools
import math
from collections.abc import Iterable
from functools import partial

from game.modes.kitchen.state import Kitchen
from game.ui.colours import INK, WHITE
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.room import Palette, draw_wall
from game.ui.scenes.kitchen.diners import Spot
from game.ui.scenes.kitchen.tiles import TILE_W, centre_of
from game.ui.scenes.scene import Staging

WALL_BOTTOM = 30
WALL_STRIP = 512


def draw_back_wall(canvas: Canvas, palette: Palette, in_view: Box) -> None:
    """In strips, so that a moving camera can use each again."""
    if in_view.top < WALL_BOTTOM:
        top = in_view.top // 256 * 256
        for strip in range(math.floor(in_view.left / WALL_STRIP), math.ceil(in_view.right / WALL_STRIP)):
            box = Box(strip * WALL_STRIP, top, WALL_STRIP, WALL_BOTTOM - top)
            canvas.stamp(("wall", box), partial(draw_wall, canvas, box, palette))


def draw_decor(canvas: Canvas, staging: Staging, width: float, spots: Iterable[Spot]) -> None:
    """Plants at the corners, stools, and wherever customers leave room, pictures and the player's keepsakes."""
    for x in (-32, width + 32):
        canvas.picture("decor/plant", x, -52, 124)
    taken = [-40, width + 40]
    for spot in spots:
        if spot.side == "top":
            taken.append(spot.x)
        elif spot.side != "inside":
            canvas.picture("stations/stool", spot.x, spot.y + 42, 60)
    decor = itertools.cycle(staging.palette.decor)
    for left, right in itertools.pairwise(sorted(taken)):
        count = int((right - left - 40) // 240)
        for number in range(count):
            canvas.picture(next(decor), left + (right - left) * (number + 1) / (count + 1), -100, 104)
    spaces = [x for x in range(TILE_W // 2, int(width), TILE_W) if all(abs(x - seat) > 70 for seat in taken)]
    shelf = staging.keepsakes[: len(spaces)]
    for number, picture in enumerate(shelf):
        canvas.picture(picture, spaces[(2 * number + 1) * len(spaces) // (2 * len(shelf))], -34, 76)


def draw_labels(canvas: Canvas, kitchen: Kitchen) -> None:
    for cell in kitchen.map.cells("crate"):
        x, y = centre_of(kitchen.map, cell)
        name = kitchen.catalog.ingredients[kitchen.map.tiles[cell].ingredient].name
        canvas.text(name, x, y + 20, 16, WHITE, outline=INK, width=TILE_W + 6)
