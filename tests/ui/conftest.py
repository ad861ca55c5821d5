"""Importing the UI loads OpenGL, so its modules are imported inside tests. Those that open a window take `display`."""

import sys

import pytest


@pytest.fixture(autouse=True)
def _quiet_imports(request):
    if sys.platform == "linux":  # There, pyglet cannot be imported without a screen.
        request.getfixturevalue("display")
    import pyglet

    pyglet.options.shadow_window = False
    pyglet.options.audio = ("silent",)
