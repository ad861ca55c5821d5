"""Shows how to play, in pictures."""

from collections.abc import Callable
from typing import NamedTuple

from game.content.levels import KitchenLevel, Level
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CHEFS, GREEN, INK, TEAL, WHITE
from game.ui.draw.geometry import Box
from game.ui.input.controls import KEYBOARDS, Control
from game.ui.scenes.room import draw_menu_room
from game.ui.screens.screen import Screen, Window
from game.ui.widgets.controls import Choice
from game.ui.widgets.parts import badge, bar, direction_keys, panel

Sketch = tuple[tuple[str, float, float, float], ...]
"""A sketch is a set of pictures, each with its x, y and size, round the middle of a card's top half."""


class Tip(NamedTuple):
    heading: str
    words: str
    sketch: Sketch
    extra: Callable[[Canvas, float, float], None] | None = None


def _patience(canvas: Canvas, x: float, y: float) -> None:
    bar(canvas, Box(x - 70, y + 44, 140, 12), 0.6, GREEN)
    canvas.fill(Box(x - 29, y + 40, 3, 20), INK)


KITCHEN = (
    Tip(
        "Take",
        "Walk into a crate to take a vegetable. You have two hands: first in, first out.",
        (
            ("chefs/1_side", -46, 0, 124),
            ("stations/crate_back", 44, 20, 84),
            ("ingredients/tomato", 44, 14, 60),
            ("stations/crate_front", 44, 20, 84),
        ),
    ),
    Tip(
        "Chop",
        "Walk into your stove, the board with your badge, to chop. Push again to take the salad.",
        (("stations/stove", 0, 14, 130), ("ingredients/carrot", -12, 12, 64), ("stations/knife", 38, -4, 76)),
    ),
    Tip(
        "Serve",
        "Walk it into the seat of a customer who wants just that. The number is its points.",
        (("ui/salad", -56, 18, 86), ("customers/nia", 46, 0, 124), ("customers/face_delighted", 46, 0, 124)),
    ),
    Tip(
        "Be quick",
        "Serve before patience falls to the notch, and a booster drops just for you.",
        (("boosters/score", -64, -10, 56), ("boosters/time", 0, -10, 56), ("boosters/speed", 64, -10, 56)),
        _patience,
    ),
    Tip(
        "Be right",
        "A walk-out costs everyone. After a wrong dish it costs only who served it, but double.",
        (("customers/greta", 0, 0, 124), ("customers/face_angry", 0, 0, 124), ("fx/fume", 52, -30, 40)),
    ),
    Tip(
        "Make room",
        "Your plate keeps a vegetable. A pass hands things over. The bin costs points.",
        (("stations/plate", -90, 14, 80), ("stations/pass", 0, 14, 80), ("stations/bin", 86, 10, 72)),
    ),
)
COOKING = (
    Tip(
        "Prepare",
        "An order shows each part, and the station that it needs. Anyone may chop at a board.",
        (("stations/board", 0, 14, 120), ("food/beef", -10, 10, 56)),
    ),
    Tip(
        "Heat",
        "Grills, pots and ovens cook by themselves once they have every part. Do something else.",
        (("stations/grill", -44, 18, 100), ("food/grilled_patty", -44, 6, 54), ("stations/oven", 62, 18, 100),
         ("stations/oven_front", 62, 18, 100)),
    ),
    Tip(
        "Put together",
        "Parts join up on a table, in any order. Push again to take the finished dish.",
        (("stations/table", 0, 20, 116), ("food/plain_burger", 0, 0, 76)),
    ),
    Tip(
        "Come back",
        "Food that is left on the heat smokes, and then burns. Burnt food goes in the bin.",
        (("stations/grill", -40, 22, 100), ("food/burnt", -40, 10, 56), ("fx/smoke", -30, -28, 52),
         ("stations/bin", 66, 18, 72)),
    ),
    Tip(
        "Fire",
        "Burnt food catches fire, and fire spreads. Walk into it, and stay until it is out.",
        (("chefs/1_side", -46, 0, 124), ("stations/grill", 50, 24, 96), ("fx/flame_1", 50, -8, 76)),
    ),
    Tip(
        "Wash up",
        "Where there is a sink, a dirty dish keeps a seat empty. Take it to the sink, and stay.",
        (("food/dirty_dish", -74, 18, 72), ("stations/sink", 36, 16, 110), ("stations/sink_front", 36, 16, 110),
         ("fx/suds", 46, -12, 48)),
    ),
)  # fmt: skip
TEAMWORK = (
    Tip(
        "Throw",
        "In some kitchens, {act} throws an ingredient to the ring.",
        (("chefs/1_side", -60, 0, 124), ("ui/throw", 50, 6, 90)),
    ),
    Tip(
        "Catch",
        "A teammate with a free hand catches it, or a station takes it. Walk over what falls.",
        (("ingredients/onion", -50, -4, 54), ("chefs/1_front", 36, 0, 124)),
    ),
    Tip(
        "Dash",
        "In some kitchens, {dash} is a burst of speed. The countdown shows if you can.",
        (("fx/dash", -56, 24, 80), ("chefs/1_side", 20, 0, 124)),
    ),
)
"""A control's name in braces stands for its keys."""
BURGER = (
    Tip(
        "Read",
        "The ticket shows the burger from the bottom up. The next layer is lit.",
        (("layers/bun_bottom", 0, 40, 150), ("layers/patty", 0, 14, 150), ("layers/bun_top", 0, -14, 150)),
    ),
    Tip(
        "Stack",
        "Press each ingredient's key, or click it. One wrong tap, and that burger starts again.",
        (("ingredients/patty", -76, 10, 72), ("ingredients/cheese", 0, 10, 72), ("ingredients/lettuce", 76, 10, 72)),
    ),
    Tip(
        "Keep it up",
        "Each burger adds time and raises the combo, which multiplies your coins.",
        (("fx/coin", -70, 10, 64), ("counter/flame", 0, 6, 84), ("boosters/time", 72, 10, 68)),
    ),
)
PIZZA = (
    Tip(
        "Top",
        "Add each topping on the ticket once, by its number or a click. There is no undo.",
        (("map/pizza", -40, 8, 110), ("toppings/pepperoni", 52, -8, 48), ("toppings/basil", 76, 34, 48)),
    ),
    Tip(
        "Serve",
        "Space or Enter serves. Speed earns points; wrong and missing toppings lose them.",
        (("counter/bell", -40, 10, 100), ("ui/tick", 58, 10, 64)),
    ),
    Tip(
        "Stay open",
        "You lose if time runs out on an empty pizza, or if your total is 0 after two.",
        (("customers/otto", -30, 0, 124), ("customers/face_sad", -30, 0, 124), ("ui/cross", 60, 10, 60)),
    ),
)
PAGES = {
    "kitchen": ("Kitchen", KITCHEN),
    "cooking": ("Cooking", COOKING),
    "teamwork": ("Throw and dash", TEAMWORK),
    "burger": ("Burger Bar", BURGER),
    "pizza": ("Pizza Counter", PIZZA),
}


