"""Picks the keyboard for the system that the game is running on."""

from typing import Any

import pyglet

from game.ui.input.keyboards.keyboard import Keyboard, Listener
from game.ui.input.keyboards.macos import Cocoa, MacKeyboard
from game.ui.input.keyboards.windows import WindowsKeyboard


def keyboard_for(window: Any, listener: Listener) -> Keyboard:
    if pyglet.options.headless:
        return Keyboard(window, listener)
    if pyglet.compat_platform == "darwin":
        return MacKeyboard(window, listener, Cocoa())
    if pyglet.compat_platform == "win32":
        from pyglet.libs.win32 import _user32

        return WindowsKeyboard(window, listener, _user32)
    from game.ui.input.keyboards.x11 import X11Keyboard

    return X11Keyboard(window, listener)
