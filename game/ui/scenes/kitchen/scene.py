"""Lays a round over the kitchen's tiles, and answers its events."""

import math
from collections.abc import Sequence

from game.content.kitchen_map import Cell
from game.ecs.ticks import TICKS_PER_SECOND
from game.modes.kitchen import events as happened
from game.modes.kitchen.components import Surface
from game.modes.kitchen.state import Kitchen
from game.rules.events import ClockRanOut, Event, Points
from game.ui.colours import GOLD, GREEN, RED
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.parts import badge
from game.ui.scenes.kitchen.bubbles import HEADROOM, Bubbles
from game.ui.scenes.kitchen.camera import FAR_DETAIL, Camera
from game.ui.scenes.kitchen.cooks import CHOPS_PER_SECOND, ChefFigure, Point, hop
from game.ui.scenes.kitchen.diners import WORRIED_SHARE, Diners, room_for_diners, share_left
from game.ui.scenes.kitchen.figures import draw_item
from game.ui.scenes.kitchen.fixtures import draw_boosters, draw_hazards
from game.ui.scenes.kitchen.hud import HUD_HEIGHT, draw_hud
from game.ui.scenes.kitchen.prompts import draw_outlines, draw_prompt
from game.ui.scenes.kitchen.rehearsal import rehearse_overlay, rehearse_room
from game.ui.scenes.kitchen.setting import draw_back_wall, draw_decor, draw_keepsakes, draw_labels
from game.ui.scenes.kitchen.signposts import Signposts
from game.ui.scenes.kitchen.tile_art import TILE_W
from game.ui.scenes.kitchen.tiles import Tiles, centre_of
from game.ui.scenes.scene import Scene, Staging

PROMPT_HEIGHT = 44
"""Kept clear for a lesson's prompts."""


