"""Draws a station's reading: a ring, a tick or a warning at its top corner, and a few words or parts at its foot."""

import math

from game.content.kitchen.items import Item
from game.content.kitchen.menu import Menu
from game.content.schema.catalog import Recipe
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BRICK, CHEF_LIGHTS, CREAM, GREEN, INK, SAND, WHITE
from game.ui.draw.geometry import Box, in_a_row
from game.ui.scenes.figures import RING_STEPS
from game.ui.scenes.food import draw_part
from game.ui.scenes.kitchen.readings import Reading, stage_name
from game.ui.widgets.parts import tag

CORNER = 26, -19
FOOT = 27
RING, PILL, PILL_ITEM = 34, 27, 24
MOST_LACKS = 3


def draw_signs(canvas: Canvas, menu: Menu, station: str, reading: Reading, *, flash: bool = False) -> None:
    """Draw round 0, 0. The signs keep to the station's own tile, so that they hide no neighbour."""
    state, (x, y) = reading.state, CORNER
    if reading.lacks:
        _draw_lacks(canvas, menu, reading.lacks)
    elif state == "burnt":
        tag(canvas, "Burnt", 0, FOOT, 14, BRICK)
    elif reading.portions:
        _draw_portions(canvas, menu, station, reading)
    if reading.steps is not None:
        colour = CHEF_LIGHTS[reading.chef] if reading.chef is not None else GREEN if state == "working" else SAND
        draw_ring(canvas, reading.steps, colour)
    if reading.seconds:
        canvas.text(str(reading.seconds), x, y, 15, width=20)
    if state in ("smoking", "burnt"):
        if canvas.still:
            canvas.picture("fx/smoke", -20, -26, 30)
        canvas.picture("fx/warning", x, y, RING, grow=1.25 if flash else 1)
    elif reading.portions:
        canvas.picture("fx/ready", -x if reading.seconds else x, y, 28)


def draw_ring(canvas: Canvas, steps: int, colour: str) -> None:
    canvas.shape(_ring, (steps, colour), Box.around(*CORNER, RING, RING))


def _draw_portions(canvas: Canvas, menu: Menu, station: str, reading: Reading) -> None:
    """Say which stage the food is at or, if it is shared out or is only a colour in a pot, what is left of it."""
    made = menu.entry(reading.load[0])
    if stage := stage_name(menu, station, reading.load):
        words = stage if len(stage) <= 12 else stage[:10] + "..."
        tag(canvas, words + f" x{reading.portions}" * (reading.portions > 1), 0, FOOT, 14)
    elif reading.portions > 1 or (isinstance(made, Recipe) and (made.portions > 1 or made.colour)):
        canvas.box(Box.around(0, FOOT, 60, PILL), WHITE, PILL / 2, thickness=2)
        draw_part(canvas, menu.catalog, reading.load[0], -12, FOOT - 1, PILL_ITEM)
        canvas.text(f"x{reading.portions}", 13, FOOT, 15, width=26)


def _draw_lacks(canvas: Canvas, menu: Menu, lacks: Item) -> None:
    """Draw the parts that are still to be added, after a plus sign. If there are many, the rest follow in turn."""
    shown = lacks[:MOST_LACKS]
    box = Box.around(0, FOOT, 26 + PILL_ITEM * len(shown), PILL + 2)
    canvas.box(box, CREAM, 9, thickness=2)
    canvas.text("+", box.left + 12, FOOT, 22)
    for part, x in in_a_row(shown, 8, PILL_ITEM):
        draw_part(canvas, menu.catalog, part, x, FOOT, PILL_ITEM)


def _ring(steps: int, colour: str) -> str:
    circle, length = '<circle cx="17" cy="17"', math.tau * 11
    return (
        f'{circle} r="15.7" fill="{WHITE}" stroke="{INK}" stroke-width="2.5"/>'
        f'<g fill="none" stroke-width="7" transform="rotate(-90 17 17)">{circle} r="11" stroke="{INK}"/>'
        f'{circle} r="11" stroke="{colour}" stroke-dasharray="{length * steps / RING_STEPS} {length}"/></g>'
    )
