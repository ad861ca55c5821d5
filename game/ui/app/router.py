"""Turns the window's keys, text and pad presses into controls, and gives them to the top screen."""

from typing import Protocol

from arcade import key

from game.ui.app.overlays import Overlays
from game.ui.input.controls import KEYBOARDS, Device, Press
from game.ui.input.keyboards.choose import keyboard_for
from game.ui.input.keyboards.keyboard import Keystroke
from game.ui.screens.screen import Window
from game.ui.widgets.controls import Motion

MOTIONS: dict[int, Motion] = {
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_BEGINNING_OF_LINE: "home",
    key.MOTION_END_OF_LINE: "end",
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_DELETE: "delete",
}


class InputWindow(Window, Protocol):
    """Adds what the keys that work on every screen need: F3 and F11."""

    overlays: Overlays

    @property
    def fullscreen(self) -> bool: ...


class InputRouter:
    def __init__(self, window: InputWindow) -> None:
        self._window = window
        self.keyboard = keyboard_for(window, self)
        self._spent: int | None = None
        """This is the last key, if it worked a control, so that the Space that opens a text field is not typed into it.
        """

    def key_down(self, stroke: Keystroke) -> None:
        window, (place, symbol, modifiers) = self._window, stroke
        if place in window.held:  # It is repeating.
            return
        press = window.held[place] = window.bindings.press_for(stroke)
        window.last_device, self._spent = KEYBOARDS[0], None
        if symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            window.change_setting("full_screen", not window.fullscreen)
        elif symbol == key.Q and modifiers & key.MOD_COMMAND:
            window.on_close()
        elif symbol == key.F3:
            window.overlays.debugging = not window.overlays.debugging
        elif not (window.top.key_at(place) or window.top.key(symbol, modifiers)) and press:
            self._spent = place
            window.top.press(press)

    def key_up(self, place: int) -> None:
        if place not in self._window.held:
            return
        if place in (key.LCOMMAND, key.RCOMMAND):  # macOS reports no releases while Cmd is down.
            self.let_go([held for held in self._window.held if isinstance(held, int)])
        else:
            self.let_go([place])

    def let_go(self, held: list[int | Press]) -> None:
        for each in held:
            if (press := self._window.held.pop(each)) and self._window.screens:
                self._window.top.release(press)

    def on_pad(self, press: Press, down: bool) -> None:
        if not down:
            self.let_go([press] if press in self._window.held else [])
        elif self._window.screens:
            self._window.held[press], self._window.last_device = press, press.device
            self._window.top.press(press)

    def on_plug(self, device: Device, plugged: bool) -> None:
        self._window.notify(f"{device.title()} is {'plugged in' if plugged else 'unplugged'}.")
        for screen in list(self._window.screens):
            screen.devices_changed()

    def on_unknown_pad(self, name: str) -> None:
        self._window.notify(f"{name} cannot be used: the game does not know its buttons.")

    def on_text(self, text: str) -> None:
        if text.isprintable() and self._spent not in self._window.held:
            self._window.top.typed(text)

    def on_text_motion(self, motion: int) -> None:
        if motion in MOTIONS:
            self._window.top.moved_caret(MOTIONS[motion])
