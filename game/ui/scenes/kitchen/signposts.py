"""In a kitchen too large to read whole: signs to the stations that people need and cannot see."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from game.content.kitchen.map import Cell, Place
from game.content.kitchen.playability import reachable
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box, Point, clamp
from game.ui.scenes.kitchen.camera import FAR_ZOOM, Camera
from game.ui.scenes.kitchen.tiles import centre_of
from game.ui.widgets.parts import badge, icon

SIZE = 44
AIM_TICKS = 15
"""From one choice of stations to the next."""


class Signposts:
    def __init__(self, kitchen: Kitchen, people: Iterable[int]) -> None:
        self._kitchen = kitchen
        self._usable = {chef: _usable_by(kitchen, chef) for chef in people}
        self._chosen_at: int | None = None
        self._shown: list[Cell] = []

    def needed(self) -> list[Cell]:
        """Find each person's nearest stove, and their nearest crate of each vegetable on order."""
        kitchen = self._kitchen
        names = {"", *(name for customer in kitchen.customers for name in customer.order.names)}
        found: dict[Cell, None] = {}
        for chef, usable in self._usable.items():
            here = kitchen.map.place(kitchen.cell_of(kitchen.chefs[chef].body))
            for name in sorted(names & usable.keys()):
                found[usable[name][min(usable[name], key=partial(math.dist, here))]] = None
        return list(found)

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        kitchen = self._kitchen
        if (spell := kitchen.now // AIM_TICKS) != self._chosen_at:
            self._chosen_at, self._shown = spell, self.needed()
        view = camera.stage, *map(round, camera.to_screen(0, 0)), round(camera.zoom, 4)
        canvas.cached("signposts", (self._shown, view), partial(self._draw_signs, canvas, camera))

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


def _usable_by(kitchen: Kitchen, chef: int) -> dict[str, dict[Place, Cell]]:
    """List the crates that a chef can reach by their ingredient, and the stoves under an empty name."""
    plan, usable = kitchen.map, defaultdict[str, dict[Place, Cell]](dict)
    for cell in reachable(plan, [chef], "stove") + reachable(plan, [chef], "crate"):
        usable[plan.tiles[cell].crate][plan.place(cell)] = cell
    return usable


def _draw_sign(canvas: Canvas, kitchen: Kitchen, cell: Cell, x: float, y: float, angle: float) -> None:
    canvas.picture("ui/signpost", x, y, SIZE * 1.5, angle=math.degrees(angle))
    tile = kitchen.map.tiles[cell]
    if tile.crate:
        icon(canvas, kitchen.catalog.ingredients[tile.crate], x, y, 34)
    else:
        canvas.picture("stations/knife", x - 3, y - 3, 34)
        badge(canvas, tile.owner or 0, x + 14, y + 14, 24)
