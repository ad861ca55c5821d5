"""Orders in speech bubbles. They never overlap, and those off screen are pinned to its edge."""

import math
from collections.abc import Sequence
from functools import partial

from game.modes.kitchen.components import Customer
from game.modes.kitchen.state import Kitchen
from game.ui.colours import BLUSH, INK, TEAL, WHITE
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import fitted
from game.ui.draw.geometry import Box, clamp
from game.ui.parts import bar, icon, panel, tag, urgency_colour
from game.ui.scenes.kitchen.camera import Camera
from game.ui.scenes.kitchen.diners import Diners, share_left

HEIGHT = 72
ICON, ICON_STEP = 48, 45
LABELLED_STEP = 62
CORNER = 58
"""Kept clear on the right, for the pause button."""
GAP = 6
RIBBON = 10
"""Room above a bubble for a recipe's name."""
HEADROOM = HEIGHT + RIBBON + GAP


def bubble_width(ingredients: int, step: float = ICON_STEP) -> float:
    return max(92, ingredients * step + 22)


def arrange(wanted: Sequence[Box], stage: Box) -> list[Box]:
    """Each box as near as it can be to where it is wanted: on the stage, and clear of those before it."""
    left, top = math.ceil(stage.left), math.ceil(stage.top)
    stage = Box(left, top, math.floor(stage.right) - left, math.floor(stage.bottom) - top)
    placed: list[Box] = []
    for box in wanted:
        left = round(clamp(box.left, stage.left, stage.right - box.width))
        top = round(clamp(box.top, stage.top, stage.bottom - box.height))
        box = Box(left, top, box.width, box.height)
        clear = _nearest_clear(box, placed, stage) if any(map(box.overlaps, placed)) else box
        if clear is None:
            return _on_a_grid(wanted, stage)
        placed.append(clear)
    return placed


def _on_a_grid(wanted: Sequence[Box], stage: Box) -> list[Box]:
    """For when the first boxes leave only gaps that are too small: each takes the nearest free cell."""
    width, height = max(box.width for box in wanted), max(box.height for box in wanted)
    columns = max(1, int(stage.width // width))
    rows = max(int(stage.height // height), math.ceil(len(wanted) / columns))
    free = [(stage.left + x * width, stage.top + y * height) for y in range(rows) for x in range(columns)]
    placed = []
    for box in wanted:
        cell = min(free, key=partial(math.dist, (box.left, box.top)))
        free.remove(cell)
        placed.append(Box(*cell, box.width, box.height))
    return placed


def _nearest_clear(box: Box, placed: list[Box], stage: Box) -> Box | None:
    """Row by row, nearest first: in each, the box is tried where it is and against the side of each other."""
    left, top, width, height = box
    rows = {top, *(other.top - height for other in placed), *(other.top + other.height for other in placed)}
    best, best_cost = None, math.inf
    for y in sorted((y for y in rows if stage.top <= y <= stage.bottom - height), key=lambda y: abs(y - top)):
        if 2 * abs(y - top) >= best_cost:
            break
        spans = [
            (other.left - width, other.right) for other in placed if -other.height < other.top - y < height
        ]
        for x in (left, *(edge for span in spans for edge in span)):
            cost = abs(x - left) + 2 * abs(y - top)
            if (
                cost < best_cost
                and stage.left <= x <= stage.right - width
                and not any(a < x < b for a, b in spans)
            ):
                best, best_cost = Box(x, y, width, height), cost
    return best


class Bubbles:
    def __init__(self, kitchen: Kitchen, diners: Diners, labels: bool) -> None:
        self._kitchen, self._diners, self._labels = kitchen, diners, labels
        self._step = LABELLED_STEP if labels else ICON_STEP
        self._wanted: tuple[list[Box], Box | None] = [], None
        self._placed: list[Box] = []
        self.boxes: dict[int, Box] = {}
        """Where each customer's bubble was last drawn."""

    def draw(self, canvas: Canvas, camera: Camera, stage: Box) -> None:
        customers = self._kitchen.customers.live
        wanted = [self._wish(customer, camera) for customer in customers]
        if (wanted, stage) != self._wanted:
            self._wanted, self._placed = (
                (wanted, stage),
                arrange(wanted, stage._replace(width=stage.width - CORNER)),
            )
        self.boxes.clear()
        for customer, room in zip(customers, self._placed, strict=True):
            box = self.boxes[customer.number] = Box(
                room.left + GAP / 2, room.top + RIBBON, room.width - GAP, HEIGHT
            )
            self._draw_bubble(canvas, customer, box)
            self._draw_pointer(canvas, customer, box, camera)

    def _wish(self, customer: Customer, camera: Camera) -> Box:
        spot, width = self._diners.spots[customer.seat], bubble_width(len(customer.order), self._step) + GAP
        x, y = camera.to_screen(spot.x, spot.y)
        height = HEADROOM
        if spot.side == "bottom":  # Above them it would hide the kitchen.
            return Box(round(x + 40 * camera.zoom), round(y - height / 2), width, height)
        return Box(round(x - width / 2), round(y - 41 * camera.zoom - height), width, height)

    def _draw_bubble(self, canvas: Canvas, customer: Customer, box: Box) -> None:
        catalog, share = self._kitchen.catalog, share_left(customer, self._kitchen.now)
        panel(canvas, box, BLUSH if customer.wronged_by or share < 0.25 else WHITE, 14)
        for number, name in enumerate(customer.order):
            x = box.x + (number - (len(customer.order) - 1) / 2) * self._step
            icon(canvas, catalog.ingredients[name], x, box.top + 30, ICON)
            if self._labels:
                canvas.text(
                    catalog.ingredients[name].name, x, box.top + 45, 14, outline=WHITE, width=self._step
                )
        track = Box(box.left + 11, box.bottom - 17, box.width - 22, 9)
        bar(canvas, track, share, urgency_colour(share))
        notch = track.right - track.width * self._kitchen.rules.booster_patience_gone
        canvas.fill(Box(notch - 1, track.top - 2, 2, 13), INK)
        if customer.recipe:
            tag(
                canvas,
                fitted(catalog.recipes[customer.recipe].name, 13, box.width - 16)[0],
                box.x,
                box.top - 1,
                13,
                TEAL,
            )

    def _draw_pointer(self, canvas: Canvas, customer: Customer, box: Box, camera: Camera) -> None:
        """A tail if the customer is just below, or else an arrow towards them."""
        spot = self._diners.spots[customer.seat]
        x, y = camera.to_screen(spot.x, spot.y)
        if box.left + 22 < x < box.right - 22 and 20 < y - box.bottom < 70 and y < camera.stage.bottom:
            canvas.picture(
                "fx/bubble_tail", x, box.bottom + 5.5, 28, tint=BLUSH if customer.wronged_by else WHITE
            )
        elif not box.holds(x, y):
            edge_x, edge_y = clamp(x, box.left - 2, box.right + 2), clamp(y, box.top - 2, box.bottom + 2)
            angle = math.degrees(math.atan2(y - edge_y, x - edge_x))
            if customer.recipe and y < box.top:  # Clear of the recipe's name.
                edge_x, edge_y = box.left if x < box.x else box.right, box.top + 20
            canvas.picture("ui/arrow", edge_x, edge_y, 24, angle=angle)
