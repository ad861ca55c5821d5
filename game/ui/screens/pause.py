"""Shows the pause menu over a round."""

from collections.abc import Callable
from typing import Protocol

from game.session.loop import Session
from game.session.match import Match
from game.session.saved_rounds import RunningRound
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import MUTED, TEAL
from game.ui.draw.geometry import Box
from game.ui.input.controls import Device, Press
from game.ui.scenes.goals import draw_star_targets
from game.ui.screens.dialog import Popup
from game.ui.screens.how_to import HowToScreen
from game.ui.screens.screen import Window
from game.ui.screens.settings import SettingsScreen
from game.ui.widgets.controls import Button
from game.ui.widgets.parts import tag


class PausedRound(Protocol):
    """Describes the round's screen, as far as the pause menu needs it."""

    match: Match
    session: Session
    running: RunningRound

    def again(self) -> None: ...
    def quit(self) -> None: ...
    def keep_for_later(self) -> None: ...
    def unplugged(self) -> list[Device]: ...


class PauseScreen(Popup):
    banner_gap = 2

    def __init__(self, window: Window, play: PausedRound) -> None:
        self._play, level = play, play.match.setup.level
        buttons: list[tuple[str, Callable[[], object], str]] = [
            ("Carry on", self.back, "ui/salad"),
            ("Start again", play.again, "boosters/time"),
            ("How to play", lambda: window.open(HowToScreen(window, level.mode)), "ui/book"),
            ("Settings", lambda: window.open(SettingsScreen(window)), "ui/settings"),
            ("Leave the round", play.quit, "ui/door"),
        ]
        if play.running.can_be_kept:
            buttons.insert(-1, ("Keep for later", play.keep_for_later, "tools/save"))
        super().__init__(window, "Paused", 860, 80 + 74 * len(buttons))
        for number, (label, action, picture) in enumerate(buttons):
            self.add(
                Button(
                    Box(self.card.right - 390, self.card.top + 52 + 74 * number, 350, 60), label, action, icon=picture
                )
            )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if unplugged := self._play.unplugged():
            tag(canvas, f"Plug {' and '.join(unplugged)} back in to get the same chef.", 640, self.card.top - 56, 24)
        setup, card, x = self._play.match.setup, self.card, self.card.left + 240
        canvas.text(setup.level.name, x, card.top + 76, 32, TEAL, width=420)
        canvas.paragraph(setup.level.about, Box.around(x, card.top + 132, 410, 54), 18, MUTED, "centre")
        canvas.picture("chefs/1_front", x, card.y + 10, 170)
        canvas.picture("ui/salad", x, card.y + 86, 100)
        if not setup.versus:
            earned = setup.level.stars_for(sum(self._play.session.state.scores), len(setup.chefs))
            draw_star_targets(canvas, setup.level, len(setup.chefs), earned, x, card.bottom - 52)

    def press(self, press: Press) -> None:
        super().press(press._replace(control="back") if press.control == "pause" else press)
