"""The burger bar on screen."""

import math
from collections.abc import Sequence
from functools import cached_property

from game.content.schema.catalog import Ingredient
from game.sim.ecs.ticks import to_ticks
from game.sim.modes.burger.events import Mistake, Ordered, Served, Stacked
from game.sim.modes.burger.state import BurgerBar
from game.sim.shared.commands import Command
from game.sim.shared.events import Event
from game.ui.draw.canvas import Canvas, Preload
from game.ui.draw.colours import BRICK, GOLD, GREEN, INK, MUTED, NIGHT, RED, WHITE
from game.ui.draw.geometry import Box, clamp, in_a_row, pop
from game.ui.scenes.counter import CounterScene, Key
from game.ui.scenes.preloading import preload_letters
from game.ui.scenes.scene import Staging, pulse
from game.ui.widgets.parts import bar, chip_colour, clock_text, icon, keycap, panel, urgency_colour

COLUMNS = 6
EDGE, FRONT = 340, 482
PLATE = 660, 436
LAYER = 26
DROP_SECONDS = 0.09
TICKET = Box(40, 22, 350, 440)
CLOCK = Box(520, 14, 280, 56)


def key_box(slot: int) -> Box:
    return Box(130 + slot % COLUMNS * 172, 518 + slot // COLUMNS * 100, 160, 88)


def draw_layer(
    canvas: Canvas,
    ingredient: Ingredient,
    x: float,
    y: float,
    size: float,
    *,
    squash: float = 1,
    alpha: float = 1,
    angle: float = 0,
) -> None:
    picture = ingredient.layer or "layers/plain"
    colour = INK if ingredient.layer else chip_colour(ingredient.name)
    canvas.picture(picture, x, y, size, colour=colour, squash=squash, alpha=alpha, angle=angle)


class BurgerScene(CounterScene[BurgerBar]):
    def __init__(self, state: BurgerBar, staging: Staging) -> None:
        super().__init__(state, staging)
        self._stacked = self._served_at = self._spoilt_at = -math.inf
        self._served: Sequence[str] = ()
        self._spoilt: Sequence[str] = ()

    @cached_property
    def keys(self) -> list[Key]:
        bindings = self.staging.bindings
        return [
            Key(
                key_box(slot),
                Command(pick=slot),
                *(bindings.digit(slot) if slot < COLUMNS else bindings.letter(slot - COLUMNS)),
                name,
            )
            for slot, name in enumerate(self.state.rules.pantry)
            if name in self.state.in_use
        ]

    def react(self, event: Event) -> None:
        match event:
            case Ordered():
                self.ordered = self.time
            case Stacked(ingredient):
                self._stacked = self.time
                self.flash(ingredient, right=True)
                self.sound("layer")
            case Mistake(ingredient, dish):
                self._spoilt, self._spoilt_at = (*dish, ingredient), self.time
                self.flash(ingredient, right=False)
                self.particles.say("Oops!", PLATE[0], 200, RED, 36)
                self.sound("wrong")
            case Served():
                self._served, self._served_at = event.order, self.time
                self.cheer(event.coins, PLATE[0], 320)
                if event.bonus_seconds:
                    self.particles.say(f"+{event.bonus_seconds:.3g}s", CLOCK.right + 64, 76, GREEN, 36)

    def draw(self, canvas: Canvas) -> None:
        upset = self.time < self._spoilt_at + 0.7
        self.draw_room(canvas, EDGE, FRONT, self.state.chef.ticket.number, "sad" if upset else "calm", 960)
        canvas.cached("side dishes", None, lambda: self._draw_side_dishes(canvas))
        self._draw_burgers(canvas)
        self._draw_ticket(canvas)
        self._draw_clock(canvas)
        self.draw_keys(canvas)
        self.draw_till(canvas)
        self.draw_cheer(canvas, PLATE[0], 150)
        self.particles.draw(canvas)
        canvas.preload("layers", lambda: self._preload_layers(canvas))

    def _draw_side_dishes(self, canvas: Canvas) -> None:
        for name, x, y, size in (("bottles", 448, 352, 104), ("fries", 1110, 386, 110), ("shake", 1204, 360, 140)):
            canvas.picture(f"counter/{name}", x, y, size)
        canvas.picture("counter/tray", *PLATE, 360)
        for slot in range(2 * COLUMNS):
            if all(key.box != key_box(slot) for key in self.keys):
                canvas.box(key_box(slot), NIGHT, 14, line=None, alpha=0.5)

    def _draw_burgers(self, canvas: Canvas) -> None:
        ticket = self.state.chef.ticket
        ingredients = self.state.catalog.ingredients
        time = self.time
        if (age := time - self._spoilt_at) < 0.5:
            for number, name in enumerate(self._spoilt):
                way = (1 if number % 2 else -1) * (1 + number / 4)
                x = PLATE[0] + way * 380 * age
                y = PLATE[1] - 20 - LAYER * number - 420 * age + 1500 * age * age
                draw_layer(canvas, ingredients[name], x, y, 260, alpha=round(1 - age * 2, 1), angle=way * 140 * age)
        if (away := (time - self._served_at - 0.25) / 0.25) < 1:
            self._draw_stack(canvas, self._served, PLATE[0] + 300 * clamp(away) ** 2, round(1 - clamp(away) ** 2, 1))
        if self.state.chef.stack.layers < len(ticket.order):
            self._draw_stack(canvas, ticket.order[: self.state.chef.stack.layers], PLATE[0], 1)

    def _draw_stack(self, canvas: Canvas, layers: Sequence[str], x: float, alpha: float) -> None:
        """The newest layer drops on, and the whole stack gives a little under it."""
        age = self.time - self._stacked - DROP_SECONDS
        squash = 1 - 0.16 * math.sin(age * 20) * math.exp(-age * 10) if 0 < age < 0.5 else 1
        for number, name in enumerate(layers):
            falling = 110 * max(0, -age / DROP_SECONDS) if number == len(layers) - 1 else 0
            y = PLATE[1] - 20 - LAYER * number * squash - falling
            draw_layer(canvas, self.state.catalog.ingredients[name], x, y, 260, squash=squash, alpha=alpha)

    def _draw_ticket(self, canvas: Canvas) -> None:
        ticket, catalog = self.state.chef.ticket, self.state.catalog
        box = TICKET.moved(0, round(-24 * (1 - pop((self.time - self.ordered) * 5))))
        panel(canvas, box, WHITE, 12)
        canvas.picture("counter/pin", box.x, box.top + 2, 32)
        if not ticket.order:
            canvas.text("Get ready!", box.x, box.y, 28, MUTED)
            return
        canvas.text(catalog.recipes[ticket.recipe].name, box.x, box.top + 38, 28, width=box.width - 30)
        step = min(52, 364 // len(ticket.order))
        labels = {key.ingredient: key.label for key in self.keys}
        for number, (name, y) in enumerate(in_a_row(ticket.order, box.top + 248, -step)):
            done = number < self.state.chef.stack.layers
            if number == self.state.chef.stack.layers:
                canvas.box(Box.around(box.x, y, box.width - 20, step), GOLD, 12, thickness=2)
            self._draw_line(canvas, catalog.ingredients[name], box.left, y, 0.35 if done else 1)
            if done:
                canvas.picture("ui/tick", box.right - 36, y, 30)
            else:
                keycap(canvas, labels[name], box.right - 36, y - 1, 26)

    def _draw_line(self, canvas: Canvas, ingredient: Ingredient, left: float, y: float, alpha: float) -> None:
        draw_layer(canvas, ingredient, left + 70, y + 2, 110, alpha=alpha)
        icon(canvas, ingredient, left + 148, y, 32, alpha=alpha)
        canvas.text(ingredient.name, left + 172, y, 20, align="left", width=118, alpha=alpha)

    def _draw_clock(self, canvas: Canvas) -> None:
        if goal := self.state.rules.orders:
            panel(canvas, CLOCK)
            canvas.text(f"{self.state.ledger.served} of {goal} served", CLOCK.x, CLOCK.y, 30)
            return
        ticks = self.state.chef.clock.deadline - self.state.now
        share = ticks / to_ticks(self.state.rules.round_seconds)
        beat = pulse(ticks)
        panel(canvas, CLOCK)
        canvas.text(clock_text(ticks), CLOCK.left + 54, CLOCK.y, 30, BRICK if beat > 1 else INK, grow=beat)
        bar(canvas, Box(CLOCK.left + 104, CLOCK.y - 8, 158, 16), share, urgency_colour(share))

    def _preload_layers(self, canvas: Canvas) -> Preload:
        catalog = self.state.catalog
        canvas.picture("ui/tick", 0, 0, 30)
        for key in self.keys:
            draw_layer(canvas, catalog.ingredients[key.ingredient], 0, 0, 260)
            self._draw_line(canvas, catalog.ingredients[key.ingredient], 0, 0, 1)
            keycap(canvas, key.label, 0, 0, 26)
            yield
        yield from preload_letters(canvas, "".join(catalog.recipes[name].name for name in self.state.level.recipes), 28)
