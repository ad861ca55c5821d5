"""Screens hear controls, never keys, so any device can work any of them."""

from typing import Literal, NamedTuple

from arcade import key

Control = Literal["up", "left", "down", "right", "act", "back", "pause"]
Device = str
"""A half of the keyboard, or a pad."""

KEYBOARDS: tuple[Device, ...] = ("left keys", "right keys")
DIRECTIONS: dict[Control, tuple[int, int]] = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
BOUND_CONTROLS: tuple[Control, ...] = ("up", "left", "down", "right", "act")


class Press(NamedTuple):
    device: Device
    control: Control


# Shift acts too, but is not shown: five presses of it open a dialog on Windows.
_DEFAULTS = (
    (key.W, key.A, key.S, key.D, key.SPACE),
    (key.UP, key.LEFT, key.DOWN, key.RIGHT, key.ENTER),
)
_SPARE = {
    key.LSHIFT: Press(KEYBOARDS[0], "act"),
    key.RSHIFT: Press(KEYBOARDS[1], "act"),
    key.NUM_ENTER: Press(KEYBOARDS[1], "act"),
    key.ESCAPE: Press("", "back"),
}


# With X11 the keypad's digits arrive under their other names, whatever Num Lock says.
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


class Bindings:
    def __init__(self) -> None:
        self.symbols = {
            Press(device, control): symbol
            for device, symbols in zip(KEYBOARDS, _DEFAULTS, strict=True)
            for control, symbol in zip(BOUND_CONTROLS, symbols, strict=True)
        }
        self._presses = _SPARE | {symbol: press for press, symbol in self.symbols.items()}

    def press_for(self, symbol: int) -> Press | None:
        return self._presses.get(symbol)

    def digit(self, index: int) -> tuple[str, tuple[int, ...]]:
        """The name and the symbols of a key in the top row, from 0 for "1"."""
        return str(index + 1), (key.KEY_1 + index, key.NUM_1 + index, _KEYPAD[index])

    def letter(self, index: int) -> tuple[str, tuple[int, ...]]:
        """The same for the row under it."""
        letter = "qwerty"[index]
        return letter.upper(), (ord(letter),)

    def label(self, device: Device, control: Control) -> str:
        return key_name(self.symbols[Press(device, control)])


def key_name(symbol: int) -> str:
    import pyglet

    name: str = pyglet.window.key.symbol_string(symbol)
    return name.lstrip("_").replace("_", " ").title().replace("Return", "Enter")
