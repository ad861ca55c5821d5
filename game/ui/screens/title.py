"""The title screen."""

import math
from typing import TYPE_CHECKING

from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.room import draw_menu_room
from game.ui.scenes.kitchen.figures import draw_chef
from game.ui.screens.how_to import HowToScreen
from game.ui.screens.match import MatchScreen
from game.ui.screens.screen import Screen
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.window import GameWindow


class TitleScreen(Screen):
    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        buttons = (
            ("Kitchen", lambda: window.open(MatchScreen(window)), "ui/salad"),
            ("How to play", lambda: window.open(HowToScreen(window)), "ui/book"),
            ("Quit", window.on_close, "ui/door"),
        )
        for number, (label, action, picture) in enumerate(buttons):
            self.add(Button(Box(460, 350 + number * 84, 360, 68), label, action, icon=picture))

    def paint(self, canvas: Canvas) -> None:
        draw_menu_room(canvas, "")
        canvas.picture("ui/logo", 640, 170 + math.sin(self.age * 2) * 4, 680)
        for chef, x in enumerate((260, 1020)):
            draw_chef(canvas, chef, x, 600, bob=abs(math.sin(self.age * 3 + chef)) * 4, scale=2.2)
