"""Lets the player rebind the two halves of the keyboard, and find out which keys it drops."""

from functools import partial

from arcade import key

from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import AMBER, GREEN, MINT, MUTED, TEAL
from game.ui.draw.geometry import Box
from game.ui.input.bindings import DASHES, PRESSES
from game.ui.input.controls import BOUND_CONTROLS, KEYBOARDS, Press
from game.ui.scenes.room import draw_menu_room
from game.ui.screens.dialog import Popup
from game.ui.screens.screen import Screen, Window
from game.ui.widgets.controls import Button
from game.ui.widgets.parts import badge, keycap, panel

HALVES = Box(160, 104, 470, 410), Box(650, 104, 470, 410)
NAMES = {"up": "Up", "left": "Left", "down": "Down", "right": "Right", "act": "Action", "dash": "Dash"}
TESTER_PLACES = (0, 0), (-1, 1), (0, 1), (1, 1), (-0.6, 2), (1.2, 2)
"""These are in keys, in the order of the controls."""


class KeysScreen(Screen):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.note = ""
        self._waiting: Press | None = None
        self.build()

    def build(self) -> None:
        window = self.window
        for half, device in zip(HALVES, KEYBOARDS, strict=True):
            for number, control in enumerate(BOUND_CONTROLS):
                press = Press(device, control)
                box = Box(half.left + 20, half.top + 70 + 56 * number, 430, 48)
                shown = "Press a key..." if press == self._waiting else window.bindings.label(*press)
                self.add(Button(box, NAMES[control], partial(self._wait_for, press), key=shown))
        reset = self.add(Button(Box(160, 534, 470, 54), "Reset the keys", partial(self._save, None), icon="tools/undo"))
        reset.enabled = not window.bindings.are_usual
        self.add(
            Button(Box(650, 534, 470, 54), "Key tester", lambda: window.open(KeyTester(window)), icon="ui/keyboard")
        )
        self.add_back_button()

    def _save(self, places: dict[Press, int] | None) -> None:
        for setting, presses in (("key_places", PRESSES), ("dash_places", DASHES)):
            self.window.change_setting(setting, [places[press] for press in presses] if places else None)
        self.window.change_setting("keys", None)
        self._wait_for(None)

    def _wait_for(self, press: Press | None) -> None:
        self._waiting, self.note = press, ""
        self.rebuild()

    def back(self) -> None:
        if self._waiting:
            self._wait_for(None)
        else:
            super().back()

    def key_at(self, place: int) -> bool:
        press, bindings = self._waiting, self.window.bindings
        if not press or place == key.ESCAPE:
            return False
        if used := bindings.conflict(press, place):
            self.note = f"That key is already used for {used}. Press another, or Esc."
            self.window.audio.play("refuse")
        else:
            self._save(bindings.places | {press: place})
        return True

    def paint(self, canvas: Canvas) -> None:
        draw_menu_room(canvas, "Keys")
        for chef, (half, device) in enumerate(zip(HALVES, KEYBOARDS, strict=True)):
            panel(canvas, half)
            badge(canvas, chef, half.left + 46, half.top + 38, 46)
            canvas.text(device.capitalize(), half.left + 82, half.top + 38, 28, TEAL, align="left")
        canvas.text(
            self.note or "Pads: stick or D-pad moves, A acts, RB dashes, B goes back, Start pauses.",
            640,
            616,
            20,
            AMBER if self.note else MINT,
            width=1160,
        )


class KeyTester(Popup):
    def __init__(self, window: Window) -> None:
        super().__init__(window, "Key tester", 900, 500)
        self.most = 0
        self.add_back_button(Box.around(640, self.card.bottom - 50, 200, 54), "Close")

    @property
    def down(self) -> list[Press]:
        return [press for press in self.window.bindings.places if press in self.window.held.values()]

    def key(self, symbol: int, modifiers: int) -> bool:
        self.most = max(self.most, len(self.down))
        return symbol != key.ESCAPE

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        card, down = self.card, self.down
        words = (
            "Both of you: hold a diagonal, and your action key. Many keyboards drop some keys when several "
            "are down. If one that you hold stays dark, bind another in its place."
        )
        canvas.paragraph(words, Box(card.left + 40, card.top + 44, card.width - 80, 82), 20, MUTED, "centre")
        for x, device in zip((card.x - 210, card.x + 210), KEYBOARDS, strict=True):
            for control, (dx, dy) in zip(BOUND_CONTROLS, TESTER_PLACES, strict=True):
                press, y = Press(device, control), card.top + 170 + dy * 70
                keycap(
                    canvas,
                    self.window.bindings.label(*press),
                    x + dx * 68,
                    y + 3 * (press in down),
                    60,
                    GREEN if press in down else None,
                )
        canvas.text(f"{len(down)} down now, {self.most} at most", card.x, card.top + 378, 24, TEAL)