class KitchenScene(Scene[Kitchen]):
    def __init__(self, view: Kitchen, staging: Staging) -> None:
        super().__init__(view, staging)
        self.tiles = Tiles(view.map, view.catalog, staging.palette, len(view.chefs))
        self.camera = Camera(room_for_diners(view.map, self.tiles.box))
        self.figures = [ChefFigure(view, chef, staging.hats.get(chef.cook.index)) for chef in view.chefs]
        self.diners = Diners(view)
        self.bubbles = Bubbles(view, self.diners, staging.labels)
        self._signposts = Signposts(view, staging.act_keys)
        self._surfaces = [station for station in view.stations.values() if isinstance(station, Surface)]
        self._put_down: dict[Cell, tuple[Point, float]] = {}
        self._worried: set[int] = set()
        self._aimed = 0.0

    @property
    def near_the_end(self) -> bool:
        return super().near_the_end or self.view.ledger.walkouts + 1 == self.view.rules.max_walkouts

    def before_tick(self) -> None:
        for figure in self.figures:
            figure.before_tick()

    def after_tick(self, events: Sequence[Event]) -> None:
        super().after_tick(events)
        now = self.view.now
        for figure in self.figures:
            chef = figure.chef
            if chef.chopping.queue and now % (TICKS_PER_SECOND // CHOPS_PER_SECOND) == 0:
                self.sound("chop")
                self.particles.burst("fx/confetti", *self._at(chef.chopping.stove), 9, 2, 90, GREEN)
            elif figure.moving and now % (5 if "move_speed" in chef.cook.modifiers else 12) == 0:
                self.particles.drift("fx/puff", figure.x - chef.push.dx * 16, figure.y - 4, 18, -16, 0.35)
        if now % TICKS_PER_SECOND == 0:
            worried = {c.number for c in self.view.customers.live if share_left(c, now) < WORRIED_SHARE}
            if worried - self._worried:
                self.sound("worry")
            self._worried = worried

    def _at(self, cell: Cell) -> Point:
        return centre_of(self.view.map, cell)

    def react(self, event: Event) -> None:
        particles, time = self.particles, self.time
        match event:
            case happened.PickedUp(chef, cell):
                self.figures[chef].took(self._at(cell), time)
                self.sound("pick_up")
            case happened.PutDown(chef, cell):
                self._put_down[cell] = (self.figures[chef].x, self.figures[chef].y - 27), time
                self.sound("put_down")
            case happened.Refused(chef):
                self.figures[chef].jolt(time)
                self.sound("refuse")
            case happened.Chopped(chef, cell):
                particles.burst("fx/sparkle", *self._at(cell), 20, 3, 90)
                self.sound("put_down" if self.view.chefs[chef].chopping.queue else "salad_ready")
            case happened.Trashed(_, cell, _, points):
                particles.burst("fx/puff", *self._at(cell), 18, 5, 80)
                self._float_points(points)
                self.sound("trash")
            case happened.Arrived(number):
                self.diners.arrive(number, time)
                self.sound("arrive")
            case happened.Served():
                self._celebrate(event)
            case happened.WrongDish(cell=cell):
                x, y = self._at(cell)
                particles.burst("fx/confetti", x, y, 9, 8, 170, GREEN)
                particles.say("Wrong salad!", x, y + 16, RED)
                self.sound("wrong")
            case happened.Walkout(number, points=points):
                self.diners.leave(number, time, "angry")
                self._float_points(points)
                self.sound("walkout")
            case happened.BoosterDropped():
                self.sound("booster_drop")
            case happened.BoosterCollected(chef, kind, cell, points):
                x, y = self._at(cell)
                particles.burst("fx/sparkle", x, y, 20, 6)
                gain = f" {points[chef]:+}" if points[chef] else "!"
                particles.say(self.view.catalog.boosters[kind].name + gain, x, y - 90, GOLD)
                self.sound("booster_collect")
            case happened.BoosterVanished(cell=cell):
                particles.burst("fx/puff", *self._at(cell), 18, 4, 60)
            case ClockRanOut(chef):
                particles.say("Time!", self.figures[chef].x, self.figures[chef].y - 110)
                self.sound("clock_out")

    def _celebrate(self, served: happened.Served) -> None:
        (x, y), spot = self._at(served.cell), self.diners.spots[served.cell]
        x += 70 if x < self.tiles.box.x else -70
        self.diners.leave(served.customer, self.time, "delighted")
        self.figures[served.chef].jolt(self.time)
        self.particles.drift("fx/heart", spot.x + 26, spot.y - 30, 28, -50, 0.9)
        self.particles.burst("fx/sparkle", x, y + 50, 20, 6)
        self.particles.say(f"+{served.points[served.chef]}", x, y + 60, GOLD, 36)
        if served.tip:
            self.particles.say(f"tip +{served.tip}", x, y + 92)
        self.sound("served")

    def _float_points(self, points: Points) -> None:
        for figure, change in zip(self.figures, points, strict=True):
            if change:
                self.particles.say(f"{change:+}", figure.x, figure.y - 100, RED, 36)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for figure in self.figures:
            figure.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        bounds = canvas.bounds
        foot = HUD_HEIGHT + (PROMPT_HEIGHT if self.view.level.lesson and self.staging.act_keys else 0)
        self.draw_room(canvas, bounds._replace(height=bounds.height - foot))
        for chef, act_key in self.staging.act_keys.items():
            draw_prompt(canvas, self.view, self.figures[chef], act_key, self.camera)
        if self.camera.following:
            self._signposts.draw(canvas, self.camera)
        if self.camera.to_screen(0, self.tiles.box.bottom)[1] > bounds.bottom - HUD_HEIGHT:
            canvas.fill(
                Box(bounds.left, bounds.bottom - HUD_HEIGHT, bounds.width, HUD_HEIGHT), self.staging.palette.ground
            )
        draw_hud(canvas, self.view, self.staging.coins)
        canvas.prepare("kitchen overlay", lambda: rehearse_overlay(canvas, self.view))

    def draw_room(self, canvas: Canvas, stage: Box) -> None:
        """The kitchen and its orders, fitted to a part of the screen."""
        view, camera = self.view, self.camera
        for figure in self.figures:
            figure.place(self.blend)
        below_orders = Box(stage.left, stage.top + HEADROOM, stage.width, stage.height - HEADROOM)
        chefs = [(figure.x, figure.y - 40) for figure in self.figures]
        camera.aim(below_orders, chefs, self.time - self._aimed, overview=not view.now)
        self._aimed = self.time
        with camera.looking(canvas):
            self._draw_fittings(canvas, camera.in_view(canvas.bounds))
            self._draw_items(canvas)
            draw_outlines(canvas, view, self.staging.act_keys)
            self._draw_people(canvas)
        self.bubbles.draw(canvas, camera, stage)
        for chef, bot in self.staging.bots.items():
            if view.cooks[chef].working and (bubble := self.bubbles.boxes.get(bot.claim or 0)):
                badge(canvas, chef, bubble.right - 2, bubble.bottom - 8, 30)
        for detail in camera.details:
            canvas.prepare("kitchen", lambda: rehearse_room(canvas, view, self.staging.hats), detail)
            canvas.prepare("tiles", lambda: self.tiles.draw_whole(canvas), detail)

    def _draw_fittings(self, canvas: Canvas, in_view: Box) -> None:
        view, staging, detail = self.view, self.staging, self.camera.detail
        draw_back_wall(canvas, staging.palette, in_view)
        spots = self.diners.spots.values()
        canvas.stamp("decor", lambda: draw_decor(canvas, staging.palette, self.tiles.box.width, spots, detail))
        if detail == FAR_DETAIL:
            self.tiles.draw_from_afar(canvas)
        else:
            self.tiles.draw(canvas, in_view)
        canvas.stamp("keepsakes", lambda: draw_keepsakes(canvas, view.map, staging.keepsakes))
        if staging.labels:
            canvas.stamp("labels", lambda: draw_labels(canvas, view))
        draw_hazards(canvas, view, in_view.grown(TILE_W), self.sway)

    def _draw_items(self, canvas: Canvas) -> None:
        """Those on stoves, plates and passes."""
        busy = [chef.chopping.stove for chef in self.view.chefs if chef.chopping.queue]
        for surface in self._surfaces:
            if surface.item:
                x, y = self._at(surface.cell)
                start, since = self._put_down.get(surface.cell, ((0, 0), -math.inf))
                # While its chef chops, the bowl makes room on the board.
                place = (x - 44, y - 8) if surface.cell in busy else hop(start, (x, y), self.time - since)
                draw_item(canvas, surface.item, self.view.catalog.ingredients, *place)

    def _draw_people(self, canvas: Canvas) -> None:
        self.diners.draw(canvas, self.time)
        draw_boosters(canvas, self.view, self.sway)
        for figure in sorted(self.figures, key=lambda figure: figure.y):
            figure.draw(canvas, self.time)
        for figure in self.figures:
            figure.draw_chopping(canvas, self.time)
        self.particles.draw(canvas)
