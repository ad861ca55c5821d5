"""Draws what a round is likely to need before it does, so that no frame has to wait for a picture."""

import string
from collections.abc import Mapping

from game.modes.kitchen.boosters import booster_weights
from game.modes.kitchen.items import Part, vegetable
from game.modes.kitchen.state import Kitchen
from game.ui.colours import CHEFS, INK
from game.ui.draw.canvas import Canvas
from game.ui.parts import badge, icon
from game.ui.scenes.kitchen.bubbles import ICON
from game.ui.scenes.kitchen.diners import FACES
from game.ui.scenes.kitchen.figures import BOWL_ASIDE, PIE_SLICES, draw_chef, draw_customer, draw_item, draw_pie
from game.ui.scenes.kitchen.fixtures import draw_booster

MOST_LOOKS = 16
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


def rehearse_room(canvas: Canvas, kitchen: Kitchen, hats: Mapping[int, str]) -> None:
    """What is drawn under the camera."""
    for chef in range(len(kitchen.chefs)):
        for facing in ((0, 1), (0, -1), (1, 0)):
            draw_chef(canvas, chef, 0, 0, facing, hat=hats.get(chef))
        for slices in range(PIE_SLICES + 1):
            draw_pie(canvas, 0, 0, slices / PIE_SLICES, CHEFS[chef])
        for kind in booster_weights(kitchen):
            draw_booster(canvas, kitchen, kind, chef, 0, 0)
    for number, look in enumerate(kitchen.catalog.looks[:MOST_LOOKS]):
        draw_customer(canvas, look, FACES[number % len(FACES)], 0, 0)
    for name, size in FLOURISHES.items():
        canvas.picture(name, 0, 0, size)
    for size in (44, BOWL_ASIDE):
        _rehearse_items(canvas, kitchen, size)
    canvas.text("+-" + string.digits, 0, 0, 36, outline=INK)
    canvas.text("+!" + string.digits + string.ascii_letters, 0, 0, 22, outline=INK)


def rehearse_overlay(canvas: Canvas, kitchen: Kitchen) -> None:
    """Bubbles, prompts and the cards."""
    _rehearse_items(canvas, kitchen, 34 if len(kitchen.chefs) <= 2 else 26)
    for name in kitchen.map.ingredients:
        icon(canvas, kitchen.catalog.ingredients[name], 0, 0, ICON)
    for kind in booster_weights(kitchen):
        icon(canvas, kitchen.catalog.boosters[kind], 0, 0, 24)
    for chef in range(len(kitchen.chefs)):
        badge(canvas, chef, 0, 0, 30)
    canvas.picture("fx/bubble_tail", 0, 0, 28)
    canvas.picture("ui/arrow", 0, 0, 24)
    for size in (13, 16):
        canvas.text(string.ascii_letters + string.digits, 0, 0, size)
    for size in (20, 22, 24, 26, 34):
        canvas.text(string.digits + "-:", 0, 0, size)


def _rehearse_items(canvas: Canvas, kitchen: Kitchen, size: float) -> None:
    for name in kitchen.map.ingredients:
        for item in (vegetable(name), (Part(name, "chopped"),)):
            draw_item(canvas, item, kitchen.catalog.ingredients, 0, 0, size)
