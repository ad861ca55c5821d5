"""What an order shows where there is real cooking: the dish, and under it each part with its station's badge."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.content.kitchen.items import Item, Part, raw
from game.content.kitchen.menu import CHOPPING, Menu
from game.content.kitchen.recipes import Cookbook
from game.sim.modes.kitchen.components import Order
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CREAM, INK, TEAL, WHITE
from game.ui.draw.fonts import text_width
from game.ui.draw.geometry import Box, clamp, in_a_row
from game.ui.scenes.food import draw_item, draw_part, draw_station_badge

HEIGHT, LABEL_HEIGHT = 104, 14
STEP, LABELLED_STEP = 48, 76
HEAD = 68
"""The room on the left of a dish's name, for its picture and its badge."""
NAME_SIZE = 14
MOST_REPEATED = 4
"""With more parts than this, those that repeat are shown once, with a count."""


class Need(NamedTuple):
    part: Part
    at: str | None
    """The station that makes it, or None if a crate gives it."""
    times: int = 1


@lru_cache(maxsize=64)
def needs_of(menu: Menu, dish: Item) -> tuple[str | None, list[Need]]:
    """Give the station that finishes a dish, if any does, and its parts. Stages at one station count as one step."""
    parts, at = dish, None
    while not parts[1:] and (made := _station_for(menu, parts[0])) and at in (None, made):
        name, at = parts[0].name, made
        parts = raw(name) if at == CHOPPING else Cookbook(menu.catalog, [name]).parts[name]
    counted = list(Counter(parts).items()) if len(parts) > MOST_REPEATED else [(part, 1) for part in parts]
    return at, [Need(part, _station_for(menu, part), times) for part, times in counted]


def _station_for(menu: Menu, part: Part) -> str | None:
    process = menu.processes.get(part)
    return process.at if process and (part,) not in menu.crates.values() else None


class DishCards:
    def __init__(self, menu: Menu, labels: bool) -> None:
        self._menu, self._labels = menu, labels
        self._step = LABELLED_STEP if labels else STEP
        self.height = HEIGHT + LABEL_HEIGHT * labels

    def width(self, order: Order) -> float:
        heading = HEAD + clamp(round(text_width(self._name(order), NAME_SIZE)), 56, 116) + 10
        return max(heading, len(needs_of(self._menu, order.item)[1]) * self._step + 16)

    def _name(self, order: Order) -> str:
        return self._menu.dish_name(order.recipe) if order.recipe else "Salad"

    def draw(self, canvas: Canvas, order: Order, width: float) -> None:
        """Draw on a bubble whose top left corner is at 0, 0."""
        menu, (at, needs) = self._menu, needs_of(self._menu, order.item)
        canvas.box(Box(6, 47, width - 12, self.height - 66), CREAM, 9, line=None)
        draw_item(canvas, menu, order.item, 30, 26, 42)
        if at:
            draw_station_badge(canvas, menu, at, 53, 35, 22)
        left = HEAD if at else HEAD - 8
        canvas.text(self._name(order), left, 17, NAME_SIZE, align="left", width=width - left - 8)
        canvas.text(str(menu.points(order.item, order.recipe)), left + 2, 35, 16, TEAL, align="left")
        for need, x in in_a_row(needs, width / 2, self._step):
            self._draw_need(canvas, need, x)

    def _draw_need(self, canvas: Canvas, need: Need, x: float) -> None:
        menu, middle = self._menu, x - 7 * bool(need.at)
        draw_part(canvas, menu.catalog, need.part, middle, 65, 32)
        if need.at:
            draw_station_badge(canvas, menu, need.at, x + 12, 73, 22)
        if need.times > 1:
            canvas.text(f"x{need.times}", middle - 8, 54, 13, WHITE, outline=INK)
        if self._labels and (entry := menu.entry(need.part)):
            canvas.text(entry.name, x, 91, 13, width=self._step - 4)
