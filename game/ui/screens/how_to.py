"""How to play, in pictures."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.ui.colours import CHEFS, INK, TEAL, WHITE
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.input.controls import BOUND_CONTROLS, KEYBOARDS
from game.ui.parts import badge, bar, direction_keys, panel
from game.ui.room import draw_menu_room
from game.ui.screens.screen import Screen
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.window import GameWindow

Sketch = tuple[tuple[str, float, float, float], ...]
"""Pictures with their x, y and size, round the middle of a card's top half."""


class Tip(NamedTuple):
    heading: str
    words: str
    sketch: Sketch
    extra: Callable[[Canvas, float, float], None] | None = None


def _patience(canvas: Canvas, x: float, y: float) -> None:
    bar(canvas, Box(x - 70, y + 44, 140, 12), 0.6, "#5cbf60")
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
        "Walk into your own stove to chop. Let go and push again to pick the salad up.",
        (("stations/stove", 0, 14, 130), ("ingredients/carrot", -12, 12, 64), ("stations/knife", 38, -4, 76)),
    ),
    Tip(
        "Serve",
        "Walk the salad into the seat of a customer who wants exactly those vegetables.",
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
        "A walk-out costs everyone. After a wrong salad it costs only who served it, but double.",
        (("customers/greta", 0, 0, 124), ("customers/face_angry", 0, 0, 124), ("fx/fume", 52, -30, 40)),
    ),
    Tip(
        "Make room",
        "Your plate keeps a vegetable. A pass hands things over. The bin costs points.",
        (("stations/plate", -90, 14, 80), ("stations/pass", 0, 14, 80), ("stations/bin", 86, 10, 72)),
    ),
)


class HowToScreen(Screen):
    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        self.add(Button(Box(520, 648, 240, 54), "Back", self.back, key="Esc"))

    def paint(self, canvas: Canvas) -> None:
        draw_menu_room(canvas, "How to play")
        canvas.stamp("how to play", lambda: self._draw_page(canvas))

    def _draw_page(self, canvas: Canvas) -> None:
        for number, tip in enumerate(KITCHEN):
            box = Box(80 + number % 3 * 380, 100 + number // 3 * 266, 360, 252)
            panel(canvas, box)
            for name, x, y, size in tip.sketch:
                canvas.picture(name, box.x + 24 + x, box.top + 84 + y, size, colour=CHEFS[0])
            if tip.extra:
                tip.extra(canvas, box.x + 24, box.top + 84)
            canvas.text(tip.heading, box.left + 20, box.top + 28, 24, TEAL, align="left")
            canvas.paragraph(tip.words, Box(box.left + 20, box.top + 160, box.width - 40, 82), 20)
        for chef, device in enumerate(KEYBOARDS):
            x = (250, 1030)[chef]
            badge(canvas, chef, x - 140, 672, 44)
            canvas.text("moves with", x - 110, 672, 20, WHITE, align="left")
            direction_keys(
                canvas, [self.window.bindings.label(device, c) for c in BOUND_CONTROLS[:4]], x + 60, 670
            )
