"""Gamepads. Each has a numbered place, which it gets back when it is plugged in again."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from game.ui.input.controls import Control, Device, Press
from game.ui.input.pad_mappings import match_pads_by_model

BUTTONS: dict[str, Control] = {
    "a": "act", "x": "act", "rightshoulder": "dash", "b": "back", "start": "pause", "back": "pause",
}  # fmt: skip
PUSHED, LET_GO = 0.5, 0.35
"""Sticks have no dead zone of their own. Two thresholds keep a direction from fluttering at the edge."""


@dataclass
class _Place:
    device: Device
    guid: object
    controller: Any
    """The controller is None while the pad is unplugged."""
    held: dict[str, set[Control]] = field(default_factory=dict)
    """This records what each stick, the D-pad and each button is holding down."""


class Pads:
    """Tracks the gamepads. The window must keep this object, since pyglet holds handlers weakly."""

    def __init__(
        self,
        changed: Callable[[Press, bool], None],
        plugged: Callable[[Device, bool], None],
        not_understood: Callable[[str], None],
    ) -> None:
        self._changed, self._plugged, self._not_understood = changed, plugged, not_understood
        self._places: list[_Place] = []
        self._manager: Any = None

    def start(self) -> None:
        if self._manager:
            return
        try:
            import pyglet.input

            match_pads_by_model(pyglet.compat_platform, self._not_understood)
            self._manager = pyglet.input.ControllerManager()
        except Exception:  # It raises whatever the system does, on one with no input devices or no X.
            return
        self._manager.push_handlers(on_connect=self.connect, on_disconnect=self.disconnect)
        for controller in self._manager.get_controllers():
            self.connect(controller)

    @property
    def devices(self) -> list[Device]:
        return [place.device for place in self._places if place.controller]

    def connect(self, controller: Any) -> None:
        try:
            controller.open()
        except Exception:  # No permission, or it has gone again.
            return
        vacant = sorted(
            (place for place in self._places if not place.controller), key=lambda place: place.guid != controller.guid
        )
        if not vacant:
            vacant.append(_Place(f"pad {len(self._places) + 1}", None, None))
            self._places += vacant
        vacant[0].controller, vacant[0].guid = controller, controller.guid
        controller.remove_handlers(self)
        controller.push_handlers(self)
        self._plugged(vacant[0].device, True)

    def disconnect(self, controller: Any) -> None:
        for place in self._places:
            if place.controller is controller:
                for part in list(place.held):
                    self._hold(controller, part, set())
                place.controller = None
                self._plugged(place.device, False)

    def on_button_press(self, controller: Any, button: str) -> None:
        self._hold(controller, button, {BUTTONS[button]} if button in BUTTONS else set())

    def on_button_release(self, controller: Any, button: str) -> None:
        self._hold(controller, button, set())

    def on_dpad_motion(self, controller: Any, vector: tuple[float, float]) -> None:
        self._tilt(controller, "dpad", *vector)

    def on_stick_motion(self, controller: Any, stick: str, vector: tuple[float, float]) -> None:
        if stick == "leftstick":
            self._tilt(controller, stick, *vector)

    def _tilt(self, controller: Any, part: str, x: float, y: float) -> None:
        before = next((place.held.get(part, set()) for place in self._places if place.controller is controller), set())
        tilts: dict[Control, float] = {"left": -x, "right": x, "up": y, "down": -y}
        self._hold(
            controller,
            part,
            {control for control, tilt in tilts.items() if tilt > (LET_GO if control in before else PUSHED)},
        )

    def _hold(self, controller: Any, part: str, controls: set[Control]) -> None:
        for place in self._places:
            if place.controller is controller:
                before = set[Control]().union(*place.held.values())
                place.held[part] = controls
                after = set[Control]().union(*place.held.values())
                for control in sorted(before ^ after, key=lambda control: control in after):
                    self._changed(Press(place.device, control), control in after)
