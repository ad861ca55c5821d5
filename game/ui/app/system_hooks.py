"""Hooks into each system's notice that the process is ending: at a log-out, from the Dock, or with its console."""

import ctypes
import sys
from collections.abc import Callable
from typing import Any

CONSOLE_CLOSED = 2
"""This is Windows' CTRL_CLOSE_EVENT."""

_in_use: list[object] = []
"""The system holds these callbacks, so Python must never free them."""


def before_the_end(window: Any, on_exit: Callable[[], None]) -> None:
    """Have a function called on the main thread when the desktop ends the process. The process ends when it returns."""
    if sys.platform == "win32":
        _on_session_end(window, on_exit)
    elif sys.platform == "darwin":
        _on_termination(on_exit)
    else:
        _on_losing_x11(on_exit)


def before_the_console_closes(on_exit: Callable[[], None]) -> None:
    """Have a function called on its own thread when the console closes.

    Windows ends the process when it returns, or after five seconds.
    """
    if sys.platform == "win32":

        def handle(event: int) -> bool:
            if event == CONSOLE_CLOSED:
                on_exit()
            return event == CONSOLE_CLOSED

        _in_use.append(handler := ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle))
        ctypes.WinDLL("kernel32").SetConsoleCtrlHandler(handler, True)


def _on_session_end(window: Any, on_exit: Callable[[], None]) -> None:
    from pyglet.libs.win32.constants import WM_ENDSESSION

    def handle(_message: int, is_ending: int, _reason: int) -> int:
        if is_ending:  # Another program may have called the log-out off.
            on_exit()
        return 0

    window._event_handlers[WM_ENDSESSION] = handle


def _on_termination(on_exit: Callable[[], None]) -> None:
    from pyglet.libs.darwin import cocoapy

    def notice(_observer: object, _notification: object) -> None:
        on_exit()

    name = "LunchRushTerminationObserver"
    subclass = cocoapy.ObjCSubclass("NSObject", name)
    subclass.method("v@")(notice)
    _in_use.extend((subclass, observer := cocoapy.ObjCClass(name).alloc().init()))
    cocoapy.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        observer, cocoapy.get_selector("notice:"), cocoapy.CFSTR("NSApplicationWillTerminateNotification"), None
    )


def _on_losing_x11(on_exit: Callable[[], None]) -> None:
    from pyglet.libs.x11 import xlib

    def handle(_display: object) -> int:
        on_exit()
        return 0

    _in_use.append(handler := xlib.XIOErrorHandler(handle))
    xlib.XSetIOErrorHandler(handler)


def remove_quit_item() -> None:
    """Remove pyglet's Quit from the macOS menu, since it asks no questions. Cmd+Q then reaches the window."""
    from pyglet.libs.darwin import cocoapy

    if bar := cocoapy.ObjCClass("NSApplication").sharedApplication().mainMenu():
        menu = bar.itemAtIndex_(0).submenu()
        menu.removeItemAtIndex_(menu.numberOfItems() - 1)