def page_for(level: Level) -> str:
    return "cooking" if isinstance(level, KitchenLevel) and level.menu.has_parts else level.mode


class HowToScreen(Screen):
    def __init__(self, window: Window, page: str = "kitchen") -> None:
        super().__init__(window)
        names = {name: heading for name, (heading, _) in PAGES.items()}
        self._page = self.add(Choice(Box(390, 648, 290, 54), names, page, lambda _: None))
        self.add_back_button(Box(700, 648, 190, 54))

    def paint(self, canvas: Canvas) -> None:
        draw_menu_room(canvas, "How to play")
        canvas.cached("how to play", self._page.value, lambda: self._draw_page(canvas))

    def _keys(self, control: Control) -> str:
        left, right, pad = (self.window.bindings.label(device, control) for device in (*KEYBOARDS, "pad"))
        return f"{left} or {right} ({pad} on a pad)"

    def _draw_page(self, canvas: Canvas) -> None:
        tips = PAGES[self._page.value][1]
        for number, tip in enumerate(tips):
            box = Box(80 + number % 3 * 380, (100 if len(tips) > 3 else 230) + number // 3 * 266, 360, 252)
            panel(canvas, box)
            for name, x, y, size in tip.sketch:
                canvas.picture(name, box.x + 24 + x, box.top + 84 + y, size, colour=CHEFS[0])
            if tip.extra:
                tip.extra(canvas, box.x + 24, box.top + 84)
            canvas.text(tip.heading, box.left + 20, box.top + 28, 24, TEAL, align="left")
            canvas.paragraph(
                tip.words.format(act=self._keys("act"), dash=self._keys("dash")),
                Box(box.left + 20, box.top + 160, box.width - 40, 82),
                20,
            )
        for chef, device in enumerate(KEYBOARDS if tips is KITCHEN else ()):
            x = (220, 1090)[chef]
            badge(canvas, chef, x - 140, 672, 44)
            canvas.text("moves with", x - 110, 672, 20, WHITE, align="left", width=110)
            direction_keys(canvas, self.window.bindings.move_labels(device), x + 60, 670)
