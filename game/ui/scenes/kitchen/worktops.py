"""Stations that cook or burn, as they are seen: the food in them, their flames and their signs."""

import math
from functools import partial
from pathlib import PurePosixPath

from game.content.kitchen.items import Item, is_burnt
from game.content.kitchen.menu import Menu
from game.content.schema.catalog import StationKind
from game.sim.modes.kitchen.queries import Station
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import INK
from game.ui.draw.geometry import Point
from game.ui.scenes.food import draw_built, draw_heap, draw_part
from game.ui.scenes.kitchen.items import StationItems
from game.ui.scenes.kitchen.readings import Reading, reading_of
from game.ui.scenes.kitchen.signs import draw_signs
from game.ui.scenes.kitchen.tiles import WORKTOP_WIDTH, centre_of

FOOD_SIZE, FOOD_Y = 40, -2
PLAIN_FILL = "#f0d9a8"
"""The colour in a pot of a recipe that has none of its own."""
FLAME_SIZE, FLAME_FRAMES, FLAMES_PER_SECOND = 84, 3, 9
FLASHES_PER_SECOND = 2


class Worktops:
    def __init__(self, kitchen: Kitchen, items: StationItems) -> None:
        self._kitchen, self._items = kitchen, items
        watched = (each for each in kitchen.stations.values() if each.worktop or each.flammable)
        self._places = [(station, centre_of(kitchen.map, station.cell)) for station in watched]
        self._shown: list[tuple[Station, Point, Reading]] = []

    def read(self) -> list[tuple[Station, Point, Reading]]:
        """Give each station that has anything to show, with its place and its reading."""
        return [
            (station, place, reading_of(self._kitchen, station))
            for station, place in self._places
            if (station.worktop and station.holder and station.holder.items) or station.on_fire
        ]

    def show(self, canvas: Canvas, time: float) -> None:
        """Show the food and the flames, which are behind the chefs."""
        self._shown, menu = self.read(), self._kitchen.menu
        for station, (x, y), reading in self._shown:
            if station.worktop and reading.load:
                at_x, at_y = self._items.place_on(station.cell, (x, y), time)
                shift = at_x - x, at_y - y - (0 if canvas.still else _jiggle(station, reading, time))
                look = station.usable.station, Reading(reading.state, reading.load), shift
                canvas.entity(station.entity, look, partial(draw_load, canvas, menu, *look), x, y)
            if reading.state == "on_fire":
                frame = 0 if canvas.still else int(time * FLAMES_PER_SECOND + station.cell) % FLAME_FRAMES
                canvas.entity((station.entity, "fire"), frame, partial(draw_flame, canvas, frame), x, y)

    def show_signs(self, canvas: Canvas, time: float) -> None:
        """Show the signs, which no chef and no smoke may hide."""
        flash = not canvas.still and time * FLASHES_PER_SECOND % 1 < 0.5
        for station, place, reading in self._shown:
            flashes = flash and reading.state in ("smoking", "burnt")
            paint = partial(draw_signs, canvas, self._kitchen.menu, station.usable.station, reading, flash=flashes)
            canvas.cached(("signs", station.entity), (reading, flashes), paint, *place)


def _jiggle(station: Station, reading: Reading, time: float) -> int:
    """Give how far food has jumped as it is worked on. Whole steps keep it from being painted on every frame."""
    return 2 * (math.sin(time * math.tau * 2 + station.cell) > 0) if reading.state == "working" else 0


def draw_flame(canvas: Canvas, frame: int) -> None:
    canvas.picture(f"fx/flame_{frame + 1}", 0, -16, FLAME_SIZE)


def draw_load(canvas: Canvas, menu: Menu, station: str, reading: Reading, shift: Point = (0, 0)) -> None:
    """Draw what is on a worktop at 0, 0, between the pictures that go under and over it. `shift` moves the food."""
    kind, load, (x, y) = menu.catalog.stations[station], reading.load, (shift[0], shift[1] + FOOD_Y)
    if reading.state == "working" and (busy := _variant(canvas, kind, "busy")):
        canvas.picture(busy, 0, 0, WORKTOP_WIDTH)
    colour = _colour_of(menu, station, reading)
    if fill := _variant(canvas, kind, "fill"):
        y -= 7
        if reading.state != "lacking":
            canvas.picture(fill, 0, 0, WORKTOP_WIDTH, tint=INK if is_burnt(load) else colour or PLAIN_FILL)
    if not fill:
        _draw_laid_out(canvas, menu, load, x, y)
    elif not (colour and reading.state in ("ready", "smoking")):
        draw_heap(canvas, menu.catalog, load[:1] if is_burnt(load) else load, x, y, FOOD_SIZE)
    if front := _variant(canvas, kind, "front"):
        canvas.picture(front, 0, 0, WORKTOP_WIDTH)


def _draw_laid_out(canvas: Canvas, menu: Menu, load: Item, x: float, y: float) -> None:
    """Several parts have no plate under them here."""
    if not load[1:] or is_burnt(load):
        draw_part(canvas, menu.catalog, load[0], x, y, FOOD_SIZE)
    elif not draw_built(canvas, menu.catalog, load, x, y, FOOD_SIZE):
        draw_heap(canvas, menu.catalog, load, x, y, FOOD_SIZE)


def _colour_of(menu: Menu, station: str, reading: Reading) -> str | None:
    """Give the colour of what is being made, or has been."""
    process = menu.process_at(station, reading.load) or menu.processes.get(reading.load[0])
    return menu.catalog.recipes[process.recipe].colour if process and process.recipe else None


def _variant(canvas: Canvas, kind: StationKind, ending: str) -> str | None:
    """Give the picture that lies beside a station's own and is named after it, if there is one."""
    if not kind.icon:
        return None
    suffix = PurePosixPath(kind.icon).suffix
    name = f"{kind.icon.removesuffix(suffix)}_{ending}{suffix}"
    return name if canvas.has(name) else None
