"""Shows a round in a kitchen: its scenery and actors under a camera, and the orders and cards over them."""

from collections.abc import Sequence
from functools import partial

from game.sim.modes.kitchen.state import Kitchen
from game.sim.shared.commands import Command
from game.sim.shared.events import Event
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.input.controls import Press
from game.ui.scenes.kitchen.actors import Actors
from game.ui.scenes.kitchen.bubbles import Bubbles
from game.ui.scenes.kitchen.bustle import Bustle
from game.ui.scenes.kitchen.camera import Camera
from game.ui.scenes.kitchen.customers import room_for_customers
from game.ui.scenes.kitchen.hud import HUD_HEIGHT, draw_hud
from game.ui.scenes.kitchen.preloading import preload_overlay, preload_room
from game.ui.scenes.kitchen.prompts import draw_prompt, draw_wish
from game.ui.scenes.kitchen.reactions import Reactions
from game.ui.scenes.kitchen.scenery import Scenery
from game.ui.scenes.kitchen.signposts import Signposts
from game.ui.scenes.scene import Scene, Staging
from game.ui.widgets.parts import badge

PROMPT_HEIGHT = 44
"""Kept clear for a lesson's prompts."""


class KitchenScene(Scene[Kitchen]):
    def __init__(self, state: Kitchen, staging: Staging) -> None:
        super().__init__(state, staging)
        self.scenery = Scenery(state.map, state.catalog, staging, len(state.chefs))
        self.camera = Camera(room_for_customers(state.map, self.scenery.tiles.box))
        self.actors = Actors(state, staging)
        self.chefs = self.actors.chefs
        self.bubbles = Bubbles(state, self.actors.customers, staging.labels)
        self._signposts = Signposts(state, staging.act_keys)
        self._reactions = Reactions(state, self.actors, self.particles, self.sound)
        self._bustle = Bustle(state, self.actors.worktops, self.particles, self.sound)
        self._aimed = 0.0

    @property
    def near_the_end(self) -> bool:
        return super().near_the_end or self.state.ledger.walkouts + 1 == self.state.rules.max_walkouts

    def before_tick(self) -> None:
        for figure in self.chefs:
            figure.before_tick()

    def after_tick(self, events: Sequence[Event]) -> None:
        for figure in self.chefs:
            figure.place(1)
        super().after_tick(events)
        self._reactions.on_tick()
        self._bustle.on_tick()

    def react(self, event: Event) -> None:
        self._reactions.on_event(event, self.time)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for figure in self.chefs:
            figure.update(seconds)

    def command_for_press(self, press: Press) -> Command | None:
        dashes = press.control == "dash" and self.state.rules.dashing
        return Command(dash=True) if dashes else super().command_for_press(press)

    def draw(self, canvas: Canvas) -> None:
        bounds = canvas.bounds
        foot = HUD_HEIGHT + (PROMPT_HEIGHT if self.state.level.lesson and self.staging.act_keys else 0)
        self.draw_room(canvas, Box(bounds.left, bounds.top, bounds.width, bounds.height - foot))
        for chef, act_key in self.staging.act_keys.items():
            draw_prompt(canvas, self.state, self.chefs[chef], act_key, self.camera)
        if self.camera.following:
            self._signposts.draw(canvas, self.camera)
        if self.camera.to_screen(0, self.scenery.tiles.box.bottom)[1] > bounds.bottom - HUD_HEIGHT:
            canvas.fill(
                Box(bounds.left, bounds.bottom - HUD_HEIGHT, bounds.width, HUD_HEIGHT), self.staging.palette.ground
            )
        draw_hud(canvas, self.state, self.staging.coins)
        canvas.preload("bubbles", lambda: self.bubbles.preload(canvas))
        canvas.preload("kitchen overlay", lambda: preload_overlay(canvas, self.state))

    def draw_room(self, canvas: Canvas, stage: Box) -> None:
        """Draw the kitchen and its orders, fitted to a part of the screen."""
        state, camera = self.state, self.camera
        for figure in self.chefs:
            figure.place(self.blend)
        headroom = self.bubbles.headroom
        below_orders = Box(stage.left, stage.top + headroom, stage.width, stage.height - headroom)
        heads = [(figure.x, figure.y - 40) for figure in self.chefs]
        camera.aim(below_orders, heads, self.time - self._aimed, overview=not state.now)
        self._aimed = self.time
        with camera.looking(canvas):
            self.scenery.draw(canvas, camera)
            self.actors.show(canvas, camera, self.time, self.blend)
            self.particles.draw(canvas)
            self.actors.worktops.show_signs(canvas, self.time)
        self.bubbles.draw(canvas, camera, stage)
        for chef, bot in self.staging.bots.items():
            if state.chefs[chef].clock.running and (bubble := self.bubbles.boxes.get(bot.claim or 0)):
                badge(canvas, chef, bubble.right - 2, bubble.bottom - 8, 30)
            if bot.wish:
                draw_wish(canvas, state, bot.wish, *camera.to_screen(self.chefs[chef].x, self.chefs[chef].y - 112))
        for detail in camera.details:
            canvas.preload("kitchen", lambda: preload_room(canvas, state, self.staging.hats), detail)
            if camera.following:
                canvas.preload("scenery", partial(self.scenery.preload, canvas, camera, detail), detail)
