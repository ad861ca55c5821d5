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
from game.ui.screens.dishes import DishBoard, cooking_kitchen
from game.ui.screens.how_to import HowToScreen, page_for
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
            ("How to play", lambda: window.open(HowToScreen(window, page_for(level))), "ui/book"),
            ("Settings", lambda: window.open(SettingsScreen(window)), "ui/settings"),
            ("Leave the round", play.quit, "ui/door"),
        ]
        if play.running.can_be_kept:
            buttons.insert(-1, ("Keep for later", play.keep_for_later, "tools/save"))
        self._buttons, kitchen = buttons, cooking_kitchen(level)
        super().__init__(window, "Paused", *((1240, 660) if kitchen else (860, 80 + 74 * len(buttons))))
        card = self.card
        self.board = kitchen and DishBoard(self, kitchen, Box(card.left + 20, card.top + 32, 860, card.height - 46))
        self.build()

    def build(self) -> None:
        card = self.card
        first = (
            Box(card.right - 340, card.top + 80, 320, 58)
            if self.board
            else Box(card.right - 390, card.top + 52, 350, 60)
        )
        for number, (label, action, picture) in enumerate(self._buttons):
            self.add(Button(first.moved(0, (68 if self.board else 74) * number), label, action, icon=picture))
        if self.board and (pager := self.board.pager).pages > 1:
            box = Box(first.left, card.bottom - 74, first.width, 54)
            self.add(Button(box, f"More dishes ({pager.page + 1}/{pager.pages})", lambda: pager.turn(1)))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        setup, card = self._play.match.setup, self.card
        if self.board:
            self.board.draw(canvas)
            canvas.text(setup.level.name, card.right - 180, card.top + 48, 28, TEAL, width=320)
            with canvas.view(0.75, card.right - 180, card.bottom - 126, 0.75):
                self._draw_targets(canvas, 0, 0)
        else:
            x = card.left + 240
            canvas.text(setup.level.name, x, card.top + 76, 32, TEAL, width=420)
            canvas.paragraph(setup.level.about, Box.around(x, card.top + 132, 410, 54), 18, MUTED, "centre")
            canvas.picture("chefs/1_front", x, card.y + 10, 170)
            canvas.picture("ui/salad", x, card.y + 86, 100)
            self._draw_targets(canvas, x, card.bottom - 52)
        if unplugged := self._play.unplugged():
            tag(
                canvas, f"Plug {' and '.join(unplugged)} back in to get the same chef.", 640, max(36, card.top - 56), 24
            )

    def _draw_targets(self, canvas: Canvas, x: float, y: float) -> None:
        setup = self._play.match.setup
        if not setup.versus:
            earned = setup.level.stars_for(sum(self._play.session.state.scores), len(setup.chefs))
            draw_star_targets(canvas, setup.level, len(setup.chefs), earned, x, y)

    def press(self, press: Press) -> None:
        super().press(press._replace(control="back") if press.control == "pause" else press)
