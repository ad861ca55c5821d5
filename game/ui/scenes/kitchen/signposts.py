"""In a kitchen too large to read whole: signs to the stations that people need and cannot see."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from game.content.kitchen.items import DIRTY_DISH, Item, is_burnt
from game.content.kitchen.map import Cell, Place
from game.content.kitchen.menu import CHOPPING, WASHING, Menu
from game.sim.modes.kitchen.queries import Fuel, Station
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box, Point, clamp
from game.ui.scenes.food import draw_item, draw_station_badge
from game.ui.scenes.kitchen.camera import FAR_ZOOM, Camera
from game.ui.scenes.kitchen.tiles import centre_of
from game.ui.widgets.parts import badge

SIZE = 44
AIM_TICKS = 15
"""From one choice of stations to the next."""
COMBINING, BINNING = "@combining", "@binning"

Purpose = Item | str
"""A station is for the item that it gives, or for a kind of work."""


class Signposts:
    def __init__(self, kitchen: Kitchen, people: Iterable[int]) -> None:
        self._kitchen = kitchen
        self._usable = {chef: _usable_by(kitchen, chef) for chef in people}
        self._chosen_at: int | None = None
        self._shown: list[Cell] = []

    def needed(self) -> list[Cell]:
        """Find every fire, and each person's nearest station for each thing that the orders call for."""
        kitchen = self._kitchen
        found = dict.fromkeys(fuel.cell for fuel in kitchen.query(Fuel) if fuel.flammable.burning)
        orders = frozenset().union(*[_needs_of(kitchen.menu, customer.order.item) for customer in kitchen.customers])
        for chef, usable in self._usable.items():
            here = kitchen.map.place(kitchen.cell_of(kitchen.chefs[chef].body))
            needs = orders | _own_needs(kitchen, chef)
            for places in (places for purpose, places in usable.items() if purpose in needs):
                found[places[min(places, key=partial(math.dist, here))]] = None
        return list(found)

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        kitchen = self._kitchen
        if (spell := kitchen.now // AIM_TICKS) != self._chosen_at:
            self._chosen_at, self._shown = spell, self.needed()
        view = camera.stage, *map(round, camera.to_screen(0, 0)), round(camera.zoom, 4)
        fires = [kitchen.stations[cell].on_fire for cell in self._shown]
        canvas.cached("signposts", (self._shown, fires, view), partial(self._draw_signs, canvas, camera))

    def _draw_signs(self, canvas: Canvas, camera: Camera) -> None:
        kitchen, room = self._kitchen, camera.stage.grown(-SIZE * 0.75)
        left, top, right, bottom = room.left, room.top, room.right, room.bottom
        taken: list[Point] = []
        for cell in self._shown:
            x, y = camera.to_screen(*centre_of(kitchen.map, cell))
            seen = camera.stage.holds(x, y)
            if not seen or camera.zoom <= FAR_ZOOM:
                place = _beside_others((clamp(x, left, right), clamp(y - SIZE * seen, top, bottom)), taken, room)
                taken.append(place)
                _draw_sign(canvas, kitchen, cell, *place, math.atan2(y - place[1], x - place[0]))


def _beside_others(place: Point, taken: list[Point], room: Box) -> Point:
    """Move a sign towards the middle of the room until it is clear of the others."""
    x, y = place
    step = math.copysign(SIZE, room.x - x)
    while any(-SIZE < x - other_x < SIZE and -SIZE < y - other_y < SIZE for other_x, other_y in taken):
        x += step
    return x, y


@lru_cache(maxsize=256)
def _needs_of(menu: Menu, order: Item) -> frozenset[Purpose]:
    """Give what an order takes, all the way down to the crates."""
    steps = menu.steps(order)
    parts = {*order, *(part for step in steps for part in step.inputs)}
    crates = [item for item in menu.crates.values() if parts.issuperset(item)]
    return frozenset([*(step.at for step in steps), *crates, *[COMBINING] * (len(order) > 1 and menu.has_parts)])


def _own_needs(kitchen: Kitchen, chef: int) -> set[Purpose]:
    """Give what a chef needs whatever the orders: a stove for salads, and somewhere to clear their hands."""
    held = kitchen.held(kitchen.chefs[chef].hands)
    needed = {CHOPPING: not kitchen.menu.has_parts, WASHING: DIRTY_DISH in held, BINNING: any(map(is_burnt, held))}
    return {purpose for purpose, is_needed in needed.items() if is_needed}


def _usable_by(kitchen: Kitchen, chef: int) -> dict[Purpose, dict[Place, Cell]]:
    """List the stations that a chef can use, by what they are for."""
    usable = defaultdict[Purpose, dict[Place, Cell]](dict)
    for cell, station in kitchen.stations.items():
        for purpose in _purposes(kitchen, station) if kitchen.supply.users[cell] >> chef & 1 else ():
            usable[purpose][kitchen.map.place(cell)] = cell
    return usable


def _purposes(kitchen: Kitchen, station: Station) -> Sequence[Purpose]:
    if station.dispenser:
        return [station.dispenser.gives]
    return [COMBINING] if station.table else [BINNING] if station.bin else kitchen.menu.jobs_of(station.usable.station)


def _draw_sign(canvas: Canvas, kitchen: Kitchen, cell: Cell, x: float, y: float, angle: float) -> None:
    canvas.picture("ui/signpost", x, y, SIZE * 1.5, angle=math.degrees(angle))
    station = kitchen.stations[cell]
    if station.on_fire:
        canvas.picture("fx/flame_1", x, y, 34)
    elif station.dispenser:
        draw_item(canvas, kitchen.menu, station.dispenser.gives, x, y, 34)
    elif station.owner:
        canvas.picture("stations/knife", x - 3, y - 3, 34)
        badge(canvas, station.owner.chef, x + 14, y + 14, 24)
    elif station.bin:
        canvas.picture("stations/bin", x, y, 30)
    else:
        draw_station_badge(canvas, kitchen.menu, station.usable.station, x, y, 38)
