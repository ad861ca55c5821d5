"""A simulated gamepad. It is plugged in inside the game's process, and sends the events that pyglet's would."""

WAYS = {"Up": (0, 1), "Down": (0, -1), "Left": (-1, 0), "Right": (1, 0)}
controllers = {}


def plug(window, guid):
    import pyglet

    class Controller(pyglet.event.EventDispatcher):
        event_types = pyglet.input.Controller.event_types

        def open(self):
            pass

    controllers[guid] = Controller()
    controllers[guid].guid = guid
    window.pads.connect(controllers[guid])


def unplug(window, guid):
    window.pads.disconnect(controllers.pop(guid))


def send(window, guid, event, *arguments):
    controllers[guid].dispatch_event(event, controllers[guid], *arguments)


class Pad:
    """The test's end of it."""

    def __init__(self, game, guid):
        self._game, self._guid = game, guid
        self.call("plug")

    def call(self, function, *arguments):
        module = "__import__('tests.support.pad').support.pad"
        self._game.ask(f"{module}.{function}(window, {self._guid!r}, *{arguments!r})")

    def press(self, *names):
        for name in names:
            if name in WAYS:
                self.call("send", "on_dpad_motion", WAYS[name])
                self.call("send", "on_dpad_motion", (0, 0))
            else:
                self.call("send", "on_button_press", name)
                self.call("send", "on_button_release", name)

    def tilt(self, x, y):
        self.call("send", "on_stick_motion", "leftstick", (x, y))

    def choose(self, label):
        self._game.wait_for("top.age > top.input_delay_seconds")
        self._game.go_to(label, self.press)
        self.press("a")
