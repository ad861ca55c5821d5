"""Reads the keyboard under macOS."""

import ctypes
from collections.abc import Callable
from functools import partial
from typing import Any

import pyglet
from pyglet.window import key

from game.ui.input.keyboards.keyboard import Keyboard, Listener

_RUNS = {0x00: b"asdfhgzxcv<bqweryt123465=97-80]ou[ip", 0x25: b"lj'k;\\,/nm.", 0x31: b" `"}
PLACES = {code: place for first, run in _RUNS.items() for code, place in enumerate(run, first)}
"""pyglet knows the keypad and the keys that type nothing by their places already."""
KEY_CODES = {place: code for code, place in PLACES.items()}
KEY_EVENTS = 10, 11, 12
"""These events are key down, key up and a change of modifiers. To ask any other for its key code is fatal."""


class Cocoa:
    """Asks macOS for the code of the key being handled, and for the letter that a key types."""

    def __init__(self) -> None:
        from pyglet.libs.darwin import cocoapy

        self._application = cocoapy.ObjCClass("NSApplication").sharedApplication()
        pointer, declare = ctypes.c_void_p, ctypes.CFUNCTYPE
        self._new_event = declare(pointer, pointer, ctypes.c_uint16, ctypes.c_bool)(
            ("CGEventCreateKeyboardEvent", cocoapy.quartz)
        )
        self._read_event = declare(None, pointer, ctypes.c_ulong, pointer, pointer)(
            ("CGEventKeyboardGetUnicodeString", cocoapy.quartz)
        )
        self._release = declare(None, pointer)(("CFRelease", cocoapy.cf))

    def key_code(self) -> int | None:
        """Return the key code of the event that is being handled, or None if it is not a key event."""
        event = self._application.currentEvent()
        return int(event.keyCode()) if event and event.type() in KEY_EVENTS else None

    def letter(self, key_code: int) -> str:
        """Return what a press of a key would type. The press is made up, and is never sent."""
        length, letter = ctypes.c_ulong(), ctypes.c_uint16()
        if event := self._new_event(None, key_code, True):
            self._read_event(event, 1, ctypes.byref(length), ctypes.byref(letter))
            self._release(event)
        return chr(letter.value) if length.value else ""


class MacKeyboard(Keyboard):
    def __init__(self, window: Any, listener: Listener, cocoa: Cocoa) -> None:
        super().__init__(window, listener)
        self._cocoa = cocoa
        self._early: list[Callable[[], None]] = []
        """These text and caret events wait for the press that made them, which macOS sends afterwards."""

    def _place(self, symbol: Any) -> int:
        code = self._cocoa.key_code()
        if code in PLACES:
            return PLACES[code]
        return int(symbol or key.user_key(code or 0))  # pyglet has no symbol for what is not ASCII.

    def _letter_at(self, place: int) -> str:
        return self._cocoa.letter(KEY_CODES[place])

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        self.on_key_release(symbol, modifiers)  # This is never a repeat, and no key is released while Cmd is down.
        super().on_key_press(symbol, modifiers)
        self._catch_up()

    def on_text(self, text: str) -> None:
        self._hold_back(partial(self._listener.on_text, text))

    def on_text_motion(self, motion: int) -> None:
        self._hold_back(partial(self._listener.on_text_motion, motion))

    def _hold_back(self, event: Callable[[], None]) -> None:
        self._early.append(event)
        pyglet.clock.schedule_once(self._catch_up, 0)  # No press follows the text of a key that repeats.

    def _catch_up(self, _seconds: float = 0) -> None:
        while self._early:
            self._early.pop(0)()
