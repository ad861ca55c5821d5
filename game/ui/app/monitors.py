"""Works out what size fits a monitor, which monitor a window is on, and how often to draw on it."""

import math
import sys
from collections.abc import Iterable
from typing import Any

from game.ui.draw.geometry import clamp

Monitor = Any
"""A monitor is one of pyglet's screens. It is measured in points on macOS, and elsewhere in pixels."""
Size = tuple[int, int]

SMALLEST_WINDOW = 640, 360
MARGIN = 64
"""This much is kept clear on every side of a new window, for its title bar and for a task bar or dock."""
USUAL_HERTZ, MOST_HERTZ = 60, 500
HEAD_START = 1.05
"""The timer runs a little faster than the monitor, so that vertical sync sets the pace wherever there is any."""


def scale_of(monitor: Monitor) -> float:
    """Give the desktop's units in one unit of a window's size, which is 1.5 at 150% scaling."""
    return 1 if sys.platform == "darwin" else float(monitor.get_scale())


def fitted_size(size: Size, monitor: Monitor) -> Size:
    """Shrink a window's size, in proportion, until the whole window shows on a monitor."""
    (width, height), scale = size, scale_of(monitor)
    room = min((monitor.width / scale - 2 * MARGIN) / width, (monitor.height / scale - 2 * MARGIN) / height)
    share = min(1, max(room, SMALLEST_WINDOW[0] / width))
    return round(width * share), round(height * share)


def centred_place(size: Size, monitor: Monitor) -> tuple[int, int]:
    """Give the top left corner of a window that is in the middle of a monitor."""
    width, height = (round(length * scale_of(monitor)) for length in size)
    return monitor.x + (monitor.width - width) // 2, monitor.y + (monitor.height - height) // 2


def nearest_monitor(monitors: Iterable[Monitor], x: float, y: float) -> Monitor:
    def distance(monitor: Monitor) -> float:
        right, bottom = monitor.x + monitor.width, monitor.y + monitor.height
        return math.dist((x, y), (clamp(x, monitor.x, right), clamp(y, monitor.y, bottom)))

    return min(monitors, key=distance)


def frame_seconds(monitor: Monitor) -> float:
    """Give the shortest time between frames. Virtual and built-in monitors may report a rate of 0 or 1, or none."""
    mode = monitor.get_mode()
    hertz: float = mode.rate if mode and mode.rate > 1 else USUAL_HERTZ
    return 1 / (min(hertz, MOST_HERTZ) * HEAD_START)
