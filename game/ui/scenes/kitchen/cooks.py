"""Chefs as they are seen: between ticks, bobbing and leaning, with their hands full."""

import math

from game.sim.modes.kitchen.components import TILE
from game.sim.modes.kitchen.queries import KitchenChef
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CHEFS
from game.ui.draw.geometry import ease_out, lerp
from game.ui.scenes.kitchen.figures import draw_chef, draw_item, draw_pie
from game.ui.scenes.kitchen.tile_art import TILE_H, TILE_W
from game.ui.scenes.kitchen.tiles import centre_of

FEET = 16
"""How far below a chef's centre their feet are drawn."""
ASIDE = 46
HOP_SECONDS = 0.2
HUSH_SECONDS = 0.9
CHOPS_PER_SECOND = 4

Point = tuple[float, float]


def hop(start: Point, end: Point, age: float) -> Point:
    """Where an item is on its way from one holder to the next."""
    if age >= HOP_SECONDS:
        return end
    share = ease_out(age / HOP_SECONDS)
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share) - 22 * math.sin(share * math.pi)


class ChefFigure:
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
        self._before = self.chef.body.x, self.chef.body.y

    @property
    def moving(self) -> bool:
        return self._before != (self.chef.body.x, self.chef.body.y)

    def place(self, blend: float) -> None:
        self.x = lerp(self._before[0], self.chef.body.x, blend) * TILE_W / TILE + self._aside
        self.y = lerp(self._before[1], self.chef.body.y, blend) * TILE_H / TILE + FEET

    def update(self, seconds: float) -> None:
        share, push = min(1, seconds * 16), self.chef.push
        self._hush_left -= seconds
        walking = self.moving and bool(push.dx or push.dy)
        self._pace = lerp(self._pace, walking, share)
        hides_stove = bool(self.chef.busy) and self.chef.body.facing == (0, -1)
        self._aside = lerp(self._aside, ASIDE * hides_stove, share)
        self._lean = lerp(self._lean, 7 * push.dx * walking, share)

    def hush(self) -> None:
        """Their prompt makes way for a word or a score that is floating up."""
        self._hush_left = HUSH_SECONDS

    @property
    def hushed(self) -> bool:
        return self._hush_left > 0

    def jolt(self, time: float) -> None:
        self._jolted = time

    def took(self, source: Point, time: float) -> None:
        self._taken = source, time
        self.jolt(time)

    def draw(self, canvas: Canvas, time: float) -> None:
        chef, index = self.chef, self.chef.index
        stride = 0 if canvas.still else math.sin(time * 19 + index) * self._pace
        bob = abs(stride) * 4
        squash = 1 + 0.012 * math.sin(time * 3 + index) - 0.1 * max(0, 1 - (time - self._jolted) * 7)
        if chef.busy:
            squash -= 0.04 * abs(math.sin(time * math.pi * CHOPS_PER_SECOND))
        alpha = 1 if chef.clock.running else 0.55
        draw_chef(
            canvas,
            index,
            self.x,
            self.y,
            chef.body.facing,
            stride=stride,
            bob=bob,
            lean=0 if canvas.still else round(self._lean, 1),
            hat=self.hat,
            squash=squash,
            alpha=alpha,
        )
        on_the_board = chef.busy.queue[:1]
        held = [self._kitchen.parts(item) for item in chef.hands.items if item not in on_the_board]
        front = chef.body.facing[0] or -1  # Face on, the next item is on the left, as it is on their card.
        reach = 17 if chef.body.facing[0] else 29
        for number, item in reversed(list(enumerate(held))):
            at = self.x + (reach * front, -reach * front, 0)[number], self.y - 22 - bob
            if number == len(held) - 1:
                at = hop(self._taken[0], at, time - self._taken[1])
            draw_item(canvas, item, self._kitchen.catalog.ingredients, *at)

    def draw_chopping(self, canvas: Canvas, time: float) -> None:
        kitchen, chopping = self._kitchen, self.chef.busy
        if chopping:
            x, y = centre_of(kitchen.map, kitchen.station(chopping.station).cell)
            lift = abs(math.sin(time * math.pi * CHOPS_PER_SECOND))
            draw_item(canvas, kitchen.parts(chopping.queue[0]), kitchen.catalog.ingredients, x + 6, y + 4 - lift * 2)
            canvas.picture("stations/knife", x + 27, y - 6 - lift * 10, 48, angle=-55 + lift * 60)
            share = (kitchen.now - chopping.since) / (chopping.deadline - chopping.since)
            draw_pie(canvas, self.x + 52, self.y - 74, share, CHEFS[self.chef.index])
