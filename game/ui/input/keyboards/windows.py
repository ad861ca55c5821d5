"""Reads the keyboard under Windows."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pyglet.window import key

from game.ui.input.keyboards.keyboard import Keyboard, Listener
from game.ui.input.places import BY_SCAN_CODE, KEYPAD

KEY_DOWN, KEY_UP, SYSTEM_KEY_DOWN, SYSTEM_KEY_UP = 0x100, 0x101, 0x104, 0x105
IS_EXTENDED, WAS_DOWN = 1 << 24, 1 << 30
"""These are bits of a key message. The arrows are extended, and otherwise share their scan codes with the keypad."""
EXTENDED = 0xE000
PLACES = BY_SCAN_CODE | {EXTENDED | 0x1C: key.NUM_ENTER}
SCAN_CODES = {place: code for code, place in PLACES.items()}
SCAN_TO_VIRTUAL, VIRTUAL_TO_LETTER, VIRTUAL_TO_SCAN = 1, 2, 4
"""These are the conversions that MapVirtualKeyW can be asked for."""
VIRTUAL_ALT = 0x12


class WindowsKeyboard(Keyboard):
    def __init__(self, window: Any, listener: Listener, user32: Any) -> None:
        super().__init__(window, listener)
        self._user32, self._scan_code = user32, 0
        for message in (KEY_DOWN, KEY_UP, SYSTEM_KEY_DOWN, SYSTEM_KEY_UP):
            window._event_handlers[message] = partial(self._intercept, window._event_handlers[message])

    def _intercept(self, handler: Callable[[int, int, int], object], message: int, virtual: int, bits: int) -> object:
        self._scan_code = bits >> 16 & 0xFF | (EXTENDED if bits & IS_EXTENDED else 0)
        if PLACES.get(self._scan_code) in KEYPAD:
            # Shift makes another virtual key of it, even while it is down, so Windows loses track of which is down.
            bits = bits | WAS_DOWN if message in (KEY_UP, SYSTEM_KEY_UP) else bits & ~WAS_DOWN
        try:
            return handler(message, virtual, bits)
        finally:
            self._scan_code = 0  # The Shift keys come by another way, with no scan code.

    def _place(self, symbol: Any) -> int:
        return int(PLACES.get(self._scan_code, symbol))

    def _letter_at(self, place: int) -> str:
        virtual = self._user32.MapVirtualKeyW(SCAN_CODES[place], SCAN_TO_VIRTUAL)
        return chr(self._user32.MapVirtualKeyW(virtual, VIRTUAL_TO_LETTER) & 0xFFFF)  # The top bit marks a dead key.

    def _place_of_unnamed(self, symbol: int) -> int:
        if (virtual := symbol >> 32) not in range(1, 256):
            return symbol
        return int(PLACES.get(self._user32.MapVirtualKeyW(virtual, VIRTUAL_TO_SCAN), symbol))

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if modifiers & key.MOD_CTRL and self._user32.GetKeyState(VIRTUAL_ALT) & 0x8000:  # Windows sends AltGr so.
            modifiers &= ~(key.MOD_CTRL | key.MOD_ALT)
        super().on_key_press(symbol, modifiers)
