"""Runs the real `lunchrush` command, and answers questions about it between frames.

Each line on standard input is a Python expression, and its value comes back as a line of JSON. Input still
reaches the game only as real key presses and clicks.
"""

import json
import queue
import threading

import game.ui.app.launch
from game.cli import main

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


def answer(window):
    while window.screens and not questions.empty():
        session = next((screen.session for screen in window.screens if hasattr(screen, "session")), None)
        names = {"window": window, "top": window.top, "state": session and session.state}
        names["widgets"] = lambda: [describe(window.top, widget) for widget in window.top.widgets]
        try:
            reply = {"value": eval(questions.get(), names)}
        except Exception as error:
            reply = {"error": repr(error)}
        print(json.dumps(reply, default=str), flush=True)


def open_probed_window(*arguments, **options):
    window = open_window(*arguments, **options)
    import pyglet

    pyglet.clock.schedule_interval(lambda _: answer(window), 0.004)
    return window


def listen():
    with open(0, buffering=1, closefd=False) as lines:
        for line in lines:
            questions.put(line)


if __name__ == "__main__":
    game.ui.app.launch.open_window = open_probed_window
    threading.Thread(target=listen, daemon=True).start()
    main()
