"""Orders in speech bubbles. They never overlap, and those off screen are pinned to its edge."""

import math
import string
from collections.abc import Sequence
from functools import partial

from game.content.kitchen.items import salad
from game.sim.modes.kitchen.components import Order
from game.sim.modes.kitchen.queries import Customer
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas, Preload
from game.ui.draw.colours import BLUSH, INK, MUTED, TEAL, WHITE
from game.ui.draw.fonts import fitted
from game.ui.draw.geometry import Box, Point, clamp, in_a_row
from game.ui.scenes.kitchen.arranging import arrange
from game.ui.scenes.kitchen.camera import Camera
from game.ui.scenes.kitchen.customers import CustomerFigures, share_left
from game.ui.scenes.kitchen.dish_cards import DishCards
from game.ui.scenes.preloading import preload_letters, preload_pictures
from game.ui.widgets.parts import badge, bar, icon, tag, urgency_colour

HEIGHT = 72
ICON, ICON_STEP = 48, 45
LABELLED_STEP = 72
CORNER = 74
"""Kept clear on the right, for the pause button and the star meter."""
GAP = 6
RIBBON = 14
"""Room above a bubble for its points, and a recipe's name."""


def bubble_width(ingredients: int, step: float = ICON_STEP) -> float:
    return max(92, ingredients * step + 22)


