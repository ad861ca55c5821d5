"""Food as it is seen: how each item looks, and those that lie on stations."""

import math
from functools import partial

from game.content.kitchen.map import Cell
from game.sim.ecs.world import Entity
from game.sim.modes.kitchen.queries import Surface
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CREAM
from game.ui.draw.geometry import Box, Point, ease_out, lerp
from game.ui.scenes.food import draw_item
from game.ui.scenes.kitchen.tiles import centre_of

ITEM_SIZE = 44
BOWL_ASIDE = 32
"""The size of a salad that shares its board with a vegetable."""
HOP_SECONDS = 0.2


def show_item(canvas: Canvas, kitchen: Kitchen, item: Entity, x: float, y: float, size: float = ITEM_SIZE) -> None:
    """Put an item's sprites at x, y. They stay the same sprites as it goes from hand to station."""
    parts = kitchen.parts(item)
    canvas.entity(item, (parts, size), partial(draw_item, canvas, kitchen.menu, parts, 0, 0, size), x, y)


def hop(start: Point, end: Point, age: float) -> Point:
    """Say where an item is on its way from one holder to the next."""
    if age >= HOP_SECONDS:
        return end
    share = ease_out(age / HOP_SECONDS)
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share) - 22 * math.sin(share * math.pi)


def draw_mat(canvas: Canvas) -> None:
    """Draw the mat that lies under an item on a pass, whose own yellow would hide a pepper."""
    canvas.box(Box.around(0, 0, 54, 44), CREAM, 10, line=None)


class StationItems:
    def __init__(self, kitchen: Kitchen) -> None:
        self._kitchen = kitchen
        self._put_down: dict[Cell, tuple[Point, float]] = {}

    def put_down(self, cell: Cell, source: Point, time: float) -> None:
        """Have the item on a cell hop there from `source`."""
        self._put_down[cell] = source, time

    def show(self, canvas: Canvas, time: float) -> None:
        kitchen = self._kitchen
        in_use = [chef.busy.station for chef in kitchen.chefs]
        for surface in kitchen.query(Surface):
            for item in surface.holder.items:
                x, y = centre_of(kitchen.map, surface.cell)
                if kitchen.map.tiles[surface.cell].kind == "pass":
                    canvas.entity(surface.entity, None, partial(draw_mat, canvas), x, y)
                if surface.entity in in_use:  # The bowl makes room on the board.
                    show_item(canvas, kitchen, item, x - 20, y - 16, BOWL_ASIDE)
                else:
                    start, since = self._put_down.get(surface.cell, ((0, 0), -math.inf))
                    show_item(canvas, kitchen, item, *hop(start, (x, y), time - since))
