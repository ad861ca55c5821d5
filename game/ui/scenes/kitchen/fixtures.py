"""The parts of the room that move: boosters, conveyors and gates."""

import math

from game.sim.ecs.ticks import TICKS_PER_SECOND, to_seconds
from game.sim.modes.kitchen.components import Shutter
from game.sim.modes.kitchen.hazards import ticks_until_change
from game.sim.modes.kitchen.queries import Gate
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CHEFS, GOLD
from game.ui.draw.geometry import Box, pop
from game.ui.scenes.kitchen import tile_art
from game.ui.scenes.kitchen.tile_art import TILE_H, TILE_W
from game.ui.scenes.kitchen.tiles import centre_of, heading_angle
from game.ui.widgets.parts import badge, icon

BELT_PHASES = 18
FEW_BELTS = 100
"""So many are cheaper to draw out of sight than to pick anew as the camera moves."""
BLINK_TICKS = 4 * TICKS_PER_SECOND


def draw_booster(
    canvas: Canvas, kitchen: Kitchen, kind: str, chef: int, x: float, y: float, grow: float = 1, alpha: float = 1
) -> None:
    canvas.picture("boosters/ring", x, y, 68, colour=CHEFS[chef], grow=grow, alpha=alpha)
    icon(canvas, kitchen.catalog.boosters[kind], x, y, 36, grow=grow, alpha=alpha)
    badge(canvas, chef, x + 20, y + 19, 28, alpha=alpha)


def draw_boosters(canvas: Canvas, kitchen: Kitchen, time: float) -> None:
    for booster in kitchen.boosters:
        x, y = centre_of(kitchen.map, booster.pickup.cell)
        left = booster.lifetime.deadline - kitchen.now
        alpha = 0.3 if left < BLINK_TICKS and left // 10 % 2 else 1
        canvas.picture("fx/shadow", x, y + 20, 44)
        grow = pop(to_seconds(kitchen.now - booster.lifetime.since) * 4)
        draw_booster(
            canvas,
            kitchen,
            booster.pickup.kind,
            booster.pickup.chef,
            x,
            y - 12 + math.sin(time * 4 + x) * 4,
            grow,
            alpha,
        )


def draw_hazards(canvas: Canvas, kitchen: Kitchen, in_view: Box, time: float) -> None:
    if kitchen.conveyors:
        phase = int(time * 1.6 % 1 * BELT_PHASES)
        near = Box(*(side // 256 * 256 for side in in_view)).moved(256, 256).grown(256)
        if len(kitchen.conveyors) <= FEW_BELTS:
            near = Box(0, 0, math.inf, math.inf)
        canvas.cached("belts", (phase, near), lambda: _draw_belts(canvas, kitchen, near, phase / BELT_PHASES - 0.5))
    for gate in kitchen.query(Gate):
        x, y = centre_of(kitchen.map, gate.cell)
        if in_view.holds(x, y):
            _draw_gate(canvas, gate.shutter, kitchen.now, x, y)


def _draw_belts(canvas: Canvas, kitchen: Kitchen, near: Box, along: float) -> None:
    """An arrow on each conveyor, `along` from the middle of its tile."""
    alpha = round(min(1, 3 - 6 * abs(along)), 1)
    for cell in kitchen.conveyors:
        x, y = centre_of(kitchen.map, cell)
        if near.holds(x, y):
            tile = kitchen.map.tiles[cell]
            x += tile.heading[0] * along * TILE_W * 0.7
            y += tile.heading[1] * along * TILE_H * 0.7
            canvas.picture("ui/arrow", x, y, 24, angle=heading_angle(tile), tint=GOLD, alpha=alpha)


def _draw_gate(canvas: Canvas, gate: Shutter, now: int, x: float, y: float) -> None:
    """Shut, it is a striped block whose strip shows how long is left. Open, it flickers just before it shuts."""
    on_time, ticks = ticks_until_change(gate, now)
    if not gate.is_open:
        draw_gate_block(canvas, x, y)
        canvas.fill(Box(x - 28, y + 19, 56 * ticks / (gate.cycle_ticks - gate.open_ticks), 5), GOLD)
    elif not on_time or (ticks < TICKS_PER_SECOND * 0.8 and ticks // 6 % 2):
        draw_gate_block(canvas, x, y, 0.3)


def draw_gate_block(canvas: Canvas, x: float, y: float, alpha: float = 1) -> None:
    canvas.shape(tile_art.gate_block, (), Box.around(x, y - 4, TILE_W, TILE_H + 10), alpha)
