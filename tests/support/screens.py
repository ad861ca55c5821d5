"""Virtual screens of any size and scaling."""

import contextlib
import ctypes
import subprocess
import tempfile

import pytest

RESOURCE_MANAGER, STRING = 23, 31
"""Atoms that every X server has."""
CORE_KEYBOARD, EVERY_MODIFIER = 0x100, 0xFF


@contextlib.contextmanager
def virtual_screen(width, height):
    """Give the name of a new screen, and its server's process."""
    # Xvfb picks a free display number and prints it once it is ready. Without -noreset it would
    # restart, and briefly refuse connections, whenever its last client left.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp", "-noreset"]
    with (
        tempfile.TemporaryFile() as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as server,
    ):
        try:
            if not (number := server.stdout.readline().strip()):
                errors.seek(0)
                pytest.fail(f"Xvfb did not start:\n{errors.read().decode(errors='replace')}", pytrace=False)
            yield f":{number}", server
        finally:
            server.terminate()


@contextlib.contextmanager
def _connected(display):
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xlib.XOpenDisplay(display.encode()))
    yield xlib, connection
    xlib.XCloseDisplay(connection)


def set_scaling(display, percent):
    """Announce a scaling as a desktop does, in the resource Xft.dpi."""
    text = f"Xft.dpi: {96 * percent // 100}\n".encode()
    with _connected(display) as (xlib, connection):
        root = xlib.XDefaultRootWindow(connection)
        xlib.XChangeProperty(connection, root, RESOURCE_MANAGER, STRING, 8, 0, text, len(text))


def unlock_keys(display):
    """Turn off Num Lock and the like, which xdotool toggles whenever it types a digit on the keypad."""
    with _connected(display) as (xlib, connection):
        xlib.XkbLockModifiers(connection, CORE_KEYBOARD, EVERY_MODIFIER, 0)
