"""The shop."""

import math
from functools import partial
from typing import TYPE_CHECKING

from game.content.catalog import ShopItem
from game.progress.shop import buy
from game.ui.colours import BRICK, CREAM, GREEN, INK, MUTED, SAND, TEAL, WHITE
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.pager import Pager
from game.ui.parts import icon, panel, purse, tag
from game.ui.room import MENU_PALETTE, draw_wall
from game.ui.scenes.particles import Particles
from game.ui.screens.screen import Screen
from game.ui.widgets import Button, Card

if TYPE_CHECKING:
    from game.ui.window import GameWindow

COLUMNS = 3
PURSE = 170, 590
SPEECH = Box(30, 120, 280, 130)


class ShopScreen(Screen):
    def __init__(self, window: "GameWindow", wanted: str = "") -> None:
        super().__init__(window)
        wares = list(window.content.catalog.shop)
        self._pager = Pager(self, wares, 2 * COLUMNS, wares.index(wanted) if wanted else 0)
        self._speech = "Each charge lasts one round. Switch it on before you start!"
        self._particles = Particles()
        self.build()
        if wanted:
            self.focus = self.widgets[self._pager.shown.index(wanted)]

    def data_changed(self) -> None:
        self._pager = Pager(self, list(self.window.content.catalog.shop), 2 * COLUMNS)
        self.rebuild()

    def build(self) -> None:
        shown = self._pager.shown
        for number, name in enumerate(shown):
            box = Box(
                340 + number % COLUMNS * 306,
                (112 if len(shown) > COLUMNS else 220) + number // COLUMNS * 260,
                290,
                242,
            )
            item = self.window.content.catalog.shop[name]
            self.add(
                Card(
                    box, partial(self._draw_ware, name, item), partial(self._buy, name, item, box), item.name
                )
            )
        self.add(Button(Box(70, 644, 200, 54), "Back", self.back, key="Esc"))
        self._pager.add_buttons(1060, 671)

    def _buy(self, name: str, item: ShopItem, box: Box) -> None:
        window, content = self.window, self.window.content
        if item.active == "owned" and window.progress.charges.get(name):
            self._speech = "You have that already, and it never runs out."
        elif window.profile.change(lambda profile: buy(profile.of(content), name, item.price)):
            self._speech = f"{item.name}: a fine choice!"
            window.audio.play("buy")
            for number in range(4):
                self._particles.throw("fx/coin", PURSE, (box.x, box.top + 60), 34, number * 0.05)
        else:
            self._speech = f"You need {item.price - window.progress.coins:,} more coins for that. No credit!"
            window.audio.play("refuse")

    def update(self, seconds: float) -> None:
        self._particles.update(self.age)

    def paint(self, canvas: Canvas) -> None:
        canvas.stamp("shop", lambda: self._draw_shop(canvas))
        canvas.picture("shop/keeper", 170, 408, 260, squash=1 + 0.008 * math.sin(self.age * 3))
        canvas.box(Box(20, 526, 300, 100), "#d79a5b", 12)
        purse(canvas, self.window.progress.coins, PURSE[0], PURSE[1] - 14)
        panel(canvas, SPEECH, WHITE)
        canvas.picture("fx/bubble_tail", SPEECH.x, SPEECH.bottom + 5.5, 28)
        canvas.paragraph(self._speech, Box.around(SPEECH.x, SPEECH.y + 14, 252, 108), 20, align="centre")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._particles.draw(canvas)

    def _draw_shop(self, canvas: Canvas) -> None:
        bounds = canvas.bounds
        draw_wall(canvas, bounds._replace(height=630 - bounds.top), MENU_PALETTE)
        for number in range(math.floor(bounds.left / 158), math.ceil(bounds.right / 158)):
            canvas.picture("shop/awning", number * 158 + 79, bounds.top + 44, 160)
        canvas.text("Shop", 640, bounds.top + 40, 48, WHITE, outline=INK)

    def _draw_ware(self, name: str, item: ShopItem, canvas: Canvas, box: Box) -> None:
        progress = self.window.progress
        icon(canvas, item, box.x, box.top + 60, 104)
        canvas.text(item.name, box.x, box.top + 126, 24, width=box.width - 24)
        canvas.paragraph(
            item.about, Box(box.left + 14, box.top + 142, box.width - 28, 46), 17, MUTED, "centre"
        )
        if owned := progress.charges.get(name, 0):
            tag(
                canvas,
                "Owned" if item.active == "owned" else f"x{owned}",
                box.right - 48,
                box.top + 28,
                20,
                TEAL,
            )
        price, affordable = Box.around(box.x, box.bottom - 30, 170, 40), progress.coins >= item.price
        canvas.box(price, GREEN if affordable else SAND, 20, line=INK if affordable else CREAM)
        canvas.picture("fx/coin", price.left + 24, price.y, 28)
        canvas.text(
            f"Buy  {item.price:,}", price.x + 14, price.y, 20, INK if affordable else BRICK, width=116
        )
