"""Loads the graphics libraries and opens the window, or says in one message why that cannot be done."""

import atexit
import contextlib
import gc
import os
import sys
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.content.loading.loader import Content
from game.errors import GameError

if TYPE_CHECKING:
    from game.ui.app.window import GameWindow
    from game.ui.screens.screen import Screen


@contextlib.contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Silence standard error, to which sound and graphics drivers write directly when they find no device."""
    if sys.stderr is None:  # Started with no console.
        yield
        return
    sys.stderr.flush()
    saved = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def _close_windows() -> None:
    """Close any window that a failure has left, even a half-made one, so that the failure's message can be read."""
    import pyglet

    for window in list(pyglet.app.windows):
        with contextlib.suppress(Exception):
            window.close()


def open_window(content: Content, size: tuple[int, int] = (1280, 720), *, visible: bool = True) -> "GameWindow":
    """Open the window, or raise GameError. Screens can be imported once this has returned."""
    import pyglet

    pyglet.options.debug_gl = False  # A check after every OpenGL call, which costs a third of a frame's Python.
    pyglet.options.shadow_window = False
    packages = "libgl1 libfontconfig1"
    if not visible and sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["ARCADE_HEADLESS"] = "1"  # Pictures can be drawn through EGL, with no X.
        packages += " libegl1"
    debian = f" On Debian or Ubuntu: apt-get install {packages}" if sys.platform == "linux" else ""
    with _stderr_silenced(), warnings.catch_warnings(action="ignore"):  # Arcade warns of an old driver before it fails.
        try:
            import arcade
        except (ImportError, OSError) as error:
            message = f"Lunch Rush needs OpenGL and fonts, and a library for them did not load: {error}{debian}"
            raise GameError(message) from error
        from game.ui.app.window import GameWindow

        try:
            pyglet.display.get_display()
        except Exception as error:  # Each platform has its own kind.
            raise GameError("Lunch Rush needs a display, and there is none. Start it from a desktop.") from error
        if visible:
            atexit.register(_close_windows)
        try:
            return GameWindow(content, size, visible=visible)
        except (
            arcade.application.NoOpenGLException,
            pyglet.window.WindowException,
            pyglet.gl.ContextException,
            pyglet.gl.ConfigException,
            pyglet.gl.lib.GLException,
            pyglet.gl.lib.MissingFunctionException,
            pyglet.graphics.shader.ShaderException,
            arcade.gl.ShaderException,
        ) as error:
            message = "Lunch Rush needs OpenGL 3.3, and this display lacks it. Update the graphics driver."
            raise GameError(message) from error


def run(window: "GameWindow", screen: "Screen | None" = None) -> None:
    """Run until the window closes. Raises GameError after a crash, or if anything is left unsaved."""
    from game.ui.app.main_loop import MainLoop
    from game.ui.app.system_hooks import remove_quit_item

    if screen:
        window.show(screen)
    if sys.platform == "darwin":
        with contextlib.suppress(Exception):  # A nicety must never stop the game from starting.
            remove_quit_item()
    gc.freeze()  # The libraries are here to stay. Sweeping through them would cost a frame now and then.
    MainLoop(window).run()
