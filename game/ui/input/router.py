"""Turns the window's keys, text and pad presses into controls, and gives them to the top screen."""

from typing import TYPE_CHECKING

from arcade import key

from game.ui.input.controls import KEYBOARDS, Device, Press
from game.ui.widgets import Motion

if TYPE_CHECKING:
    from game.ui.window import GameWindow

MOTIONS: dict[int, Motion] = {
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_BEGINNING_OF_LINE: "home",
    key.MOTION_END_OF_LINE: "end",
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_DELETE: "delete",
}


class InputRouter:
    def __init__(self, window: "GameWindow") -> None:
        self._window = window
        window.push_handlers(self)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if symbol is None:  # macOS, for a key that pyglet has no name for.
            return
        press = self._window.held[symbol] = self._window.bindings.press_for(symbol)
        self._window.last_device = KEYBOARDS[0]
        if symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            self._window.change_setting("full_screen", not self._window.fullscreen)
        elif symbol == key.Q and modifiers & key.MOD_COMMAND:
            self._window.on_close()
        elif symbol == key.F3:
            self._window.overlays.debugging = not self._window.overlays.debugging
        elif not self._window.top.key(symbol, modifiers) and press:
            self._window.top.press(press)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol is None:
            return
        if symbol in (key.LCOMMAND, key.RCOMMAND):  # macOS reports no releases while Cmd is down.
            self.let_go([held for held in self._window.held if isinstance(held, int)])
        elif symbol in self._window.held:
            self.let_go([symbol])
        else:  # Shift has changed the symbol of a held digit or sign, and there is no telling which.
            self.let_go([held for held in self._window.held if isinstance(held, int) and _shifts(held)])

    def let_go(self, symbols: list[int | Press]) -> None:
        for symbol in symbols:
            getattr(self._window, "pressed_keys", set()).discard(symbol)  # Else X11 swallows the key's next press.
            if (press := self._window.held.pop(symbol)) and self._window.screens:
                self._window.top.release(press)

    def on_pad(self, press: Press, down: bool) -> None:
        if not down:
            self.let_go([press] if press in self._window.held else [])
        elif self._window.screens:
            self._window.held[press], self._window.last_device = press, press.device
            self._window.top.press(press)

    def on_plug(self, device: Device, plugged: bool) -> None:
        self._window.overlays.notify(f"{device.title()} is {'plugged in' if plugged else 'unplugged'}.")
        for screen in list(self._window.screens):
            screen.devices_changed()

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self._window.top.typed(text)

    def on_text_motion(self, motion: int) -> None:
        if motion in MOTIONS:
            self._window.top.moved_caret(MOTIONS[motion])


def _shifts(symbol: int) -> bool:
    """Digits, signs and keys with no name. pyglet gives a letter one symbol in both its cases."""
    return symbol > 0xFFFF or (key.SPACE < symbol < 0xFF00 and not key.A <= symbol <= key.Z)
