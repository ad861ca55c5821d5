"""Lays a round over the kitchen's tiles."""

import math
from collections.abc import Sequence
from functools import partial

from game.sim.modes.kitchen.queries import Surface
from game.sim.modes.kitchen.state import Kitchen
from game.sim.shared.events import Event
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CREAM
from game.ui.draw.geometry import Box
from game.ui.scenes.kitchen.bubbles import HEADROOM, Bubbles
from game.ui.scenes.kitchen.camera import Camera
from game.ui.scenes.kitchen.cooks import ChefFigure, hop
from game.ui.scenes.kitchen.diners import Diners, room_for_diners
from game.ui.scenes.kitchen.figures import BOWL_ASIDE, draw_item
from game.ui.scenes.kitchen.fixtures import draw_boosters, draw_hazards
from game.ui.scenes.kitchen.hud import HUD_HEIGHT, draw_hud
from game.ui.scenes.kitchen.preloading import preload_overlay, preload_room
from game.ui.scenes.kitchen.prompts import draw_outlines, draw_prompt, draw_wish
from game.ui.scenes.kitchen.reactions import Reactions
from game.ui.scenes.kitchen.scenery import Scenery
from game.ui.scenes.kitchen.signposts import Signposts
from game.ui.scenes.kitchen.tile_art import TILE_W
from game.ui.scenes.kitchen.tiles import centre_of
from game.ui.scenes.scene import Scene, Staging
from game.ui.widgets.parts import badge

PROMPT_HEIGHT = 44
"""Kept clear for a lesson's prompts."""


class KitchenScene(Scene[Kitchen]):
    def __init__(self, view: Kitchen, staging: Staging) -> None:
        super().__init__(view, staging)
        self.scenery = Scenery(view.map, view.catalog, staging, len(view.chefs))
        self.camera = Camera(room_for_diners(view.map, self.scenery.tiles.box))
        self.figures = [ChefFigure(view, chef.index, staging.hats.get(chef.index)) for chef in view.chefs]
        self.diners = Diners(view)
        self.bubbles = Bubbles(view, self.diners, staging.labels)
        self._signposts = Signposts(view, staging.act_keys)
        self._reactions = Reactions(view, self.figures, self.diners, self.particles, self.sound)
        self._aimed = 0.0

    @property
    def near_the_end(self) -> bool:
        return super().near_the_end or self.view.ledger.walkouts + 1 == self.view.rules.max_walkouts

    def before_tick(self) -> None:
        for figure in self.figures:
            figure.before_tick()

    def after_tick(self, events: Sequence[Event]) -> None:
        for figure in self.figures:
            figure.place(1)
        super().after_tick(events)
        self._reactions.on_tick()

    def react(self, event: Event) -> None:
        self._reactions.on_event(event, self.time)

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
        if self.camera.to_screen(0, self.scenery.tiles.box.bottom)[1] > bounds.bottom - HUD_HEIGHT:
            canvas.fill(
                Box(bounds.left, bounds.bottom - HUD_HEIGHT, bounds.width, HUD_HEIGHT), self.staging.palette.ground
            )
        draw_hud(canvas, self.view, self.staging.coins)
        canvas.preload("bubbles", lambda: self.bubbles.preload(canvas))
        canvas.preload("kitchen overlay", lambda: preload_overlay(canvas, self.view))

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
            self.scenery.draw(canvas, camera)
            draw_hazards(canvas, view, camera.in_view(canvas.bounds).grown(TILE_W), self.sway)
            self._draw_items(canvas)
            draw_outlines(canvas, view, self.staging.act_keys)
            self._draw_people(canvas)
        self.bubbles.draw(canvas, camera, stage)
        for chef, bot in self.staging.bots.items():
            if view.chefs[chef].clock.running and (bubble := self.bubbles.boxes.get(bot.claim or 0)):
                badge(canvas, chef, bubble.right - 2, bubble.bottom - 8, 30)
            if bot.wish:
                draw_wish(canvas, view, bot.wish, *camera.to_screen(self.figures[chef].x, self.figures[chef].y - 112))
        for detail in camera.details:
            canvas.preload("kitchen", lambda: preload_room(canvas, view, self.staging.hats), detail)
            if camera.following:
                canvas.preload("scenery", partial(self.scenery.preload, canvas, camera, detail), detail)

    def _draw_items(self, canvas: Canvas) -> None:
        """Those on stoves, plates and passes."""
        busy = [chef.busy.station for chef in self.view.chefs if chef.busy]
        for surface in self.view.query(Surface):
            for item in self.view.held(surface.holder):
                x, y = centre_of(self.view.map, surface.cell)
                if self.view.map.tiles[surface.cell].kind == "pass":  # Its own yellow would hide a pepper.
                    canvas.box(Box.around(x, y, 54, 44), CREAM, 10, line=None)
                if surface.entity in busy:  # The bowl makes room on the board.
                    draw_item(canvas, item, self.view.catalog.ingredients, x - 20, y - 16, BOWL_ASIDE)
                else:
                    start, since = self._reactions.put_down.get(surface.cell, ((0, 0), -math.inf))
                    draw_item(canvas, item, self.view.catalog.ingredients, *hop(start, (x, y), self.time - since))

    def _draw_people(self, canvas: Canvas) -> None:
        self.diners.draw(canvas, self.time)
        draw_boosters(canvas, self.view, self.sway)
        for figure in sorted(self.figures, key=lambda figure: figure.y):
            figure.draw(canvas, self.time)
        for figure in self.figures:
            figure.draw_chopping(canvas, self.time)
        self.particles.draw(canvas)
