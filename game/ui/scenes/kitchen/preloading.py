"""Draws what a round is likely to need before it does, so that no frame has to wait for a picture."""

import itertools
import string
from collections.abc import Iterator, Mapping

from game.content.kitchen.items import DIRTY_DISH, Item, Part, in_order, salad, without
from game.content.kitchen.menu import Menu
from game.sim.modes.kitchen.boosters import booster_weights
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas, Preload
from game.ui.draw.colours import CHEF_LIGHTS, CHEFS, GREEN, INK, MUTED, SAND
from game.ui.scenes.figures import RING_STEPS, draw_chef, draw_progress
from game.ui.scenes.food import draw_item
from game.ui.scenes.kitchen.boosters import draw_booster
from game.ui.scenes.kitchen.bustle import SMOKE, WISPS
from game.ui.scenes.kitchen.chefs import draw_speed_lines
from game.ui.scenes.kitchen.hazards import draw_gate_block
from game.ui.scenes.kitchen.hud import draw_buff, preload_hands
from game.ui.scenes.kitchen.items import BOWL_ASIDE, ITEM_SIZE, draw_mat
from game.ui.scenes.kitchen.prompts import draw_outline, draw_target
from game.ui.scenes.kitchen.readings import Reading
from game.ui.scenes.kitchen.signs import draw_ring, draw_signs
from game.ui.scenes.kitchen.worktops import FLAME_FRAMES, draw_flame, draw_load
from game.ui.scenes.preloading import preload_customers, preload_letters, preload_pictures
from game.ui.widgets.parts import badge, tag

BURNT: Item = (Part("food", "burnt"),)
MOST_ITEMS = 200
FLOURISHES = {
    "stations/knife": 48,
    "fx/puff": 18,
    "fx/confetti": 9,
    "fx/sparkle": 20,
    "fx/heart": 28,
    "fx/shadow": 44,
    "fx/fume": 30,
    "fx/sweat": 20,
}


def preload_room(canvas: Canvas, kitchen: Kitchen, hats: Mapping[int, str]) -> Preload:
    """Preload what is drawn under the camera."""
    for chef in range(len(kitchen.chefs)):
        draw_outline(canvas, chef)
        for facing in ((0, 1), (0, -1), (1, 0)):
            draw_chef(canvas, chef, 0, 0, facing, hat=hats.get(chef))
            yield
        for steps in range(RING_STEPS + 1):
            draw_progress(canvas, steps, CHEFS[chef])
            yield
        for kind in booster_weights(kitchen):
            draw_booster(canvas, kitchen, kind, chef)
            yield
    draw_mat(canvas)
    draw_speed_lines(canvas, (1, 0))
    draw_gate_block(canvas, 0, 0)
    yield from preload_customers(canvas, kitchen.catalog)
    yield from preload_pictures(canvas, FLOURISHES)
    yield from _preload_items(canvas, kitchen, ITEM_SIZE, *[BOWL_ASIDE] * bool(kitchen.map.cells("stove")))
    yield from _preload_cooking(canvas, kitchen)
    yield from preload_letters(canvas, "+-" + string.digits, 36, outline=INK)
    yield from preload_letters(canvas, "+!" + string.digits + string.ascii_letters, 22, outline=INK)


def preload_overlay(canvas: Canvas, kitchen: Kitchen) -> Preload:
    """Preload what is drawn over the kitchen: prompts, signs and the chefs' cards."""
    yield from _preload_items(canvas, kitchen, 34, 34 if len(kitchen.chefs) <= 2 else 26)
    for kind in booster_weights(kitchen):
        for chef in (None, *range(len(kitchen.chefs))):
            draw_buff(canvas, kitchen.catalog.boosters[kind], chef, 0.5, 0, 0)
            yield
    for chef in range(len(kitchen.chefs)):
        badge(canvas, chef, 0, 0, 24)
        draw_target(canvas, chef, ":")
        yield
    preload_hands(canvas, kitchen)
    for colour in (INK, MUTED):
        tag(canvas, "(-,:)", 0, 0, 16, colour)
    yield from preload_pictures(canvas, {"ui/signpost": 66, "stations/knife": 34})
    yield from preload_letters(canvas, string.ascii_letters + string.digits, 14, 16)
    yield from preload_letters(canvas, string.digits + "-:", 20, 22, 24, 26, 34)


def _preload_items(canvas: Canvas, kitchen: Kitchen, *sizes: float) -> Preload:
    for size, item in itertools.product(dict.fromkeys(sizes), items_on(kitchen.menu)):
        draw_item(canvas, kitchen.menu, item, 0, 0, size)
        yield


def items_on(menu: Menu) -> list[Item]:
    """Give what a menu can put in a hand: each part and dish, and then the ways in which they can be part built."""
    parts = [*menu.crates.values(), *map(salad, menu.vegetables if not menu.has_parts else ())]
    parts += [(part,) for part in menu.processes]
    if not menu.has_parts:
        return list(dict.fromkeys([*parts, DIRTY_DISH, *menu.dishes.values()]))
    wholes = [*menu.dishes.values(), *(process.inputs for process in menu.processes.values())]
    built = [some for whole in wholes for some in _some_of(whole)]
    return list(dict.fromkeys([*parts, DIRTY_DISH, BURNT, *wholes, *built]))[:MOST_ITEMS]


def _some_of(whole: Item) -> list[Item]:
    """Two, three and four parts are each drawn at a size of their own."""
    return [some for count in (2, 3, 4) for some in itertools.combinations(in_order(whole)[:8], count)]


def _preload_cooking(canvas: Canvas, kitchen: Kitchen) -> Preload:
    menu, stations = kitchen.menu, {each.usable.station for each in kitchen.stations.values() if each.worktop}
    if not stations:
        return
    for station in sorted(stations):
        for reading in _readings_at(menu, station):
            draw_load(canvas, menu, station, reading)
            draw_signs(canvas, menu, station, reading)
            yield
    for colour, steps in itertools.product((GREEN, SAND, *CHEF_LIGHTS[: len(kitchen.chefs)]), range(RING_STEPS + 1)):
        draw_ring(canvas, steps, colour)
        yield
    for frame in range(FLAME_FRAMES):
        draw_flame(canvas, frame)
        yield
    yield from preload_pictures(canvas, {wisp.picture: wisp.size for wisp in (SMOKE, *WISPS.values())})
    yield from preload_letters(canvas, string.digits, 14, 15)


def _readings_at(menu: Menu, station: str) -> Iterator[Reading]:
    yield Reading("burnt", BURNT)
    for inputs, process in menu.made_at(station).items():
        yield Reading("working", inputs)
        for some in dict.fromkeys([*((part,) for part in inputs), *_some_of(inputs)]):
            if lacks := without(inputs, some):
                yield Reading("lacking", some, lacks)
        if process.output:
            yield Reading("ready", process.output, portions=process.portions)
