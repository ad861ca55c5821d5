"""Food as it is seen: how each item looks, and those that lie on stations."""

import math
from functools import partial

from game.content.kitchen.items import DIRTY_DISH, Item
from game.content.kitchen.map import Cell
from game.sim.ecs.world import Entity
from game.sim.modes.kitchen.queries import Sitting, Surface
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
EATING_SECONDS = 0.7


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
    """The items on every station but a worktop, and the dishes on seats."""

    def __init__(self, kitchen: Kitchen) -> None:
        self._kitchen = kitchen
        self._put_down: dict[Cell, tuple[Point, float]] = {}
        self._served: dict[Cell, tuple[Item, float]] = {}

    def put_down(self, cell: Cell, source: Point, time: float) -> None:
        """Have the item on a cell hop there from `source`."""
        self._put_down[cell] = source, time

    def serve(self, cell: Cell, dish: Item, source: Point, time: float) -> None:
        """Have a dish hop onto a seat, and stay for as long as it takes to eat."""
        self.put_down(cell, source, time)
        self._served[cell] = dish, time + EATING_SECONDS

    def place_on(self, cell: Cell, centre: Point, time: float) -> Point:
        """Say where the item on a cell is, which may be still on its way there."""
        start, since = self._put_down.get(cell, (centre, -math.inf))
        return hop(start, centre, time - since)

    def show(self, canvas: Canvas, time: float) -> None:
        kitchen = self._kitchen
        chopped_at = [chef.busy.station for chef in kitchen.chefs if chef.busy.task == "chop"]
        for surface in kitchen.query(Surface):
            if surface.holder.items and not (station := kitchen.stations[surface.cell]).worktop:
                item, (x, y) = surface.holder.items[0], centre_of(kitchen.map, surface.cell)
                if kitchen.map.tiles[surface.cell].kind == "pass" and not station.table:
                    canvas.entity(surface.entity, None, partial(draw_mat, canvas), x, y)
                if surface.entity in chopped_at:  # The bowl makes room on the board.
                    show_item(canvas, kitchen, item, x - 20, y - 16, BOWL_ASIDE)
                else:
                    show_item(
                        canvas, kitchen, item, *self.place_on(surface.cell, (x, y - 8 * bool(station.table)), time)
                    )
        if self._served or kitchen.supply.has_sink:
            self._show_dishes(canvas, time)

    def _show_dishes(self, canvas: Canvas, time: float) -> None:
        kitchen = self._kitchen
        self._served = {cell: meal for cell, meal in self._served.items() if time < meal[1]}
        for place in kitchen.query(Sitting):
            meal = self._served.get(place.cell)
            if meal or place.seat.dirty:
                dish, (x, y) = meal[0] if meal else DIRTY_DISH, centre_of(kitchen.map, place.cell)
                paint = partial(draw_item, canvas, kitchen.menu, dish, 0, 0, ITEM_SIZE)
                canvas.entity(place.entity, dish, paint, *self.place_on(place.cell, (x, y - 3), time))
