"""Draws what a round is likely to need before it does, so that no frame has to wait for a picture."""

import itertools
import string
from collections.abc import Mapping

from game.content.kitchen.items import Part, raw
from game.sim.modes.kitchen.boosters import booster_weights
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas, Preload
from game.ui.draw.colours import CHEFS, INK, MUTED
from game.ui.scenes.figures import RING_STEPS, draw_chef, draw_progress
from game.ui.scenes.food import draw_item
from game.ui.scenes.kitchen.boosters import draw_booster
from game.ui.scenes.kitchen.hazards import draw_gate_block
from game.ui.scenes.kitchen.hud import draw_buff, preload_hands
from game.ui.scenes.kitchen.items import BOWL_ASIDE, ITEM_SIZE, draw_mat
from game.ui.scenes.kitchen.prompts import draw_outline
from game.ui.scenes.preloading import preload_customers, preload_letters, preload_pictures
from game.ui.widgets.parts import badge, tag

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
    draw_gate_block(canvas, 0, 0)
    yield from preload_customers(canvas, kitchen.catalog)
    yield from preload_pictures(canvas, FLOURISHES)
    yield from _preload_items(canvas, kitchen, ITEM_SIZE, BOWL_ASIDE)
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
    preload_hands(canvas, kitchen)
    for colour in (INK, MUTED):
        tag(canvas, "(-)", 0, 0, 16, colour)
    yield from preload_pictures(canvas, {"ui/signpost": 66, "stations/knife": 34})
    yield from preload_letters(canvas, string.ascii_letters + string.digits, 16)
    yield from preload_letters(canvas, string.digits + "-:", 20, 22, 24, 26, 34)


def _preload_items(canvas: Canvas, kitchen: Kitchen, *sizes: float) -> Preload:
    for size, name in itertools.product(sizes, kitchen.menu.vegetables):
        for item in (raw(name), (Part(name, "chopped"),)):
            draw_item(canvas, kitchen.menu, item, 0, 0, size)
            yield
