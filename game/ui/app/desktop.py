"""The window as the desktop sees it: its size, its place and its frame rate."""

import sys

import arcade
import pyglet
from PIL.Image import Image

from game.ui.app import monitors
from game.ui.app.monitors import Monitor, Size

ANY_RATE = 1 / 1000
"""Arcade skips a draw when an update comes a moment early, unless drawing is allowed to be quicker."""
SETTLE_SECONDS = 0.3
"""Listing the monitors can take longer than a frame, so that waits until a dragged window is at rest."""


class DesktopWindow(arcade.Window):
    def __init__(self, size: Size, icon: Image, *, visible: bool) -> None:
        """Open a window that is fitted to the main monitor. A hidden one, for pictures, has exactly the size given."""
        monitor = pyglet.display.get_display().get_default_screen()
        self._size_in_frame = monitors.fitted_size(size, monitor) if visible else size
        self._icon_image = pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), pitch=-4 * icon.width)
        super().__init__(
            *self._size_in_frame, "Lunch Rush", resizable=True, antialiasing=False, vsync=True, visible=False,
            update_rate=ANY_RATE, draw_rate=ANY_RATE, enable_polling=False, fixed_frame_cap=1,
        )  # fmt: skip
        self._set_icon_and_minimum_size()
        self.set_update_rate(1 / monitors.USUAL_HERTZ)
        if visible:
            self._appear_on(monitor)

    def _set_icon_and_minimum_size(self) -> None:
        """Set the minimum size and the icon, which X11 forgets on entering or leaving full screen."""
        self.set_minimum_size(*monitors.SMALLEST_WINDOW)
        self.set_icon(self._icon_image)

    def _appear_on(self, monitor: Monitor) -> None:
        place = monitors.centred_place(self._size_in_frame, monitor)
        self.set_location(*place)
        self.set_visible(True)
        self.set_location(*place)  # An X11 window manager chooses a place of its own for a window that appears.
        self.activate()
        self.set_update_rate(monitors.frame_seconds(monitor))

    @property
    def monitor(self) -> Monitor:
        """The monitor that holds the middle of the window."""
        (left, top), (width, height) = self.get_location(), self.get_size()
        scale = 1 if sys.platform == "darwin" else self.scale
        return monitors.nearest_monitor(self.display.get_screens(), left + width * scale / 2, top + height * scale / 2)

    def use_full_screen(self, wanted: bool) -> None:
        """Fill the monitor that the window is on, or go back to the size and place that it had."""
        if wanted:
            self._size_in_frame, monitor = self.get_size(), self.monitor
            self.set_fullscreen(True, monitor)
            if sys.platform == "darwin":  # pyglet counts a monitor's place from the top, and Cocoa from the bottom.
                self._nswindow.setFrameOrigin_(monitor.get_nsscreen().frame().origin)
        else:
            self.set_fullscreen(False)
        self._set_icon_and_minimum_size()

    def get_requested_size(self) -> Size:
        """Return the size that pyglet is to give the window when it leaves full screen."""
        return self._size_in_frame

    def set_vsync(self, vsync: bool) -> None:
        super().set_vsync(vsync)
        if sys.platform == "win32":  # pyglet turns it off there for a window that has a frame.
            self.context.set_vsync(vsync)

    def on_move(self, x: int, y: int) -> None:
        pyglet.clock.unschedule(self._match_refresh_rate)
        pyglet.clock.schedule_once(self._match_refresh_rate, SETTLE_SECONDS)

    def _match_refresh_rate(self, _seconds: float) -> None:
        if self.visible and not self.closed:
            self.set_update_rate(monitors.frame_seconds(self.monitor))