class Bubbles:
    def __init__(self, kitchen: Kitchen, customers: CustomerFigures, labels: bool) -> None:
        self._kitchen, self._customers, self._labels = kitchen, customers, labels
        self._step = LABELLED_STEP if labels else ICON_STEP
        self._cards = DishCards(kitchen.menu, labels) if kitchen.menu.has_parts else None
        self._height, self._ribbon = (self._cards.height, 2) if self._cards else (HEIGHT, RIBBON)
        self.headroom = self._height + self._ribbon + GAP
        """The height that an order takes, with the room round it."""
        self._layout: object = None
        self._wanted: tuple[list[Box], Box | None] = [], None
        self._placed: list[Box] = []
        self.boxes: dict[int, Box] = {}
        """Where each customer's bubble was last drawn."""

    def draw(self, canvas: Canvas, camera: Camera, stage: Box) -> None:
        customers, now = self._kitchen.customers, self._kitchen.now
        heads = [camera.to_screen(*self._customers.spots[customer.visit.seat][:2]) for customer in customers]
        if (layout := ([customer.visit.number for customer in customers], heads, camera.zoom, stage)) != self._layout:
            self._layout = layout
            self._place(customers, heads, camera.zoom, stage)
        for customer, head, box in zip(customers, heads, self.boxes.values(), strict=True):
            share = round(share_left(customer, now) * box.width) / box.width
            look = customer.order, customer.visit.wronged_by, box.width, share
            paint = partial(self._draw_bubble, canvas, *look)
            canvas.cached(("bubble", customer.entity), (customer.visit.number, look[1:]), paint, box.left, box.top)
            _draw_pointer(canvas, box, *head, stage)

    def _place(self, customers: Sequence[Customer], heads: list[Point], zoom: float, stage: Box) -> None:
        wanted = [self._wish(customer, *head, zoom) for customer, head in zip(customers, heads, strict=True)]
        if (wanted, stage) != self._wanted:
            self._wanted = wanted, stage
            self._placed = arrange(wanted, stage._replace(width=stage.width - CORNER))
        self.boxes = {
            customer.visit.number: Box(room.left + GAP / 2, room.top + self._ribbon, room.width - GAP, self._height)
            for customer, room in zip(customers, self._placed, strict=True)
        }

    def preload(self, canvas: Canvas) -> Preload:
        kitchen = self._kitchen
        orders = [Order(dish, name) for name, dish in kitchen.menu.dishes.items()]
        orders += [Order(salad(name)) for name in kitchen.menu.vegetables if kitchen.menu.random_salads]
        for order in orders:
            self._draw_bubble(canvas, order, (), self._width_of(order), 1)
            yield
        for order in orders[:1]:
            self._draw_bubble(canvas, order, (), 200, 0.4)
            self._draw_bubble(canvas, order, tuple(range(len(kitchen.chefs))), 200, 0.1)
        yield from preload_pictures(canvas, {"fx/bubble_tail": 28, "ui/arrow": 24})
        yield from preload_letters(canvas, string.ascii_letters + string.digits, 13)

    def _width_of(self, order: Order) -> float:
        return self._cards.width(order) if self._cards else bubble_width(len(order.names), self._step)

    def _wish(self, customer: Customer, x: float, y: float, zoom: float) -> Box:
        """Say where a bubble would be if it were alone, for a customer at x, y on the screen."""
        width = self._width_of(customer.order) + GAP
        if self._customers.spots[customer.visit.seat].side == "bottom":  # Above them it would hide the kitchen.
            return Box(round(x + 40 * zoom), round(y - self.headroom / 2), width, self.headroom)
        return Box(round(x - width / 2), round(y - 41 * zoom - self.headroom), width, self.headroom)

    def _draw_bubble(
        self, canvas: Canvas, order: Order, wronged_by: tuple[int, ...], width: float, share: float
    ) -> None:
        box = Box(0, 0, width, self._height)
        canvas.box(box, BLUSH if wronged_by or share < 0.25 else WHITE, 14)
        if self._cards:
            paint = partial(self._cards.draw, canvas, order, width)
            canvas.cached(("dish card", order.item), (self, order.recipe, width), paint)
        else:
            self._draw_salad(canvas, order, box)
        track = Box(box.left + 11, box.bottom - 17, box.width - 22, 9)
        bar(canvas, track, share, urgency_colour(share))
        notch = track.right - track.width * self._kitchen.rules.booster_patience_gone
        canvas.fill(Box(notch - 1, track.top - 2, 2, 13), INK)
        for number, chef in enumerate(wronged_by):  # Who will pay, if they walk out.
            badge(canvas, chef, box.left + 2, box.bottom - 10 - 26 * number, 30)
            canvas.picture("ui/cross", box.left + 14, box.bottom - 2 - 26 * number, 18)

    def _draw_salad(self, canvas: Canvas, order: Order, box: Box) -> None:
        catalog = self._kitchen.catalog
        for name, x in in_a_row(order.names, box.x, self._step):
            if self._labels:
                icon(canvas, catalog.ingredients[name], x, box.top + 25, 34)
                canvas.paragraph(
                    catalog.ingredients[name].name, Box.around(x, box.top + 47, self._step - 2, 18), 13, align="centre"
                )
            else:
                icon(canvas, catalog.ingredients[name], x, box.top + 30, ICON)
        points = str(self._kitchen.menu.points(order.item, order.recipe))
        if order.recipe:
            name, _ = fitted(catalog.recipes[order.recipe].name, 13, box.width - 30)
            tag(canvas, f"{name}  {points}", box.x, box.top - 1, 13, TEAL)
        else:
            tag(canvas, points, box.x, box.top - 1, 13, MUTED)


def _draw_pointer(canvas: Canvas, box: Box, x: float, y: float, stage: Box) -> None:
    """Draw a tail if the customer, at x, y, is just below the bubble, or else an arrow towards them."""
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    if left + 22 < x < right - 22 and 20 < y - bottom < 70 and y < stage.bottom:
        canvas.picture("fx/bubble_tail", x, bottom + 5.5, 28)
    elif not box.holds(x, y):
        edge_x, edge_y = clamp(x, left - 2, right + 2), clamp(y, top - 2, bottom + 2)
        angle = math.degrees(math.atan2(y - edge_y, x - edge_x))
        if y < top:  # Clear of the ribbon.
            edge_x, edge_y = left if x < box.x else right, top + 20
        canvas.picture("ui/arrow", edge_x, edge_y, 24, angle=angle)
