"""Drives the real program on a virtual screen, with real key presses and clicks from xdotool."""

import json
import os
import select
import subprocess
import sys
import tempfile
import time

from PIL import ImageGrab

from tests.support.command import ROOT
from tests.support.screens import unlock_keys

KEYS = (
    {(0, -1): "w", (-1, 0): "a", (0, 1): "s", (1, 0): "d"},
    {(0, -1): "Up", (-1, 0): "Left", (0, 1): "Down", (1, 0): "Right"},
)


class Game:
    def __init__(self, display, home, *arguments):
        self.display = display
        unlock_keys(display)
        self.env = os.environ | {"DISPLAY": display, "LUNCHRUSH_HOME": str(home), "PYTHONPATH": str(ROOT)}
        self._stderr = tempfile.TemporaryFile("w+")  # noqa: SIM115
        command = [sys.executable, "-P", str(ROOT / "tests/support/probe.py"), *map(str, arguments)]
        self.process = subprocess.Popen(
            command, env=self.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._stderr, text=True
        )
        self.focus()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.xdotool("keyup", *KEYS[0].values(), *KEYS[1].values())
        self.process.kill()
        self.process.communicate()
        self._stderr.close()

    @property
    def stderr(self):
        self._stderr.seek(0)
        return self._stderr.read()

    def ask(self, expression):
        self.process.stdin.write(expression + "\n")
        self.process.stdin.flush()
        line = self.process.stdout.readline() if select.select([self.process.stdout], [], [], 30)[0] else ""
        assert line, f"The game has stopped answering:\n{self.stderr}"
        reply = json.loads(line)
        assert "error" not in reply, f"{expression}: {reply['error']}"
        return reply["value"]

    def wait_for(self, expression, seconds=15):
        deadline = time.monotonic() + seconds
        while not (value := self.ask(expression)):
            assert time.monotonic() < deadline, f"Still waiting for {expression}, on {self.screen}"
        return value

    @property
    def screen(self):
        return self.ask("type(top).__name__")

    def wait_for_screen(self, name, seconds=15):
        self.wait_for(f"type(top).__name__ == {name!r} and top.age > top.input_delay_seconds", seconds)

    def wait_for_play(self, whole_countdown=False):
        self.wait_for("type(top).__name__ == 'PlayScreen'")
        if not whole_countdown:
            self.ask("state.now or top.countdown.skip()")
        self.wait_for("type(top).__name__ == 'PlayScreen' and state.now > 0")

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True)

    def settle(self):
        """Wait until the game has seen all input so far, and has drawn since."""
        self.ask("window.dispatch_events()")
        time.sleep(0.02)
        self.ask("window.dispatch_events(), painter.hurry()")
        self.wait_for("not painter.hurried")

    def focus(self):
        self.xdotool("windowfocus", "--sync", self.ask("window._window"))

    def lose_focus(self):
        """The keyboard goes to the bare screen."""
        self.xdotool("windowfocus", self.ask("window._get_root()"))

    def press(self, *keys):
        for key in keys:
            self.xdotool("key", key)
            self.settle()

    def type(self, text):
        self.xdotool("type", "--", text)
        self.settle()

    def point(self, x, y):
        """At a place on the canvas, whatever the window's size."""
        (left, top, width, _), pixels, window = self.ask("window.ui_canvas.bounds, window.width, window._window")
        scale = pixels / width
        self.xdotool("mousemove", "--window", window, round((x - left) * scale), round((y - top) * scale))

    def click(self, x, y, button=1):
        self.point(x, y)
        self.xdotool("click", button)
        self.settle()

    def _find(self, label):
        """The top screen's widgets as the probe describes them, and the place of one among them."""
        widgets = self.ask("widgets()")
        labels = [widget["label"] for widget in widgets]
        assert label in labels, f"{self.screen} has no {label!r}, only {labels}"
        return widgets, labels.index(label)

    def click_on(self, label):
        widgets, index = self._find(label)
        self.click(*widgets[index]["middle"])

    def go_to(self, label, press=None):
        """Move the focus to a widget with the arrow keys, by the shortest way."""
        widgets, goal = self._find(label)
        start = self.ask("top.widgets.index(top.focus)")
        ways, reached = {start: []}, [start]
        for here in reached:
            for key, there in widgets[here]["arrows"].items():
                if there not in ways:
                    ways[there] = [*ways[here], (key, there)]
                    reached.append(there)
        assert goal in ways, f"No arrow keys lead to {label!r} on {self.screen}"
        for key, there in ways[goal]:
            press(key) if press else self.xdotool("key", key)
            self.wait_for(f"top.focus is top.widgets[{there}]")

    def choose(self, label):
        self.go_to(label)
        self.press("Return")

    def resize(self, width, height):
        self.xdotool("windowsize", self.ask("window._window"), width, height)
        self.wait_for(f"window.get_size() == ({width}, {height})")
        self.settle()

    def screenshot(self, path):
        self.settle()
        (x, y), (width, height) = self.ask("window.get_location(), window.get_size()")
        ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display).save(path)

    def close_window(self):
        """As the button in the title bar does. Gives the exit status."""
        self.process.stdin.write("window.dispatch_event('on_close')\n")
        self.process.stdin.flush()
        return self.process.wait(15)

    def hold_until(self, key, expression):
        self.xdotool("keydown", key)
        try:
            self.wait_for(expression)
        finally:
            self.xdotool("keyup", key)
        self.settle()

    def walk_into(self, chef, direction, expression):
        """Hold one of a chef's keys until something is so. `chef` in the expression is that chef."""
        self.hold_until(KEYS[chef][direction], f"(lambda chef: {expression})(state.chefs[{chef}])")
