"""Importing the UI loads OpenGL, so its modules are imported inside tests, once there is a screen."""

import pytest


@pytest.fixture(autouse=True)
def _screen(display):
    import pyglet

    pyglet.options.shadow_window = False
