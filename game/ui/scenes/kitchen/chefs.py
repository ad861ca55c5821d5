"""Chefs as they are seen: between ticks, bobbing and leaning, with their hands full."""

import math
from functools import partial

from game.sim.modes.kitchen.components import TILE
from game.sim.modes.kitchen.queries import KitchenChef
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CHEFS
from game.ui.draw.geometry import Point, lerp
from game.ui.scenes.figures import draw_chef, show_progress
from game.ui.scenes.kitchen.items import hop, show_item
from game.ui.scenes.kitchen.tile_art import TILE_H, TILE_W
from game.ui.scenes.kitchen.tiles import centre_of

FEET = 16
"""How far below a chef's centre their feet are drawn."""
ASIDE = 46
HUSH_SECONDS = 0.9
CHOPS_PER_SECOND = 4


class ChefFigure:
    """What the screen knows of a chef and the round does not, such as their lean and where they were a tick ago."""

    def __init__(self, kitchen: Kitchen, index: int, hat: str | None = None) -> None:
        self._kitchen, self.index, self.hat = kitchen, index, hat
        self.before_tick()
        self._lean = self._pace = self._aside = 0.0
        self._taken: tuple[Point, float] = (0, 0), -math.inf
        self._jolted = -math.inf
        self._hush_left = 0.0
        self.place(1)

    @property
    def chef(self) -> KitchenChef:
        return self._kitchen.chefs[self.index]

    def before_tick(self) -> None:
        body = self.chef.body
        self._before = body.x, body.y

    @property
    def moving(self) -> bool:
        body = self.chef.body
        return self._before != (body.x, body.y)

    def place(self, blend: float) -> None:
        """Set x and y to where the chef is, a share of the way from the last tick to this."""
        body = self.chef.body
        self.x = lerp(self._before[0], body.x, blend) * TILE_W / TILE + self._aside
        self.y = lerp(self._before[1], body.y, blend) * TILE_H / TILE + FEET

    def update(self, seconds: float) -> None:
        share, chef = min(1, seconds * 16), self.chef
        self._hush_left -= seconds
        walking = self.moving and bool(chef.push.dx or chef.push.dy)
        self._pace = lerp(self._pace, walking, share)
        hides_stove = bool(chef.busy) and chef.body.facing == (0, -1)
        self._aside = lerp(self._aside, ASIDE * hides_stove, share)
        self._lean = lerp(self._lean, 7 * chef.push.dx * walking, share)

    def hush(self) -> None:
        """Hide the chef's prompt for a moment, to make way for a word or a score that is floating up."""
        self._hush_left = HUSH_SECONDS

    @property
    def hushed(self) -> bool:
        return self._hush_left > 0

    def jolt(self, time: float) -> None:
        self._jolted = time

    def took(self, source: Point, time: float) -> None:
        self._taken = source, time
        self.jolt(time)

    def show(self, canvas: Canvas, time: float) -> None:
        chef = self.chef
        stride = 0 if canvas.still else math.sin(time * 19 + self.index) * self._pace
        bob = abs(stride) * 4
        squash = 1 + 0.012 * math.sin(time * 3 + self.index) - 0.1 * max(0, 1 - (time - self._jolted) * 7)
        if chef.busy:
            squash -= 0.04 * _knife_lift(time)
        paint = partial(
            draw_chef, canvas, self.index, 0, 0, chef.body.facing, stride=stride, bob=bob, hat=self.hat, squash=squash,
            lean=0 if canvas.still else round(self._lean, 1), alpha=1 if chef.clock.running else 0.55,
        )  # fmt: skip
        canvas.entity(chef.entity, (paint.args, paint.keywords), paint, self.x, self.y)
        self._show_hands(canvas, chef, self.y - 22 - bob, time)

    def _show_hands(self, canvas: Canvas, chef: KitchenChef, y: float, time: float) -> None:
        on_the_board = chef.busy.queue[:1]
        held = [item for item in chef.hands.items if item not in on_the_board]
        front = chef.body.facing[0] or -1  # Face on, the next item is on the left, as it is on their card.
        reach = 17 if chef.body.facing[0] else 29
        for number, item in reversed(list(enumerate(held))):
            at = self.x + (reach * front, -reach * front, 0)[number], y
            if number == len(held) - 1:
                at = hop(self._taken[0], at, time - self._taken[1])
            show_item(canvas, self._kitchen, item, *at)

    def show_work(self, canvas: Canvas, time: float) -> None:
        """Show what a busy chef is chopping, their knife, and how far they have got."""
        kitchen, chef = self._kitchen, self.chef
        if busy := chef.busy:
            (x, y), lift = centre_of(kitchen.map, kitchen.station(busy.station).cell), _knife_lift(time)
            show_item(canvas, kitchen, busy.queue[0], x + 6, y + 4 - lift * 2)
            knife = partial(canvas.picture, "stations/knife", 0, 0, 48, angle=-55 + lift * 60)
            canvas.entity((chef.entity, "knife"), lift, knife, x + 27, y - 6 - lift * 10)
            share = (kitchen.now - busy.since) / (busy.deadline - busy.since)
            show_progress(canvas, chef.entity, self.x + 52, self.y - 74, share, CHEFS[self.index])


def _knife_lift(time: float) -> float:
    return abs(math.sin(time * math.pi * CHOPS_PER_SECOND))
