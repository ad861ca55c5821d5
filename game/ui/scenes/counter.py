"""What the burger bar and the pizza counter share: a customer, buttons with keys, coins and the combo."""

import math
import string
from abc import abstractmethod
from typing import NamedTuple

from game.sim.shared.commands import Command
from game.sim.shared.scoring import max_combo
from game.ui.draw.canvas import Canvas, Preload
from game.ui.draw.colours import CREAM, GOLD, GREEN, INK, MINT, NIGHT, RED, SAND, WHITE
from game.ui.draw.geometry import Box, ease_out, in_a_row, pop
from game.ui.input.controls import DIRECTIONS, Press, is_pad
from game.ui.scenes.figures import draw_customer
from game.ui.scenes.preloading import preload_customers, preload_letters, preload_pictures
from game.ui.scenes.room import draw_wall
from game.ui.scenes.scene import S, Scene, Staging
from game.ui.widgets.parts import icon, keycap, keycap_width, purse

PURSE = 1120, 42
FLASH_SECONDS = 0.18
CHEER_SECONDS = 0.9


class Key(NamedTuple):
    """A button on the counter."""

    box: Box
    command: Command
    label: str
    places: tuple[int, ...]
    ingredient: str = ""


class CounterScene(Scene[S]):
    def __init__(self, state: S, staging: Staging) -> None:
        super().__init__(state, staging)
        self._looks = state.catalog.looks
        self._flash: tuple[str, str, float] = "", WHITE, -math.inf
        self._cheered = self.ordered = -math.inf
        self._coins_shown = float(state.ledger.coins)
        self._cursor = 0 if staging.by_pad else None
        """The button that a pad has chosen."""

    @property
    @abstractmethod
    def keys(self) -> list[Key]: ...

    def command_for_key(self, place: int) -> Command | None:
        return next((key.command for key in self.keys if place in key.places), None)

    def command_for_click(self, x: float, y: float) -> Command | None:
        return next((key.command for key in self.keys if key.box.holds(x, y)), None)

    def command_for_press(self, press: Press) -> Command | None:
        if not is_pad(press.device) or not (keys := self.keys):
            return super().command_for_press(press)
        self._cursor = min(self._cursor or 0, len(keys) - 1)
        if press.control in DIRECTIONS:
            self._cursor = keys[self._cursor].box.nearest([key.box for key in keys], *DIRECTIONS[press.control])
        return keys[self._cursor].command if press.control == "act" else None

    def flash(self, ingredient: str, right: bool) -> None:
        self._flash = ingredient, GREEN if right else RED, self.time

    def cheer(self, coins: int, x: float, y: float) -> None:
        self._cheered = self.time
        self.particles.burst("fx/sparkle", x, y, 28, 8, 260)
        self.sound("perfect")
        if self.staging.coins:
            self.particles.say(f"+{coins}", x + 190, y - 40, GOLD, 36)
            for number in range(min(8, 2 + coins // 25)):
                self.particles.throw(
                    "fx/coin", (x + 20 * (number % 3), y), (PURSE[0] - 56, PURSE[1]), 34, number * 0.05
                )
            self.sound("coin")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.time > self._cheered + 0.5:  # The purse counts up as the coins land.
            self._coins_shown += (self.state.ledger.coins - self._coins_shown) * min(1, seconds * 14)

    def draw_room(self, canvas: Canvas, edge: float, front: float, customer: int, face: str, x: float) -> None:
        """Draw the wall down to `edge`, a customer there, and the counter from there to `front`."""
        bounds, palette = canvas.bounds, self.staging.palette
        canvas.layer(
            "counter wall",
            (edge, palette),
            lambda: draw_wall(canvas, bounds._replace(height=edge - bounds.top), palette),
        )
        canvas.preload("counter", lambda: self._preload(canvas))
        rise = 1 - ease_out((self.time - self.ordered) * 4)
        face = "delighted" if self.time < self._cheered + 0.45 else face
        look = self._looks[(customer + self.state.setup.seed) % len(self._looks)]
        draw_customer(canvas, look, face, x, edge - 76 + 70 * rise, angle=math.sin(self.sway * 2) * 2, size=190)
        for top, height, colour in ((edge, front - edge, palette.counter), (front, 22, palette.counter_front)):
            canvas.fill(Box(bounds.left, top, bounds.width, height), colour)
        for y in (edge, front, front + 22):
            canvas.fill(Box(bounds.left, y - 1.5, bounds.width, 3), INK)

    def draw_keys(self, canvas: Canvas) -> None:
        flashed, colour, since = self._flash
        for number, key in enumerate(self.keys):
            lit = key.ingredient == flashed and self.time < since + FLASH_SECONDS
            box = key.box.moved(0, 3 if lit else 0)
            if number == self._cursor:
                canvas.box(key.box.grown(6), None, 20, line=GOLD, thickness=6)
            canvas.box(Box(box.left, key.box.bottom - 28, box.width, 33), INK, 14, line=None)
            canvas.box(box, colour if lit else CREAM if key.ingredient else GREEN, 14)
            if ingredient := self.state.catalog.ingredients.get(key.ingredient):
                icon(canvas, ingredient, box.x + 6, box.y - 11, 58)
                canvas.text(ingredient.name, box.x, box.bottom - 16, 17, width=box.width - 14)
                keycap(canvas, key.label, box.left + 8 + keycap_width(key.label) / 2, box.top + 22)

    def draw_till(self, canvas: Canvas) -> None:
        """Draw the purse and the combo meter."""
        combo = self.state.ledger.combo
        most = max_combo(self.state)
        beat = max(0, 1 - (self.time - self._cheered) * 3)
        purse(canvas, round(self._coins_shown), *PURSE, grow=1 + 0.3 * beat)
        box = Box.around(PURSE[0], PURSE[1] + 66, 170, 68)
        canvas.box(box, NIGHT, 22, line=None)
        canvas.text("Combo", box.left + 18, box.top + 22, 18, MINT, align="left")
        canvas.text(f"x{combo}", box.right - 42, box.top + 22, 28, GOLD, grow=1 + 0.4 * beat)
        flames = min(most, 8)
        for number, x in in_a_row(range(flames), box.x, min(28, 140 / flames)):
            lit = number < combo * flames // most
            grow = 1 + 0.08 * math.sin(self.time * 9 + number) if lit else 0.7
            canvas.picture(
                "counter/flame",
                x,
                box.bottom - 18,
                28,
                grow=grow,
                tint=WHITE if lit else SAND,
                alpha=1 if lit else 0.25,
            )

    def draw_cheer(self, canvas: Canvas, x: float, y: float) -> None:
        if (age := self.time - self._cheered) < CHEER_SECONDS:
            alpha = round(min(1, (CHEER_SECONDS - age) * 5), 1)
            canvas.text("Perfect!", x, y - age * 20, 56, GOLD, outline=INK, grow=pop(age * 6), alpha=alpha)

    def _preload(self, canvas: Canvas) -> Preload:
        for colour in (GREEN, RED):
            canvas.box(self.keys[0].box, colour, 14)
        yield from preload_letters(canvas, "Perfect!", 56, outline=INK)
        yield from preload_pictures(canvas, {"fx/sparkle": 28, "fx/coin": 34})
        yield from preload_letters(canvas, string.digits + ",:x", 26, 28, 30)
        yield from preload_letters(canvas, string.digits + "+.Oops!", 36, outline=INK)
        yield from preload_customers(canvas, self.state.catalog, 190)
