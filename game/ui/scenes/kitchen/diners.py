"""Customers as they are seen: walking in, waiting, fidgeting, fuming and leaving."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.content.kitchen.map import Cell, KitchenMap
from game.sim.modes.kitchen.components import Visit
from game.sim.modes.kitchen.queries import Customer, Sitting
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box, ease_out
from game.ui.scenes.kitchen.figures import draw_customer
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


def room_for_diners(kitchen: KitchenMap, tiles: Box) -> Box:
    """The kitchen with enough round it for its customers. Their orders do not zoom, and get room on the stage."""
    spots = [spot_of(kitchen, seat) for seat in kitchen.cells("seat")]
    sides = {spot.side for spot in spots}
    top = max([10, *(41 - spot.y for spot in spots)])
    across = 140 if sides & {"left", "right"} else 50
    return Box(-across, -top, tiles.width + 2 * across, tiles.height + top + (100 if "bottom" in sides else 10))


def share_left(customer: Customer, now: int) -> float:
    return customer.patience.left_at(now) / customer.patience.whole


@dataclass(slots=True)
class Diner:
    number: int = 0
    look: str = ""
    seat: Cell = 0
    came: float = -math.inf
    left: float = math.inf
    parting_face: str = ""


class Diners:
    def __init__(self, kitchen: Kitchen) -> None:
        self._kitchen = kitchen
        self.spots = {seat.cell: spot_of(kitchen.map, seat.cell) for seat in kitchen.query(Sitting)}
        self._pool = Pool(Diner, 3 * kitchen.world.pool_size(Visit))
        for customer in kitchen.customers:
            self.arrive(customer.visit.number, -math.inf)

    def _look_of(self, customer: Customer) -> str:
        """Their own or, if a diner has that one, the next of their temperament's that fewest have."""
        looks = self._kitchen.catalog.customers[customer.visit.temperament].looks
        worn = [diner.look for diner in self._pool.live]
        return min(looks[customer.visit.look :] + looks[: customer.visit.look], key=worn.count)

    def arrive(self, number: int, time: float) -> None:
        for customer in self._kitchen.customers:
            if customer.visit.number == number:
                self._pool.take(number, self._look_of(customer), customer.visit.seat, time)

    def leave(self, number: int, time: float, face: str) -> None:
        for diner in self._pool.live:
            if diner.number == number:
                diner.left, diner.parting_face = time, face

    def draw(self, canvas: Canvas, time: float) -> None:
        waiting = {customer.visit.number: customer for customer in self._kitchen.customers}
        for diner in self._pool.live:
            gone = (time - diner.left - 0.35) / WALK_SECONDS
            if gone >= 1:
                self._pool.release(diner)
            elif customer := waiting.get(diner.number):
                self._draw_waiting(canvas, diner, customer, time)
            else:
                self._draw_walking(canvas, diner, diner.parting_face or "calm", max(0, gone) ** 2, time)

    def _draw_walking(self, canvas: Canvas, diner: Diner, face: str, away: float, time: float) -> None:
        x, y, side = self.spots[diner.seat]
        outwards = 1 if x > self._kitchen.map.width * TILE_W / 2 else -1
        x += 0 if side == "inside" else outwards * away * WALK_DISTANCE
        step = 0 if canvas.still else math.sin(time * 13)
        hop, sway = abs(step) * 8, step * 5
        draw_customer(canvas, diner.look, face, x, y - hop, angle=sway, alpha=round(min(1, 2 - 2 * away), 1))

    def _draw_waiting(self, canvas: Canvas, diner: Diner, customer: Customer, time: float) -> None:
        if time < diner.came + WALK_SECONDS:
            self._draw_walking(canvas, diner, "calm", 1 - ease_out((time - diner.came) / WALK_SECONDS), time)
            return
        x, y, _ = self.spots[diner.seat]
        share = share_left(customer, self._kitchen.now)
        beat = 0 if canvas.still else time + diner.number
        if customer.visit.wronged_by or share < 0.15:
            draw_customer(canvas, diner.look, "angry", x + math.sin(beat * 40) * 1.5, y)
            canvas.picture("fx/fume", x + 34, y - 24, 30, grow=1 + 0.2 * math.sin(beat * 9))
        elif share < WORRIED_SHARE:
            draw_customer(canvas, diner.look, "worried", x, y, angle=math.sin(beat * 7) * 3)
            canvas.picture("fx/sweat", x + 30, y - 18 + beat % 1 * 14, 20, alpha=round(min(1, 3 - 3 * (beat % 1)), 1))
        else:
            draw_customer(canvas, diner.look, "calm", x, y, angle=math.sin(beat * 1.7) * 2)
