"""Runs the real `lunchrush` command, and answers questions about it between frames.

Each line on standard input is a Python expression, and its value comes back as a line of JSON. Input still
reaches the game only as real key presses and clicks.
"""

import json
import queue
import threading
import time

import game.ui.app.launch
from game.cli import main

FRAME_SECONDS = 0.1

questions = queue.SimpleQueue()
open_window = game.ui.app.launch.open_window


def describe(screen, widget):
    """A text field goes by its hint. `arrows` gives the widget to which each key would move the focus."""
    arrows = {"Up": (0, -1), "Down": (0, 1)}
    if not (widget.enabled and getattr(widget, "_sideways", False)):
        arrows |= {"Left": (-1, 0), "Right": (1, 0)}
    return {
        "label": widget.label or getattr(widget, "_hint", ""),
        "middle": (widget.box.x, widget.box.y),
        "arrows": {key: screen.widgets.index(screen.neighbour(widget, *way)) for key, way in arrows.items()},
    }


class SparingPainter:
    """Draws each new screen at once, and then seldom. With no GPU, drawing is most of what a test costs."""

    def __init__(self, window):
        self._window, self._draw = window, window.draw
        self._screens, self._due = [], 0
        self.hurried = False

    def draw(self, seconds):
        if self.hurried or time.monotonic() >= self._due or self._screens != self._window.screens:
            self._screens, self.hurried = list(self._window.screens), False
            self._draw(seconds)
            self._due = time.monotonic() + FRAME_SECONDS

    def hurry(self):
        self.hurried = True


def answer(window, painter):
    while window.screens and not questions.empty():
        session = next((screen.session for screen in window.screens if hasattr(screen, "session")), None)
        names = {"window": window, "top": window.top, "state": session and session.state}
        names["painter"] = painter
        names["widgets"] = lambda: [describe(window.top, widget) for widget in window.top.widgets]
        try:
            reply = {"value": eval(questions.get(), names)}
        except Exception as error:
            reply = {"error": repr(error)}
        print(json.dumps(reply, default=str), flush=True)


def open_probed_window(*arguments, **options):
    window = open_window(*arguments, **options)
    import pyglet

    painter = SparingPainter(window)
    window.draw = painter.draw
    pyglet.clock.schedule_interval(lambda _: answer(window, painter), 0.004)
    return window


def listen():
    with open(0, buffering=1, closefd=False) as lines:
        for line in lines:
            questions.put(line)


if __name__ == "__main__":
    game.ui.app.launch.open_window = open_probed_window
    threading.Thread(target=listen, daemon=True).start()
    main()
