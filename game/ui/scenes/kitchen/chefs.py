"""Chefs as they are seen: between ticks, bobbing and leaning, with their hands full."""

import math
from functools import partial
from typing import NamedTuple

from game.content.kitchen.menu import CHOPPING
from game.sim.modes.kitchen.components import TILE
from game.sim.modes.kitchen.cooking import process_on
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
ASIDE, BESIDE = 46, 54
HUSH_SECONDS = 0.9
CHOPS_PER_SECOND = 4
BOB = 4


class Stance(NamedTuple):
    """A frame of a chef's animation. Its numbers go in steps of under a pixel, so each is drawn once and kept."""

    facing: tuple[int, int]
    working: bool
    hands: bool
    stride: float = 0
    lean: float = 0
    squash: float = 1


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
        hides_station = bool(chef.busy) and chef.body.facing == (0, -1)
        self._aside = lerp(self._aside, self._step_aside(chef) if hides_station else 0, share)
        self._lean = lerp(self._lean, 7 * chef.push.dx * walking, share)

    def _step_aside(self, chef: KitchenChef) -> float:
        """Give how far to draw a chef from where they stand, to be clear of the station above them and its ring."""
        if chef.busy.task == "chop":
            return ASIDE
        kitchen = self._kitchen
        side = -1 if kitchen.floor[kitchen.cell_of(chef.body) - 1] else 1
        x, _ = centre_of(kitchen.map, kitchen.station(chef.busy.station).cell)
        return x + side * BESIDE - chef.body.x * TILE_W / TILE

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
        if self._kitchen.now < chef.dash.until:
            lines = partial(draw_speed_lines, canvas, chef.dash.heading)
            canvas.entity((chef.entity, "dash"), chef.dash.heading, lines, self.x, self.y)
        stance = self._stance(chef, time, still=canvas.still)
        canvas.entity(chef.entity, stance, partial(self._draw, canvas, stance), self.x, self.y)
        self._show_hands(canvas, chef, self.y - 22 - abs(stance.stride) * BOB, time)

    def _stance(self, chef: KitchenChef, time: float, *, still: bool) -> Stance:
        facing, working, hands = chef.body.facing, chef.clock.running, not chef.busy or self._has_knife(chef)
        if still:
            return Stance(facing, working, hands)
        stride = math.sin(time * 19 + self.index) * self._pace
        squash = 1 + 0.012 * math.sin(time * 3 + self.index) * (1 - self._pace)
        squash -= 0.1 * max(0, 1 - (time - self._jolted) * 7) + (0.04 * _knife_lift(time) if chef.busy else 0)
        return Stance(facing, working, hands, round(stride * 8) / 8, round(self._lean), round(squash * 200) / 200)

    def _draw(self, canvas: Canvas, stance: Stance) -> None:
        def paint() -> None:
            facing, working, hands, stride, lean, squash = stance
            draw_chef(
                canvas, self.index, 0, 0, facing, stride=stride, bob=abs(stride) * BOB, lean=lean, squash=squash,
                alpha=1 if working else 0.55, hat=self.hat, hands=hands,
            )  # fmt: skip

        canvas.cached((self, stance), None, paint)

    def _show_hands(self, canvas: Canvas, chef: KitchenChef, y: float, time: float) -> None:
        on_the_board = chef.busy.queue[:1] if chef.busy.task == "chop" else ()
        held = [item for item in chef.hands.items if item not in on_the_board]
        front = chef.body.facing[0] or -1  # Face on, the next item is on the left, as it is on their card.
        reach = 17 if chef.body.facing[0] else 29
        for number, item in reversed(list(enumerate(held))):
            at = self.x + (reach * front, -reach * front, 0)[number], y
            if number == len(held) - 1:
                at = hop(self._taken[0], at, time - self._taken[1])
            show_item(canvas, self._kitchen, item, *at)

    def show_work(self, canvas: Canvas, time: float) -> None:
        """Show a busy chef's knife or hands at their station and, at a stove, their food and how far they have got."""
        kitchen, chef = self._kitchen, self.chef
        if not (busy := chef.busy):
            return
        (x, y), lift = centre_of(kitchen.map, kitchen.station(busy.station).cell), _knife_lift(time)
        if busy.task == "chop":
            show_item(canvas, kitchen, busy.queue[0], x + 6, y + 4 - lift * 2)
        if self._has_knife(chef):
            knife = partial(canvas.picture, "stations/knife", 0, 0, 48, angle=-55 + lift * 60)
            canvas.entity(
                (chef.entity, "knife"), lift, knife, x + 27, y + (-6 if busy.task == "chop" else 12) - lift * 10
            )
        else:
            self._show_working_hands(canvas, chef, x, y, time)
        if busy.task == "chop":
            share = (kitchen.now - busy.since) / (busy.deadline - busy.since)
            show_progress(canvas, chef.entity, self.x + 52, self.y - 74, share, CHEFS[self.index])

    def _has_knife(self, chef: KitchenChef) -> bool:
        if chef.busy.task != "work":
            return chef.busy.task == "chop"
        process = process_on(self._kitchen, self._kitchen.cooker(chef.busy.station))
        return process is not None and process.at == CHOPPING

    def _show_working_hands(self, canvas: Canvas, chef: KitchenChef, x: float, y: float, time: float) -> None:
        """The hands go round in turn at the near side of the station, and flap high to beat a fire."""
        (dx, dy), is_beating = chef.body.facing, chef.busy.task == "beat"
        paint = partial(canvas.picture, f"chefs/{self.index + 1}_hand", 0, 0, 18)
        for side in (-1, 1):
            turn = time * math.pi * CHOPS_PER_SECOND * (1 + is_beating) + side * math.pi / 2
            at_x = x - dx * 22 + side * (4 if dx else 17) + math.cos(turn) * 4
            at_y = y - dy * 14 + side * (10 if dx else 0) + math.sin(turn) * (12 if is_beating else 4)
            canvas.entity((chef.entity, "hand", side), None, paint, at_x, at_y)


def draw_speed_lines(canvas: Canvas, heading: tuple[int, int]) -> None:
    """Draw the lines behind a chef who is dashing with their feet at 0, 0."""
    turn = math.atan2(heading[1], heading[0])
    x, y = -math.cos(turn) * 58, -40 - math.sin(turn) * 72
    canvas.picture("fx/dash", x, y, 72, angle=math.degrees(turn))


def _knife_lift(time: float) -> float:
    return abs(math.sin(time * math.pi * CHOPS_PER_SECOND))
