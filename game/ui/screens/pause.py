"""Over a round that is not being stepped."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.input.controls import Device, Press
from game.ui.parts import tag
from game.ui.screens.dialog import Popup
from game.ui.screens.how_to import HowToScreen
from game.ui.screens.settings import SettingsScreen
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.window import GameWindow


class PauseScreen(Popup):
    def __init__(
        self,
        window: "GameWindow",
        mode: str,
        again: Callable[[], None],
        leave: Callable[[], None],
        unplugged: Callable[[], list[Device]],
    ) -> None:
        self._unplugged = unplugged
        buttons = (
            ("Carry on", self.back, "ui/salad"),
            ("Start again", again, "boosters/time"),
            ("How to play", lambda: window.open(HowToScreen(window, mode)), "ui/book"),
            ("Settings", lambda: window.open(SettingsScreen(window)), "ui/settings"),
            ("Leave the round", leave, "ui/door"),
        )
        super().__init__(window, "Paused", 620, 80 + 74 * len(buttons))
        for number, (label, action, picture) in enumerate(buttons):
            self.add(
                Button(
                    Box(self.card.left + 230, self.card.top + 52 + 74 * number, 350, 60), label, action, icon=picture
                )
            )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if unplugged := self._unplugged():
            tag(canvas, f"Plug {' and '.join(unplugged)} back in to get the same chef.", 640, self.card.top - 66, 24)
        canvas.picture("chefs/1_front", self.card.left + 118, self.card.y - 10, 220)
        canvas.picture("ui/salad", self.card.left + 118, self.card.y + 92, 130)

    def press(self, press: Press) -> None:
        super().press(press._replace(control="back") if press.control == "pause" else press)
