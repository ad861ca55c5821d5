"""Reads the keyboard under X11, and under Wayland through XWayland."""

import ctypes
import locale
from collections.abc import Callable
from functools import partial
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window import key

from game.ui.input.keyboards.keyboard import Keyboard, Listener
from game.ui.input.places import BY_SCAN_CODE, types_nothing

PLACES = {code + 8: place for code, place in BY_SCAN_CODE.items()}
KEYCODES = {place: code for code, place in PLACES.items()}
ALT_GR = 0xFE03
ACCENTS = {0xFE50: "`", 0xFE51: "\u00b4", 0xFE52: "^", 0xFE53: "~", 0xFE57: "\u00a8"}
"""These are the commonest dead keys."""
KEYPAD_MOTIONS = {
    key.NUM_LEFT: key.MOTION_LEFT,
    key.NUM_RIGHT: key.MOTION_RIGHT,
    key.NUM_HOME: key.MOTION_BEGINNING_OF_LINE,
    key.NUM_END: key.MOTION_END_OF_LINE,
    key.NUM_DELETE: key.MOTION_DELETE,
}
"""pyglet moves no caret for these keypad keys."""

_keysym = ctypes.CFUNCTYPE(ctypes.c_ulong, ctypes.c_void_p, ctypes.c_ubyte, ctypes.c_int, ctypes.c_int)(
    ("XkbKeycodeToKeysym", xlib._lib)
)
_spell = ctypes.CFUNCTYPE(
    ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_uint, ctypes.c_char_p, ctypes.c_int, ctypes.c_void_p
)(("XkbTranslateKeySym", xlib._lib))


class X11Keyboard(Keyboard):
    def __init__(self, window: Any, listener: Listener) -> None:
        super().__init__(window, listener)
        self._keycode = 0
        for handlers in (window._event_handlers, window._view_event_handlers):
            for kind in (xlib.KeyPress, xlib.KeyRelease):
                handlers[kind] = partial(self._intercept, handlers[kind])

    def _intercept(self, handler: Callable[[Any], None], event: Any) -> None:
        self._keycode = event.xkey.keycode
        # Under the mouse, keys go to pyglet's inner window, for which X joins no accent to its letter.
        event.xkey.window = self._window._window
        # pyglet tells repeats by their symbols, and so loses a key whose symbol Shift changed while it was down.
        getattr(self._window, "pressed_keys", set()).clear()
        handler(event)

    def _plain_symbol(self, keycode: int) -> int:
        """Return a key's symbol on the first layout, with no modifier held."""
        return int(_keysym(self._window.display._display, keycode, 0, 0))

    def _place(self, symbol: Any) -> int:
        if self._keycode in PLACES:
            return PLACES[self._keycode]
        plain = self._plain_symbol(self._keycode)
        return int(key.RALT if plain == ALT_GR else plain if types_nothing(plain) else key.user_key(self._keycode))

    def _letter_at(self, place: int) -> str:
        symbol, letter = self._plain_symbol(KEYCODES[place]), ctypes.create_string_buffer(16)
        _spell(self._window.display._display, ctypes.byref(ctypes.c_ulong(symbol)), 0, letter, len(letter) - 1, None)
        return ACCENTS.get(symbol) or letter.value.decode(locale.getencoding(), "ignore")

    def _place_of_unnamed(self, symbol: int) -> int:
        keycode = symbol >> 32
        if keycode in range(8, 256) and self._plain_symbol(keycode) == ALT_GR:
            return int(key.RALT)
        return PLACES.get(keycode, symbol)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        # Shift gives Tab and Alt other symbols.
        super().on_key_press(symbol if self._keycode in PLACES else self._place(symbol), modifiers)
        if symbol in KEYPAD_MOTIONS:
            self.on_text_motion(KEYPAD_MOTIONS[symbol])
