"""The title screen."""

import math
from typing import TYPE_CHECKING

from game.rules.setup import ChefSetup, Setup
from game.session import new_seed
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.room import draw_menu_room
from game.ui.scenes.kitchen.figures import draw_chef
from game.ui.screens.career import CareerScreen
from game.ui.screens.dialog import Dialog
from game.ui.screens.how_to import HowToScreen
from game.ui.screens.match import MatchScreen
from game.ui.screens.play import Match, start_match
from game.ui.screens.screen import Screen
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.window import GameWindow


class TitleScreen(Screen):
    def __init__(self, window: "GameWindow") -> None:
        super().__init__(window)
        buttons = (
            ("Kitchen", lambda: window.open(MatchScreen(window)), "ui/salad"),
            ("Career", lambda: window.open(CareerScreen(window)), "map/career"),
            ("Pizza Counter", self._play_pizza, "map/pizza"),
            ("How to play", lambda: window.open(HowToScreen(window)), "ui/book"),
            ("Quit", window.on_close, "ui/door"),
        )
        for number, (label, action, picture) in enumerate(buttons):
            self.add(Button(Box(460, 316 + number * 78, 360, 64), label, action, icon=picture))

    def _play_pizza(self) -> None:
        window, file = self.window, self.window.content.level_file("pizza")
        if file.errors:
            window.open(Dialog(window, "The pizza counter is broken", str(file.errors[0])))
            return
        cook = ChefSetup(name=window.settings.value.lineup.seats[0].name)
        setup = Setup(
            level_id=file.id, level=file.level, catalog=window.content.catalog, seed=new_seed(), chefs=(cook,)
        )
        start_match(window, lambda: Match(setup))

    def paint(self, canvas: Canvas) -> None:
        draw_menu_room(canvas, "")
        canvas.picture("ui/logo", 640, 170 + math.sin(self.age * 2) * 4, 680)
        for chef, x in enumerate((260, 1020)):
            draw_chef(canvas, chef, x, 600, bob=abs(math.sin(self.age * 3 + chef)) * 4, scale=2.2)
