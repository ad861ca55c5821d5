"""Customers as they are seen: walking in, waiting, fidgeting, fuming and leaving."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from game.content.kitchen.map import Cell, KitchenMap
from game.sim.modes.kitchen.components import Visit
from game.sim.modes.kitchen.queries import Customer, Sitting
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box, ease_out
from game.ui.scenes.figures import draw_customer
from game.ui.scenes.kitchen.tile_art import FRONT, TILE_H, TILE_W
from game.ui.scenes.kitchen.tiles import centre_of
from game.ui.scenes.pool import Pool

WALK_SECONDS = 0.7
WALK_DISTANCE = 110
WORRIED_SHARE = 0.45

Side = Literal["top", "bottom", "left", "right", "inside"]


class Spot(NamedTuple):
    """Where a seat's customer sits: outside the counter if the seat is at the kitchen's edge."""

    x: float
    y: float
    side: Side


def spot_of(kitchen: KitchenMap, seat: Cell) -> Spot:
    (column, row), (x, y) = kitchen.place(seat), centre_of(kitchen, seat)
    if row == 0:
        return Spot(x, -43, "top")
    if column == 0:
        return Spot(x - TILE_W, y - 20, "left")
    if column == kitchen.width - 1:
        return Spot(x + TILE_W, y - 20, "right")
    if row == kitchen.height - 1:
        return Spot(x, y + TILE_H + FRONT, "bottom")
    return Spot(x, y - 46, "inside")


def room_for_customers(kitchen: KitchenMap, tiles: Box) -> Box:
    """Add room round a kitchen for its customers. Their orders do not zoom, so the stage leaves room for those."""
    spots = [spot_of(kitchen, seat) for seat in kitchen.cells("seat")]
    sides = {spot.side for spot in spots}
    top = max([10, *(41 - spot.y for spot in spots)])
    across = 140 if sides & {"left", "right"} else 50
    return Box(-across, -top, tiles.width + 2 * across, tiles.height + top + (100 if "bottom" in sides else 10))


def share_left(customer: Customer, now: int) -> float:
    return customer.patience.left_at(now) / customer.patience.whole


@dataclass(slots=True)
class CustomerFigure:
    """What the screen knows of a customer. It outlasts their entity, until they have walked out of sight."""

    number: int = 0
    look: str = ""
    seat: Cell = 0
    came: float = -math.inf
    left: float = math.inf
    parting_face: str = ""


class CustomerFigures:
    def __init__(self, kitchen: Kitchen) -> None:
        self._kitchen = kitchen
        self.spots = {seat.cell: spot_of(kitchen.map, seat.cell) for seat in kitchen.query(Sitting)}
        self._pool = Pool(CustomerFigure, 3 * kitchen.world.pool_size(Visit))
        for customer in kitchen.customers:
            self.arrive(customer.visit.number, -math.inf)

    def _look_of(self, customer: Customer) -> str:
        """Give a customer their own look or, if another wears it, the least worn of their temperament's."""
        looks = self._kitchen.catalog.customers[customer.visit.temperament].looks
        worn = [figure.look for figure in self._pool.live]
        return min(looks[customer.visit.look :] + looks[: customer.visit.look], key=worn.count)

    def arrive(self, number: int, time: float) -> None:
        for customer in self._kitchen.customers:
            if customer.visit.number == number:
                self._pool.take(number, self._look_of(customer), customer.visit.seat, time)

    def leave(self, number: int, time: float, face: str) -> None:
        for figure in self._pool.live:
            if figure.number == number:
                figure.left, figure.parting_face = time, face

    def show(self, canvas: Canvas, time: float) -> None:
        """A customer's entity goes back to its pool at once, so one who is walking out is known by their number."""
        waiting = {customer.visit.number: customer for customer in self._kitchen.customers}
        for figure in self._pool.live:
            gone = (time - figure.left - 0.35) / WALK_SECONDS
            if gone >= 1:
                self._pool.release(figure)
            elif not (customer := waiting.get(figure.number)):
                face = figure.parting_face or "calm"
                self._show_walking(canvas, ("leaving", figure.number), figure, face, max(0, gone) ** 2, time)
            elif time < figure.came + WALK_SECONDS:
                away = 1 - ease_out((time - figure.came) / WALK_SECONDS)
                self._show_walking(canvas, customer.entity, figure, "calm", away, time)
            else:
                self._show_waiting(canvas, figure, customer, time)

    def _show_walking(
        self, canvas: Canvas, key: Hashable, figure: CustomerFigure, face: str, away: float, time: float
    ) -> None:
        x, y, side = self.spots[figure.seat]
        outwards = 1 if x > self._kitchen.map.width * TILE_W / 2 else -1
        x += 0 if side == "inside" else outwards * away * WALK_DISTANCE
        step, alpha = 0 if canvas.still else math.sin(time * 13), round(min(1, 2 - 2 * away), 1)
        paint = partial(draw_customer, canvas, figure.look, face, 0, 0, angle=step * 5, alpha=alpha)
        canvas.entity(key, (figure.look, face, step, alpha), paint, x, y - abs(step) * 8)

    def _show_waiting(self, canvas: Canvas, figure: CustomerFigure, customer: Customer, time: float) -> None:
        x, y, _ = self.spots[figure.seat]
        share = share_left(customer, self._kitchen.now)
        face = "angry" if customer.visit.wronged_by or share < 0.15 else "worried" if share < WORRIED_SHARE else "calm"
        beat = 0 if canvas.still else time + figure.number
        angle = math.sin(beat * 1.7) * 2 if face == "calm" else math.sin(beat * 7) * 3 if face == "worried" else 0
        look = figure.look, face, round(angle * 5) / 5, 0 if face == "calm" else beat
        canvas.entity(customer.entity, look, partial(_draw_waiting, canvas, *look), x, y)


def _draw_waiting(canvas: Canvas, look: str, face: str, angle: float, beat: float) -> None:
    draw_customer(canvas, look, face, math.sin(beat * 40) * 1.5 if face == "angry" else 0, 0, angle=angle)
    if face == "angry":
        canvas.picture("fx/fume", 34, -24, 30, grow=1 + 0.2 * math.sin(beat * 9))
    elif face == "worried":
        canvas.picture("fx/sweat", 30, -18 + beat % 1 * 14, 20, alpha=round(min(1, 3 - 3 * (beat % 1)), 1))
