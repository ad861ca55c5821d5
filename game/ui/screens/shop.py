"""Shows the shop, where coins buy items and keepsakes."""

import math
from functools import partial

from game.content.schema.catalog import Keepsake, ShopItem
from game.progress.shop import buy, buy_keepsake, pass_hat_on, wearer
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BRICK, CREAM, GREEN, INK, MINT, MUTED, SAND, TEAL, WHITE
from game.ui.draw.geometry import Box
from game.ui.scenes.figures import draw_chef
from game.ui.scenes.particles import Particles
from game.ui.scenes.room import MENU_PALETTE, draw_wall
from game.ui.screens.dialog import Dialog
from game.ui.screens.screen import Screen, Window
from game.ui.widgets.controls import Button, Card
from game.ui.widgets.pager import Pager
from game.ui.widgets.parts import icon, panel, purse, tag

SHELVES = {"shop": "Items", "hat": "Hats", "decor": "Decor"}
GREETINGS = {
    "shop": "Each charge lasts one round. Switch it on before you start!",
    "hat": "A hat is yours for good. Choose it again to hand it to the next chef.",
    "decor": "These stand in every kitchen that you cook in.",
}
COLUMNS = 3
PURSE = 170, 590
SPEECH = Box(30, 120, 280, 130)


class ShopScreen(Screen):
    def __init__(self, window: Window, wanted: str = "") -> None:
        super().__init__(window)
        self._shelf = "shop"
        self._speech = GREETINGS[self._shelf]
        self._particles = Particles(still=window.ui_canvas.still)
        self._stock(wanted)
        self.focus = self.widgets[self._pager.shown.index(wanted) if wanted else 0]

    def _stock(self, showing: str = "") -> None:
        catalog = self.window.content.catalog
        keepsakes = [name for name, thing in catalog.keepsakes.items() if thing.kind == self._shelf]
        wares = list(catalog.shop) if self._shelf == "shop" else keepsakes
        self._pager = Pager(self, wares, 2 * COLUMNS, wares.index(showing) if showing else 0)
        self.rebuild()

    def data_changed(self) -> None:
        self._stock()

    def _turn_to(self, shelf: str) -> None:
        self._shelf, self._speech = shelf, GREETINGS[shelf]
        self._stock()

    def build(self) -> None:
        catalog, shown = self.window.content.catalog, self._pager.shown
        for number, name in enumerate(shown):
            box = Box(
                340 + number % COLUMNS * 306, (112 if len(shown) > COLUMNS else 220) + number // COLUMNS * 260, 290, 242
            )
            if self._shelf == "shop":
                item = catalog.shop[name]
                self.add(
                    Card(box, partial(self._draw_item, name, item), partial(self._buy, name, item, box), item.name)
                )
            else:
                thing = catalog.keepsakes[name]
                self.add(
                    Card(
                        box,
                        partial(self._draw_keepsake, name, thing),
                        partial(self._buy_keepsake, name, thing, box),
                        thing.name,
                    )
                )
        self.add_back_button()
        for number, (shelf, name) in enumerate(SHELVES.items()):
            box, here = Box(340 + number * 170, 644, 160, 54), shelf == self._shelf
            self.add(
                Button(box, name, partial(self._turn_to, shelf), icon="ui/tick" * here, colour=MINT if here else CREAM)
            )
        self._pager.add_buttons(1066, 671)

    def _buy(self, name: str, item: ShopItem, box: Box) -> None:
        window, content = self.window, self.window.content
        if item.active == "owned" and window.progress.charges.get(name):
            self._speech = "You have that already, and it never runs out."
        else:
            self._answer(window.profile.change(lambda profile: buy(profile.of(content), name, item.price)), item, box)

    def _buy_keepsake(self, name: str, thing: Keepsake, box: Box) -> None:
        profile, content = self.window.profile, self.window.content

        def pay() -> None:
            self._answer(profile.change(lambda profile: buy_keepsake(profile.of(content), name, thing)), thing, box)

        if name in self.window.progress.keepsakes:
            if thing.kind == "hat":
                profile.change(lambda profile: pass_hat_on(profile.of(content), name))
        elif self.window.progress.coins < thing.price:
            self._answer(False, thing, box)
        else:  # They cost several rounds' takings, so a stray click must not buy one.
            question = f"It costs {thing.price:,} of your {self.window.progress.coins:,} coins."
            self.window.open(Dialog(self.window, thing.name, question, {"Buy it": pay, "Not now": None}, "fx/coin"))

    def _answer(self, bought: bool, ware: ShopItem | Keepsake, box: Box) -> None:
        self.window.audio.play("buy" if bought else "refuse")
        short = ware.price - self.window.progress.coins
        self._speech = (
            f"{ware.name}: a fine choice!" if bought else f"You need {short:,} more coins for that. No credit!"
        )
        for number in range(4 * bought):
            self._particles.throw("fx/coin", PURSE, (box.x, box.top + 60), 34, number * 0.05)

    def update(self, seconds: float) -> None:
        self._particles.update(self.age)

    def paint(self, canvas: Canvas) -> None:
        canvas.layer("shop", None, lambda: self._draw_shop(canvas))
        canvas.picture("shop/keeper", 170, 408, 260, squash=1 + 0.008 * math.sin(self.idle_time * 3))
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

    def _draw_item(self, name: str, item: ShopItem, canvas: Canvas, box: Box) -> None:
        progress = self.window.progress
        icon(canvas, item, box.x, box.top + 60, 104)
        canvas.text(item.name, box.x, box.top + 126, 24, width=box.width - 24)
        canvas.paragraph(item.about, Box(box.left + 14, box.top + 142, box.width - 28, 46), 17, MUTED, "centre")
        if owned := progress.charges.get(name, 0):
            tag(canvas, "Owned" if item.active == "owned" else f"x{owned}", box.right - 48, box.top + 28, 20, TEAL)
        self._draw_price(canvas, box, item.price)

    def _draw_keepsake(self, name: str, thing: Keepsake, canvas: Canvas, box: Box) -> None:
        progress = self.window.progress
        chef = wearer(progress, name)
        if thing.kind == "hat":
            draw_chef(canvas, max(0, chef - 1), box.x, box.top + 146, scale=1.3, hat=thing.icon)
        else:
            icon(canvas, thing, box.x, box.top + 80, 136)
        canvas.text(thing.name, box.x, box.top + 170, 24, width=box.width - 24)
        if name not in progress.keepsakes:
            self._draw_price(canvas, box, thing.price)
        elif thing.kind == "decor":
            tag(canvas, "In every kitchen", box.x, box.bottom - 30, 20, TEAL)
        else:
            tag(canvas, f"Chef {chef} wears it" if chef else "Yours: put it on", box.x, box.bottom - 30, 20, TEAL)

    def _draw_price(self, canvas: Canvas, box: Box, coins: int) -> None:
        price = Box.around(box.x, box.bottom - 30, 180, 40)
        affordable = self.window.progress.coins >= coins
        canvas.box(price, GREEN if affordable else SAND, 20, line=INK if affordable else CREAM)
        canvas.picture("fx/coin", price.left + 24, price.y, 28)
        canvas.text(f"Buy  {coins:,}", price.x + 14, price.y, 20, INK if affordable else BRICK, width=116)
