"""Boosters as they are seen: popping up, floating, and blinking before they vanish."""

import math
from functools import partial

from game.sim.ecs.ticks import TICKS_PER_SECOND, to_seconds
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CHEFS, GOLD
from game.ui.draw.geometry import pop
from game.ui.scenes.kitchen.tiles import centre_of
from game.ui.widgets.parts import badge, icon

BLINK_TICKS = 4 * TICKS_PER_SECOND


def draw_booster(canvas: Canvas, kitchen: Kitchen, kind: str, chef: int, grow: float = 1, alpha: float = 1) -> None:
    """A booster that anyone may collect has nobody's colour or badge."""
    colour = GOLD if kitchen.shares_boosters else CHEFS[chef]
    canvas.picture("boosters/ring", 0, 0, 68, colour=colour, grow=grow, alpha=alpha)
    icon(canvas, kitchen.catalog.boosters[kind], 0, 0, 36, grow=grow, alpha=alpha)
    if not kitchen.shares_boosters:
        badge(canvas, chef, 20, 19, 28, alpha=alpha)


def show_boosters(canvas: Canvas, kitchen: Kitchen, time: float) -> None:
    for booster in kitchen.boosters:
        x, y = centre_of(kitchen.map, booster.pickup.cell)
        left = booster.lifetime.deadline - kitchen.now
        alpha = 0.3 if left < BLINK_TICKS and left // 10 % 2 else 1
        grow = pop(to_seconds(kitchen.now - booster.lifetime.since) * 4)
        look = booster.pickup.kind, booster.pickup.chef, grow, alpha
        floating = y - 12 + math.sin(time * 4 + x) * 4
        canvas.entity((booster.entity, "shadow"), None, partial(canvas.picture, "fx/shadow", 0, 20, 44), x, y)
        canvas.entity(booster.entity, look, partial(draw_booster, canvas, kitchen, *look), x, floating)
