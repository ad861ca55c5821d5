"""Thrown items as they are seen: flying in an arc over their shadows, and lying on the floor."""

import math
from collections.abc import Sequence
from functools import partial

from game.sim.modes.kitchen.components import TILE, Loose
from game.sim.modes.kitchen.queries import LooseItem
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.throwing import loose_items
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Point, clamp, lerp
from game.ui.scenes.kitchen.chefs import ChefFigure
from game.ui.scenes.kitchen.items import show_item
from game.ui.scenes.kitchen.tile_art import TILE_H, TILE_W
from game.ui.scenes.kitchen.tiles import centre_of

LIFT = 16
"""How far above its shadow an item is when it is held or lying."""


def show_fallen(canvas: Canvas, kitchen: Kitchen) -> None:
    for item in loose_items(kitchen) if kitchen.rules.throwing else ():
        if not item.loose.flying:
            _show(canvas, kitchen, item, *centre_of(kitchen.map, item.loose.cell or 0), 0)


def show_flying(canvas: Canvas, kitchen: Kitchen, chefs: Sequence[ChefFigure], blend: float) -> None:
    """`blend` is how much of a tick has passed since the latest one."""
    for item in loose_items(kitchen) if kitchen.rules.throwing else ():
        if (loose := item.loose).flying:
            start = loose.origin[0] * TILE_W / TILE, loose.origin[1] * TILE_H / TILE
            end = _end_of_flight(kitchen, loose, chefs)
            share = clamp((kitchen.now + blend - loose.since) / (loose.lands_at - loose.since))
            height = (24 + math.dist(start, end) / 7) * 4 * share * (1 - share)
            _show(canvas, kitchen, item, lerp(start[0], end[0], share), lerp(start[1], end[1], share), height)


def _end_of_flight(kitchen: Kitchen, loose: Loose, chefs: Sequence[ChefFigure]) -> Point:
    for figure in chefs:
        if figure.chef.entity == loose.target:
            return figure.x, figure.y - LIFT
    return centre_of(kitchen.map, kitchen.station(loose.target).cell if loose.target else loose.cell or 0)


def _show(canvas: Canvas, kitchen: Kitchen, item: LooseItem, x: float, y: float, height: float) -> None:
    canvas.entity((item.entity, "shadow"), None, partial(canvas.picture, "fx/shadow", 0, LIFT + 2, 44), x, y)
    show_item(canvas, kitchen, item.entity, x, y - height)
