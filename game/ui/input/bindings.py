"""Which key is which control. Key symbols follow the keyboard's layout, so a binding takes any symbol."""

from typing import NamedTuple

import pyglet
from arcade import key

from game.progress.settings import BoundKey, Layout, Settings
from game.ui.input.controls import ANY_KEYS, BOUND_CONTROLS, KEYBOARDS, Control, Device, Press, is_pad


class Preset(NamedTuple):
    name: str
    moves: str
    """Up, left, down and right: the keys where WASD are on QWERTY."""
    digits: str
    """What the top row types without Shift."""
    letters: str
    """The row under it."""
    signs: str = "`-=[]\\;',./1234567890"
    shifted: str = '~_+{}|:"<>?!@#$%^&*()'
    """What each of the signs arrives as while anyone holds Shift."""


PRESETS: dict[Layout, Preset] = {
    "qwerty": Preset("QWERTY", "wasd", "12345678", "qwerty"),
    "azerty": Preset("AZERTY", "zqsd", "&é\"'(-è_", "azerty", ",;:!&\"'(-_=", "?./§134568+"),
    "dvorak": Preset("Dvorak", ",aoe", "12345678", "',.pyf"),
}
PRESSES = [Press(device, control) for device in KEYBOARDS for control in BOUND_CONTROLS]
RESERVED = {key.ESCAPE: "pausing and going back", key.F3: "the frame figures", key.F11: "full screen"}
JOIN_KEYS = dict(zip((key.LSHIFT, key.RSHIFT), KEYBOARDS, strict=True))

_RIGHT_HALF = (key.UP, key.LEFT, key.DOWN, key.RIGHT, key.ENTER)
_UNLESS_BOUND = {
    # Whatever is rebound, these still work the menus.
    **{symbol: Press(ANY_KEYS, control) for symbol, control in zip(_RIGHT_HALF, BOUND_CONTROLS, strict=True)},
    key.SPACE: Press(ANY_KEYS, "act"),
    key.ESCAPE: Press(ANY_KEYS, "back"),
    key.NUM_ENTER: Press(KEYBOARDS[1], "act"),
    # Shift acts too, but is never the key shown: five presses of it open a dialog on Windows.
    **{symbol: Press(device, "act") for symbol, device in JOIN_KEYS.items()},
}
# With Num Lock off, the keypad's digits arrive under their other names.
_KEYPAD = (
    key.NUM_END,
    key.NUM_DOWN,
    key.NUM_NEXT,
    key.NUM_LEFT,
    key.NUM_BEGIN,
    key.NUM_RIGHT,
    key.NUM_HOME,
    key.NUM_UP,
)


def key_name(symbol: int) -> str:
    if key.SPACE < symbol < 0x7F:
        return chr(symbol).upper()
    name: str = pyglet.window.key.symbol_string(symbol)
    return "?" if name[0].isdigit() or "(" in name else name.replace("_", " ").title().replace("Return", "Enter")


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self._preset = PRESETS[settings.layout]
        symbols = [*map(ord, self._preset.moves), key.SPACE, *_RIGHT_HALF]
        usual = [BoundKey(symbol=symbol, name=key_name(symbol)) for symbol in symbols]
        chosen = settings.keys or []
        # In a file that was edited by hand, a key may be reserved or be bound twice.
        sound = len({bound.symbol for bound in chosen} - RESERVED.keys()) == len(PRESSES)
        self.keys = dict(zip(PRESSES, chosen if sound else usual, strict=True))
        presses = {bound.symbol: press for press, bound in self.keys.items()}
        pairs = zip(map(ord, self._preset.signs), map(ord, self._preset.shifted), strict=True)
        self._presses = _UNLESS_BOUND | {shifted: presses[sign] for sign, shifted in pairs if sign in presses} | presses
        self.is_preset = list(self.keys.values()) == usual

    def press_for(self, symbol: int) -> Press | None:
        return self._presses.get(symbol)

    def label(self, device: Device, control: Control) -> str:
        if is_pad(device):
            return "A" if control == "act" else control.title()
        return self.keys[Press(device, control)].name

    def move_labels(self, device: Device) -> list[str]:
        return [self.label(device, control) for control in BOUND_CONTROLS[:4]]

    def device_name(self, device: Device) -> str:
        if is_pad(device):
            return device.title()
        labels = self.move_labels(device)
        if labels == ["Up", "Left", "Down", "Right"]:
            return "Arrow keys"
        return f"{''.join(labels)} keys" if len("".join(labels)) == 4 else device.capitalize()

    def conflict(self, press: Press, symbol: int) -> str | None:
        """What a key is already used for, if that stops it from being bound to a control."""
        for other, bound in self.keys.items():
            if bound.symbol == symbol and other != press:
                return f'"{other.control.replace("act", "action")}" on the {other.device}'
        return RESERVED.get(symbol)

    def digit(self, index: int) -> tuple[str, tuple[int, ...]]:
        """The name and the symbols of a key in the top row, from 0 for "1"."""
        return str(index + 1), (key.KEY_1 + index, ord(self._preset.digits[index]), key.NUM_1 + index, _KEYPAD[index])

    def letter(self, index: int) -> tuple[str, tuple[int, ...]]:
        """The same for the row under it."""
        letter = self._preset.letters[index]
        return letter.upper(), (ord(letter),)
