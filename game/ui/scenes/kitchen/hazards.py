"""The floors that move: the arrows that run along conveyors, and gates."""

from collections import defaultdict
from functools import partial

from game.sim.ecs.ticks import TICKS_PER_SECOND
from game.sim.modes.kitchen.hazards import ticks_until_change
from game.sim.modes.kitchen.queries import Belt, Gate
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GOLD
from game.ui.draw.geometry import Box, Point
from game.ui.scenes.kitchen import tile_art
from game.ui.scenes.kitchen.tile_art import TILE_H, TILE_W
from game.ui.scenes.kitchen.tiles import HEADING_ANGLES, centre_of

BELT_PHASES = 18
BELT_BLOCK = 16
"""Belts are grouped in squares of so many tiles a side."""
MOST_BELTS_AFAR = 100
"""From afar their arrows are specks, and not worth the time if there are more belts than this."""


class Belts:
    """Belts that lie near each other and run the same way move as one, under the id of the first."""

    def __init__(self, kitchen: Kitchen) -> None:
        belts = kitchen.query(Belt)
        groups = defaultdict[tuple[int, int, tuple[int, int]], list[Belt]](list)
        for belt in belts:
            column, row = kitchen.map.place(belt.cell)
            groups[column // BELT_BLOCK, row // BELT_BLOCK, kitchen.map.tiles[belt.cell].heading].append(belt)
        width, height = BELT_BLOCK * TILE_W, BELT_BLOCK * TILE_H
        self._many = len(belts) > MOST_BELTS_AFAR
        self._groups = [
            (
                group[0].entity,
                Box(x * width, y * height, width, height),
                heading,
                [centre_of(kitchen.map, belt.cell) for belt in group],
            )
            for (x, y, heading), group in groups.items()
        ]

    def show(self, canvas: Canvas, in_view: Box, time: float, *, afar: bool) -> None:
        along = int(time * 1.6 % 1 * BELT_PHASES) / BELT_PHASES - 0.5  # From the middle of a tile.
        alpha = round(min(1, 3 - 6 * abs(along)), 1)
        for entity, box, (dx, dy), centres in () if afar and self._many else self._groups:
            if box.overlaps(in_view):
                paint = partial(_draw_arrows, canvas, centres, HEADING_ANGLES[dx, dy], alpha)
                canvas.entity(entity, alpha, paint, dx * along * TILE_W * 0.7, dy * along * TILE_H * 0.7)


def _draw_arrows(canvas: Canvas, centres: list[Point], angle: float, alpha: float) -> None:
    for x, y in centres:
        canvas.picture("ui/arrow", x, y, 24, angle=angle, tint=GOLD, alpha=alpha)


class Gates:
    def __init__(self, kitchen: Kitchen) -> None:
        self._kitchen = kitchen
        self._centres = {gate.entity: centre_of(kitchen.map, gate.cell) for gate in kitchen.query(Gate)}

    def show(self, canvas: Canvas, in_view: Box, *, afar: bool) -> None:
        """Shut, a gate is a striped block whose strip shows how long is left. Open, it flickers before it shuts."""
        now, left, top, right, bottom = self._kitchen.now, in_view.left, in_view.top, in_view.right, in_view.bottom
        for gate in self._kitchen.query(Gate):
            (x, y), shutter = self._centres[gate.entity], gate.shutter
            if left <= x < right and top <= y < bottom:
                on_time, ticks = ticks_until_change(shutter, now)
                if not shutter.is_open:
                    step = 8 if afar else 1  # A pixel of the screen, or so.
                    strip = round(56 * ticks / (shutter.cycle_ticks - shutter.open_ticks) / step) * step
                    canvas.entity(gate.entity, strip, partial(_draw_shut_gate, canvas, strip), x, y)
                elif not on_time or (ticks < TICKS_PER_SECOND * 0.8 and ticks // 6 % 2):
                    canvas.entity(gate.entity, None, partial(draw_gate_block, canvas, 0, 0, 0.3), x, y)


def _draw_shut_gate(canvas: Canvas, strip: float) -> None:
    draw_gate_block(canvas, 0, 0)
    canvas.fill(Box(-28, 19, strip, 5), GOLD)


def draw_gate_block(canvas: Canvas, x: float, y: float, alpha: float = 1) -> None:
    canvas.shape(tile_art.gate_block, (), Box.around(x, y - 4, TILE_W, TILE_H + 10), alpha)
