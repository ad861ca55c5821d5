"""Maps keys to controls. Keys are bound by their places, and shown by their names on the player's layout."""

from arcade import key

from game.progress.settings import Settings
from game.ui.input.controls import ANY_KEYS, BOUND_CONTROLS, KEYBOARDS, Control, Device, Press, is_pad
from game.ui.input.keyboards.keyboard import Keyboard, Keystroke
from game.ui.input.places import types_nothing

PRESSES = [Press(device, control) for device in KEYBOARDS for control in BOUND_CONTROLS if control != "dash"]
DASHES = [Press(device, "dash") for device in KEYBOARDS]
"""The settings keep the keys of these two lists apart."""
PAD_LABELS: dict[Control, str] = {"act": "A", "dash": "RB"}
RESERVED = {key.ESCAPE: "pausing and going back", key.F3: "the frame figures", key.F11: "full screen"}
JOIN_KEYS = dict(zip((key.LSHIFT, key.RSHIFT), KEYBOARDS, strict=True))

_RIGHT_HALF = (key.UP, key.LEFT, key.DOWN, key.RIGHT, key.ENTER)
_USUAL = [key.W, key.A, key.S, key.D, key.SPACE, *_RIGHT_HALF]
_DASH_CHOICES = b"eqfrcxzvgtb1", b"/.,';lmkpo[]"
"""Each half dashes by the first of these that is free. There are more of them than there are other controls."""
_UNLESS_BOUND = {
    # Whatever is rebound, these still work the menus.
    **{place: Press(ANY_KEYS, control) for place, control in zip(_RIGHT_HALF, BOUND_CONTROLS, strict=False)},
    key.SPACE: Press(ANY_KEYS, "act"),
    key.ESCAPE: Press(ANY_KEYS, "back"),
    key.NUM_ENTER: Press(KEYBOARDS[1], "act"),
    # Shift acts too, but is never the key shown: five presses of it open a dialog on Windows.
    **{place: Press(device, "act") for place, device in JOIN_KEYS.items()},
}


class Bindings:
    def __init__(self, settings: Settings, keyboard: Keyboard) -> None:
        self._keyboard = keyboard
        chosen = settings.key_places or [keyboard.place_of(bound.symbol) for bound in settings.keys or []]
        # In a file that was edited by hand, a key may be reserved or be bound twice.
        sound = len(set(chosen) - RESERVED.keys()) == len(PRESSES)
        self.places = dict(zip(PRESSES, chosen if sound else _USUAL, strict=True))
        wishes = [[place] for place in settings.dash_places] if settings.dash_places else [[], []]
        for press, wish, choices in zip(DASHES, wishes, _DASH_CHOICES, strict=True):
            self.places[press] = next(place for place in (*wish, *choices) if not self.conflict(press, place))
        self._presses = _UNLESS_BOUND | {place: press for press, place in self.places.items()}
        self.are_usual = list(self.places.values()) == [*_USUAL, *(choices[0] for choices in _DASH_CHOICES)]

    def press_for(self, stroke: Keystroke) -> Press | None:
        """Return the control that a key works. A keypad key that is not bound is an arrow while Num Lock is off."""
        stands_for = self._presses.get(stroke.symbol) if types_nothing(stroke.symbol) else None
        return self._presses.get(stroke.place, stands_for)

    def label(self, device: Device, control: Control) -> str:
        if is_pad(device):
            return PAD_LABELS.get(control, control.title())
        return self._keyboard.name_of(self.places[Press(device, control)])

    def move_labels(self, device: Device) -> list[str]:
        return [self.label(device, control) for control in BOUND_CONTROLS[:4]]

    def device_name(self, device: Device) -> str:
        if is_pad(device):
            return device.title()
        labels = self.move_labels(device)
        if labels == ["Up", "Left", "Down", "Right"]:
            return "Arrow keys"
        return f"{''.join(labels)} keys" if len("".join(labels)) == 4 else device.capitalize()

    def conflict(self, press: Press, place: int) -> str | None:
        """Return what a key is already used for, if that stops it from being bound to a control."""
        for other, bound in self.places.items():
            if bound == place and other != press:
                return f'"{other.control.replace("act", "action")}" on the {other.device}'
        return RESERVED.get(place)

    def digit(self, index: int) -> tuple[str, tuple[int, ...]]:
        """Return the name and the places of a digit, in the top row and on the keypad. Index 0 is the digit 1."""
        return str(index + 1), (key.KEY_1 + index, key.NUM_1 + index)

    def letter(self, index: int) -> tuple[str, tuple[int, ...]]:
        """Return the name and the places of a letter in the row under the digits, counted from 0."""
        place = b"qwerty"[index]
        return self._keyboard.name_of(place), (place,)
